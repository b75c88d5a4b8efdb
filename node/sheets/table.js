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
 * @property {Field} divisible The field that people spread over two columns, under one merged heading.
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
 * @param {Row} row
 * @param {Layout<Field>} layout
 * @returns {{known: number, filled: number}} How many cells are known headings, or 0 if the row cannot be the header.
 */
function weigh({ cells }, layout) {
  // Under the wrong separator, "Name;;" is one cell, and must not pass for a heading.
  const fields = cells.filter((cell) => !/^[,;]|[,;]$/.test(cell)).flatMap((cell) => fieldOf(cell, layout) ?? []);
  return { known: layout.isHeader(fields) ? fields.length : 0, filled: cells.filter(Boolean).length };
}

/**
 * A title can hold a heading's word, as in "Email,clerk@example.org", and so can a voter's row. A later row is the
 * header only if it has more known headings, and is also wider or holds nothing else.
 * @template {string} Field
 * @param {string} text
 * @param {string} separator
 * @param {Layout<Field>} layout
 */
function searchHeader(text, separator, layout) {
  let best = { header: /** @type {Row | undefined} */ (undefined), known: 0, filled: 0 };
  let seen = 0;
  try {
    for (const header of filledRows(text, separator)) {
      const { known, filled } = weigh(header, layout);
      if (known > best.known && (filled > best.filled || filled === known)) best = { header, known, filled };
      if (++seen === HEADER_REACH) break;
    }
    return { ...best, separator, error: undefined };
  } catch (error) {
    // Quotes are often out of place under the wrong separator. Under the right one, the error comes again later.
    return { ...best, separator, error };
  }
}

/**
 * @template {string} Field
 * @param {string} text
 * @param {string[]} separators
 * @param {Layout<Field>} layout
 */
function findHeader(text, separators, layout) {
  const searches = separators.map((separator) => searchHeader(text, separator, layout));
  // Without its punctuation, "Member;Name" is one known heading too. Of two equal readings, the wider is right.
  const width = (/** @type {{header?: Row}} */ { header }) => header?.cells.length ?? 0;
  const [{ separator, header }] = [...searches].sort((a, b) => b.known - a.known || width(b) - width(a));
  if (header) return { separator, header };
  if (searches.every(({ error }) => error)) throw searches[0].error;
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
 * @type {<Field extends string>(row: Row, header: Row, layout: Layout<Field>) => void}
 */
function checkRow({ number, cells }, header, layout) {
  const stray = cells.findIndex((cell, i) => cell !== '' && i >= header.cells.length);
  if (stray >= 0) {
    throw new Error(
      `row ${number} has a cell in column ${columnName(stray)}, beyond the header: give that column a heading, or ` +
        'put quotes around a cell that holds a comma or a semicolon'
    );
  }
  const isCopy = header.cells.every((heading, i) => heading.toLowerCase() === (cells[i] ?? '').toLowerCase());
  const hasOnlyHeadings = cells.every((cell) => cell === '' || fieldOf(cell, layout));
  if (isCopy || (hasOnlyHeadings && weigh({ number, cells }, layout).known > 0)) {
    throw new Error(`rows ${header.number} and ${number} both look like the header: keep one`);
  }
}

/**
 * A merged heading is saved in its first cell alone, so a column below or beside one would be lost without a word.
 * @type {(row: Row, header: Row, merged: Set<number>) => void}
 */
function checkUnheaded({ number, cells }, header, merged) {
  const lost = cells.findIndex((cell, i) => cell !== '' && merged.has(i) && !header.cells[i]);
  if (lost < 0) return;
  throw new Error(
    `row ${number} has a cell in column ${columnName(lost)}, which has no heading in row ${header.number}: give it ` +
      'one, and merge no cells there'
  );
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
  // One column shows no separator, and where that is a semicolon, "Last, First" is saved without quotes.
  const separator = header.cells.length === 1 && !stated ? ';' : found.separator;
  const { columns, others } = readHeader(header, layout);
  const fields = /** @type {Field[]} */ (Object.keys(layout.headings));

  const title = [];
  const merged = new Set([(columns[layout.divisible] ?? Infinity) + 1]);
  for (const { number, cells } of filledRows(text, found.separator)) {
    if (number === header.number) break;
    title.push(oneLine(cells.filter(Boolean).join(', ')));
    for (const [i, cell] of cells.entries()) if (fieldOf(cell, layout)) merged.add(i);
  }
  function* rows() {
    for (const row of filledRows(text, separator)) {
      if (row.number <= header.number) continue;
      checkRow(row, header, layout);
      checkUnheaded(row, header, merged);
      const values = Object.fromEntries(fields.map((field) => [field, row.cells[columns[field] ?? -1] ?? '']));
      yield { ...row, values: /** @type {Record<Field, string>} */ (values) };
    }
  }
  return { title, header, columns, others, rows: rows() };
}

module.exports = { readTable };
