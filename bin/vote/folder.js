'use strict';

// An election's public record, as a folder. No secret is ever written into it.

const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const vote = require('../../lib/vote');
const definitions = require('../../lib/vote/definition');
const { finder } = require('../../lib/vote/group');
const { MAX_LENGTH } = require('../../lib/vote/messages');
const shape = require('../../lib/vote/shape');
const { about, readText } = require('../support/files');
const { PATIENCE_MS, isLocked } = require('./lock');
const { endsLine, logLength, readLog } = require('./log');
const { progress } = require('./progress');

// In the order in which they are read.
const LOGS = ['spoiled', 'ballots'];

const FILES = {
  election: 'election.json',
  table: 'table.json',
  trustees: 'trustees',
  credentials: 'credentials.json',
  ballots: 'ballots.jsonl',
  spoiled: 'spoiled.jsonl',
  tally: 'tally.json',
  shares: 'shares',
  result: 'result.json'
};

// The parts that one step writes once, under its own name, and what each means.
const STEPS = {
  credentials: 'the election already has its credential list',
  tally: 'the election is already tallied',
  result: 'the election already has its result'
};

/** The library's inner view of an election, which lets threads share the work on its ballots. */
function readDefinition(text, group) {
  return definitions.read(finder({ [group]: () => require(`../../lib/${group.toLowerCase()}`) }), text);
}

/** A log's length, once no line is half written. A line that nobody is writing is left for the reader to judge. */
async function settledLength(folder, file) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    const length = logLength(file);
    if (endsLine(file, length) || Date.now() >= deadline) return length;
    if (!isLocked(folder) && logLength(file) === length) return length;
  }
}

class Folder {
  #lengths = {};

  constructor(folder) {
    this.folder = folder;
    this.text = this.read('election');
    this.election = about(this.path('election'), () => vote.loadElection(this.text));
  }

  path(part) {
    return path.join(this.folder, FILES[part]);
  }

  has(part) {
    return fs.existsSync(this.path(part));
  }

  /** A step that is done twice would leave two records, so the error does not suggest a way around. */
  checkNotDone(step) {
    if (this.has(step)) throw new Error(`${STEPS[step]}: ${this.path(step)} exists`);
    if (step === 'tally') this.#checkTallyNotLost();
  }

  /** The difference between two decrypted tallies shows votes. */
  #checkTallyNotLost() {
    const sign = this.closedBy();
    if (sign) throw new Error(`${this.path('tally')} is missing, but ${this.path(sign)} exists: restore the tally`);
  }

  /** The part that shows that counting has begun, if any. The logs are then the published record. */
  closedBy() {
    return ['tally', 'shares', 'result'].find((part) => (part === 'shares' ? this.list(part).length : this.has(part)));
  }

  read(part) {
    if (part in STEPS && !this.has(part)) {
      if (part === 'tally') this.#checkTallyNotLost();
      throw new Error(`${this.path(part)} does not exist: "ecc28 vote ${part}" comes first, and writes it`);
    }
    return readText(this.path(part), MAX_LENGTH);
  }

  /** The files in a subfolder, in the order of their numbers. */
  list(part) {
    const names = this.has(part) ? fs.readdirSync(this.path(part)).filter((name) => /^[^.].*\.json$/.test(name)) : [];
    names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return names.map((name) => path.join(this.path(part), name));
  }

  readAll(part) {
    return this.list(part).map((file) => {
      const text = readText(file);
      // The library would name a damaged one by its position alone.
      shape.parse(text, file);
      return text;
    });
  }

  /** From now on the logs are read as they stand, whatever a booth appends. */
  async pinLogs() {
    for (const part of LOGS) this.#lengths[part] = await settledLength(this.folder, this.path(part));
  }

  lines(part) {
    return readLog(this.path(part), this.election.maxBallotLength, this.#lengths[part]);
  }

  holdsBallots(part) {
    // Destructuring reads one line, and closes the file.
    const [first] = this.lines(part);
    return first !== undefined;
  }

  /** A log in the form that a record takes. */
  stream(part) {
    return {
      forEach: (visit) => {
        const meter = progress(`Reading ${FILES[part]}`);
        let done = 0;
        try {
          for (const line of this.lines(part)) {
            visit(line);
            meter.update(++done);
          }
        } finally {
          meter.end();
        }
      }
    };
  }

  record(...parts) {
    return Object.fromEntries(parts.map((part) => {
      if (LOGS.includes(part)) return [part, this.stream(part)];
      return [part, part === 'trustees' || part === 'shares' ? this.readAll(part) : this.read(part)];
    }));
  }

  /** The election with the folder's table, which is checked against its key. */
  withTable() {
    if (!this.has('table')) return this.election;
    const table = this.read('table');
    return about(this.path('table'), () => vote.loadElection(this.text, { table }));
  }

  definition() {
    this.inner ??= readDefinition(this.text, this.election.group);
    return this.inner;
  }
}

module.exports = { FILES, LOGS, Folder, readDefinition };
