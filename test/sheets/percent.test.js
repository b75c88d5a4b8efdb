'use strict';

const { assert } = require('chai');
const { percentOf } = require('../../node/sheets/percent');

describe('a turnout in per cent', () => {
  it('is rounded to a tenth', () => {
    assert.deepEqual([percentOf(1, 3), percentOf(2, 3), percentOf(1, 2)], ['33.3%', '66.7%', '50%']);
  });

  it('is 0% only for nobody, and 100% only for everybody', () => {
    assert.strictEqual(percentOf(0, 0), '0%');
    assert.deepEqual(
      [0, 1, 9999, 10000].map((part) => percentOf(part, 10000)),
      ['0%', 'under 0.1%', 'over 99.9%', '100%']
    );
  });
});
