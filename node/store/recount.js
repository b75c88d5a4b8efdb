'use strict';

// What every pass over all of a folder's ballots shares: the trackers to confirm, the report, and late ballots.

const { messageOf } = require('../errors');
const { complete } = require('./parallel/threads');
const { checkNoneLate, describeLate } = require('./tallied');

/** @typedef {import('./folder').Folder} Folder */

/**
 * With `trackers`, the pass fails unless each of those ballots counts.
 * @typedef {import('./parallel/threads').PassOptions & {trackers?: string[]}} CountOptions
 */

/**
 * @typedef {object} Report
 * @property {import('../../lib/api/store').ListSummary} credentials
 * @property {import('./tallied').Late} late
 */

const NOT_COUNTED = {
  replaced: 'a ballot with the same credential comes after it',
  spoiled: 'its ballot was spoiled',
  unknown: 'no ballot in the record has it'
};

/**
 * Runs an action on a tallied election. If ballots that the tally leaves out explain its failure, the error says so.
 * @template T
 * @param {Folder} folder
 * @param {() => T | Promise<T>} action
 * @returns {Promise<T>}
 */
async function explainingLate(folder, action) {
  try {
    return await action();
  } catch (error) {
    checkNoneLate(folder, error);
    // The library knows a message of shares by its position alone, and with a threshold that is not its file's name.
    const [name, position] = /^share message (\d+)/.exec(messageOf(error)) ?? [];
    if (!name) throw error;
    const file = folder.list('shares')[Number(position) - 1];
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
}

/**
 * @param {import('../../lib/api/store').Step<unknown>} step
 * @param {string[]} [trackers] Each must count.
 */
function checkTrackers(step, trackers = []) {
  const faults = trackers.flatMap((tracker) => {
    const status = step.status(tracker);
    return status === 'counted' ? [] : `the tracker ${tracker.slice(0, 10)}... is not counted: ${NOT_COUNTED[status]}`;
  });
  if (faults.length > 0) throw new Error(faults.join('; '));
}

/**
 * @template T
 * @param {Folder} folder
 * @param {import('../../lib/api/store').Step<T>} step
 * @param {CountOptions} options
 * @returns {Promise<[T, Report]>}
 */
async function completeWithReport(folder, step, options) {
  checkTrackers(step, options.trackers);
  const value = await complete(folder, step, options);
  return [value, { credentials: step.credentials, late: describeLate(folder) }];
}

/**
 * Checks the set-up and every ballot, and gives the tally's text.
 * @param {Folder} folder
 * @param {CountOptions} options
 */
function recount(folder, options) {
  folder.steps.checkTrustees(folder.readAll('trustees'));
  return completeWithReport(folder, folder.steps.tally(folder.record('credentials', 'spoiled', 'ballots')), options);
}

/** @type {(tally: string) => number} Gives the number of ballots in a tally that has been checked. */
const ballotsIn = (tally) => JSON.parse(tally).ballots;

module.exports = { ballotsIn, checkTrackers, completeWithReport, explainingLate, recount };
