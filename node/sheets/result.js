'use strict';

// A result as one table. A row with a place is an answer, and any other row is a figure about the vote. The only
// numbers are whole ones, because what "66.7" means depends on the spreadsheet's country.

const { percentOf } = require('./percent');
const { formatCsv } = require('./write');

/** @typedef {import('../store').Election} Election */
/** @typedef {ReturnType<Election['standings']>} Standings */
/** @typedef {{size: number, weight?: number}} Roll */
/** @typedef {(string | number)[]} Row */

const HEADER = ['Question', 'Place', 'Answer', 'Votes', 'Note'];

/** @type {(question: Election['questions'][number], standings: Standings['questions'][number]) => Row[]} */
function questionRows({ question, answers: names }, { counted, answers, blank, invalid }) {
  if (!counted) return [[question, '', '', '', 'Not counted: the ranked ballots were not shuffled']];
  /** @type {Row[]} */
  const rows = answers.map(({ index, place, tied, total }) => [
    question,
    place,
    names[index],
    total ?? '',
    tied ? 'Tied' : ''
  ]);
  if (blank !== null) rows.push([question, '', 'Blank votes', blank, '']);
  if (invalid !== null) rows.push([question, '', 'Invalid ballots', invalid, "Ranked by Schulze's method"]);
  return rows;
}

/** @type {(standings: Standings, roll: Roll) => Row[]} */
function turnoutRows({ ballots, weight }, roll) {
  const rows = [
    ['Turnout', '', 'Ballots counted', ballots, `${percentOf(ballots, roll.size)} of the voters`],
    ['Turnout', '', 'Voters on the roll', roll.size, '']
  ];
  if (weight === null || roll.weight === undefined) return rows;
  return [
    ...rows,
    ['Turnout', '', 'Weight counted', weight, `${percentOf(weight, roll.weight)} of the weight`],
    ['Turnout', '', 'Weight on the roll', roll.weight, '']
  ];
}

/** @type {(election: Election, standings: Standings, roll: Roll) => string} */
function resultCsv(election, standings, roll) {
  return formatCsv([
    HEADER,
    ...election.questions.flatMap((question, i) => questionRows(question, standings.questions[i])),
    ...turnoutRows(standings, roll),
    ['Election', '', election.name, '', `Fingerprint ${election.fingerprint}`]
  ]);
}

module.exports = { resultCsv };
