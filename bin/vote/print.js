'use strict';

const { typed } = require('./guidance');

/** @type {(text: string) => string} A name from the election's text must not send control characters to a terminal. */
const plain = (text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** @typedef {import('../../node/store').Outcome} Outcome */

/**
 * @param {readonly string[]} answers
 * @param {NonNullable<NonNullable<Outcome['ranked']>[number]>} ranking
 */
function printRanking(answers, { rankings, invalid, blank, order }) {
  const width = String(answers.length).length;
  let place = 1;
  for (const tied of order) {
    const mark = tied.length > 1 ? '  (tied)' : '';
    for (const answer of tied) console.log(`  ${String(place).padStart(width)}.  ${plain(answers[answer])}${mark}`);
    place += tied.length;
  }
  const counted = count(rankings.length - invalid.length - blank, 'ranking');
  console.log(`  By Schulze's method, from ${counted}. Blank: ${blank}. Invalid: ${invalid.length}.`);
}

/**
 * Prints a number beside each answer, for totals or for one voter's choices, or else the question's order.
 * @param {import('../../node/store').Election} election
 * @param {(number[] | null)[]} rows
 * @param {Outcome['ranked']} [ranked]
 */
function printAnswers(election, rows, ranked) {
  election.questions.forEach((question, i) => {
    console.log(`\n${plain(question.question)}`);
    const [row, ranking] = [rows[i], ranked?.[i]];
    if (ranking) return printRanking(question.answers, ranking);
    if (!row) return console.log('  Not counted: a non-homomorphic question needs a shuffle.');
    const names = question.blank ? ['(blank)', ...question.answers] : question.answers;
    const width = String(Math.max(...row)).length;
    return console.log(names.map((name, j) => `  ${String(row[j]).padStart(width)}  ${plain(name)}`).join('\n'));
  });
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

module.exports = { count, describeBallots, describeLate, describeList, describeNext, describeReport, printAnswers };
