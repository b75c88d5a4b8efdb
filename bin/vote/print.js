'use strict';

const { percentOf } = require('../../node/sheets/percent');
const { printable } = require('../../node/printable');
const { typed } = require('./guidance');

/** @typedef {import('../../node/store').Election} Election */

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** @type {(question: Election['questions'][number], row: number[] | null) => string[]} A number beside each answer. */
function describeRow(question, row) {
  if (!row) return ['  Not counted: a non-homomorphic question needs a shuffle.'];
  const names = question.blank ? ['(blank)', ...question.answers] : question.answers;
  const width = String(Math.max(...row)).length;
  return names.map((name, j) => `  ${String(row[j]).padStart(width)}  ${printable(name)}`);
}

/** @type {(election: Election, choices: (number[] | null)[]) => void} Prints one voter's choices. */
function printAnswers(election, choices) {
  election.questions.forEach((question, i) => {
    console.log(['', printable(question.question), ...describeRow(question, choices[i])].join('\n'));
  });
}

/** @type {(turnout: {ballots: number, weight?: number}, roll: {size: number, weight?: number}) => string} */
function describeTurnout({ ballots, weight }, roll) {
  const voters = `Turnout: ${ballots} of ${count(roll.size, 'voter')} (${percentOf(ballots, roll.size)})`;
  if (weight === undefined || roll.weight === undefined) return voters;
  return `${voters}, with weight ${weight} of ${roll.weight} (${percentOf(weight, roll.weight)})`;
}

/** @type {(outcome: {ballots: number, weight?: number}) => string} */
const describeBallots = ({ ballots, weight }) =>
  count(ballots, 'ballot') + (weight === undefined ? '' : ` of total weight ${weight}`);

/** @type {(list: import('../../node/store').ListSummary) => string} */
function describeList({ size, weight, fingerprint }) {
  const weighing = weight === undefined ? '' : ` of total weight ${weight}`;
  return `Credential list: ${count(size, 'voter')}${weighing}, fingerprint ${fingerprint}`;
}

/** @type {(folder: string, awaited: import('../../node/store').Awaited) => string} Says who does what next. */
function describeNext(folder, { toShuffle, toDecrypt }) {
  if (toShuffle) return `Next, in turn, ${toShuffle}: ecc28 vote shuffle ${typed(folder)} --secret FILE`;
  if (toDecrypt) return `Next, ${toDecrypt}: ecc28 vote decrypt ${typed(folder)} --secret FILE`;
  return `Next, anyone: ecc28 vote result ${typed(folder)}`;
}

/** @type {(folder: string, awaited: import('../../node/store').Awaited) => string} The same, with "count". */
function describeNextToCount(folder, awaited) {
  const { toShuffle, toDecrypt } = awaited;
  if (!toShuffle && !toDecrypt) return describeNext(folder, awaited);
  const who = toShuffle ? `to shuffle in turn, ${toShuffle}` : `to decrypt, ${toDecrypt}`;
  return `Next, ${who}: ecc28 vote count ${typed(folder)} --secret FILE`;
}

/** @type {(late: import('../../node/store').Late) => string[]} */
function describeLate({ files, trackers }) {
  if (trackers.length === 0) return [];
  return [
    `Not counted: ${count(trackers.length, 'ballot')} that the tally leaves out, kept in ` +
      `${files.join(', ')}. Tell the voters with these trackers:`,
    ...trackers.map((tracker) => `  ${tracker}`)
  ];
}

/**
 * Every report on the record names the ballots that were taken out of it.
 * @param {import('../../node/store').Report} report
 * @param {string[]} [trackers] Those that were found to count.
 */
function describeReport({ credentials, late }, trackers = []) {
  const counted = trackers.map((tracker) => `Tracker ${tracker} is counted.`);
  return [describeList(credentials), ...counted, ...describeLate(late)].join('\n');
}

module.exports = {
  count,
  describeBallots,
  describeLate,
  describeList,
  describeNext,
  describeNextToCount,
  describeReport,
  describeRow,
  describeTurnout,
  printAnswers
};
