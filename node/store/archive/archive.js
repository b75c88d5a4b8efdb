'use strict';

// A Belenios archive, with the checks that a folder has.

const { openArchive } = require('../../../lib/api/archive');
const vote = require('../../../lib/vote');
const { loadCurve } = require('../../curves');
const { label } = require('../../files/files');
const { complete } = require('../parallel/threads');
const { writeReceipt } = require('../receipt');
const { checkTrackers } = require('../recount');
const { loadSteps } = require('../steps');
const { inputOf } = require('./input');

/** @typedef {import('../recount').CountOptions} CountOptions */

const CAVEAT =
  "An archive alone cannot show that each share is right, since Belenios's decryption proof binds neither alpha nor " +
  'the share, or who shuffled, since owners are unsigned.';
const IF_INVALID = ' So a trustee, and not a voter, may have made a ranking invalid.';

const ignore = () => {};

class Archive {
  #file;
  #input;
  #opened;
  /** How many ballots the slow pass reads. */
  #ballots = 0;
  #isFaulty = false;

  /**
   * Reads the chain of events and the election.
   * @param {string} file
   * @param {import('../folder').Listeners} [listeners]
   */
  constructor(file, { progress = () => ({ update: ignore, end: ignore }) } = {}) {
    this.#file = file;
    /** @type {import('../logs').Progress} */
    this.progress = (name, total) => progress(this.#isFaulty ? `${name}, up to a known fault` : name, total);
    this.#input = inputOf(file, this.progress);
    try {
      this.#opened = openArchive(this.#input, loadCurve('ed25519'));
    } finally {
      this.#input.close();
    }
    this.text = this.#opened.text;
    this.election = vote.loadElection(this.text);
    this.steps = loadSteps(this.text, this.election.group);
    this.logs = { lines: () => this.#lines() };
  }

  *#lines() {
    for (let i = 0; i < this.#ballots; i++) yield this.#opened.ballotAt(i);
  }

  /**
   * @template T
   * @param {import('../../../lib/api/archive').Pass<T>} pass
   */
  #stepOf({ step, ballots, fault }) {
    this.#ballots = ballots;
    this.#isFaulty = fault !== null;
    return step;
  }

  /** @param {CountOptions} options */
  async #examine(options) {
    try {
      const pass = this.#opened.check();
      // What lies before a fault says nothing of the receipts or of the trackers.
      if (pass.fault && options.receipts) throw pass.fault;
      if (!pass.fault) checkTrackers(pass.step, options.trackers);
      const findings = await complete(this, this.#stepOf(pass), options);
      /** @type {import('../recount').Report} */
      const report = { credentials: pass.step.credentials, late: { files: [], trackers: [] } };
      return { ...findings, report };
    } finally {
      this.#input.close();
    }
  }

  /**
   * Verifies all that the archive has so far.
   * @param {CountOptions} [options]
   */
  async check(options = {}) {
    const { ballots, report } = await this.#examine(options);
    return { ...report, ballots, awaited: undefined };
  }

  /** @param {import('../receipt').SliceOptions} options */
  async checkSlice(options) {
    try {
      return await writeReceipt(this, () => this.#stepOf(this.#opened.slice(options.slice, options.of)), options);
    } finally {
      this.#input.close();
    }
  }

  /** @param {CountOptions} [options] */
  async verify(options = {}) {
    if (this.#opened.isUnfinished) {
      throw new Error(
        `${label(this.#file)} has no result yet, or is cut off: until there is a result, use "ecc28 vote check"`
      );
    }
    const { outcome, report } = await this.#examine(options);
    const counted = /** @type {import('../../../lib/api/store').Outcome} */ (outcome);
    const hasInvalid = counted.ranked?.some((ranking) => ranking?.invalid.length);
    return { ...counted, ...report, caveat: CAVEAT + (hasInvalid ? IF_INVALID : '') };
  }
}

module.exports = { Archive };
