'use strict';

// The election store: an election's public record as a folder, which several processes can share and a kill cannot
// spoil. This file is its whole interface. The store prints nothing, and reports through results and callbacks.
//
// A call that writes gives an `end` function with its outcome. Call it once the outcome has been reported. Until then
// a note stays in place, so that the same call after a kill finishes the work and gives the same outcome.
//
// Each call loads its own code. Locks, threads and sockets take longer to load than a small ballot takes to verify.

const { MAX_RANKED, MAX_VOTERS, MAX_WEIGHT, parseJson, readTemplate, trackerOf } = require('../../lib/api/store');
const { ConflictError } = require('./conflict-error');
const { Folder } = require('./folder');
const { FILES } = require('./layout');
const { ClosingError } = require('./lock/closing-error');

/** @typedef {import('../../lib/api/store').Election} Election */
/** @typedef {import('../../lib/api/store').ListSummary} ListSummary */
/** @typedef {import('../../lib/api/store').Awaited} Awaited */
/** @typedef {import('../../lib/api/store').Outcome} Outcome */
/** @typedef {import('./parallel/threads').PassOptions} PassOptions */
/** @typedef {import('./credentials').Order} CredentialOrder */
/** @typedef {import('./live-box').LiveBox} OpenBox */
/** @typedef {import('./recount').CountOptions} CountOptions */
/** @typedef {import('./recount').Report} Report */
/** @typedef {import('./restore').Action} Action */
/** @typedef {import('./submit').Stored} Stored */
/** @typedef {import('./tallied').Late} Late */

class Store {
  #folder;

  /**
   * Makes a new election's folder.
   * @param {string} location A new or empty folder.
   * @param {import('../../lib/api/store').TemplateFields} fields
   * @param {string[]} trustees Their messages.
   */
  static create(location, fields, trustees) {
    return require('./setup').createFolder(location, fields, trustees);
  }

  /**
   * Opens a Belenios archive, which has `election`, `check`, `checkSlice` and `verify` as a folder does.
   * @param {string} file
   * @param {import('./folder').Listeners} [listeners]
   */
  static openArchive(file, listeners) {
    return new (require('./archive/archive').Archive)(file, listeners);
  }

  /**
   * Opens a folder, and reads its election.
   * @param {string} location
   * @param {import('./folder').Listeners} [listeners]
   */
  constructor(location, listeners) {
    this.#folder = new Folder(location, listeners);
    this.text = this.#folder.text;
    this.election = this.#folder.election;
  }

  /** Gives the election with the folder's table, which is checked against its key. */
  withTable() {
    return this.#folder.withTable();
  }

  /** Gives the trustees' public messages. */
  trusteeMessages() {
    return this.#folder.readAll('trustees');
  }

  /** Gives that table as compact text, for a server to send. */
  tableText() {
    return this.#folder.tableText();
  }

  /**
   * Writes the voters' secrets to a new file, and their public list to the folder.
   * @param {CredentialOrder} order
   */
  createCredentials(order) {
    return require('./credentials').createCredentials(this.#folder, order);
  }

  /**
   * Writes more voters' secrets to a new file, and adds them to the list, unless a ballot has been cast.
   * @param {CredentialOrder} order
   * @param {import('./credentials').ListCheck} [checkList]
   */
  addCredentials(order, checkList) {
    return require('./credentials').addCredentials(this.#folder, order, checkList);
  }

  /** @param {string} text What createCredentials wrote to the secret file. */
  readSecretCredentials(text) {
    return this.#folder.steps.readSecretCredentials(text);
  }

  /**
   * Casts or spoils a batch of ballot files.
   * @param {Action} action
   * @param {string[]} files
   * @param {(enter: import('./submit').Enter) => void} enterAll
   */
  submit(action, files, enterAll) {
    return require('./submit').submit(this.#folder, action, files, enterAll);
  }

  /** Gives a box that stays in step with the folder, for a server. */
  openBox() {
    return require('./live-box').LiveBox.open(this.#folder);
  }

  /**
   * Verifies the set-up and the ballots so far, and the tally, shuffles and shares that there are.
   * @param {CountOptions} [options]
   */
  check(options = {}) {
    return require('./check').check(this.#folder, options);
  }

  /**
   * Verifies one slice of the ballots, and writes a receipt for it.
   * @param {import('./receipt').SliceOptions} options
   */
  checkSlice(options) {
    return require('./check').checkSlice(this.#folder, options);
  }

  /**
   * Verifies every ballot and writes the tally, which ends the voting.
   * @param {PassOptions} [options]
   */
  close(options = {}) {
    return require('./count').close(this.#folder, options);
  }

  /**
   * Verifies every ballot, the tally and the shuffles so far, and writes one trustee's shuffle.
   * @param {string} secret
   * @param {import('./count').TrusteeOptions} [options]
   */
  shuffle(secret, options = {}) {
    return require('./count').shuffle(this.#folder, secret, options);
  }

  /**
   * Verifies every ballot, the tally and the shuffles, and writes one trustee's shares.
   * @param {string} secret
   * @param {import('./count').TrusteeOptions} [options]
   */
  decrypt(secret, options = {}) {
    return require('./count').decrypt(this.#folder, secret, options);
  }

  /**
   * Checks the shares, and writes the result.
   * @param {import('./count').CombineOptions} [options]
   */
  combine(options = {}) {
    return require('./count').combine(this.#folder, options);
  }

  /**
   * Does every step of the count that is due and that these trustees' secrets allow.
   * @param {import('./due').Secret[]} secrets
   * @param {import('./due').DueOptions} options
   */
  count(secrets, options) {
    return require('./due').runDueSteps(this.#folder, secrets, options);
  }

  /**
   * Verifies the whole record, with its result.
   * @param {CountOptions} [options]
   */
  verify(options = {}) {
    return require('./check').verify(this.#folder, options);
  }

  /**
   * Verifies the record, and writes it as a Belenios archive.
   * @param {string} file
   * @param {PassOptions} [options]
   */
  export(file, options = {}) {
    return require('./archive/export').exportArchive(this.#folder, file, options);
  }

  /** Says where the election stands, from the files that are there. It verifies no ballot. */
  status() {
    return require('./status').readStatus(this.#folder);
  }

  /**
   * Verifies the whole record, and gives the parts of it that are public.
   * @param {CountOptions} [options]
   */
  publicRecord(options = {}) {
    return require('./public-record').readPublicRecord(this.#folder, options);
  }

  /** Sets aside what is cut off, and ballots that the tally leaves out. */
  repair() {
    return require('./repair').repair(this.#folder);
  }
}

module.exports = {
  ClosingError,
  ConflictError,
  FILES,
  MAX_RANKED,
  MAX_VOTERS,
  MAX_WEIGHT,
  Store,
  parseJson,
  readTemplate,
  trackerOf
};
