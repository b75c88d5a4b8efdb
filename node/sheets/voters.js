'use strict';

// Reads the voters from a sheet with one voter a row. A credential cannot be taken back, so a row that may not be a
// voter, or may be one twice, is refused.

const { fold, quote, wholeNumberOf, wordOf } = require('./cells');
const { Roll } = require('./roll');
const { readTable } = require('./table');

/** @typedef {'name' | 'first' | 'last' | 'email' | 'id' | 'weight' | 'credential'} Field */
/** @typedef {import('./table').Table<Field>} Table */
/** @typedef {{voters: number, weight: number}} Limits The most voters, and the greatest weight. */

/**
 * @typedef {object} Voter
 * @property {number} row
 * @property {string[]} cells
 * @property {string} label What a message calls the voter.
 * @property {import('./roll').Identity} identity
 * @property {number | undefined} weight
 * @property {string} credential Empty, except in letters.
 */

/** @typedef {Pick<Table, 'header' | 'columns' | 'others'> & {voters: Voter[]}} VoterSheet */

/** @type {import('./table').Layout<Field>} */
const LAYOUT = {
  headings: {
    name: /^(?:(?:full|voters?|members?)?names?|voter)$/,
    first: /^(?:first|(?:first|given|fore)names?)$/,
    last: /^(?:last|(?:last|family|sur)name)$/,
    email: /^(?:e?mail|emails|(?:voter|member)email)(?:address(?:es)?)?$/,
    id: /^(?:id|(?:voter|member|membership)(?:id|number|no))$/,
    weight: /^(?:vote|voting)?weights?$/,
    credential: /^credential$/
  },
  isHeader: (fields) => fields.some((field) => field !== 'weight' && field !== 'credential'),
  needs: 'the heading Name, Email or ID, above one voter a row',
  divisible: 'name'
};

const MAX_CELLS = 20000000;
const LIKE_WEIGHT = /weight|votes|shares|voting(?:power|rights)/;
const TOTAL = /^(?:(?:grand|sub)?totals?|sum)(?:\d|number|of|votes|voters|members|shares|weights?)*$/;
const ADDRESS = /^[^\s@,;]+@[^\s@,;]+$/;
const LIKENESSES = {
  id: { noun: 'ID', remedy: 'give them different IDs' },
  email: { noun: 'email address', remedy: 'give them different addresses, or different names and a column ID' },
  name: { noun: 'name', remedy: 'tell them apart by their names, or in a column ID' }
};

/** @type {(row: number, cell: string) => void} */
function checkAddress(row, cell) {
  if (!ADDRESS.test(cell)) {
    throw new Error(`row ${row}: ${quote(cell)} is not one email address: correct it, or leave the cell empty`);
  }
  // The letters could keep this from being a formula only with an apostrophe, which makes it another address.
  if (/^[=+-]/.test(cell)) {
    throw new Error(`row ${row}: a spreadsheet takes the address ${quote(cell)} for a formula: put it between < and >`);
  }
}

/** @type {(row: number, cell: string, most: number) => number} */
function readWeight(row, cell, most) {
  const weight = wholeNumberOf(cell);
  if (weight !== undefined && weight >= 1 && weight <= most) return weight;
  throw new Error(
    `row ${row}: the weight ${quote(cell)} must be a whole number from 1 to ${most}, with no mark between its thousands`
  );
}

/** @type {(row: import('./csv').Row & {values: Record<Field, string>}, limits: Limits) => Voter} */
function readVoter({ number: row, cells, values }, limits) {
  // Beside First name, the heading Name can mean the last name or the whole one.
  const name = [values.first, values.last, values.name].filter(Boolean).join(' ');
  const identity = { id: fold(values.id), email: fold(values.email).replace(/^<(.*)>$/, '$1'), name: fold(name) };
  if (!wordOf(name + values.email + values.id)) {
    throw new Error(`row ${row} has no name, email address or ID: say whose it is, or remove it`);
  }
  const label = name || values.email || values.id;
  if (!values.email.includes('@') && TOTAL.test(wordOf(label))) {
    throw new Error(`row ${row} looks like a total and not a voter: remove it`);
  }
  if (values.email) checkAddress(row, values.email);
  const weight = values.weight ? readWeight(row, values.weight, limits.weight) : undefined;
  return { row, cells, label, identity, weight, credential: values.credential };
}

/**
 * @param {Voter} voter
 * @param {import('./roll').Mark} shared
 * @param {string} other Where the row is that it may repeat.
 */
function unclear({ row, label }, shared, other) {
  const { noun, remedy } = LIKENESSES[shared];
  return new Error(
    `row ${row}, ${quote(label)}, has the same ${noun} as ${other}. If they are one voter, remove the row. If they ` +
      `are two, ${remedy}`
  );
}

/** @type {(voters: Voter[]) => void} */
function checkDistinct(voters) {
  /** @type {Roll<Voter>} */
  const roll = new Roll();
  for (const voter of voters) {
    const match = roll.find(voter.identity);
    if (match?.isSure) {
      throw new Error(
        `row ${voter.row} repeats the voter ${quote(voter.label)} of row ${match.voter.row}: remove one or, if they ` +
          'are two people, tell them apart in the columns Name and ID'
      );
    }
    if (match) throw unclear(voter, match.shared, `row ${match.voter.row}`);
    roll.add(voter);
  }
}

/** @type {(sheet: VoterSheet) => void} */
function checkWeights({ header, columns, others, voters }) {
  const suspect = columns.weight === undefined && others.find((heading) => LIKE_WEIGHT.test(wordOf(heading)));
  if (suspect) {
    throw new Error(
      `row ${header.number}: if ${quote(suspect)} says how many times each ballot counts, call that column Weight. ` +
        'If not, add an empty column Weight'
    );
  }
  const without = voters.find(({ weight }) => weight === undefined);
  if (without && voters.some(({ weight }) => weight !== undefined)) {
    throw new Error(`row ${without.row} has no weight, and other rows have: write 1 for a ballot that counts once`);
  }
}

/**
 * A line such as "Juniors" or "Exported on 3 May" follows an empty row, and has one cell where voters have several.
 * @param {Voter[]} voters
 */
function checkNoNote(voters) {
  const isLone = (/** @type {Voter} */ { cells }) => cells.filter(Boolean).length === 1;
  const note = voters.find(
    (voter, i) =>
      i > 0 && voter.row > voters[i - 1].row + 1 && isLone(voter) && !(isLone(voters[0]) && isLone(voters[i - 1]))
  );
  if (!note) return;
  throw new Error(
    `row ${note.row}, ${quote(note.label)}, looks like a note: remove it or, if it is a voter, the empty row above it`
  );
}

/** @type {(text: string, limits: Limits) => VoterSheet} Reads the organiser's sheet, or the letters made from one. */
function parseVoters(text, limits) {
  const { header, columns, others, rows } = readTable(text, LAYOUT);
  const width = header.cells.filter(Boolean).length;
  const voters = [];
  for (const row of rows) {
    if (voters.push(readVoter(row, limits)) > limits.voters)
      throw new Error(`it has more than ${limits.voters} voters`);
    if (voters.length * width > MAX_CELLS) throw new Error(`it has more than ${MAX_CELLS} cells: remove some columns`);
  }
  if (voters.length === 0) throw new Error(`it has no voter below the header in row ${header.number}`);
  const sheet = { header, columns, others, voters };
  checkNoNote(voters);
  checkDistinct(voters);
  checkWeights(sheet);
  return sheet;
}

module.exports = { parseVoters, unclear };
