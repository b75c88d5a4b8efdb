'use strict';

// The reader and the writer against csv-parse.

const { assert } = require('chai');
const { parse } = require('csv-parse/sync');
const { columnName, quote } = require('../../node/sheets/cells');
const { parseCsv } = require('../../node/sheets/csv');
const { formatCsv, unmark } = require('../../node/sheets/write');
const seeded = require('../helpers/seeded');

const PIECES = ['a', 'Zoë', '李', 'שלום', '😀', ' ', ',', ';', '\t', '"', '""', '\n', '\r\n', '=', '-', '0', '7', "'"];
const LINE_ENDS = ['\n', '\r\n', '\r'];

const many = (random, most, make) => Array.from({ length: 1 + random.below(most) }, make);
const someCell = (random) => many(random, 5, () => (random.below(3) ? random.pick(PIECES) : '')).join('');
const someRows = (random) => many(random, 6, () => many(random, 5, () => someCell(random)));
const ours = (text, separator) => [...parseCsv(text, separator)].map(({ cells }) => cells);
const theirs = (text, delimiter, more) =>
  parse(text, { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, bom: true, ...more });

function outcome(read) {
  try {
    return read();
  } catch {
    return 'refused';
  }
}

describe('reading CSV', () => {
  it('gives the cells that were written, as csv-parse does', () => {
    const random = seeded(16);
    for (let round = 0; round < 2000; round++) {
      const [rows, separator, end] = [someRows(random), random.pick([',', ';', '\t']), random.pick(LINE_ENDS)];
      const needsQuotes = (cell) => cell.includes(separator) || /["\r\n]/.test(cell) || random.below(4) === 0;
      const write = (cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
      const text = rows.map((row) => row.map(write).join(separator) + end).join('');
      assert.deepEqual(ours(text, separator), rows, JSON.stringify(text));
      assert.deepEqual(theirs(text, separator), rows, JSON.stringify(text));
    }
  });

  it('agrees with csv-parse on any text, and on which quotes are broken', () => {
    const random = seeded(17);
    const seen = { read: 0, refused: 0 };
    for (let round = 0; round < 4000; round++) {
      const text = many(random, 12, () => random.pick(['a', 'b', ',', ',', '"', '\n', '\r\n'])).join('');
      // A quote inside an unquoted cell is text here, and an error there.
      if (/[ab]"/.test(text) && outcome(() => theirs(text, ',')) === 'refused') continue;
      const expected = outcome(() => theirs(text, ','));
      assert.deepEqual(
        outcome(() => ours(text, ',')),
        expected,
        JSON.stringify(text)
      );
      seen[expected === 'refused' ? 'refused' : 'read']++;
    }
    assert.isAbove(Math.min(seen.read, seen.refused), 300);
  });

  it('takes what people type: spaces around quotes, a quote in a cell and a doubled CR', () => {
    assert.deepEqual(ours('a, "b, c" ,5" disc\r\r\nd', ','), [['a', 'b, c', '5" disc'], ['d']]);
  });

  it('numbers a row as a spreadsheet does, where a cell holds lines', () => {
    assert.throws(() => ours('"a\nb\nc"\n\n"d,e\nf,"g"\n', ','), /^row 3 has a cell that starts with a quote/);
    assert.throws(() => ours(`a\n${','.repeat(16384)}`, ','), /^row 2 has more than 16384 cells/);
    assert.deepEqual([0, 25, 26, 701, 702, 16383].map(columnName), ['A', 'Z', 'AA', 'ZZ', 'AAA', 'XFD']);
  });

  it('quotes a cell briefly, with nothing for a terminal to act on', () => {
    assert.strictEqual(quote('a\x1b[2J\n\u202eb'), '"a [2J  b"');
    assert.strictEqual(quote('😀'.repeat(61)), `"${'😀'.repeat(60)}…"`);
  });
});

describe('writing CSV', () => {
  const shown = (cell) => theirs(formatCsv([[cell]]), ',')[0][0];

  it('has a byte order mark and CRLF, and leaves numbers bare', () => {
    assert.strictEqual(formatCsv([['é', -3, '', 'a"b'], [0.5]]), '\ufeff"é",-3,,"a""b"\r\n0.5\r\n');
  });

  it('marks what a spreadsheet would run or convert', () => {
    const formulas = ['=1+1', '+1', '-A1', '@SUM(A1)', '\tx', '\rx', '  =A1', '＝A1', 'TRUE', '#N/A'];
    const numbers = ['007', '2024', '1e5', '1,000', '50%', '$5', '(5)', '1 1/2', '１２'];
    const dates = ['1-2', '1/2', '12:30', '2 pm', 'March 1', 'Monday, May 4, 2020', '2020-01-02T03:04:05'];
    for (const cell of [...formulas, ...numbers, ...dates]) assert.strictEqual(shown(cell), `'${cell}`);
  });

  it('leaves names, addresses and credentials as they are', () => {
    const names = ['May', 'Anne-Marie', "'tis", 'Room 1', 'A1', 'E1', '2a', 'Member 14', '李', 'a; =1+1'];
    for (const cell of [...names, '1@2.at', 'a+b@example.org', '12345-123456-1e345-1234Ab']) {
      assert.strictEqual(shown(cell), cell);
    }
  });

  it('never starts a cell with a formula, and loses nothing', () => {
    const random = seeded(18);
    for (let round = 0; round < 1000; round++) {
      const rows = someRows(random);
      const read = theirs(formatCsv(rows), ',');
      for (const cell of read.flat()) assert.notMatch(cell, /^(?:[\t\r]|\s*[=+@-])/);
      rows.flat().forEach((cell, i) => {
        assert.include([cell, `'${cell}`], read.flat()[i]);
        if (!cell.startsWith("'")) assert.strictEqual(unmark(read.flat()[i]), cell);
      });
    }
  });
});
