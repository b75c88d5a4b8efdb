'use strict';

// The names of the files in an election's folder, and what their presence shows. Nothing here reads a file.

const fs = require('node:fs');
const path = require('node:path');

/** @typedef {keyof typeof FILES} Part */
/** @typedef {'spoiled' | 'ballots'} Log */
/** @typedef {Exclude<Part, Log>} TextPart */
/** @typedef {'trustees' | 'shuffles' | 'shares'} Subfolder */

const FILES = {
  election: 'election.json',
  table: 'table.json',
  trustees: 'trustees',
  credentials: 'credentials.json',
  ballots: 'ballots.jsonl',
  spoiled: 'spoiled.jsonl',
  tally: 'tally.json',
  shuffles: 'shuffles',
  shares: 'shares',
  result: 'result.json'
};

/** @type {Log[]} In the order in which they are read. */
const LOGS = ['spoiled', 'ballots'];

/** @type {(folder: string, pattern: RegExp) => string[]} Gives the matching files in the order of their numbers. */
function find(folder, pattern) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => pattern.test(name)) : [];
  names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return names.map((name) => path.join(folder, name));
}

class Layout {
  /** @param {string} location The folder's path. */
  constructor(location) {
    this.location = location;
  }

  /** @param {Part} part */
  path(part) {
    return path.join(this.location, FILES[part]);
  }

  /** @param {Part} part */
  has(part) {
    return fs.existsSync(this.path(part));
  }

  /** @param {Subfolder} part The subfolder whose files are listed. */
  list(part) {
    return find(this.path(part), /^[^.].*\.json$/);
  }

  /** Lists the files of ballots that the tally leaves out. */
  lateFiles() {
    return find(this.location, /^ballots\.jsonl\.late-\w+$/);
  }

  /** @param {'credentials' | 'shuffles' | 'shares' | 'result'} part Lists its files set aside and not made again. */
  awaitedAgain(part) {
    const isSubfolder = part === 'shuffles' || part === 'shares';
    const asides = find(isSubfolder ? this.path(part) : this.location, /^[^.].*\.json\.cut-\w+$/);
    return asides.filter((aside) => {
      const file = aside.slice(0, aside.lastIndexOf('.cut-'));
      return (isSubfolder || file === this.path(part)) && !fs.existsSync(file);
    });
  }

  /** @returns {string | undefined} A file that shows that a trustee has acted, even one that was set aside. */
  countedBy() {
    const trace = /^[^.].*\.json(\.cut-\w+)?$|^\.ecc28-\w+\.draft-/;
    return (
      find(this.path('shares'), trace)[0] ??
      find(this.path('shuffles'), trace)[0] ??
      find(this.location, /^result\.json(\.cut-\w+)?$/)[0]
    );
  }

  /** @returns {string | undefined} A file that shows that counting has begun, after which no ballot is taken. */
  closedBy() {
    if (this.has('tally')) return this.path('tally');
    return this.countedBy() ?? this.lateFiles()[0] ?? find(this.location, /^tally\.json\.cut-\w+$/)[0];
  }
}

module.exports = { FILES, LOGS, Layout };
