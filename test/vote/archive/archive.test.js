'use strict';

const { assert } = require('chai');
const vote = require('../../../lib/vote');
const refuses = require('../../helpers/refuses');
const { build, sample, takeApart } = require('./builder');
const { PICK, RANK, archiveOf, elect } = require('./records');

describe('archives in the library', () => {
  it("verifies one of Belenios's own, read in pieces", () => {
    const bytes = sample('weighted');
    let longest = 0;
    const read = (start, length) => {
      longest = Math.max(longest, length);
      return bytes.subarray(start, start + length);
    };
    const verdict = vote.verifyArchive({ length: bytes.length, read });
    assert.deepInclude(verdict, { valid: true, ballots: 4, weight: 9, totals: [[1, 1, 5, 2]] });
    assert.include(verdict.credentials, { size: 4, weight: 9 });
    assert.strictEqual(verdict.election, takeApart(bytes).election);
    assert.isBelow(longest, 5000);
  });

  it('exports a record as another writer would lay it out, and reads it back', () => {
    const votes = [0, 1, 0].map((voter, i) => [voter, [i ? [0, 1, 0] : [0, 0, 1], [1, 2, i]]]);
    const made = elect({ questions: [PICK, RANK], votes });
    const bytes = archiveOf(made);
    const parts = takeApart(bytes);
    assert.isTrue(build(parts).equals(bytes));
    assert.deepEqual(parts.ballots, made.record.ballots);
    assert.deepEqual(parts.result.result[0], [0, 2, 0]);
    assert.deepInclude(vote.verifyArchive(bytes), { valid: true, ...made.outcome });
  });

  it('refuses arguments of the wrong type', () => {
    for (const given of ['a.bel', null, { length: 1 }, { length: -1, read() {} }]) {
      refuses(() => vote.verifyArchive(given), 'ERR_TYPE', /archive must be bytes/);
    }
    refuses(() => vote.verifyArchive({ length: 600, read: () => [] }), 'ERR_LENGTH', /must be 512 bytes/);
    refuses(() => vote.exportArchive('{}', {}), 'ERR_TYPE', /write must be a function/);
  });
});
