'use strict';

const { assert } = require('chai');
const refuses = require('../../helpers/refuses');
const { count, edited, pick, setUp } = require('../fixtures');
const { reference } = require('../reference');
const { accepted, refused } = require('../verdicts');

describe('vote: a record that is verified in slices', () => {
  let made, election, record, receipts;

  const sliced = (parts, of) =>
    Array.from({ length: of }, (_, i) => accepted(election.verifySlice({ ...record, ...parts }, i + 1, of)).receipt);
  const merge = (given, parts) => election.mergeSlices({ ...record, ...parts }, given);

  before(() => {
    made = setUp('p28224', [pick(1, 0, 1)]);
    ({ election } = made);
    // With the spoiled ballot first, voter 0's two ballots fall in slices 2 and 1 of 3.
    const ballots = [0, 1, 0, 2].map((voter, i) => made.ballot(voter, [[+(i > 0)]]).text);
    record = { ...count(made, ballots), spoiled: [made.ballot(1, [[0]]).text] };
    receipts = sliced({}, 3);
  });

  it('gives the verdict of the whole, from receipts in any order, and with more slices than ballots', () => {
    const whole = accepted(election.verifyRecord(record));
    assert.deepEqual(merge(receipts.toReversed()), whole);
    assert.deepEqual(merge(sliced({}, 7)), whole);
  });

  it('has a bad ballot refused by its own slice, and by no other', () => {
    const spec = reference(made.text);
    const ballots = record.ballots.with(1, spec.makeBallot(spec.secretOf(made.credentials[1]), [[2]]));
    refused(election.verifySlice({ ...record, ballots }, 3, 3), /^ballot 2: the 0-or-1 proof/);
    for (const slice of [1, 2]) accepted(election.verifySlice({ ...record, ballots }, slice, 3));
    refused(merge(receipts, { ballots }), /^receipt 3: it is stale: the ballots of slice 3 of 3 have changed/);
  });

  it('refuses a slice that is missing, repeated, of another division or of another election', () => {
    refused(merge([receipts[1]]), /no receipt for slice 1, 3 of 3/);
    refused(merge([]), /receipts must be a list/);
    refused(merge([...receipts, receipts[1]]), /receipt 4: it repeats slice 2 of 3, which receipt 2 has/);
    refused(merge([receipts[0], sliced({}, 2)[1]]), /receipt 2: it is for slice 2 of 2, and the first is for one of 3/);
    refused(
      merge(
        receipts.with(
          2,
          edited(receipts[2], (receipt) => (receipt.election = 'x'))
        )
      ),
      /another election/
    );
  });

  it('finds a slice stale when a ballot of another slice has since replaced one of its own', () => {
    const ballots = [...record.ballots, made.ballot(2, [[0]]).text];
    const fresh = sliced({ ballots }, 3);
    refused(merge(fresh.with(1, receipts[1]), { ballots }), /receipt 2: it is stale/);
  });

  it('still applies the rules between ballots, and compares the sums with the tally', () => {
    const ballots = [...record.ballots, record.ballots[0]];
    refused(merge(sliced({ ballots }, 3), { ballots }), /ballot 5: the ballot is a replay/);
    const moved = edited(receipts[0], (receipt) => (receipt.sums = JSON.parse(receipts[1]).sums));
    refused(merge(receipts.with(0, moved)), /the tally is not the sum of the ballots/);
  });

  it('takes no receipts from the record itself, and throws for a slice that does not exist', () => {
    refuses(() => election.verifyRecord({ ...record, receipts }), 'ERR_TYPE', /unknown option "receipts"/);
    refuses(() => election.verifySlice(record, 4, 3), 'ERR_RANGE', /the slice must be an integer from 1 to 3/);
  });
});
