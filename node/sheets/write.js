'use strict';

// Writes CSV in which text stays text when a spreadsheet opens it.
//
// CSV has no types, and quotes do not stop a spreadsheet from running "=A1" or from turning "007" into 7. A cell that
// is at risk gets an apostrophe before it. A mail merge prints that apostrophe, so no other cell gets one: a name, an
// email address or a credential reaches the letter as it is. The form ="007" is not used, because it is a formula.

const BYTE_ORDER_MARK = '\ufeff';
const MARK = "'";

// Spreadsheets skip spaces before a formula, and East Asian ones take the full-width signs too.
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const CONSTANT = /^\s*(?:true|false|wahr|falsch|vrai|faux|verdadero|falso|#[a-z/0]+[!?]?)\s*$/i;
// The letters that a number, a time or an English date can hold, as in 1e5, 2 pm, 2020-01-02T03:04 and March 1.
const MONTH = 'jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec';
const FULL_MONTH = 'january|february|march|april|june|july|august|september|october|november|december';
const WEEKDAY = 'mon|tue|wed|thu|fri|sat|sun|(?:mon|tues|wednes|thurs|fri|satur|sun)day';
const NUMERIC_WORD = new RegExp(`^(?:[ap]m|[年月日]|${MONTH}|${FULL_MONTH}|${WEEKDAY})$`, 'i');
const NUMERIC_LETTER = /(?<=\d)(?:[et](?=[+-]?\d)|z$| [ap]$)/gi;

/** @type {(text: string) => boolean} Whether a spreadsheet may read it as a number, a date or a time. */
function looksNumeric(text) {
  const words = text.replace(NUMERIC_LETTER, '').match(/\p{L}+/gu) ?? [];
  return /\p{Nd}/u.test(text) && !text.includes('@') && words.every((word) => NUMERIC_WORD.test(word));
}

/** @type {(text: string) => boolean} Whether a spreadsheet may show something else in its place. */
const isAtRisk = (text) => FORMULA.test(text) || CONSTANT.test(text) || looksNumeric(text);

/** @typedef {string | number | {secret: string}} Cell A secret holds no quote, and is written unexamined. */

/**
 * Text is always quoted, so that a reader that splits at semicolons or tabs as well finds no new cell inside it.
 * @type {(value: Cell) => string}
 */
function formatCell(value) {
  if (typeof value === 'object') return `"${value.secret}"`;
  if (typeof value === 'number' || value === '') return String(value);
  return `"${isAtRisk(value) ? MARK : ''}${value.replaceAll('"', '""')}"`;
}

/** @type {(rows: Cell[][]) => string} Excel takes a file for UTF-8 only if it has a byte order mark. */
const formatCsv = (rows) => BYTE_ORDER_MARK + rows.map((row) => `${row.map(formatCell).join(',')}\r\n`).join('');

/** @type {(cell: string) => string} Takes off the apostrophe that formatCsv put before a cell. */
const unmark = (cell) => (cell.startsWith(MARK) && isAtRisk(cell.slice(1)) ? cell.slice(1) : cell);

module.exports = { formatCsv, isAtRisk, unmark };
