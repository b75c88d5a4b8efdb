'use strict';

// The letters: a sheet for a mail merge, with each voter's own cells and their credential.

const { oneLine, quote } = require('./cells');
const { Roll } = require('./roll');
const { unclear } = require('./voters');
const { formatCsv, isAtRisk } = require('./write');

/** @typedef {import('./voters').Voter} Voter */
/** @typedef {import('./voters').VoterSheet} VoterSheet */
/** @typedef {Voter & {place: string}} Holder A voter who has a letter. */

// A spreadsheet shows such a number as it was written, so a member's number needs no apostrophe.
const PLAIN_NUMBER = /^(?:0|[1-9]\d{0,10})$/;

/** @type {(sheet: VoterSheet) => number[]} A mail merge has no way to refer to a column without a heading. */
const headedColumns = ({ header }) => header.cells.flatMap((heading, i) => (heading ? [i] : []));

/** @type {(sheet: VoterSheet, voter: Voter, column: number) => string | number} */
function cellOf({ columns }, { cells, weight }, column) {
  if (column === columns.weight) return weight ?? '';
  const cell = cells[column] ?? '';
  const isName = column === columns.name || column === columns.first || column === columns.last;
  return !isName && PLAIN_NUMBER.test(cell) ? Number(cell) : cell;
}

/** @type {(sheet: VoterSheet, credentials: string[]) => string} The credentials are in the order of the voters. */
function formatLetters(sheet, credentials) {
  const columns = headedColumns(sheet);
  return formatCsv([
    [...columns.map((column) => oneLine(sheet.header.cells[column])), 'Credential'],
    ...sheet.voters.map((voter, i) => [
      ...columns.map((column) => cellOf(sheet, voter, column)),
      { secret: credentials[i] }
    ])
  ]);
}

/** @type {(sheet: VoterSheet) => string[]} The headings of the columns in which the letters have an apostrophe. */
function markedHeadings(sheet) {
  const isMarked = (/** @type {string | number} */ cell) => typeof cell === 'string' && isAtRisk(cell);
  return headedColumns(sheet)
    .filter((column) => sheet.voters.some((voter) => isMarked(cellOf(sheet, voter, column))))
    .map((column) => sheet.header.cells[column]);
}

/** @type {(voter: Voter, holder: Holder) => void} */
function checkSameWeight(voter, { weight = 1, place }) {
  if ((voter.weight ?? weight) === weight) return;
  throw new Error(
    `row ${voter.row}, ${quote(voter.label)}, has the weight ${weight} in ${place}, and a credential's weight ` +
      'cannot change'
  );
}

/**
 * Finds the voters who have no letter yet.
 * @param {Voter[]} voters Known to be different people.
 * @param {{name: string, voters: Voter[]}[]} sent The sheets of those who have one, which may overlap.
 * @returns {{newcomers: Voter[], holders: number}} Also how many voters those sheets have.
 */
function findNewcomers(voters, sent) {
  /** @type {Roll<Holder>} */
  const roll = new Roll();
  for (const sheet of sent) {
    for (const voter of sheet.voters) {
      if (!roll.find(voter.identity)?.isSure) roll.add({ ...voter, place: `row ${voter.row} of ${sheet.name}` });
    }
  }
  /** @type {Map<Holder, number>} The row of each holder who is among the voters. */
  const rows = new Map();
  const heavy = roll.voters.find(({ weight = 1 }) => weight > 1);
  const newcomers = voters.filter((voter) => {
    const match = roll.find(voter.identity);
    if (!match?.isSure) return true;
    const holder = match.voter;
    if (rows.has(holder)) {
      throw new Error(
        `rows ${rows.get(holder)} and ${voter.row} both match ${holder.place}: change the new voter's name`
      );
    }
    rows.set(holder, voter.row);
    checkSameWeight(voter, holder);
    return false;
  });
  for (const voter of newcomers) {
    const match = roll.find(voter.identity);
    // A holder who has a row of their own is someone else.
    if (match && !rows.has(match.voter)) throw unclear(voter, match.shared, match.voter.place);
    if (heavy && voter.weight === undefined) {
      throw new Error(`row ${voter.row} has no weight, and ${heavy.place} has: write 1 for a ballot that counts once`);
    }
  }
  const missing = rows.size > 0 && roll.voters.find((holder) => !rows.has(holder));
  if (missing) {
    throw new Error(
      `it lacks ${quote(missing.label)} of ${missing.place}, who would get a second credential if their row was ` +
        'changed: put that row back as it was, or give a sheet of the new voters alone'
    );
  }
  return { newcomers, holders: roll.voters.length };
}

module.exports = { findNewcomers, formatLetters, markedHeadings };
