'use strict';

// The public face of an election.
// A program that only verifies ballots does not load the code that makes or counts them.

var credentials = require('./setup/credentials');
var tableText = require('./setup/definition').tableText;
var verdict = require('./format/verdict');
var verify = require('./ballot/verify');
var wire = require('./ballot/wire');

/** @typedef {import('./setup/definition').Definition} Definition */
/** @typedef {import('./background/background').Callback} Callback */
/** @typedef {import('./count/record').PublicRecord} PublicRecord */
/** @typedef {import('./count/record').Outcome} Outcome */

/**
 * @template T
 * @typedef {import('./format/verdict').Verdict<T>} Verdict
 */

/**
 * @typedef {object} Election
 * @property {string} name
 * @property {string} description
 * @property {string} uuid
 * @property {string} group
 * @property {string} publicKey As the election's text spells it.
 * @property {string} fingerprint
 * @property {readonly import('./setup/questions').Question[]} questions
 * @property {number} maxBallotLength No valid ballot has more characters or bytes.
 * @property {(options?: {tables?: number, teeth?: number, maxBytes?: number, uses?: number, version?: 1 | 2}) =>
 *   string} createTable
 * @property {(voters: number | readonly number[]) => {secrets: string[], list: string}} createCredentials
 * @property {(credential: string) => string} publicCredential
 * @property {(credential: string) => import('./ballot/draft').Draft} prepareBallot
 * @property {(credential: string, options: import('./background/background').BackgroundOptions | Callback | undefined,
 *   callback?: Callback) => {cancel: () => void}} prepareBallotAsync
 * @property {(text: string) => Verdict<{tracker: string, credential: string}>} verifyBallot
 * @property {(text: string) => Verdict<{tracker: string, choices: number[][], ballot: string}>} verifyAudit
 * @property {(credentialList: string) => import('./count/box').Box} createBox
 * @property {(record: PublicRecord) => string} tally
 * @property {(secret: string, record: PublicRecord) => string} shuffle
 * @property {(secret: string, record: PublicRecord) => string} decrypt
 * @property {(record: PublicRecord) => Outcome & {text: string}} combine
 * @property {(result: string) => import('./count/standings').Standings} standings
 * @property {(record: PublicRecord) => Verdict<import('./count/record').VerifiedOutcome>} verifyRecord
 * @property {(record: PublicRecord, slice: number, of: number) => Verdict<{receipt: string}>} verifySlice
 * @property {(record: PublicRecord, receipts: readonly string[]) =>
 *   Verdict<import('./count/record').VerifiedOutcome>} mergeSlices
 */

/** @returns {typeof import('./count/record')} */
function records() {
  return require('./count/record');
}

/**
 * @template T
 * @param {Definition} election
 * @param {import('./proof/rounds').Work<T>} work
 * @returns {T}
 */
function finish(election, work) {
  return require('./count/tasks').finish(election, work);
}

/**
 * Completes a step on this thread.
 * @template T
 * @param {Definition} election
 * @param {PublicRecord} record
 * @param {import('./count/survey').Step<T>} step
 * @returns {T}
 */
function complete(election, record, step) {
  return finish(election, step.conclude(require('./count/survey').addAll(election, record, step.logs)));
}

/**
 * @param {Definition} election
 * @returns {Election}
 */
exports.create = function (election) {
  return Object.freeze(
    /** @type {Election} */ ({
      name: election.name,
      description: election.description,
      uuid: election.uuid,
      group: election.group.name,
      publicKey: election.keyText,
      fingerprint: election.fingerprint,
      questions: election.questions,
      maxBallotLength: wire.maxLength(election),

      createTable: function (options) {
        return tableText(election, options);
      },
      createCredentials: function (voters) {
        return credentials.create(election, voters);
      },
      publicCredential: function (credential) {
        return credentials.publicKeys(election, [credential])[0];
      },

      prepareBallot: function (credential) {
        return require('./ballot/draft').prepare(election, credential);
      },
      prepareBallotAsync: function (credential, options, callback) {
        var background = require('./background/background');
        if (typeof options === 'function' && !callback) return background.prepare(election, credential, {}, options);
        return background.prepare(election, credential, options, /** @type {Callback} */ (callback));
      },
      verifyBallot: function (text) {
        return verdict.of(function () {
          var ballot = wire.read(election, text);
          verify.check(election, ballot);
          return { tracker: ballot.tracker, credential: ballot.credential };
        });
      },
      verifyAudit: function (text) {
        return verdict.of(function () {
          return require('./ballot/audit').check(election, text);
        });
      },
      createBox: function (credentialList) {
        return require('./count/box').create(election, credentialList);
      },

      tally: function (record) {
        return complete(election, record, records().tally(election, record));
      },
      shuffle: function (secret, record) {
        return complete(election, record, records().shuffle(election, secret, record));
      },
      decrypt: function (secret, record) {
        return complete(election, record, records().decrypt(election, secret, record));
      },
      combine: function (record) {
        return finish(election, records().combine(election, record));
      },
      standings: function (result) {
        return require('./count/standings').read(election, result);
      },
      verifyRecord: function (record) {
        return verdict.of(function () {
          return complete(election, record, records().verify(election, record));
        });
      },
      verifySlice: function (record, slice, of) {
        var wanted = require('./count/slices').checkSlice(slice, of);
        return verdict.of(function () {
          return { receipt: complete(election, record, records().slice(election, record, wanted)) };
        });
      },
      mergeSlices: function (record, receipts) {
        return verdict.of(function () {
          var step = records().verify(election, record);
          return finish(election, step.conclude(require('./count/slices').merge(election, step.logs, receipts)));
        });
      }
    })
  );
};
