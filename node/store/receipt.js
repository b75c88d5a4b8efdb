'use strict';

// Checks one slice of the ballots of a folder or an archive, and writes its receipt.

const { Job } = require('../files/job');
const { complete } = require('./parallel/threads');

/** @typedef {{slice: number, of: number, out?: string, threads?: number}} SliceOptions */

/**
 * @param {import('./parallel/pool').Source} source
 * @param {() => import('../../lib/api/store').Step<string>} begin
 * @param {SliceOptions} options Without `out`, the receipt goes to standard output.
 * @returns {Promise<{ballots: number, end: () => void}>} How many ballots the slice has.
 */
async function writeReceipt(source, begin, { slice, of, out, threads }) {
  const job = new Job(['slice', source.text, slice, of], [{ file: out }]);
  job.checkFree();
  const step = begin();
  const receipt = await complete(source, step, { threads });
  job.write(() => [`${receipt}\n`]);
  return { ballots: step.logs.flatMap(({ entries }) => entries).filter(Boolean).length, end: () => job.end() };
}

module.exports = { writeReceipt };
