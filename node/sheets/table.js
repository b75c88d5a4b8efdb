'use strict';

// Finds the table in a sheet: its separator, its header, the title above that and the rows below.
//
// Nothing is guessed from how often a character occurs. The separator and the header are those that show the most
// headings that the caller knows.

const { columnName, oneLine, quote, wordOf } = require('./cells');
const { parseCsv } = require('./csv');
const { unmark } = require('./write');

const SEPARATORS = [',', ';', '\t'];
// Excel takes this first line as an order, and does not show it as a row.
const SEPARATOR_LINE = /^"?sep=([^"\r\n])"?[,;\t]*(?:\r\n|\r|\n)/i;
// The header is among this many first rows that are not empty.
const HEADER_REACH = 30;

/** @typedef {import('./csv').Row} Row */

/**
 * @template {string} Field
 * @typedef {object} Layout
 * @property {Record<Field, RegExp>} headings Each is matched against a heading's letters and digits, in lower case.
 * @property {(fields: Field[]) => boolean} isHeader Whether a row with these headings has all that is needed.
 * @property {string} needs Those headings in words.
 */

/**
 * @template {string} Field
 * @typedef {object} Table
 * @property {string[]} title The rows above the header, each as a line.
 * @property {Row} header
 * @property {Partial<Record<Field, number>>} columns Where each known heading is.
 * @property {string[]} others The other headings.
 * @property {Iterable<Row & {values: Record<Field, string>}>} rows Those that are not empty. It can be read once.
 */

/** @type {(text: string, separator: string) => Generator<Row>} The rows that are not empty, with trimmed cells. */
function* filledRows(text, separator) {
  for (const { number, cells } of parseCsv(text, separator)) {
    if (!cells.some((cell) => cell.trim())) continue;
    yield { number, cells: cells.map((cell) => unmark(cell.trim()).replace(/\r\r?\n|\r/g, '\n')) };
  }
}

/** @type {<Field extends string>(cell: string, layout: Layout<Field>) => Field | undefined} */
function fieldOf(cell, { headings }) {
  const word = wordOf(cell);
  return /** @type {(keyof typeof headings)[]} */ (Object.keys(headings)).find((field) => headings[field].test(word));
}

/**
 * @template {string} Field
 * @param {string} text
 * @param {string[]} separators
 * @param {Layout<Field>} layout
 * @returns {{separator: string, header: Row}}
 */
function findHeader(text, separators, layout) {
  let best;
  const failures = [];
  for (const separator of separators) {
    try {
      let seen = 0;
      for (const header of filledRows(text, separator)) {
        // Under the wrong separator, "Name;;" is one cell, and must not pass for a heading.
        const cells = header.cells.filter((cell) => !/^[,;]|[,;]$/.test(cell));
        const fields = cells.flatMap((cell) => fieldOf(cell, layout) ?? []);
        const known = layout.isHeader(fields) ? new Set(fields).size : 0;
        if (known > (best?.known ?? 0)) best = { known, separator, header };
        if (++seen === HEADER_REACH) break;
      }
    } catch (error) {
      // Quotes are often out of place under the wrong separator. Under the right one, the error comes again later.
      failures.push(error);
    }
  }
  if (best) return best;
  if (failures.length === separators.length) throw failures[0];
  throw new Error(`it has no header: one of the first ${HEADER_REACH} rows must have ${layout.needs}`);
}

/**
 * @template {string} Field
 * @param {Row} header
 * @param {Layout<Field>} layout
 */
function readHeader({ number, cells }, layout) {
  /** @type {Partial<Record<Field, number>>} */
  const columns = {};
  /** @type {string[]} */
  const others = [];
  cells.forEach((cell, i) => {
    const field = fieldOf(cell, layout);
    const earlier = field && columns[field];
    if (earlier !== undefined) {
      throw new Error(
        `row ${number} has ${quote(cells[earlier])} in column ${columnName(earlier)} and ${quote(cell)} in column ` +
          `${columnName(i)}, which mean the same: rename or remove one`
      );
    }
    if (field) columns[field] = i;
    else if (cell) others.push(cell);
  });
  return { columns, others };
}

/**
 * A spreadsheet makes the header as wide as every row. A wider row was typed, and its cells may have slipped.
 * @type {(row: Row, header: Row) => void}
 */
function checkRow({ number, cells }, header) {
  const stray = cells.findIndex((cell, i) => cell !== '' && i >= header.cells.length);
  if (stray >= 0) {
    throw new Error(
      `row ${number} has a cell in column ${columnName(stray)}, beyond the header: give that column a heading, or ` +
        'put quotes around a cell that holds a comma or a semicolon'
    );
  }
  if (header.cells.every((heading, i) => heading.toLowerCase() === (cells[i] ?? '').toLowerCase())) {
    throw new Error(`row ${number} repeats the header of row ${header.number}: remove it`);
  }
}

/**
 * @template {string} Field
 * @param {string} sheet
 * @param {Layout<Field>} layout
 * @returns {Table<Field>}
 */
function readTable(sheet, layout) {
  const stated = SEPARATOR_LINE.exec(sheet);
  const text = sheet.slice(stated?.[0].length);
  const found = findHeader(text, stated ? [stated[1]] : SEPARATORS, layout);
  const { header } = found;
  // One column shows no separator, and where that is a semicolon, "Lee, Ann" is saved without quotes.
  const separator = header.cells.length === 1 && !stated ? ';' : found.separator;
  const { columns, others } = readHeader(header, layout);
  const fields = /** @type {Field[]} */ (Object.keys(layout.headings));

  const title = [];
  for (const { number, cells } of filledRows(text, found.separator)) {
    if (number === header.number) break;
    title.push(oneLine(cells.filter(Boolean).join(', ')));
  }
  function* rows() {
    for (const row of filledRows(text, separator)) {
      if (row.number <= header.number) continue;
      checkRow(row, header);
      const values = Object.fromEntries(fields.map((field) => [field, row.cells[columns[field] ?? -1] ?? '']));
      yield { ...row, values: /** @type {Record<Field, string>} */ (values) };
    }
  }
  return { title, header, columns, others, rows: rows() };
}

module.exports = { readTable };
