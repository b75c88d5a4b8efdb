'use strict';

// Makes the voters' credentials, and adds more until the first ballot is cast. The secrets are on disk before the list
// has their keys, so no key is ever listed that nobody holds.

const fs = require('node:fs');
const { messageOf } = require('../errors');
const { about, label } = require('../files/files');
const { Job } = require('../files/job');
const { digestOf, replace, settle } = require('../files/whole');
const { FILES, LOGS } = require('./layout');
const { whileLocked } = require('./lock/lock');
const { repairLogs } = require('./restore');
const { weightsOf } = require('./weights');

/** @typedef {import('./folder').Folder} Folder */
/** @typedef {(weights: Map<string, number>) => void} ListCheck Sees each listed key, and throws to add nobody. */

/**
 * @typedef {object} Order
 * @property {number | number[]} voters Their number, or the weight of each.
 * @property {string} secretFile
 * @property {(credentials: string[]) => string} [format] Gives that file's text, if it is not to be JSON.
 */

/**
 * @param {string} command
 * @param {Folder} folder
 * @param {Order} order
 * @returns {unknown[]} All that decides what is written. The letters without credentials stand for whom they are to.
 */
function requestOf(command, folder, { voters, format }) {
  const request = [command, folder.election.fingerprint, voters, fs.realpathSync.native(folder.location)];
  if (!format) return request;
  return [...request, digestOf(format(Array(Array.isArray(voters) ? voters.length : voters).fill('')))];
}

/** @type {(folder: Folder, order: Order) => string[]} Gives the texts of the secret file and of a list of its keys. */
function make(folder, { voters, format }) {
  const meter = folder.progress('Making credentials', Array.isArray(voters) ? voters.length : voters);
  try {
    const { secrets, list } = folder.steps.createCredentials(voters, meter.update);
    return [format ? format(folder.steps.readSecretCredentials(secrets)) : `${secrets}\n`, `${list}\n`];
  } finally {
    meter.end();
  }
}

/** @param {Folder} folder */
function checkNoList(folder) {
  if (!folder.has('credentials')) return;
  folder.read('credentials');
  throw new Error(
    `the election already has its credential list: ${folder.path('credentials')} exists. Until the first ballot ` +
      'is cast, "ecc28 vote add-voters" adds to it'
  );
}

/**
 * @param {Folder} folder
 * @param {Order} order
 */
function createCredentials(folder, order) {
  const job = new Job(requestOf('credentials', folder, order), [
    { file: order.secretFile, isSecret: true },
    { file: folder.path('credentials') }
  ]);
  if (!job.isResumed) checkNoList(folder);
  job.checkFree();
  const used = !folder.has('credentials') && LOGS.find((part) => folder.has(part) && folder.logs.holdsBallots(part));
  if (used) {
    throw new Error(`${folder.path(used)} holds ballots, which a new list would void: restore ${FILES.credentials}`);
  }
  const [, list] = job.write(() => make(folder, order));
  return { credentials: folder.steps.readList(String(list)), end: () => job.end() };
}

/** @type {(list: string, more: string) => string} One sorted list, as if all had been made at once. */
function merge(list, more) {
  const weights = [...weightsOf(list), ...weightsOf(more)];
  const isWeighted = weights.some(([, weight]) => weight !== 1);
  const credentials = weights.map(([key, weight]) => (isWeighted ? `${key},${weight}` : key)).sort();
  return `${JSON.stringify({ ...JSON.parse(more), version: isWeighted ? 2 : 1, credentials })}\n`;
}

/**
 * A spoiled ballot is no obstacle: it counts for nothing, and its key stays on the list.
 * @param {Folder} folder
 */
function checkNobodyVoted(folder) {
  for (const { aside } of repairLogs(folder)) folder.onCutLine(aside);
  if (!folder.logs.holdsBallots('ballots')) return;
  throw new Error('a ballot has been cast, and from then on the list of voters cannot change');
}

/**
 * The job's note keeps the new keys alone, so a run after a kill adds them to the list as it is by then.
 * @param {Folder} folder
 * @param {Order} order
 * @param {ListCheck} [checkList]
 */
async function addCredentials(folder, order, checkList) {
  const file = folder.path('credentials');
  return whileLocked(folder.location, () => {
    const job = new Job(requestOf('add-voters', folder, order), [
      { file: order.secretFile, isSecret: true },
      { isOnlyNoted: true }
    ]);
    const list = folder.read('credentials');
    about(file, () => folder.steps.readList(list));
    const listed = weightsOf(list);
    const checkAllowed = () => {
      checkNobodyVoted(folder);
      checkList?.(listed);
    };
    if (!job.isResumed) checkAllowed();
    job.checkFree();
    const [, more] = job
      .write(() => {
        const made = make(folder, order);
        // The limits on voters and weights hold for the whole list.
        folder.steps.readList(merge(list, made[1]));
        return made;
      })
      .map(String);
    const outcome = (/** @type {string} */ text) => ({
      credentials: folder.steps.readList(text),
      end: () => job.end()
    });
    if ([...weightsOf(more).keys()].every((key) => listed.has(key))) {
      settle(file);
      return outcome(list);
    }
    try {
      if (job.isResumed) checkAllowed();
      const merged = merge(list, more);
      const added = outcome(merged);
      replace(file, merged);
      return added;
    } catch (cause) {
      const advice = `Send nothing from ${label(order.secretFile)} unless this command is run again and succeeds`;
      throw new Error(`${messageOf(cause)}. ${advice}`, { cause });
    }
  });
}

module.exports = { addCredentials, createCredentials };
