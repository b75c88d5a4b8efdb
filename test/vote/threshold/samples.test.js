'use strict';

// samples/ has one file of each format of a ceremony, and a mandatory trustee's message in version 2. They are never
// made again: a ceremony that one release begins, the next must be able to finish.

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const vote = require('../../../lib/vote');

const sample = (name) => fs.readFileSync(path.join(__dirname, 'samples', `${name}.json`), 'utf8').trim();
const both = (name) => [sample(`${name}-1`), sample(`${name}-2`)];

describe("vote: the samples of a ceremony's files", () => {
  it('are read, and written again to the byte', () => {
    const seed = sample('throw-away-seed-1');
    const { message, fingerprint } = vote.dealShares(seed, both('certificate'));
    assert.strictEqual(message, sample('polynomial-1'));
    assert.include(vote.acceptShares(seed, both('polynomial'), fingerprint), {
      message: sample('key-1'),
      secret: sample('throw-away-secret-1')
    });
    assert.strictEqual(vote.concludeCeremony([...both('polynomial'), ...both('key')]).message, sample('threshold'));
    assert.deepEqual(vote.describeTrustees([sample('trustee'), sample('threshold')]), [
      { threshold: 1, numbers: [1], fingerprint: null },
      { threshold: 2, numbers: [2, 3], fingerprint }
    ]);
  });
});
