'use strict';

// Which trustees have acted on a folder's tally, and who is awaited. It goes by what their messages claim, and checks
// none of their proofs.

/** @typedef {import('./folder').Folder} Folder */

/**
 * @typedef {object} Turns
 * @property {import('../../lib/api/store').Awaited} awaited
 * @property {number[]} shufflers The trustee of each of the folder's shuffles, in order.
 * @property {number[]} decrypters The same for its shares.
 */

/** @type {(folder: Folder) => Turns} It refuses a message that would keep the count from ever finishing. */
function readTurns(folder) {
  const record = folder.record('trustees', 'shuffles', 'shares');
  const awaited = folder.steps.awaited(record);
  // Both kinds of message name their trustee in the same way, and the library lists the trustees of shuffles.
  const decrypters = folder.steps.awaited({ trustees: record.trustees, shuffles: record.shares }).shufflers;
  const authors = { shuffles: awaited.shufflers, shares: decrypters };
  for (const part of /** @type {const} */ (['shuffles', 'shares'])) {
    const odd = authors[part].findIndex((trustee, i, all) => trustee === 0 || all.indexOf(trustee) < i);
    if (odd < 0) continue;
    const trustee = authors[part][odd];
    const fault = trustee ? `is the second from trustee ${trustee}` : "is from none of this election's trustees";
    throw new Error(`${folder.list(part)[odd]} ${fault}: move it out of the folder`);
  }
  record.shares.forEach((text, i) => {
    const followed = JSON.parse(text.trim()).shuffles ?? 0;
    if (followed === record.shuffles.length) return;
    const wayOut = followed < record.shuffles.length ? 'move it out of the folder' : 'restore the missing shuffles';
    throw new Error(`${folder.list('shares')[i]} was made after other shuffles than the folder has: ${wayOut}`);
  });
  return { awaited, shufflers: awaited.shufflers, decrypters };
}

module.exports = { readTurns };
