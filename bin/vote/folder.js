'use strict';

// An election's public record, as a folder. No secret is ever written into it.

const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const vote = require('../../lib/vote');
const definitions = require('../../lib/vote/definition');
const { finder } = require('../../lib/vote/group');
const { MAX_LENGTH } = require('../../lib/vote/messages');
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

  read(part) {
    return readText(this.path(part), MAX_LENGTH);
  }

  /** The texts in a subfolder, in the order of their numbers. */
  readAll(part) {
    const names = this.has(part) ? fs.readdirSync(this.path(part)).filter((name) => /^[^.].*\.json$/.test(name)) : [];
    names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return names.map((name) => readText(path.join(this.path(part), name)));
  }

  /** From now on the logs are read as they stand, whatever a booth appends. */
  async pinLogs() {
    for (const part of LOGS) this.#lengths[part] = await settledLength(this.folder, this.path(part));
  }

  lines(part) {
    return readLog(this.path(part), this.election.maxBallotLength, this.#lengths[part]);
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
