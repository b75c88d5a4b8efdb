'use strict';

// The ballot box, kept in the election's folder. The folder is locked only while a ballot is written, so
// "ecc28 vote" can cast, check and tally beside a running booth. The files are the truth: whenever they
// are not as this process left them, the box is filled from them again. They may only have grown.

const fs = require('node:fs');
const { whileLocked } = require('../../bin/vote/lock');
const { appendToLog } = require('../../bin/vote/log');
const { repairLogs, restoreBox } = require('../../bin/vote/restore');

// The log that each of the box's calls writes to.
const LOGS = { spoil: 'spoiled', cast: 'ballots' };

class StoredBox {
  #folder;
  #list;
  #listed;
  #box;
  #voted;
  #trackers = { spoiled: [], ballots: [] };
  #damage;
  #seen;
  #queue = Promise.resolve();

  static async open(folder) {
    const stored = new StoredBox(folder);
    await stored.#catchUp();
    return stored;
  }

  constructor(folder) {
    this.#folder = folder;
    this.#list = folder.read('credentials');
    this.maxBytes = folder.election.maxBallotLength;
  }

  isOpen() {
    return !this.#folder.closedBy();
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
      if (verdict.valid) this.#trackers[LOGS[action]].push(verdict.tracker);
      if (verdict.valid && action === 'cast') this.#voted.add(verdict.credential);
      this.#seen = this.#stamp();
      return verdict;
    });
  }

  #stamp() {
    return Object.values(LOGS).map((part) => {
      const stats = fs.statSync(this.#folder.path(part), { throwIfNoEntry: false });
      return [stats?.ino, stats?.size, stats?.ctimeMs];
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

  #refill() {
    const folder = this.#folder;
    // Reading the logs is slow, so ones that were refused are not read again until they change.
    if (this.#damage?.stamp === this.#stamp()) throw this.#damage.error;
    if (this.isOpen()) repairLogs(folder, 'booth');
    const trackers = { spoiled: [], ballots: [] };
    const voted = new Set();
    const box = restoreBox(folder, this.#list, (part, { tracker, credential }) => {
      trackers[part].push(tracker);
      if (part === 'ballots') voted.add(credential);
    });
    for (const part of Object.values(LOGS)) {
      const lost = this.#trackers[part].find((tracker, i) => trackers[part][i] !== tracker);
      if (!lost) continue;
      const error = new Error(`${folder.path(part)} has lost or moved the ballot with the tracker ${lost}: restore it`);
      this.#damage = { stamp: this.#stamp(), error };
      throw error;
    }
    this.#listed ??= new Set(JSON.parse(this.#list).credentials);
    [this.#box, this.#trackers, this.#voted, this.#seen] = [box, trackers, voted, this.#stamp()];
  }
}

module.exports = { StoredBox };
