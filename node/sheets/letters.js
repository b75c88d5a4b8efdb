'use strict';

// The letters: a sheet for a mail merge, with each voter's own cells and their credential.

const { oneLine, quote } = require('./cells');
const { Roll } = require('./roll');
const { unclear } = require('./voters');
const { formatCsv, isAtRisk } = require('./write');

/** @typedef {import('./voters').Voter} Voter */
/** @typedef {import('./voters').VoterSheet} VoterSheet */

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
    ...sheet.voters.map((voter, i) => [...columns.map((column) => cellOf(sheet, voter, column)), credentials[i]])
  ]);
}

/** @type {(sheet: VoterSheet) => string[]} The headings of the columns in which the letters have an apostrophe. */
function markedHeadings(sheet) {
  const isMarked = (/** @type {string | number} */ cell) => typeof cell === 'string' && isAtRisk(cell);
  return headedColumns(sheet)
    .filter((column) => sheet.voters.some((voter) => isMarked(cellOf(sheet, voter, column))))
    .map((column) => sheet.header.cells[column]);
}

/**
 * Finds the voters who have no letter yet.
 * @param {Voter[]} voters
 * @param {{name: string, voters: Voter[]}[]} sent The sheets of those who have one, which may overlap.
 * @returns {{newcomers: Voter[], holders: number}} Also how many voters those sheets have.
 */
function findNewcomers(voters, sent) {
  /** @type {Roll<Voter & {place: string}>} */
  const roll = new Roll();
  for (const sheet of sent) {
    for (const voter of sheet.voters) {
      if (!roll.find(voter.identity)?.isSure) roll.add({ ...voter, place: `row ${voter.row} of ${sheet.name}` });
    }
  }
  const newcomers = voters.filter((voter) => {
    const match = roll.find(voter.identity);
    if (!match) return true;
    if (!match.isSure) throw unclear(voter, match.shared, match.voter.place);
    const weight = match.voter.weight ?? 1;
    if ((voter.weight ?? weight) === weight) return false;
    throw new Error(
      `row ${voter.row}, ${quote(voter.label)}, has the weight ${weight} in ${match.voter.place}, and a ` +
        "credential's weight cannot change"
    );
  });
  return { newcomers, holders: roll.size };
}

module.exports = { findNewcomers, formatLetters, markedHeadings };
