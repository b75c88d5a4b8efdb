'use strict';

// Where an election stands. Nothing here writes, takes the lock or verifies a ballot, so it is quick beside a booth.

const { messageOf } = require('../errors');
const { about } = require('../files/files');
const { LOGS } = require('./layout');
const { isClosing } = require('./lock/lock');
const { checkNoneLate, describeLate, findTallied } = require('./tallied');
const { readTurns } = require('./turns');
const { weightsOf } = require('./weights');

/** @typedef {import('./folder').Folder} Folder */
/** @typedef {'open' | 'closing' | 'closed' | 'shuffling' | 'decrypting' | 'decrypted' | 'counted'} Stage */

/**
 * @typedef {object} Facts
 * @property {Stage} stage
 * @property {import('../../lib/api/store').ListSummary} roll
 * @property {{ballots: number, weight?: number}} turnout A voter who has voted again counts once.
 * @property {import('./tallied').Late} late
 */

/**
 * @typedef {(Facts & import('./turns').Turns) | {stage: 'no credentials'} |
 *   {stage: 'damaged', fault: string, needsRepair: boolean}} Status
 */

/** @type {(ballot: string) => string} It is empty for a line that is no ballot. */
function credentialIn(ballot) {
  try {
    return JSON.parse(ballot.trim()).credential ?? '';
  } catch {
    return '';
  }
}

/** @type {(folder: Folder, list: string, isWeighted: boolean) => Facts['turnout']} */
function turnoutSoFar(folder, list, isWeighted) {
  const weights = weightsOf(list);
  const absent = new Set(weights.keys());
  let weight = 0;
  for (const part of LOGS) {
    let number = 0;
    folder.logs.stream(part).forEach((text) => {
      number++;
      const credential = credentialIn(text);
      if (!weights.has(credential)) {
        throw new Error(`${folder.path(part)}, ballot ${number}: it is no ballot of a listed voter. Restore the file`);
      }
      if (part === 'ballots' && absent.delete(credential)) weight += Number(weights.get(credential));
    });
  }
  return { ballots: weights.size - absent.size, weight: isWeighted ? weight : undefined };
}

/** @type {(folder: Folder, roll: Facts['roll']) => Facts['turnout']} The tally must fit the list and the log. */
function turnoutTallied(folder, roll) {
  const tally = folder.tally();
  const misfit = (/** @type {'credentials' | 'ballots'} */ part) =>
    new Error(`${folder.path(part)} is not what ${folder.path('tally')} was made from: restore the record from a copy`);
  if (tally.credentials !== roll.fingerprint) throw misfit('credentials');
  const tallied = findTallied(folder, tally);
  if (!tallied) throw misfit('ballots');
  if (tallied.late > 0) checkNoneLate(folder);
  // Reading a log to its end names a line that is cut off.
  for (const part of LOGS) folder.logs.stream(part).forEach(() => {});
  return { ballots: tally.ballots, weight: tally.weight };
}

/** @type {(folder: Folder, turns: import('./turns').Turns) => Stage} */
function stageOfCount(folder, { awaited, shufflers, decrypters }) {
  if (folder.has('result')) {
    const text = folder.read('result');
    about(folder.path('result'), () => folder.election.standings(text));
    return 'counted';
  }
  if (shufflers.length + decrypters.length === 0) return 'closed';
  if (awaited.toShuffle) return 'shuffling';
  return awaited.toDecrypt ? 'decrypting' : 'decrypted';
}

/** @type {(folder: Folder) => Promise<Status>} */
async function examine(folder) {
  // A tally writes its file before it lets the folder go, so in this order one that ends meanwhile is not missed.
  const isBeingTallied = await isClosing(folder.location);
  const isClosed = folder.closedBy() !== undefined;
  await folder.logs.pin();
  folder.withTable();
  const turns = readTurns(folder);
  if (!folder.has('credentials')) {
    if (!isClosed && !LOGS.some((part) => folder.logs.holdsBallots(part))) return { stage: 'no credentials' };
    throw new Error(`${folder.path('credentials')} is missing, and voting has begun: restore it from a copy`);
  }
  const list = folder.read('credentials');
  const roll = about(folder.path('credentials'), () => folder.steps.readList(list));
  const known = { ...turns, roll, late: describeLate(folder) };
  if (isClosed) return { ...known, turnout: turnoutTallied(folder, roll), stage: stageOfCount(folder, turns) };
  const turnout = turnoutSoFar(folder, list, roll.weight !== undefined);
  return { ...known, turnout, stage: isBeingTallied ? 'closing' : 'open' };
}

/** @type {(folder: Folder) => Promise<Status>} */
function readStatus(folder) {
  return examine(folder).catch((error) => {
    // Each of the folder's errors names its own way out.
    const fault = messageOf(error);
    return { stage: 'damaged', fault, needsRepair: fault.includes('"ecc28 vote repair"') };
  });
}

module.exports = { readStatus };
