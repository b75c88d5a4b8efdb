'use strict';

// What the commands that set an election up tell people: who is needed, and the next command line.

const { isStream } = require('../../node/files/files');

/** @typedef {ReturnType<typeof import('../../lib/vote').describeTrustees>[number]} Party */

/** @type {(name: string) => string} A file's name as a shell needs it, and so that it is not taken for an option. */
function typed(name) {
  const word = name.replace(/^-(?=.)/, './-');
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** @type {(out: string) => string} */
const written = (out) => (isStream(out) ? 'the text on standard output' : out);

/** @type {(out: string | undefined, lines: string[]) => void} Keeps off standard output if the message goes there. */
function tell(out, lines) {
  if (isStream(out)) console.error(lines.join('\n'));
  else console.log(lines.join('\n'));
}

/** @type {(party: Party) => string} */
function describeParty({ threshold, numbers, fingerprint }) {
  if (fingerprint === null) return `Trustee ${numbers[0]}: always needed`;
  const needed = `${threshold < numbers.length ? 'any' : 'all'} ${threshold} of the ${numbers.length}`;
  return `Trustees ${numbers[0]} to ${numbers.at(-1)}: ${needed} needed, from the ceremony ${fingerprint}`;
}

module.exports = { describeParty, tell, typed, written };
