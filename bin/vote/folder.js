'use strict';

// An election's public record, as a folder. No secret is ever written into it.

const fs = require('node:fs');
const path = require('node:path');
const vote = require('../../lib/vote');
const definitions = require('../../lib/vote/definition');
const { finder } = require('../../lib/vote/group');
const { about, readText } = require('../support/files');
const { readLog } = require('./log');
const { progress } = require('./progress');

const MAX_BYTES = 1 << 27;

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

/** Secrets must not land among the files that get published. */
function checkOutside(folder, file) {
  const relative = path.relative(folder, file);
  if (relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)) {
    throw new Error(`${file} would be a secret inside ${folder}, which is public: choose a place outside it`);
  }
}

class Folder {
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
    return readText(this.path(part), MAX_BYTES);
  }

  /** The texts in a subfolder, in the order of their numbers. */
  readAll(part) {
    const names = this.has(part) ? fs.readdirSync(this.path(part)).filter((name) => /^[^.].*\.json$/.test(name)) : [];
    names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return names.map((name) => readText(path.join(this.path(part), name)));
  }

  lines(part) {
    return readLog(this.path(part), this.election.maxBallotLength);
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
      if (part === 'ballots' || part === 'spoiled') return [part, this.stream(part)];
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

module.exports = { FILES, Folder, checkOutside, readDefinition };
