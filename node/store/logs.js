'use strict';

// Reads an election's two logs, of cast and of spoiled ballots, while another process may be adding to them.

const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { FILES, LOGS } = require('./layout');
const { PATIENCE_MS, isLocked } = require('./lock/lock');
const { endsLine, logLength, readLog } = require('./log');

/** @typedef {import('./layout').Log} Log */

/**
 * Called when a long piece of work starts. The work reports to the meter, and always ends it.
 * @typedef {(label: string, total?: number) => {update: (done: number) => void, end: () => void}} Progress
 */

/**
 * Gives a log's length once no line is half written. A half line that nobody is writing is left to the reader.
 * @type {(folder: string, file: string) => Promise<number>}
 */
async function settledLength(folder, file) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    const length = logLength(file);
    if (endsLine(file, length) || Date.now() >= deadline) return length;
    if (!(await isLocked(folder)) && logLength(file) === length) return length;
  }
}

/** @type {(file: string) => string} Gives a text that changes whenever the file does. */
function stampOf(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return [stats?.ino, stats?.size, stats?.ctimeMs].join();
}

class Logs {
  #layout;
  #maxLength;
  #progress;
  /** @type {Partial<Record<Log, number>>} */
  #lengths = {};

  /**
   * @param {import('./layout').Layout} layout
   * @param {number} maxLength The most bytes in a line.
   * @param {Progress} progress
   */
  constructor(layout, maxLength, progress) {
    this.#layout = layout;
    this.#maxLength = maxLength;
    this.#progress = progress;
  }

  /** Makes later reads stop where the logs end at this moment, whatever a booth appends. */
  async pin() {
    for (const part of LOGS) this.#lengths[part] = await settledLength(this.#layout.location, this.#layout.path(part));
  }

  /** @param {Record<Log, number>} lengths The bytes of each log at which later reads stop. */
  pinAt(lengths) {
    this.#lengths = lengths;
  }

  /** Gives a text that changes whenever a log does. */
  stamp() {
    return LOGS.map((part) => stampOf(this.#layout.path(part))).join();
  }

  /** @param {Log} part */
  *lines(part) {
    for (const { text } of readLog(this.#layout.path(part), this.#maxLength, this.#lengths[part])) yield text;
  }

  /** @param {Log} part */
  holdsBallots(part) {
    // Destructuring reads one line, and closes the file.
    const [first] = this.lines(part);
    return first !== undefined;
  }

  /**
   * Gives a log in the form that a record takes.
   * @param {Log} part
   * @returns {import('../../lib/api/store').Texts}
   */
  stream(part) {
    return {
      forEach: (visit) => {
        const meter = this.#progress(`Reading ${FILES[part]}`);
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
}

module.exports = { Logs, stampOf };
