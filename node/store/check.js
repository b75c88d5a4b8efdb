'use strict';

// The checks of a record: before it has a result, after, and in slices. None writes to it or takes the lock.

const { ballotsIn, completeWithReport, explainingLate, recount } = require('./recount');
const { writeReceipt } = require('./receipt');
const { checkNoneLate } = require('./tallied');

/** @typedef {import('./folder').Folder} Folder */
/** @typedef {import('./recount').CountOptions} CountOptions */

/**
 * @param {Folder} folder
 * @param {CountOptions} options
 */
async function check(folder, options) {
  // The tally is read before the logs are pinned, because a later one may hold ballots that this check leaves out.
  const stated = folder.has('tally') && folder.record('trustees', 'tally', 'shuffles', 'shares');
  if (!stated) folder.readAll('shares');
  if (folder.has('result')) folder.read('result');
  await folder.logs.pin();
  folder.withTable();
  if (!stated) {
    const [tally, report] = await recount(folder, options);
    return { ...report, ballots: ballotsIn(tally), awaited: undefined };
  }
  const record = { ...stated, ...folder.record('credentials', 'spoiled', 'ballots') };
  const [ballots, report] = await explainingLate(folder, () =>
    completeWithReport(folder, folder.steps.check(record), options)
  );
  return { ...report, ballots, awaited: folder.has('result') ? undefined : folder.steps.awaited(stated) };
}

/**
 * @param {Folder} folder
 * @param {import('./receipt').SliceOptions} options
 */
async function checkSlice(folder, options) {
  await folder.logs.pin();
  const begin = () => folder.steps.slice(folder.record('credentials', 'spoiled', 'ballots'), options.slice, options.of);
  return writeReceipt(folder, begin, options);
}

/**
 * @param {Folder} folder
 * @param {CountOptions} options
 */
async function verify(folder, options) {
  if (!folder.has('result')) {
    // Damage that keeps the result from being made is the more useful thing to name.
    if (folder.has('credentials')) folder.read('credentials');
    folder.readAll('shares');
    checkNoneLate(folder);
    throw new Error(`${folder.path('result')} does not exist: until there is a result, use "ecc28 vote check"`);
  }
  folder.withTable();
  const record = folder.record(
    'trustees',
    'tally',
    'shuffles',
    'shares',
    'result',
    'credentials',
    'spoiled',
    'ballots'
  );
  const [outcome, report] = await explainingLate(folder, () =>
    completeWithReport(folder, folder.steps.verify(record), options)
  );
  return { ...outcome, ...report };
}

module.exports = { check, checkSlice, verify };
