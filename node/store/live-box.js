'use strict';

// A ballot box for a process that runs for long, such as a booth. The folder is locked only while a ballot is written,
// so other processes can cast, check and tally beside it. Whenever the logs or the credential list are not as this
// process left them, the box is filled again. It refuses logs that have lost or moved a ballot, and a list that has
// changed since a ballot was cast.

const { fingerprintOfList } = require('../../lib/api/store');
const { ConflictError } = require('./conflict-error');
const { LOGS } = require('./layout');
const { ClosingError } = require('./lock/closing-error');
const { isClosing, whileLocked } = require('./lock/lock');
const { stampOf } = require('./logs');
const { LOG_OF, repairLogs, restoreBox, storeBallot } = require('./restore');
const { checkNoneLate, describeLate } = require('./tallied');
const { entriesOf, weightsOf } = require('./weights');

/** @typedef {import('../../lib/api/store').Box} Box */
/** @typedef {import('./folder').Folder} Folder */
/** @typedef {Record<import('./layout').Log, string[]>} Trackers Each log's, in its order. */

class LiveBox {
  #folder;
  #list = '';
  #listStamp = '';
  /** @type {Map<string, number>} */
  #listed = new Map();
  /** @type {Box | undefined} */
  #box;
  /** @type {Map<string, string>} The tracker that counts, for each public credential that has one. */
  #current = new Map();
  /** @type {Trackers} */
  #trackers = { spoiled: [], ballots: [] };
  /** @type {{stamp: string, error: unknown} | undefined} The last state of the files that was refused. */
  #damage;
  /** @type {string | undefined} The stamp of the files that the box holds. */
  #seen;
  /** @type {{stamp: string, text: string, roll: import('../../lib/api/store').ListSummary} | undefined} */
  #result;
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

  hasResult() {
    return this.#folder.has('result');
  }

  /** Gives the result's text and the size of the roll, unverified, or null. A long roll is slow to read, so is kept. */
  async result() {
    if (!this.hasResult()) return null;
    await this.#catchUp();
    const stamp = `${stampOf(this.#folder.path('result'))} ${this.#listStamp}`;
    if (this.#result?.stamp !== stamp) {
      this.#result = { stamp, text: this.#folder.read('result'), roll: this.#folder.steps.readList(this.#list) };
    }
    return { text: this.#result.text, roll: this.#result.roll };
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
    const tracker = this.#current.get(credential) ?? null;
    return { listed: this.#listed.has(credential), voted: tracker !== null, tracker };
  }

  /**
   * @param {import('./restore').Action} action
   * @param {string} text
   * @param {string[]} [replaceable] The trackers of the ballots that this one may replace, by default any. If another
   *   one counts for its voter, it rejects with a ConflictError.
   * @returns {Promise<import('../../lib/api/store').BoxVerdict | null>} The box's verdict, once a valid ballot is on
   *   disk, or null if voting has closed. During a tally it rejects at once with a ClosingError.
   */
  async submit(action, text, replaceable) {
    if (!this.isOpen()) return null;
    return this.#exclusively(() => {
      if (!this.isOpen()) return null;
      /** @param {string} line */
      const store = (line) => {
        if (replaceable) this.#checkReplaceable(JSON.parse(line).credential, replaceable);
        storeBallot(this.#folder, LOG_OF[action], line);
      };
      const verdict = this.#filled[action](text, { store });
      if (verdict.valid) this.#trackers[LOG_OF[action]].push(verdict.tracker);
      if (verdict.valid && action === 'cast') this.#current.set(verdict.credential, verdict.tracker);
      this.#seen = this.#stamp(this.#listStamp);
      return verdict;
    });
  }

  /**
   * No ballot is stored twice, so a voter's ballot that has been replaced never counts again. A request that fails
   * this check therefore cannot pass it later because an old state has come back.
   * @param {string} credential
   * @param {string[]} replaceable
   */
  #checkReplaceable(credential, replaceable) {
    const current = this.#current.get(credential);
    if (current !== undefined && !replaceable.includes(current)) throw new ConflictError(current);
  }

  #stamp(listStamp = stampOf(this.#folder.path('credentials'))) {
    return `${this.#folder.logs.stamp()} ${listStamp}`;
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
    if (this.#seen === this.#stamp()) return;
    try {
      await this.#exclusively(() => {});
    } catch (error) {
      if (!(error instanceof ClosingError)) throw error;
      // A tally keeps the logs still, so they can be read without the lock, though not repaired.
      if (this.#seen !== this.#stamp()) this.#refill(false);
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
          if (this.#seen !== this.#stamp() || (this.isOpen() && !this.#isRepaired)) this.#refill(this.isOpen());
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

  /** @param {string} list A well-formed one. */
  #checkListMayBe(list) {
    if (list === this.#list || this.#trackers.ballots.length === 0) return;
    if (entriesOf(list).join(' ') === entriesOf(this.#list).join(' ')) return;
    throw new Error(`${this.#folder.path('credentials')} has changed since ballots were cast: restore it`);
  }

  /** @param {boolean} mayRepair */
  #refill(mayRepair) {
    const folder = this.#folder;
    // Reading the logs is slow, so ones that were refused are not read again until they change.
    if (this.#damage?.stamp === this.#stamp()) throw this.#damage.error;
    const listStamp = stampOf(folder.path('credentials'));
    const list = folder.read('credentials');
    for (const { aside } of mayRepair ? repairLogs(folder) : []) folder.onCutLine(aside);
    const stamp = this.#stamp(listStamp);
    /** @type {Trackers} */
    const trackers = { spoiled: [], ballots: [] };
    /** @type {Map<string, string>} */
    const current = new Map();
    const box = restoreBox(folder, list, (part, { tracker, credential }) => {
      trackers[part].push(tracker);
      if (part === 'ballots') current.set(credential, tracker);
    });
    try {
      this.#checkListMayBe(list);
      if (!this.#fitsTally(box)) checkNoneLate(folder);
      this.#checkNoneLost(trackers);
    } catch (error) {
      if (!folder.isCutOff('tally')) this.#damage = { stamp, error };
      throw error;
    }
    if (list !== this.#list) this.#listed = weightsOf(list);
    [this.#list, this.#listStamp] = [list, listStamp];
    [this.#box, this.#trackers, this.#current, this.#seen] = [box, trackers, current, stamp];
    this.#isRepaired = mayRepair;
  }
}

module.exports = { LiveBox };
