'use strict';

// Checks one slice of the ballots of a folder or an archive, and writes its receipt.

const { prepareOutput } = require('../files/job');
const { complete } = require('./parallel/threads');

/** @typedef {{slice: number, of: number, out?: string, threads?: number}} SliceOptions */

/**
 * @param {import('./parallel/pool').Source} source
 * @param {() => import('../../lib/api/store').Step<string>} begin
 * @param {SliceOptions} options Without `out`, the receipt goes to standard output.
 * @returns {Promise<{ballots: number}>} How many the slice has.
 */
async function writeReceipt(source, begin, { out, threads }) {
  const write = prepareOutput('slice', out);
  const step = begin();
  write(`${await complete(source, step, { threads })}\n`);
  return { ballots: step.logs.flatMap(({ entries }) => entries).filter(Boolean).length };
}

module.exports = { writeReceipt };
