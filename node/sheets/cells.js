'use strict';

// What a cell means, and how a message shows it.

const { printable } = require('../printable');

const MAX_QUOTED = 60;
// "5.0" and "5,00" are 5 in every country. "5.000" is 5 in some and 5000 in others, so it is refused.
const WHOLE = /^\+?(\d+)(?:[.,]00?)?$/;

/** @type {(cell: string) => number | undefined} */
function wholeNumberOf(cell) {
  const digits = WHOLE.exec(cell.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** @type {(cell: string) => string} */
const oneLine = (cell) => cell.replace(/[^\S\u00a0\u202f\u3000]+/g, ' ').trim();

/**
 * Gives the same text for cells that a person reads as the same, whatever their letter case, spaces, apostrophes,
 * invisible characters and Unicode normal form.
 * @type {(cell: string) => string}
 */
const fold = (cell) =>
  cell
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

/** @type {(cell: string) => string} A heading or a setting without its punctuation: "E-mail:" gives "email". */
const wordOf = (cell) => fold(cell).replace(/[^\p{L}\p{N}]/gu, '');

/** @type {(cell: string) => string} A cell as a message shows it. */
function quote(cell) {
  const start = [...cell.slice(0, 2 * MAX_QUOTED)].slice(0, MAX_QUOTED).join('');
  return `"${printable(start)}${start === cell ? '' : '…'}"`;
}

/** @type {(index: number) => string} A column's letters in a spreadsheet: A for 0, and AA for 26. */
const columnName = (index) =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

module.exports = { columnName, fold, oneLine, quote, wholeNumberOf, wordOf };
