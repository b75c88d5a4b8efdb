'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const vote = require('../../lib/vote');
const { Store } = require('../../node/store');
const { edited, finish } = require('./fixtures');
const { accepted, refused } = require('./verdicts');

const read = (name) => fs.readFileSync(path.join(__dirname, 'samples', name), 'utf8');
const lines = (name) => read(name).trim().split('\n');

describe('vote: the samples of version 1', () => {
  const record = {
    trustees: [1, 2].map((n) => read(`record/trustees/${n}.json`)),
    credentials: read('record/credentials.json'),
    ballots: lines('record/ballots.jsonl'),
    spoiled: lines('record/spoiled.jsonl'),
    tally: read('record/tally.json'),
    shares: [1, 2].map((n) => read(`record/shares/${n}.json`)),
    result: read('record/result.json')
  };
  let election;

  before(() => {
    election = vote.loadElection(read('record/election.json'), { table: read('record/table.json') });
  });

  it('are a record that holds, and that is written the same way today', () => {
    const size = JSON.parse(record.credentials).credentials.length;
    const credentials = { size, fingerprint: JSON.parse(record.tally).credentials };
    assert.deepEqual(election.verifyRecord(record), {
      valid: true,
      ballots: 2,
      totals: [[1, 0, 1], null],
      credentials
    });
    assert.strictEqual(election.tally(record), record.tally.trim());
    assert.strictEqual(election.combine(record).text, record.result.trim());
  });

  it("include a table, which a booth's server sends in the version that it has", () => {
    const store = new Store(path.join(__dirname, 'samples/record'));
    assert.strictEqual(store.tableText(), read('record/table.json').trim());
  });

  it('include secrets that still decrypt and vote', () => {
    const shares = [1, 2].map((n) => election.decrypt(read(`throw-away-secrets/trustee-${n}.json`), record));
    accepted(election.verifyRecord({ ...record, shares }));
    const { credentials } = JSON.parse(read('throw-away-secrets/credentials.json'));
    assert.sameMembers(credentials.map(election.publicCredential), JSON.parse(record.credentials).credentials);
  });

  it('have ranked ballots that their trustees can still shuffle and count', () => {
    const secrets = [1, 2].map((n) => read(`throw-away-secrets/trustee-${n}.json`));
    const { shares, result, ...tallied } = record;
    const finished = finish(election, tallied, secrets);
    const { totals, ranked } = accepted(election.verifyRecord(finished));
    assert.deepEqual(totals, JSON.parse(result).totals);
    assert.lengthOf(ranked[1].rankings, 2);
    refused(election.verifyRecord({ ...finished, shares }), /made after 0 shuffles, and the record has 2/);
  });

  it('include an audit of the spoiled ballot', () => {
    const { choices, ballot } = accepted(election.verifyAudit(read('throw-away-secrets/audit.json')));
    assert.deepEqual(
      [choices, ballot],
      [
        [
          [0, 1, 0],
          [1, 2]
        ],
        record.spoiled[0]
      ]
    );
  });

  it('would be refused with a later version', () => {
    const later = (text) =>
      edited(text, (message) => {
        message.version = 3;
      });
    for (const part of ['trustees', 'credentials', 'tally', 'shares', 'result']) {
      const changed = Array.isArray(record[part]) ? record[part].map(later) : later(record[part]);
      refused(election.verifyRecord({ ...record, [part]: changed }), /version 3, and this release reads 1 and 2/);
    }
  });
});

describe('vote: the samples of version 2', () => {
  const open = (name) => new Store(path.join(__dirname, 'samples/version-2', name));

  it('are a record with a threshold group and shuffles', async () => {
    const { totals, ranked } = await open('ranked').verify({ threads: 1 });
    assert.deepEqual(
      [totals, ranked[1].order],
      [
        [[2], null],
        [[1], [0, 2]]
      ]
    );
  });

  it('are a record with weights, and its receipts', async () => {
    const receipts = [path.join(__dirname, 'samples/version-2/receipts.jsonl')];
    for (const options of [{ threads: 1 }, { receipts }]) {
      const { totals, weight } = await open('weighted').verify(options);
      assert.deepEqual([totals, weight], [[[5]], 35]);
    }
  });
});
