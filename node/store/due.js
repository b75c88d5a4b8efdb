'use strict';

// A count from wherever it stands to as far as the secrets at hand allow. Each step is the one of count.js, with all
// its checks, and what is due is read from the folder, so a run after a kill goes on where that one stopped.

const { about } = require('../files/files');
const { Note } = require('../files/note');
const { settle } = require('../files/whole');
const { close, combine, decrypt, shuffle } = require('./count');
const { readTurns } = require('./turns');

/** @typedef {import('./folder').Folder} Folder */
/** @typedef {{file: string, text: string}} Secret A trustee's. */

/**
 * Each is told of one step, once that is on disk.
 * @typedef {object} Listeners
 * @property {(file: string, trustee: number) => void} onRepeated Of a secret whose trustee's came before.
 * @property {(tally: Awaited<ReturnType<typeof close>>) => void} onTally
 * @property {(made: Awaited<ReturnType<typeof shuffle>>) => void} onShuffle
 * @property {(made: Awaited<ReturnType<typeof decrypt>>) => void} onShares
 */

/** @typedef {Omit<import('./count').TrusteeOptions, 'out'> & Listeners} DueOptions */

/** @type {(folder: Folder, secrets: Secret[], options: DueOptions) => Map<number, string>} */
function byTrustee(folder, secrets, { onRepeated }) {
  const trustees = folder.readAll('trustees');
  // A fault in the trustees' messages must not be laid to a secret.
  folder.steps.checkTrustees(trustees);
  const found = new Map();
  for (const { file, text } of secrets) {
    const trustee = about(file, () => folder.steps.trusteeNumber(trustees, text));
    if (found.has(trustee)) onRepeated(file, trustee);
    else found.set(trustee, text);
  }
  return found;
}

/**
 * A step that was killed after its file appeared is not repeated, so what it left beside that file is removed here.
 * @type {(folder: Folder, turns: import('./turns').Turns, held: Map<number, string>) => void}
 */
function clearLeftovers(folder, { shufflers, decrypters }, held) {
  const own = [
    ...folder.list('shuffles').filter((file, i) => held.has(shufflers[i])),
    ...folder.list('shares').filter((file, i) => held.has(decrypters[i]))
  ];
  for (const file of own) {
    if (!new Note(file).read()) continue;
    settle(file);
    new Note(file).remove();
  }
}

/**
 * @param {Folder} folder
 * @param {Secret[]} secrets
 * @param {DueOptions} options
 * @returns The result, or else who is awaited.
 */
async function runDueSteps(folder, secrets, options) {
  // Closing cannot be undone, so whatever can be refused without the ballots is refused before it.
  const held = byTrustee(folder, secrets, options);
  const list = folder.read('credentials');
  options.checkList?.(about(folder.path('credentials'), () => folder.steps.readList(list)));
  if (!folder.closedBy() && !folder.logs.holdsBallots('ballots')) {
    throw new Error('nobody has voted, so voting stays open. To end it all the same, run "ecc28 vote tally" first');
  }
  if (!folder.has('tally')) {
    const tally = await close(folder, options);
    options.onTally(tally);
    tally.end();
  }

  let turns = readTurns(folder);
  clearLeftovers(folder, turns, held);
  for (const [trustee, secret] of held) {
    if (!turns.awaited.toShuffle || turns.shufflers.includes(trustee)) continue;
    const made = await shuffle(folder, secret, options);
    options.onShuffle(made);
    made.end();
    turns = readTurns(folder);
  }
  for (const [trustee, secret] of held) {
    // Shares that came before the shuffles would leave the ranked ballots uncounted.
    if (turns.awaited.toShuffle || !turns.awaited.toDecrypt || turns.decrypters.includes(trustee)) continue;
    const made = await decrypt(folder, secret, options);
    options.onShares(made);
    made.end();
    turns = readTurns(folder);
  }
  const { awaited } = turns;
  const isDue = !awaited.toShuffle && !awaited.toDecrypt;
  return { awaited, result: isDue ? await combine(folder, { threads: options.threads, mayExist: true }) : undefined };
}

module.exports = { runDueSteps };
