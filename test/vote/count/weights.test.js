'use strict';

const { assert } = require('chai');
const refuses = require('../../helpers/refuses');
const { count, edited, pick, rank, setUp } = require('../fixtures');
const { accepted, refused } = require('../verdicts');

const WEIGHTS = [6, 1, 70001];

describe('vote: weights', () => {
  let made, record, secrets;

  before(() => {
    made = setUp('p28224', [pick(2, 0, 2)]);
    const credentials = made.election.createCredentials(WEIGHTS);
    ({ secrets } = credentials);
    const ballot = (voter, choices) => made.election.prepareBallot(secrets[voter]).finish([choices]).text;
    record = count({ ...made, list: credentials.list }, [ballot(0, [0, 1]), ballot(2, [1, 1]), ballot(0, [1, 0])]);
  });

  const verify = (parts) => made.election.verifyRecord({ ...record, ...parts });
  const withList = (change) => ({ credentials: edited(record.credentials, change) });

  it("count each voter's last ballot that many times", () => {
    const entries = secrets.map((secret, i) => `${made.election.publicCredential(secret)},${WEIGHTS[i]}`);
    assert.deepEqual(JSON.parse(record.credentials).credentials, entries.sort());
    const { credentials, ...verdict } = verify({});
    assert.deepEqual(verdict, { valid: true, ballots: 2, totals: [[70007, 70001]], weight: 70007 });
    assert.include(credentials, { size: 3, weight: 70008 });
    accepted(made.election.createBox(record.credentials).cast(record.ballots[0]));
  });

  it('of 1 alone give a list of version 1', () => {
    assert.strictEqual(JSON.parse(made.election.createCredentials([1, 1]).list).version, 1);
  });

  it('are refused if false in the list, the tally or the result', () => {
    const heavier = withList(
      (list) => (list.credentials = list.credentials.map((entry) => entry.replace(/,6$/, ',7')))
    );
    refused(verify(heavier), /the tally was made with another credential list/);
    const relabelled = edited(made.election.tally({ ...record, ...heavier }), (tally) => {
      tally.sums = JSON.parse(record.tally).sums;
    });
    refused(verify({ ...heavier, tally: relabelled }), /the tally is not the sum of the ballots/);
    refused(verify({ tally: edited(record.tally, (tally) => tally.weight++) }), /does not state the weight/);
    refused(
      verify({ result: edited(record.result, (result) => result.weight++) }),
      /states the weight 70008, not 70007/
    );
  });

  it('must be whole numbers from 1, within the stated total', () => {
    const create = (weights) => () => made.election.createCredentials(weights);
    refuses(create([1, 0]), 'ERR_RANGE', /the weight of voter 2/);
    refuses(create([1, '2']), 'ERR_TYPE', /the weight of voter 2/);
    refuses(create([]), 'ERR_RANGE', /count/);
    refuses(create([1e9, 1]), 'ERR_LIMIT', /at most 1000000000/);
    for (const weight of ['06', '-1', '1.5', '', '1,2']) {
      const changed = withList(({ credentials }) => (credentials[0] = credentials[0].replace(/,.*/, `,${weight}`)));
      refused(verify(changed), /credentials\[0\] must have a whole weight/);
    }
    refused(verify(withList(({ credentials }) => (credentials[0] += '0000000000'))), /must add up to at most/);
    refused(verify(withList(({ credentials }) => credentials.push(`${credentials[0]}1`))), /twice/);
    refused(verify(withList((list) => (list.version = 1))), /credentials\[0\] must be \d+ lower-case hex digits/);
  });

  it('are refused beside a ranked question, when the list is made and when it is read', () => {
    const { election, list } = setUp('p28224', [pick(1, 0, 1), rank(2)]);
    refuses(() => election.createCredentials([1, 2]), 'ERR_RANGE', /beside a ranked question, and question 2 is one/);
    const weighted = edited(list, (message) => {
      message.version = 2;
      message.credentials[0] += ',2';
    });
    refuses(() => election.createBox(weighted), 'ERR_RANGE', /beside a ranked question/);
  });
});
