'use strict';

// The slow pass over the ballots and the work that follows it, on all cores. Each thread verifies the ballots that it
// is handed, and keeps its own sum.

const { readText } = require('../../files/files');
const LIMITS = require('../../files/limits');
const { isJson } = require('../is-json');
const { Pool } = require('./pool');

/** @typedef {import('./pool').Source} Source */
/** @typedef {import('../../../lib/api/store').Step<unknown>['logs']} Logs */

/**
 * @typedef {object} PassOptions
 * @property {number} [threads] The default is one for each core.
 * @property {string[]} [receipts] Files with the caller's own receipts, which then stand in for the slow pass.
 */

/** @type {(file: string) => {name: string, text: string}[]} A file holds one receipt, or one on each line. */
function readReceipts(file) {
  const whole = readText(file, LIMITS.receipts);
  if (!whole.trim()) throw new Error(`${file} holds no receipt`);
  if (isJson(whole)) return [{ name: file, text: whole }];
  return whole.split('\n').flatMap((text, i) => (text.trim() ? { name: `${file}, line ${i + 1}`, text } : []));
}

/**
 * Yields a request for each ballot that the step wants, with what the quick pass found in its place.
 * @param {Source} source
 * @param {Logs} logs
 * @returns {Generator<{name: string, request: import('./pool').Request}, void>}
 */
function* listBallots(source, logs) {
  for (const { part, noun, entries } of logs) {
    let count = 0;
    for (const text of source.logs.lines(part)) {
      const entry = entries[count++];
      if (entry !== null) yield { name: `${noun} ${count}`, request: { kind: 'ballot', task: { text, entry } } };
    }
    if (count < entries.length) throw new Error(`the ${noun}s changed while they were read`);
  }
}

/**
 * @template T
 * @param {Source} source
 * @param {number | undefined} threads
 * @param {(pool: Pool) => Promise<import('../../../lib/api/store').Work<T>>} begin
 * @returns {Promise<T>}
 */
async function withPool(source, threads, begin) {
  const pool = new Pool(source, threads);
  try {
    let work = await begin(pool);
    while (work.round) {
      const { label, name, kind, tasks, next } = work.round;
      const requests = tasks.map((task) => ({ name, request: { kind, task } }));
      work = next(await pool.answerAll(label, tasks.length, requests.values()));
    }
    return work.value;
  } finally {
    await pool.end();
  }
}

/**
 * Drives work that reads no ballot to its end.
 * @template T
 * @param {Source} source
 * @param {import('../../../lib/api/store').Work<T>} work
 * @param {number} [threads]
 */
function finish(source, work, threads) {
  return withPool(source, threads, async () => work);
}

/**
 * Completes a step: verifies and adds its ballots, and does the work that follows.
 * @template T
 * @param {Source} source
 * @param {import('../../../lib/api/store').Step<T>} step
 * @param {PassOptions} [options]
 */
function complete(source, step, { threads, receipts } = {}) {
  return withPool(source, threads, async (pool) => {
    if (receipts) {
      const all = receipts.flatMap(readReceipts);
      return source.steps.concludeFromReceipts(
        step,
        all.map(({ text }) => text),
        all.map(({ name }) => name)
      );
    }
    const total = step.logs.reduce((sum, { entries }) => sum + entries.filter(Boolean).length, 0);
    await pool.answerAll('Verifying ballots', total, listBallots(source, step.logs));
    return source.steps.conclude(step, await pool.sums());
  });
}

module.exports = { complete, finish };
