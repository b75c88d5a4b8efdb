'use strict';

// The way out for a folder with a file that is cut off, or with ballots that its tally leaves out. Nothing is deleted,
// a closed election is never opened, and a tally never gives way to a different one: a trustee may have handed out
// shares of it, and the difference between two decrypted tallies shows votes.

const fs = require('node:fs');
const path = require('node:path');
const { decodeText, fileError, readBytes } = require('../files/files');
const LIMITS = require('../files/limits');
const { Note } = require('../files/note');
const { flushFolder, replace, settle, writeOnce } = require('../files/whole');
const { LOGS } = require('./layout');
const { whileLocked } = require('./lock/lock');
const { asideName, logLength, moveEnd, wholeLength } = require('./log');
const { repairLogs } = require('./restore');
const { describeLate, findTallied } = require('./tallied');
const { complete } = require('./parallel/threads');

/** @typedef {import('./folder').Folder} Folder */
/** @typedef {Exclude<import('./layout').Part, 'election' | 'table' | 'trustees'>} Repairable */
/** @typedef {{part: Repairable, aside: string}} Move What was set aside, and where it is. */

const FINGERPRINT_LENGTH = 43;

/** @type {(part: 'credentials' | 'shuffles' | 'shares' | 'result', file: string) => Move} */
function setAside(part, file) {
  const aside = asideName(file, 'cut', readBytes(file, LIMITS[part]));
  try {
    fs.renameSync(file, aside);
    flushFolder(path.dirname(file));
  } catch (error) {
    throw fileError('move', file, error);
  }
  return { part, aside };
}

/** @type {(folder: Folder) => Move[]} For an election that is not closed. */
function repairOpen(folder) {
  const moves = repairLogs(folder);
  if (!folder.isCutOff('credentials')) return moves;
  if (LOGS.some((part) => folder.logs.holdsBallots(part))) {
    throw new Error(
      `${folder.path('credentials')} is cut off, and a new list would void the ballots: restore it from a copy`
    );
  }
  return [...moves, setAside('credentials', folder.path('credentials'))];
}

/**
 * Whether a recount may take the place of a tally that is cut off. With no trace of a share or a result, the tally was
 * never whole, as far as the folder shows. With one, the recount must be shown to be the tally that was decrypted.
 * @param {Folder} folder
 * @param {string} tally
 * @param {boolean} isPinned Whether the part that is left has the whole fingerprint of the trackers.
 * @returns {boolean}
 */
function mayRestore(folder, tally, isPinned) {
  const whole = folder.list('shares').filter((file) => !folder.isCutOff('shares', file));
  if (whole.length === 0) return isPinned || !folder.countedBy();
  const record = { ...folder.record('trustees', 'shuffles'), tally };
  return whole.every((file) => folder.steps.sharesFit({ ...record, shares: [folder.read('shares', file)] }));
}

/** @type {(text: string) => {ballots?: number, trackers: string}} What a tally that is cut off still states. */
function readStart(text) {
  const [, ballots, trackers = ''] = /"ballots":(\d+),(?:"trackers":"([^"]*))?/.exec(text) ?? [];
  return { ballots: ballots === undefined ? undefined : Number(ballots), trackers };
}

/** @type {(folder: Folder) => Promise<Move[]>} Makes the tally whole, and the logs those that it was made from. */
async function repairTally(folder) {
  const [file, maxLength] = [folder.path('tally'), folder.election.maxBallotLength];
  const cut = folder.isCutOff('tally') && readBytes(file, LIMITS.tally);
  // A power cut can leave zeros where the rest should be.
  const start = cut ? (decodeText(cut) ?? '').split('\0')[0].trim() : '';
  const stated = cut ? readStart(start) : folder.tally();
  const refusal = (/** @type {string} */ reason) =>
    new Error(
      `the election is closed, and ${reason}: restore ` +
        'the record from a copy. Do not tally again: the difference between two decrypted tallies shows votes'
    );
  const tallied = findTallied(folder, stated);
  if (!tallied) throw refusal(`${folder.path('ballots')} does not start with the ballots of ${file}`);
  const lengths = { spoiled: wholeLength(folder.path('spoiled'), maxLength), ballots: tallied.length };
  const isWhole = (/** @type {import('./layout').Log} */ part) =>
    wholeLength(folder.path(part), maxLength) === logLength(folder.path(part));
  if (!cut && !tallied.late && LOGS.every(isWhole)) return [];

  folder.logs.pinAt(lengths);
  const step = folder.steps.tally(folder.record('credentials', 'spoiled', 'ballots'));
  const tally = await complete(folder, step);
  if (!cut) folder.steps.checkSameTally(folder.tally(), tally);
  else if (!tally.startsWith(start) || !mayRestore(folder, tally, stated.trackers.length === FINGERPRINT_LENGTH)) {
    throw refusal(`nothing shows that the ballots make the tally that ${file} held`);
  }

  /** @type {Move[]} */
  const moves = [];
  for (const part of LOGS) {
    const aside = moveEnd(folder.path(part), wholeLength(folder.path(part), maxLength), 'cut');
    if (aside) moves.push({ part, aside });
  }
  if (tallied.late) moveEnd(folder.path('ballots'), tallied.length, 'late');
  if (!cut) return moves;
  const aside = asideName(file, 'cut', cut);
  writeOnce(aside, cut);
  replace(file, `${tally}\n`);
  return [...moves, { part: 'tally', aside }];
}

/** @type {(folder: Folder) => Promise<Move[]>} For an election that is closed. */
async function repairClosed(folder) {
  const moves = await repairTally(folder);
  // A later shuffle or a share was made from the whole file, so only a copy can mend that one.
  const last = folder.list('shuffles').at(-1);
  if (last && folder.isCutOff('shuffles', last) && folder.list('shares').length === 0)
    moves.push(setAside('shuffles', last));
  folder.readAll('shuffles');
  for (const file of folder.list('shares')) {
    if (folder.isCutOff('shares', file)) moves.push(setAside('shares', file));
  }
  if (folder.isCutOff('result')) moves.push(setAside('result', folder.path('result')));
  // A repair that was killed may have moved a file and not flushed its folder.
  settle(folder.path('tally'));
  for (const part of /** @type {const} */ (['shuffles', 'shares']))
    if (folder.has(part)) flushFolder(folder.path(part));
  return moves;
}

/**
 * A closed election with nothing to repair is refused. A note tells that case from a repair that was killed after its
 * last move, which still has to report.
 * @param {Folder} folder
 */
async function repair(folder) {
  const note = new Note(path.join(folder.location, 'repair'));
  const isResumed = note.read() !== undefined;
  const moves = await whileLocked(folder.location, async () => {
    if (!folder.closedBy()) return repairOpen(folder);
    if (!isResumed) note.write({});
    const stamp = folder.logs.stamp();
    try {
      const made = await repairClosed(folder);
      if (made.length === 0 && folder.logs.stamp() === stamp && !isResumed) folder.checkOpen();
      // A tally that failed on late ballots has left its note.
      new Note(folder.path('tally')).remove();
      return made;
    } catch (error) {
      note.remove();
      throw error;
    }
  });
  // A repair that was killed did not name the steps that follow from its moves.
  for (const part of /** @type {const} */ (['credentials', 'shuffles', 'shares', 'result'])) {
    const unreported = folder.awaitedAgain(part).filter((aside) => !moves.some((move) => move.aside === aside));
    moves.push(...unreported.map((aside) => ({ part, aside })));
  }
  return { moves, late: describeLate(folder), end: () => note.remove() };
}

module.exports = { repair };
