'use strict';

// Writes a folder's record as an archive, whole or not at all. A note lies beside it until the command has reported, so
// that the same command after a kill takes an archive with the same bytes for its own.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { planExport } = require('../../../lib/api/archive');
const { loadCurve } = require('../../curves');
const { checkAbsent, fileError, isTaken, readChunks } = require('../../files/files');
const { Note } = require('../../files/note');
const { settle, writeNew } = require('../../files/whole');
const { completeWithReport, explainingLate } = require('../recount');

/** @typedef {(take: (piece: Uint8Array) => void) => void} Pour */

/** @type {(file: string, pour: Pour) => boolean} */
function holds(file, pour) {
  if (!fs.lstatSync(file).isFile()) return false;
  const [found, wanted] = [createHash('sha256'), createHash('sha256')];
  for (const chunk of readChunks(file)) found.update(chunk);
  pour((piece) => void wanted.update(piece));
  return found.digest().equals(wanted.digest());
}

/**
 * @param {string} file
 * @param {Note<{exported: string}>} note
 * @param {string} fingerprint
 * @param {Pour} pour
 */
function writeNoted(file, note, fingerprint, pour) {
  note.write({ exported: fingerprint });
  try {
    writeNew(file, (descriptor) => pour((piece) => fs.writeFileSync(descriptor, piece)));
  } catch (error) {
    if (!isTaken(file)) note.remove();
    throw error;
  }
}

/**
 * Verifies the whole record, and then writes it.
 * @param {import('../folder').Folder} folder
 * @param {string} file
 * @param {import('../parallel/threads').PassOptions} [options]
 */
async function exportArchive(folder, file, options = {}) {
  const { group, fingerprint } = folder.election;
  /** @type {Note<{exported: string}>} */
  const note = new Note(file);
  const isResumed = note.read()?.exported === fingerprint && isTaken(file);
  if (!isResumed) checkAbsent(file);

  const whole = /** @type {const} */ (['tally', 'result', 'credentials', 'spoiled', 'ballots']);
  const record = folder.record('trustees', 'shuffles', 'shares', ...(folder.has('result') ? whole : []));
  const curve = loadCurve(/** @type {import('../../curves').CurveName} */ (group.toLowerCase()));
  const { plan, outcome, report } = await explainingLate(folder, async () => {
    const plan = planExport(folder.text, group, curve, record);
    const [outcome, report] = await completeWithReport(folder, plan.step, options);
    return { plan, outcome, report };
  });

  /** @type {Pour} */
  const pour = (take) => plan.write(outcome, (piece) => take(/** @type {Uint8Array} */ (piece)));
  if (!isResumed) writeNoted(file, note, fingerprint, pour);
  else if (holds(file, pour)) settle(file);
  else throw fileError('write', file, { code: 'EEXIST' });

  const countIn = (/** @type {string} */ part) => plan.step.logs.find((log) => log.part === part)?.entries.length ?? 0;
  return {
    ...report,
    ballots: outcome.ballots,
    replaced: countIn('ballots') - outcome.ballots,
    spoiled: countIn('spoiled'),
    end: () => note.remove()
  };
}

module.exports = { exportArchive };
