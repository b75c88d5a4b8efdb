'use strict';

// The ballot box, kept in the election's folder. The folder is locked only while a ballot is written, so
// "ecc28 vote" can cast, check and tally beside a running booth. The files are the truth: whenever they
// are not as this process left them, the box is filled from them again.

const fs = require('node:fs');
const { about } = require('../../bin/support/files');
const { whileLocked } = require('../../bin/vote/lock');
const { appendToLog, repairLog } = require('../../bin/vote/log');

// The log that each of the box's calls writes to, in the order in which they are read back.
const LOGS = { spoil: 'spoiled', cast: 'ballots' };

/** A process that was killed may have written a whole line and not flushed it. */
function flush(file) {
  if (!fs.existsSync(file)) return;
  const descriptor = fs.openSync(file, 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

class StoredBox {
  #folder;
  #list;
  #listed;
  #box;
  #voted;
  #seen;
  #queue = Promise.resolve();

  static async open(folder) {
    const stored = new StoredBox(folder);
    await stored.#catchUp();
    return stored;
  }

  constructor(folder) {
    if (!folder.has('credentials')) {
      throw new Error(`${folder.path('credentials')} does not exist: make it with "ecc28 vote credentials"`);
    }
    this.#folder = folder;
    this.#list = folder.read('credentials');
    this.maxBytes = folder.election.maxBallotLength;
  }

  isOpen() {
    return !this.#folder.has('tally');
  }

  counted() {
    return this.#box.trackers().length;
  }

  async status(tracker) {
    await this.#catchUp();
    return this.#box.status(tracker);
  }

  /** @param {string} credential A public one. */
  async voter(credential) {
    await this.#catchUp();
    return { listed: this.#listed.has(credential), voted: this.#voted.has(credential) };
  }

  /**
   * @param {'cast' | 'spoil'} action
   * @returns {Promise<object | null>} The box's verdict, once a valid ballot is on disk. Null if voting has closed.
   */
  submit(action, text) {
    return this.#exclusively(() => {
      if (!this.isOpen()) return null;
      const store = (line) => appendToLog(this.#folder.path(LOGS[action]), line);
      const verdict = this.#box[action](text, { store });
      if (verdict.valid && action === 'cast') this.#voted.add(verdict.credential);
      this.#seen = this.#stamp();
      return verdict;
    });
  }

  #stamp() {
    return Object.values(LOGS).map((part) => {
      const stats = fs.statSync(this.#folder.path(part), { throwIfNoEntry: false });
      return [stats?.ino, stats?.size, stats?.mtimeMs];
    }).join();
  }

  async #catchUp() {
    if (this.#seen !== this.#stamp()) await this.#exclusively(() => {});
  }

  /** Runs action on a current box. The lock keeps other processes out, and the queue this one's other requests. */
  #exclusively(action) {
    const turn = this.#queue.then(() => whileLocked(this.#folder.folder, () => {
      if (this.#seen !== this.#stamp()) this.#refill();
      return action();
    }));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** The proofs were verified before each line was written, and the tally verifies them again. */
  #refill() {
    const folder = this.#folder;
    const box = about(folder.path('credentials'), () => folder.election.createBox(this.#list));
    const voted = new Set();
    for (const [action, part] of Object.entries(LOGS)) {
      const file = folder.path(part);
      const aside = repairLog(file, this.maxBytes);
      if (aside) console.error(`booth: moved a cut-off last line to ${aside}`);
      flush(file);
      let number = 0;
      folder.stream(part).forEach((text) => {
        const verdict = box[action](text, { trusted: true });
        number++;
        if (!verdict.valid) throw new Error(`${file}, ballot ${number}: ${verdict.reason}`);
        if (action === 'cast') voted.add(verdict.credential);
      });
    }
    this.#listed ??= new Set(JSON.parse(this.#list).credentials);
    [this.#box, this.#voted, this.#seen] = [box, voted, this.#stamp()];
  }
}

module.exports = { StoredBox };
