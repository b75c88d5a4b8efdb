'use strict';

// A ballot box for a process that runs for long, such as a booth. The folder is locked only while a ballot is written,
// so other processes can cast, check and tally beside it. Whenever the logs are not as this process left them, the box
// is filled from them again. It refuses logs that have lost or moved a ballot.

const { fingerprintOfList } = require('../../lib/api/store');
const { LOGS } = require('./layout');
const { ClosingError } = require('./lock/closing-error');
const { isClosing, whileLocked } = require('./lock/lock');
const { LOG_OF, repairLogs, restoreBox, storeBallot } = require('./restore');
const { checkNoneLate, describeLate } = require('./tallied');

/** @typedef {import('../../lib/api/store').Box} Box */
/** @typedef {import('./folder').Folder} Folder */
/** @typedef {Record<import('./layout').Log, string[]>} Trackers Each log's, in its order. */

/** @type {(entry: string) => string} An entry of the credential list may have a weight after its key. */
const keyOf = (entry) => entry.split(',')[0];

class LiveBox {
  #folder;
  #list;
  /** @type {Set<string> | undefined} */
  #listed;
  /** @type {Box | undefined} */
  #box;
  /** @type {Set<string>} */
  #voted = new Set();
  /** @type {Trackers} */
  #trackers = { spoiled: [], ballots: [] };
  /** @type {{stamp: string, error: unknown} | undefined} The last state of the logs that was refused. */
  #damage;
  /** @type {string | undefined} The stamp of the logs that the box holds. */
  #seen;
  #isRepaired = false;
  #hasMetTally = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Folder} folder */
  static async open(folder) {
    const live = new LiveBox(folder);
    await live.#catchUp();
    return live;
  }

  /** @param {Folder} folder */
  constructor(folder) {
    this.#folder = folder;
    this.#list = folder.read('credentials');
    this.maxBytes = folder.election.maxBallotLength;
  }

  /** The box exists from the moment that `open` returns. */
  get #filled() {
    return /** @type {Box} */ (this.#box);
  }

  isOpen() {
    return !this.#folder.closedBy();
  }

  /** Whether a tally is under way. If it fails or dies, voting goes on. */
  async isClosing() {
    return (await isClosing(this.#folder.location)) && this.isOpen();
  }

  counted() {
    return this.#filled.trackers().length;
  }

  /** @param {string} tracker */
  async status(tracker) {
    await this.#catchUp();
    return this.#filled.status(tracker);
  }

  /** @param {string} credential A public one. */
  async voter(credential) {
    await this.#catchUp();
    return { listed: this.#listed?.has(credential) === true, voted: this.#voted.has(credential) };
  }

  /**
   * @param {import('./restore').Action} action
   * @param {string} text
   * @returns {Promise<import('../../lib/api/store').BoxVerdict | null>} The box's verdict, once a valid ballot is on
   *   disk, or null if voting has closed. During a tally it rejects at once with a ClosingError.
   */
  async submit(action, text) {
    if (!this.isOpen()) return null;
    return this.#exclusively(() => {
      if (!this.isOpen()) return null;
      const verdict = this.#filled[action](text, { store: (line) => storeBallot(this.#folder, LOG_OF[action], line) });
      if (verdict.valid) this.#trackers[LOG_OF[action]].push(verdict.tracker);
      if (verdict.valid && action === 'cast') this.#voted.add(verdict.credential);
      this.#seen = this.#folder.logs.stamp();
      return verdict;
    });
  }

  /**
   * A voter must not be told that a ballot counts if the tally leaves it out.
   * @param {Box} box
   */
  #fitsTally(box) {
    return !this.#folder.has('tally') || this.#folder.tally().trackers === fingerprintOfList(box.trackers());
  }

  async #catchUp() {
    if (this.#box && !this.#hasMetTally && this.#folder.has('tally')) {
      if (!this.#fitsTally(this.#box)) this.#seen = undefined;
      this.#hasMetTally = true;
    }
    if (this.#seen === this.#folder.logs.stamp()) return;
    try {
      await this.#exclusively(() => {});
    } catch (error) {
      if (!(error instanceof ClosingError)) throw error;
      // A tally keeps the logs still, so they can be read without the lock, though not repaired.
      if (this.#seen !== this.#folder.logs.stamp()) this.#refill(false);
    }
  }

  /**
   * Runs action on a current box. The lock keeps out other processes, and the queue this process's other requests.
   * @template T
   * @param {() => T} action
   * @returns {Promise<T>}
   */
  #exclusively(action) {
    const turn = this.#queue.then(() =>
      whileLocked(
        this.#folder.location,
        () => {
          if (this.#seen !== this.#folder.logs.stamp() || (this.isOpen() && !this.#isRepaired))
            this.#refill(this.isOpen());
          return action();
        },
        { waitsForTally: false }
      )
    );
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** @param {Trackers} trackers */
  #checkNoneLost(trackers) {
    const late = new Set(describeLate(this.#folder).trackers);
    for (const part of LOGS) {
      const lost = this.#trackers[part].find((tracker, i) => trackers[part][i] !== tracker && !late.has(tracker));
      if (!lost) continue;
      throw new Error(`${this.#folder.path(part)} has lost or moved the ballot with the tracker ${lost}: restore it`);
    }
  }

  /** @param {boolean} mayRepair */
  #refill(mayRepair) {
    const folder = this.#folder;
    // Reading the logs is slow, so ones that were refused are not read again until they change.
    if (this.#damage?.stamp === folder.logs.stamp()) throw this.#damage.error;
    for (const { aside } of mayRepair ? repairLogs(folder) : []) folder.onCutLine(aside);
    const stamp = folder.logs.stamp();
    /** @type {Trackers} */
    const trackers = { spoiled: [], ballots: [] };
    /** @type {Set<string>} */
    const voted = new Set();
    const box = restoreBox(folder, this.#list, (part, { tracker, credential }) => {
      trackers[part].push(tracker);
      if (part === 'ballots') voted.add(credential);
    });
    try {
      if (!this.#fitsTally(box)) checkNoneLate(folder);
      this.#checkNoneLost(trackers);
    } catch (error) {
      if (!folder.isCutOff('tally')) this.#damage = { stamp, error };
      throw error;
    }
    this.#listed ??= new Set(JSON.parse(this.#list).credentials.map(keyOf));
    [this.#box, this.#trackers, this.#voted, this.#seen] = [box, trackers, voted, stamp];
    this.#isRepaired = mayRepair;
  }
}

module.exports = { LiveBox };
