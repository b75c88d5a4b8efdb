'use strict';

// With the slow checks, since it verifies five 250-candidate ballots six times over.

const { execFileSync } = require('node:child_process');
const { assert } = require('chai');

describe('npm start', () => {
  it('prints the result of a whole election, and the times', () => {
    const output = execFileSync(process.execPath, [require.resolve('../../examples/start')], { encoding: 'utf8' });
    assert.match(output, /\d ms {2}voter 5: prepare 250/);
    assert.match(output, /50 votes on 5 ballots.*\n {2}3 for candidates 4, 6, 8, 10, 12, 20\n/);
  });
});
