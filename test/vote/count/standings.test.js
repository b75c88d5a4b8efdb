'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const refuses = require('../../helpers/refuses');
const vote = require('../../../lib/vote');
const { count, edited, finish, pick, rank, setUp } = require('../fixtures');

describe('vote: the standings of a result', () => {
  let made, summed, shuffled;

  const rows = (question) => question.answers.map(({ index, place, tied, total }) => [index, place, tied, total]);

  before(() => {
    made = setUp('p28224', [pick(4, 1, 2, true), rank(3), pick(2, 0, 1)]);
    const votes = [
      [[0, 0, 1, 0, 1], [2, 2, 1], [0, 1]],
      [[0, 0, 1, 1, 0], [0, 0, 1], [0, 1]],
      [[1, 0, 0, 0, 0], [0, 0, 0], [0, 0]]
    ]; // prettier-ignore
    const record = count(
      made,
      votes.map((choices, voter) => made.ballot(voter, choices).text)
    );
    summed = record.result;
    shuffled = finish(made.election, { ...record, shares: undefined, result: undefined }, made.trusteeSecrets).result;
  });

  it('orders totals, gives tied answers one place, and keeps blank votes apart', () => {
    const { ballots, weight, questions } = made.election.standings(shuffled);
    assert.deepEqual([ballots, weight, questions[0].blank, questions[2].blank], [3, null, 1, null]);
    assert.deepEqual(rows(questions[0]), [
      [1, 1, false, 2],
      [2, 2, true, 1],
      [3, 2, true, 1],
      [0, 4, false, 0]
    ]);
  });

  it('gives the Schulze order with its ties, or says that the rankings were not counted', () => {
    const ranked = made.election.standings(shuffled).questions[1];
    assert.include(ranked, { counted: true, blank: 1, invalid: 0 });
    assert.deepEqual(rows(ranked), [
      [2, 1, false, null],
      [0, 2, true, null],
      [1, 2, true, null]
    ]);
    const uncounted = { counted: false, blank: null, invalid: null, answers: [] };
    assert.deepEqual(made.election.standings(summed).questions[1], uncounted);
  });

  it('keeps tied answers in order in a list long enough for an unstable sort to move them', () => {
    const long = setUp('p28224', [pick(40, 0, 1)]);
    const { answers } = long.election.standings(count(long, []).result).questions[0];
    assert.deepEqual(
      answers.map(({ index, place }) => [index, place]),
      answers.map((_, i) => [i, 1])
    );
  });

  it('reads a result of version 1, and refuses it for another election', () => {
    const read = (name) => fs.readFileSync(path.join(__dirname, '../samples/record', name), 'utf8');
    const result = read('result.json');
    assert.equal(vote.loadElection(read('election.json')).standings(result).ballots, JSON.parse(result).ballots);
    assert.throws(() => made.election.standings(result), /another election/);
  });

  it('refuses totals and orders that cannot be shown', () => {
    const spoilt = (change) => () => made.election.standings(edited(shuffled, change));
    for (const [change, message] of [
      [(result) => (result.totals[0][1] = '2'), /totals\[0\]\[1\] must be an integer/],
      [(result) => (result.totals[0][1] = -1), /totals\[0\]\[1\] must be an integer/],
      [(result) => (result.ranked[1].order = [[2], [0, 2]]), /order\[1\]\[1\] repeats an answer/],
      [(result) => (result.ranked[1].order = [[2], [0]]), /order leaves out an answer/],
      [(result) => (result.ranked[1].order = [[3], [0, 1]]), /from 0 to 2/],
      [(result) => (result.ranked[1] = null), /ranked\[1\] must be an object/]
    ]) {
      refuses(spoilt(change), 'ERR_FORMAT', message);
    }
  });
});
