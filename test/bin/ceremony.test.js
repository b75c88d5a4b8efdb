'use strict';

const { assert } = require('chai');
const { parseWeights } = require('../../bin/vote/weights');

describe('vote credentials: a file of weights', () => {
  it('is read as editors and spreadsheets save it', () => {
    for (const text of [
      '3\n1\n12',
      '3\r\n1\r\n12\r\n\r\n',
      '3\r1\r12\r',
      ' 3\t\n\u00a01\n012 \n \n',
      'Weight\n"3"\n"1"\n"12"\n',
      '3;;\n1;;\n12;;\n;;\n',
      '3.0\n"1,00"\n+12\n'
    ]) {
      assert.deepEqual(parseWeights(text), [3, 1, 12], JSON.stringify(text));
    }
  });

  it("is refused at the line that could shift or change a voter's weight", () => {
    for (const cell of ['1.000', '1,000', '1 000', '2.5', '-1', '1e3', '0x10', 'ann,3', '3;4', 'five']) {
      assert.throws(() => parseWeights(`3\n${cell}\n1`), /^line 2 must be one whole number/);
    }
    assert.throws(() => parseWeights('n/a\n3'), /^line 1 must be one whole number/);
    assert.throws(() => parseWeights('weight\n3\n\n1'), /^line 3 is empty/);
    for (const cell of ['0', '9'.repeat(400)])
      assert.throws(() => parseWeights(cell), /^line 1 must be a weight from 1/);
    for (const text of ['', '\n', 'weights\n']) assert.throws(() => parseWeights(text), /no weights/);
  });
});
