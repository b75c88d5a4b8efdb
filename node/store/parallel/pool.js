'use strict';

// Threads that answer requests about one election. They start when there is enough to do, and at most two requests
// for each are in memory.

const os = require('node:os');
const { Worker } = require('node:worker_threads');

/** @typedef {import('../../../lib/api/store').Request} Request */
/** @typedef {import('../../../lib/api/store').Reply} Reply */
/** @typedef {{ask: (request: Request) => Promise<Reply>, end: () => Promise<unknown>}} Thread Replies keep order. */

/**
 * An election and its ballots, in a folder or in an archive.
 * @typedef {object} Source
 * @property {string} text The election's.
 * @property {{group: string}} election
 * @property {import('../../../lib/api/store').ElectionSteps} steps
 * @property {{lines: (part: 'spoiled' | 'ballots') => Iterable<string>}} logs
 * @property {import('../logs').Progress} progress
 */

const DEPTH = 2;
// A thread with a small heap collects its garbage sooner, which keeps the memory of the whole pass low.
const HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 };

/** @type {(source: Source) => Thread} */
function startThread(source) {
  const worker = new Worker(require.resolve('./thread'), {
    workerData: { text: source.text, group: source.election.group },
    resourceLimits: HEAP
  });
  /** @type {{resolve: (reply: Reply) => void, reject: (error: unknown) => void}[]} */
  const waiting = [];
  /** @type {Error | undefined} */
  let failure;
  const fail = (/** @type {Error} */ error) => {
    failure ??= error;
    for (const { reject } of waiting.splice(0)) reject(failure);
  };
  worker.on('message', (reply) => waiting.shift()?.resolve(reply));
  worker.on('error', fail);
  worker.on('exit', () => fail(new Error('a thread ended before its work was done')));
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        if (failure) fail(failure);
        else worker.postMessage(request);
      }),
    end: () => worker.terminate()
  };
}

/** @type {(source: Source) => Thread} A single worker would only add the time that it takes to start. */
function useThisThread(source) {
  const serve = source.steps.createServer();
  return { ask: async (request) => serve(request), end: async () => {} };
}

class Pool {
  #source;
  #size;
  /** @type {Thread[]} */
  #workers = [];
  /** @type {Thread | undefined} */
  #own;

  /**
   * @param {Source} source
   * @param {number} [size] The most threads. The default is one for each core.
   */
  constructor(source, size = os.availableParallelism?.() ?? os.cpus().length) {
    this.#source = source;
    this.#size = size;
  }

  /** @param {number} total How many requests there are. */
  #threadsFor(total) {
    const wanted = Math.min(this.#size, total);
    while (wanted > 1 && this.#workers.length < wanted) this.#workers.push(startThread(this.#source));
    return this.#workers.length > 0 ? this.#workers : [(this.#own ??= useThisThread(this.#source))];
  }

  /**
   * Has every request answered. Of several that are refused, the first is the one that throws.
   * @param {string} label For the progress meter.
   * @param {number} total
   * @param {Iterator<{name: string, request: Request}>} requests A name goes before the reason for a refusal.
   * @returns {Promise<unknown[]>}
   */
  async answerAll(label, total, requests) {
    const meter = this.#source.progress(label, total);
    /** @type {unknown[]} */
    const values = [];
    /** @type {{index: number, message: string}[]} */
    const refusals = [];
    let done = 0;

    /** @param {Thread} thread */
    async function feed(thread) {
      for (let next; refusals.length === 0 && !(next = requests.next()).done;) {
        const { name, request } = next.value;
        const index = values.push(undefined) - 1;
        const reply = await thread.ask(request);
        if (reply.valid) values[index] = reply.value;
        else refusals.push({ index, message: name ? `${name}: ${reply.reason}` : reply.reason });
        meter.update(++done);
      }
    }

    try {
      await Promise.all(this.#threadsFor(total).flatMap((thread) => Array.from({ length: DEPTH }, () => feed(thread))));
    } finally {
      meter.end();
      requests.return?.();
    }
    const [first] = refusals.sort((a, b) => a.index - b.index);
    if (first) throw new Error(first.message);
    return values;
  }

  /** Gives each thread's sum of the ballots that it was handed. */
  async sums() {
    const threads = this.#own ? [this.#own, ...this.#workers] : this.#workers;
    const replies = await Promise.all(threads.map((thread) => thread.ask({ kind: 'sum' })));
    return replies.map((reply) => /** @type {{value: import('../../../lib/api/store').SumTexts}} */ (reply).value);
  }

  async end() {
    await Promise.all(this.#workers.map((thread) => thread.end()));
  }
}

module.exports = { Pool };
