'use strict';

// The steps that count an election: the tally, each trustee's shuffle and shares, and the result.

const fs = require('node:fs');
const path = require('node:path');
const { isDeepStrictEqual } = require('node:util');
const { Job } = require('../files/job');
const { Note } = require('../files/note');
const { digestOf, settle } = require('../files/whole');
const { clearDeadHolders, whileLocked } = require('./lock/lock');
const { finish } = require('./parallel/threads');
const { ballotsIn, completeWithReport, explainingLate, recount } = require('./recount');
const { checkNoneLate } = require('./tallied');

/** @typedef {import('./folder').Folder} Folder */

/** @typedef {import('./parallel/threads').PassOptions} PassOptions */
/** @typedef {PassOptions & OwnOptions} TrusteeOptions */

/**
 * @typedef {object} OwnOptions
 * @property {string} [out] A file for the message, or "-" for standard output. The default is its place in the folder.
 * @property {(list: import('../../lib/api/store').ListSummary) => void} [checkList] Throws to refuse the credential
 *   list, before any ballot is verified.
 */

/**
 * @typedef {object} CombineOptions
 * @property {number} [threads]
 * @property {boolean} [mayExist] Whether a result that is there already is compared with the shares, and not refused.
 */

/**
 * Says who has yet to act. A step that has been written must still be reported, so a message that cannot be read counts
 * as one that has not come, and the step that needs it names its fault.
 * @param {Folder} folder
 * @param {{shuffles?: string, shares?: string}} [unplaced] A new message that is not in the folder.
 */
function awaitedIn(folder, unplaced = {}) {
  const textsOf = (/** @type {'shuffles' | 'shares'} */ part) =>
    folder
      .list(part)
      .filter((file) => !folder.isCutOff(part, file))
      .map((file) => folder.read(part, file))
      .concat(unplaced[part] ?? []);
  return folder.steps.awaited({
    ...folder.record('trustees'),
    shuffles: textsOf('shuffles'),
    shares: textsOf('shares')
  });
}

/**
 * Writes the tally, for a caller that holds the lock. The logs are also watched, for a writer that the lock cannot see.
 * @param {Folder} folder
 * @param {PassOptions} options
 */
async function writeTally(folder, options) {
  const job = new Job(['tally'], [{ file: folder.path('tally') }]);
  if (!job.isResumed) await explainingLate(folder, () => folder.checkNotDone('tally'));
  const stamp = folder.logs.stamp();
  const checkUnchanged = () => {
    if (folder.logs.stamp() === stamp) return;
    throw new Error(
      'the logs changed during the tally, so none was written: stop whatever writes to ' +
        `${folder.location} without its lock, and tally again`
    );
  };
  const [tally, report] = await recount(folder, options).finally(checkUnchanged);
  job.write(() => [`${tally}\n`]);
  if (job.isResumed || folder.logs.stamp() !== stamp) checkNoneLate(folder);
  folder.steps.checkSameTally(folder.tally(), tally);
  return { ...report, ballots: ballotsIn(tally), awaited: awaitedIn(folder), end: () => job.end() };
}

/**
 * @param {Folder} folder
 * @param {PassOptions} options
 */
function close(folder, options) {
  return whileLocked(folder.location, () => writeTally(folder, options), { purpose: 'tally' });
}

/**
 * Does a trustee's step and writes its message. A job that was killed after writing one keeps that one.
 * @param {Folder} folder
 * @param {Job} job
 * @param {() => import('../../lib/api/store').Step<string>} begin
 * @param {TrusteeOptions} options
 */
async function writeAsTrustee(folder, job, begin, options) {
  job.checkFree();
  const step = begin();
  options.checkList?.(step.credentials);
  const [text, report] = await explainingLate(folder, () => completeWithReport(folder, step, options));
  const [written] = job.write(() => [`${text}\n`]);
  return { report, written: String(written) };
}

/**
 * @param {Folder} folder
 * @param {string} secret The text of a trustee's secret.
 * @param {TrusteeOptions} options
 */
async function shuffle(folder, secret, options) {
  const { out } = options;
  const record = folder.record('trustees', 'tally', 'shuffles', 'shares', 'credentials', 'spoiled', 'ballots');
  const trustee = folder.steps.trusteeNumber(record.trustees, secret);
  const own = folder.steps.awaited(record).shufflers.indexOf(trustee);
  const place = own < 0 ? record.shuffles.length + 1 : own + 1;
  const earlier = record.shuffles.slice(0, place - 1);
  const home = path.join(folder.path('shuffles'), `${place}.json`);
  const job = new Job(
    ['shuffle', secret, record.tally, earlier.map(digestOf)],
    [{ file: out ?? home, makesFolder: out === undefined }]
  );
  // After a kill the folder may hold this very shuffle, and what others have added since.
  const before = job.isResumed ? { ...record, shuffles: earlier, shares: [] } : record;
  if (own >= 0 && !job.isResumed)
    throw new Error(
      `trustee ${trustee} has already shuffled: ${home} exists. If "check" refuses that file, remove it first`
    );
  if (before.shares.length > 0) {
    throw new Error(
      `decryption has begun, and a shuffle would void ${folder.path('shares')}. To count the ranked ballots all the ` +
        'same, move that folder and any result away, shuffle, and have every trustee decrypt again'
    );
  }
  const { report, written } = await writeAsTrustee(
    folder,
    job,
    () => folder.steps.shuffle(secret, before),
    options
  ).catch((cause) => {
    if (out !== undefined || own >= 0 || folder.list('shuffles').length < place) throw cause;
    throw new Error(`another trustee's shuffle came first, as ${home}: run this command again`, { cause });
  });
  const awaited = awaitedIn(folder, out === undefined ? {} : { shuffles: written });
  return {
    ...report,
    ballots: ballotsIn(record.tally),
    trustee,
    place,
    file: out ?? home,
    home,
    awaited,
    end: () => job.end()
  };
}

/**
 * @param {Folder} folder
 * @param {string} secret The text of a trustee's secret.
 * @param {TrusteeOptions} options
 */
async function decrypt(folder, secret, options) {
  const { out } = options;
  const record = folder.record('trustees', 'tally', 'shuffles', 'credentials', 'spoiled', 'ballots');
  const trustee = folder.steps.trusteeNumber(record.trustees, secret);
  const home = path.join(folder.path('shares'), `${trustee}.json`);
  const file = out ?? home;
  const job = new Job(
    ['decrypt', secret, record.tally, ...record.shuffles.map(digestOf)],
    [{ file, makesFolder: out === undefined }]
  );
  if (out === undefined && fs.existsSync(file) && !job.isResumed) {
    folder.read('shares', file);
    throw new Error(`trustee ${trustee} has already decrypted: ${file} exists`);
  }
  const { report, written } = await writeAsTrustee(folder, job, () => folder.steps.decrypt(secret, record), options);
  const awaited = awaitedIn(folder, out === undefined ? {} : { shares: written });
  const shuffles = record.shuffles.length;
  return { ...report, ballots: ballotsIn(record.tally), trustee, shuffles, file, home, awaited, end: () => job.end() };
}

/**
 * The shares are combined without the credential list, so a folder that lacks it still gets its result.
 * @param {Folder} folder
 * @returns {import('../../lib/api/store').ListSummary | undefined} Nothing unless it is the list that was tallied.
 */
function talliedRoll(folder) {
  try {
    const roll = folder.steps.readList(folder.read('credentials'));
    return roll.fingerprint === folder.tally().credentials ? roll : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(folder: Folder, text: string) => void} */
function checkSameResult(folder, text) {
  if (isDeepStrictEqual(JSON.parse(folder.read('result').trim()), JSON.parse(text))) return;
  throw new Error(
    `${folder.path('result')} is not what the shares decrypt to: "ecc28 vote verify" says how it differs`
  );
}

/**
 * @param {Folder} folder
 * @param {CombineOptions} options
 */
async function combine(folder, { threads, mayExist }) {
  const tally = folder.has('tally') && folder.read('tally');
  const job = new Job(['result', tally], [{ file: folder.path('result') }]);
  const isRepeated = mayExist && !job.isResumed && folder.has('result');
  if (!job.isResumed && !isRepeated) folder.checkNotDone('result');
  const record = folder.record('trustees', 'tally', 'shuffles', 'shares');
  const { text, ...outcome } = await explainingLate(folder, () =>
    finish(folder, folder.steps.combine(record), threads)
  );
  const result = { ...outcome, roll: talliedRoll(folder), end: () => job.end() };
  if (isRepeated) {
    checkSameResult(folder, text);
    return result;
  }
  job.write(() => [`${text}\n`]);
  // Nobody has a reason to repeat a tally that was killed after its file appeared, so what it left is removed here.
  new Note(folder.path('tally')).remove();
  settle(folder.path('tally'));
  await clearDeadHolders(folder.location);
  return result;
}

module.exports = { close, combine, decrypt, shuffle };
