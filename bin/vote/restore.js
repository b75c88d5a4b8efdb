'use strict';

// Takes up an election's logs again, for a writer that holds the folder's lock.

const { about } = require('../support/files');
const { LOGS } = require('./folder');
const { repairLog } = require('./log');

/** Refuses a closed election. `program` starts each notice. */
function repairLogs(folder, program) {
  const sign = folder.closedBy();
  if (sign) throw new Error(`the election is closed: ${folder.path(sign)} exists`);
  for (const part of LOGS) {
    const aside = repairLog(folder.path(part), folder.election.maxBallotLength);
    if (aside) console.error(`${program}: moved a cut-off last line to ${aside}`);
  }
}

/**
 * The box as the logs left it. Their proofs were verified when they were written, and are again at the tally.
 * @param {string} list The credential list's text.
 * @param {(part: string, receipt: object) => void} [onEntered]
 */
function restoreBox(folder, list, onEntered) {
  const box = about(folder.path('credentials'), () => folder.election.createBox(list));
  for (const part of LOGS) {
    const enter = part === 'spoiled' ? box.spoil : box.cast;
    let number = 0;
    folder.stream(part).forEach((text) => {
      const verdict = enter(text, { trusted: true });
      number++;
      if (!verdict.valid) throw new Error(`${folder.path(part)}, ballot ${number}: ${verdict.reason}`);
      onEntered?.(part, verdict);
    });
  }
  return box;
}

module.exports = { repairLogs, restoreBox };
