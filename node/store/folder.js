'use strict';

// Reads the parts of an election's folder. For a part that is missing or cut off, the error names the way out.

const fs = require('node:fs');
const path = require('node:path');
const { parseJson } = require('../../lib/api/store');
const vote = require('../../lib/vote');
const { messageOf } = require('../errors');
const { about, readText } = require('../files/files');
const LIMITS = require('../files/limits');
const { Layout } = require('./layout');
const { isJson } = require('./is-json');
const { loadSteps } = require('./steps');

/** @typedef {import('./layout').TextPart} TextPart */
/** @typedef {Required<import('../../lib/api/store').PublicRecord>} WholeRecord */

/**
 * @typedef {object} Listeners
 * @property {import('./logs').Progress} [progress]
 * @property {(aside: string) => void} [onCutLine] Told where a cut-off last line has been moved before a write.
 */

const ignore = () => {};

/** @type {Record<string, string>} The parts that one step writes once, under its own name, and what each means. */
const STEPS = {
  credentials: 'the election already has its credential list',
  tally: 'the election is already tallied',
  result: 'the election already has its result'
};

const REPAIR = 'If this folder is a copy, copy it again. If a write was interrupted, "ecc28 vote repair"';
const NEW_SETUP =
  'If "ecc28 vote setup" was interrupted, nobody has voted here: run it with a new folder. ' +
  'Otherwise restore the file from a copy';

/** @type {Record<string, string>} What to do about each part when it is cut off. */
const WAYS_OUT = {
  election: NEW_SETUP,
  credentials: `${REPAIR} sets it aside, and "ecc28 vote credentials" then makes new ones`,
  tally:
    `${REPAIR} makes the same tally again. Do not remove it: that would reopen the election, and the ` +
    'difference between two decrypted tallies shows votes',
  shuffles: `${REPAIR} sets it aside if nothing follows it, and its trustee then shuffles again`,
  shares: `${REPAIR} sets it aside, and its trustee then decrypts again`,
  result: `${REPAIR} sets it aside, and "ecc28 vote result" then writes it again`
};

/**
 * A credential list is too long to parse twice, and its only closing brace is its last character.
 * @type {(part: TextPart, text: string) => boolean}
 */
const isWhole = (part, text) => (part === 'credentials' ? text.trimEnd().endsWith('}') : isJson(text));

/** @type {(part: TextPart, file: string) => string} */
const readPart = (part, file) => readText(file, LIMITS[part === 'trustees' ? 'trustee' : part]);

class Folder extends Layout {
  /** @type {import('../../lib/api/store').ElectionSteps | undefined} */
  #steps;
  /** @type {import('./logs').Logs | undefined} */
  #logs;

  /**
   * @param {string} location
   * @param {Listeners} [listeners]
   */
  constructor(location, { progress = () => ({ update: ignore, end: ignore }), onCutLine = ignore } = {}) {
    super(location);
    if (!this.has('election') && (this.has('trustees') || this.has('table'))) {
      throw new Error(`${this.path('election')} is missing. ${NEW_SETUP}`);
    }
    this.text = this.read('election');
    this.election = about(this.path('election'), () => vote.loadElection(this.text));
    this.progress = progress;
    this.onCutLine = onCutLine;
  }

  get logs() {
    this.#logs ??= new (require('./logs').Logs)(this, this.election.maxBallotLength, this.progress);
    return this.#logs;
  }

  get steps() {
    this.#steps ??= loadSteps(this.text, this.election.group);
    return this.#steps;
  }

  /**
   * A step that is done twice would leave two records, so the error does not suggest a way around.
   * @param {'credentials' | 'tally' | 'result'} step
   */
  checkNotDone(step) {
    if (this.has(step)) {
      this.read(step);
      throw new Error(`${STEPS[step]}: ${this.path(step)} exists`);
    }
    if (step === 'tally') this.#checkTallyNotLost();
  }

  #checkTallyNotLost() {
    const sign = this.closedBy();
    if (!sign) return;
    throw new Error(
      `${this.path('tally')} is missing, but ${sign} exists: restore the tally, since the difference ` +
        'between two decrypted tallies shows votes'
    );
  }

  checkOpen() {
    const sign = this.closedBy();
    if (!sign) return;
    if (this.has('tally')) about('the election is closed', () => this.read('tally'));
    throw new Error(`the election is closed: ${sign} exists`);
  }

  /**
   * @param {TextPart} part
   * @param {string} [file] Needed if the part is a subfolder.
   */
  isCutOff(part, file = this.path(part)) {
    return fs.existsSync(file) && !isWhole(part, readPart(part, file));
  }

  /**
   * @param {TextPart} part
   * @param {string} [file] Needed if the part is a subfolder.
   * @returns {string}
   */
  read(part, file = this.path(part)) {
    if (part in STEPS && !this.has(part)) {
      if (part === 'tally') this.#checkTallyNotLost();
      throw new Error(`${file} does not exist: "ecc28 vote ${part}" comes first, and writes it`);
    }
    const text = readPart(part, file);
    try {
      // The library would name a damaged file of a subfolder by its position alone.
      if (!isWhole(part, text)) parseJson(text, file);
    } catch (cause) {
      throw new Error(`${messageOf(cause)}. ${WAYS_OUT[part] ?? 'Restore it from a copy'}`, { cause });
    }
    return text;
  }

  /** Gives the tally as its file states it, without comparing it with the ballots. */
  tally() {
    return this.steps.readTally(this.read('tally'));
  }

  /** @param {import('./layout').Subfolder} part */
  readAll(part) {
    const files = this.list(part);
    // The names of shuffles give their order, and the next one's name follows from their number.
    const odd = part === 'shuffles' ? files.findIndex((file, i) => path.basename(file) !== `${i + 1}.json`) : -1;
    if (odd >= 0) throw new Error(`${files[odd]} stands where ${odd + 1}.json should: shuffles are numbered from 1`);
    return files.map((file) => this.read(part, file));
  }

  /**
   * @template {keyof WholeRecord} Name
   * @param {Name[]} parts
   * @returns {Pick<WholeRecord, Name>}
   */
  record(...parts) {
    const read = (/** @type {keyof WholeRecord} */ part) => {
      if (part === 'spoiled' || part === 'ballots') return this.logs.stream(part);
      return part === 'trustees' || part === 'shuffles' || part === 'shares' ? this.readAll(part) : this.read(part);
    };
    return /** @type {Pick<WholeRecord, Name>} */ (Object.fromEntries(parts.map((part) => [part, read(part)])));
  }

  /** Gives the election with the folder's table, which is checked against its key. */
  withTable() {
    if (!this.has('table')) return this.election;
    const table = this.read('table');
    return about(this.path('table'), () => vote.loadElection(this.text, { table }));
  }

  /** Gives that table as compact text. It keeps its version, which a page from before an upgrade needs. */
  tableText() {
    const election = this.withTable();
    const { version } = this.has('table') ? JSON.parse(this.read('table').trim()) : { version: 2 };
    return election.createTable({ version });
  }
}

module.exports = { Folder };
