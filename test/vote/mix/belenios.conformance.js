'use strict';

const { assert } = require('chai');
const embedding = require('../../../lib/vote/format/embedding');
const schulze = require('../../../lib/vote/count/schulze');
const shuffle = require('../../../lib/vote/mix/shuffle');
const { scratchFolder } = require('../../helpers/scratch');
const seeded = require('../../helpers/seeded');
const { reference } = require('../reference');
const belenios = require('./belenios');
const { BY_WINNING_VOTES, mixnet } = require('./fixtures');

// An election of Belenios's, closed on ballots that encrypt the points that `choose` gives for each voter.
function closed(answerCounts, choose) {
  const theirs = belenios.setUp(scratchFolder('mix'), answerCounts);
  const ours = mixnet(theirs.text);
  const spec = reference(theirs.text);
  const votes = choose(spec, (values) => spec.read(ours.group.pointText(embedding.toPointVartime(ours.group, values))));
  const ballots = votes.map((points, i) => spec.makeBallot(spec.secretOf(theirs.credentials[i]), [[1], ...points]));
  return { theirs, ours, lists: theirs.close(ballots), votes: votes.map((points) => points.map(spec.write)) };
}

// Belenios shuffles and then we do, and each checks the other. Gives what Belenios decrypts.
function shuffleBothWays({ theirs, ours, lists }) {
  const text = theirs.shuffle(1);
  const first = shuffle.read(ours.election, JSON.parse(text), lists);
  ours.check(lists, first);
  assert.strictEqual(shuffle.stringify(first), text);
  theirs.addShuffle(2, shuffle.stringify(ours.make(first.ciphertexts)));
  const result = theirs.finish();
  theirs.verify();
  return result;
}

describe('vote: the mixnet with Belenios', () => {
  for (const count of [0, 1]) {
    it(`shuffles ${count} ballots both ways`, () => {
      const rankings = Array(count).fill([2, 0, 1]);
      const election = closed([3], (spec, embed) => rankings.map((values) => [embed(values)]));
      assert.deepEqual(shuffleBothWays(election), [rankings]);
    });
  }

  it('shuffles several questions both ways, and reads any point as Belenios does', () => {
    const counts = [1, 3, 30, 29];
    const election = closed(counts, ({ g, zero, times }, embed) => [
      [zero, embed([7, 1, 2, 3]), embed(Array(30).fill(255)).negate(), embed(Array(30).fill(255))],
      [embed([255]), embed([1, 2, 3]).negate(), times(g, 5), times(g, 6)],
      [times(g, 7), times(g, 8), times(g, 9), times(g, 10)]
    ]);
    const result = shuffleBothWays(election);
    counts.forEach((count, i) => {
      const values = election.votes.map((points) => embedding.toValues(election.ours.group, points[i], count).values);
      assert.sameDeepMembers(result[i], values);
    });
  });

  it('has a changed proof refused, which shows that the tool checks', () => {
    const { theirs, ours, lists } = closed([2], (spec, embed) => [[embed([1, 2])], [embed([2, 1])]]);
    const made = ours.make(lists);
    made.proofs[0][1][4].reverse();
    theirs.addShuffle(1, shuffle.stringify(made));
    assert.throws(theirs.verify, /shuffle/i);
  });

  it("counts by Schulze's method as Belenios does, with ties, cycles and partial rankings", () => {
    const random = seeded(15);
    const profiles = Array.from({ length: 60 }, (_, round) => {
      const size = round % 30 === 29 ? 30 : 1 + random.below(8);
      const ranks = random.pick([2, 3, size + 1, 256]);
      const ranking = () => Array.from({ length: size }, () => random.below(ranks));
      return [size, Array.from({ length: random.below(14) }, ranking)];
    });
    let ties = 0;
    let cycles = 0;
    for (const [size, rankings] of [...profiles, [4, BY_WINNING_VOTES]]) {
      const { blank, raw, winners } = belenios.schulze(size, rankings);
      const expected = { blank, preferences: raw, order: winners };
      assert.deepEqual(schulze.count(size, rankings), expected, JSON.stringify(rankings));
      const order = winners.flat();
      ties += winners.length < size;
      cycles += order.some((a, i) => order.slice(i).some((b) => raw[b][a] > raw[a][b]));
    }
    assert.isAtLeast(Math.min(ties, cycles), 5);
  });
});
