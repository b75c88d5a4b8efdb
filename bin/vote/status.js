'use strict';

// The subcommand that says where an election stands, and what comes next.

const { printable } = require('../../node/printable');
const { typed } = require('./guidance');
const { describeNextToCount, describeReport, describeTurnout } = require('./print');
const { openStore, subcommand } = require('./subcommand');

/** @typedef {Awaited<ReturnType<import('../../node/store').Store['status']>>} Status */
/** @typedef {Extract<Status, {roll: unknown}>} Listed The status of an election that has its credential list. */

/** @type {Record<Status['stage'], string>} */
const STAGES = {
  'no credentials': 'The election is set up, and nobody can vote yet.',
  open: 'Voters can cast their ballots.',
  closing: 'A tally is under way. If it fails, voting is open again.',
  closed: 'Voting has ended, and no trustee has acted yet.',
  shuffling: 'The ranked ballots must be shuffled before anyone decrypts.',
  decrypting: 'Voting has ended, and the trustees are giving their shares.',
  decrypted: 'Enough trustees have given their shares.',
  counted: 'The election has its result.',
  damaged: 'The election cannot go on as it is.'
};

/** @type {(verb: string, trustees: number[]) => string[]} */
const describeDone = (verb, trustees) =>
  trustees.length === 0 ? [] : [`${verb} by: trustee${trustees.length === 1 ? '' : 's'} ${trustees.join(', ')}`];

/** @type {(election: import('../../node/store').Election, status: Listed) => string[]} */
function describeTrustees(election, { stage, awaited: { toShuffle, toDecrypt }, shufflers, decrypters }) {
  const lines = [...describeDone('Shuffled', shufflers), ...describeDone('Decrypted', decrypters)];
  const hasRanked = election.questions.some(({ type }) => type === 'NonHomomorphic');
  if (hasRanked && shufflers.length === 0 && decrypters.length > 0) {
    lines.push('Nobody shuffled before the decryption, so the ranked ballots are not counted.');
  }
  if (stage === 'counted') return lines;
  if (toShuffle) lines.push(`Yet to shuffle: ${toShuffle}`);
  if (toDecrypt) lines.push(`Yet to decrypt: ${toDecrypt}`);
  return lines;
}

/** @type {(folder: string, status: Status) => string[]} */
function describeNextSteps(folder, status) {
  const line = (/** @type {string} */ who, /** @type {string} */ name, /** @type {string[]} */ ...options) =>
    [`${who}: ecc28 vote`, name, typed(folder), ...options].join(' ');
  switch (status.stage) {
    case 'damaged':
      return [
        status.needsRepair
          ? line('Next, whoever keeps the record, unless this is a copy', 'repair')
          : line('Next, once that is put right', 'status')
      ];
    case 'no credentials':
      return [line('Next, the organiser', 'credentials', '--voters voters.csv --secret letters.csv')];
    case 'open':
      return [
        line('Next, the organiser, unless it is running', 'booth'),
        line('Then, to end the voting, the trustees', 'count', '--secret FILE')
      ];
    case 'closing':
      return [line('Next, when the tally has ended', 'status')];
    case 'counted':
      return [
        line('To see the result and check it, anyone', 'verify'),
        line('Next, the organiser', 'publish', '--out site')
      ];
    default:
      return [describeNextToCount(folder, status.awaited)];
  }
}

/** @type {(election: import('../../node/store').Election, status: Status) => string[]} */
function describeFacts(election, status) {
  if (status.stage === 'damaged') return [`Fault: ${printable(status.fault)}`];
  if (status.stage === 'no credentials') return [];
  const { roll, turnout, late } = status;
  return [
    describeReport({ credentials: roll, late }),
    describeTurnout(turnout, roll),
    ...describeTrustees(election, status)
  ];
}

exports.status = subcommand({
  summary: 'Say where the election stands, who has yet to act, and the next command',
  usage: 'FOLDER',
  details: `The stages are: ${Object.keys(STAGES).join(', ')}.
The exit status is 1 for the last. In the command that it names, FILE is a trustee's secret.

It writes nothing, and can run beside a booth. It verifies no ballot, shuffle or share: "check" and "verify" do.`,
  positionals: ['folder'],
  async run({ folder }) {
    const store = openStore(folder);
    const status = await store.status();
    const lines = [
      `Election: ${printable(store.election.name)}`,
      `Fingerprint: ${store.election.fingerprint}`,
      `Stage: ${status.stage}. ${STAGES[status.stage]}`,
      ...describeFacts(store.election, status),
      ...describeNextSteps(folder, status)
    ];
    console.log(lines.join('\n'));
    if (status.stage === 'damaged') process.exitCode = 1;
  }
});
