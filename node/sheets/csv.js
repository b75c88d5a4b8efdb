'use strict';

// Splits CSV into rows of cells, as RFC 4180 has it, with any line ending and any separator.

// Excel's own limit.
const MAX_COLUMNS = 16384;
// A program that writes CRLF in text mode on Windows ends its lines with two CRs.
const LINE_END = /\r\r\n|\r\n|\r|\n/y;

/** @typedef {{number: number, cells: string[]}} Row It is numbered as in a spreadsheet, where a cell can hold lines. */

/** @type {(text: string, at: number) => number} */
function skipSpaces(text, at) {
  while (text[at] === ' ') at++;
  return at;
}

/** @type {(text: string, opening: number) => number} Gives -1 if the quote is never closed. */
function closingQuote(text, opening) {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/**
 * Spaces may stand around a quoted cell, and a quote inside an unquoted one is text.
 * @param {string} text
 * @param {number} start
 * @param {string} separator
 * @returns {{cell: string, end: number} | undefined} Nothing if a quote opens the cell and none ends it.
 */
function readCell(text, start, separator) {
  const isEnd = (/** @type {number} */ at) =>
    at >= text.length || text[at] === separator || text[at] === '\r' || text[at] === '\n';
  let end = skipSpaces(text, start);
  if (text[end] !== '"') {
    while (!isEnd(end)) end++;
    return { cell: text.slice(start, end), end };
  }
  const closing = closingQuote(text, end);
  if (closing < 0) return undefined;
  const cell = text.slice(end + 1, closing).replaceAll('""', '"');
  end = skipSpaces(text, closing + 1);
  return isEnd(end) ? { cell, end } : undefined;
}

/**
 * @param {string} text
 * @param {string} separator One character.
 * @returns {Generator<Row>} Empty rows too.
 */
function* parseCsv(text, separator) {
  for (let at = 0, number = 1; at < text.length; number++) {
    const cells = [];
    for (let hasMore = true; hasMore;) {
      const read = readCell(text, at, separator);
      if (!read) {
        throw new Error(
          `row ${number} has a cell that starts with a quote (") and does not end with one: close the quote, and ` +
            'write a quote inside it twice'
        );
      }
      if (cells.push(read.cell) > MAX_COLUMNS) throw new Error(`row ${number} has more than ${MAX_COLUMNS} cells`);
      hasMore = text[read.end] === separator;
      at = read.end + Number(hasMore);
    }
    LINE_END.lastIndex = at;
    if (LINE_END.test(text)) at = LINE_END.lastIndex;
    yield { number, cells };
  }
}

module.exports = { parseCsv };
