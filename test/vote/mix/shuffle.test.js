'use strict';

const { assert } = require('chai');
const { utils } = require('../../../lib');
const shuffle = require('../../../lib/vote/mix/shuffle');
const { choose } = require('../../helpers/size');
const { mixnet, setUp } = require('./fixtures');
const reference = require('./reference');

describe('vote: a shuffle', () => {
  let ours, lists, made;

  function refuses(change, words, of = { ours, lists, made }) {
    const changed = structuredClone(of.made);
    change(changed);
    assert.throws(() => of.ours.check(of.lists, changed), words);
  }

  const shift = (list, i, by) => (list[i] = `${BigInt(list[i]) + by}`);

  before(() => {
    ours = setUp('Ed25519', 1, structuredClone);
    lists = [ours.list(1), ours.list(2)];
    made = ours.make(lists);
  });

  afterEach(() => utils.setRandomSource(null));

  it("passes the specification's verifier, and ours with no random source", () => {
    assert.isEmpty(reference(ours.text).failures(lists[1], made.ciphertexts[1], made.proofs[1]));
    utils.setRandomSource(() => assert.fail('the verifier drew randomness'));
    ours.check(lists, made);
  });

  it('is written compactly, in the order of Belenios', () => {
    const turned = made.ciphertexts.map((list) => list.map(({ alpha, beta }) => ({ beta, alpha })));
    assert.strictEqual(shuffle.stringify({ proofs: made.proofs, ciphertexts: turned }), JSON.stringify(made));
  });

  it('is refused with the question and the equation of a wrong response', () => {
    const fails = (name) => `questions[2]: the proof of the shuffle fails its equation for ${name}`;
    ['t1', 't2', 't3', 't4,1'].forEach((name, i) => refuses(({ proofs }) => shift(proofs[1][1], i, 1n), fails(name)));
    refuses(({ proofs }) => shift(proofs[1][1][5], 0, 1n), fails('t3'));
    refuses(({ proofs }) => shift(proofs[1][1][4], 1, 1n), fails('t-hat[1]'));
    // These two errors would cancel in a sum without weights.
    refuses(({ proofs }) => [1n, -1n].forEach((by, i) => shift(proofs[1][1][4], i, by)), fails('t-hat[0]'));
  });

  it('is refused for other ciphertexts, and in another election with the same key', () => {
    assert.throws(() => ours.check([lists[0], [...lists[1]].reverse()], made), /^questions\[2\]: the proof/);
    const other = mixnet(ours.text.replace('"Mix"', '"Other"'));
    assert.throws(() => other.check(lists, made), /^questions\[1\]: the proof/);
    assert.throws(() => ours.make([lists[0]]), 'one list for each ranked question: 2, not 1');
  });

  it('is refused for its shape, its spelling or its points', () => {
    const order = `${BigInt(ours.group.largestScalar) + 1n}`;
    const offCurve = '2'.padStart(64, '0');
    const cases = [
      [(s) => (s.extra = 1), 'the shuffle has the unknown field "extra"'],
      [(s) => s.ciphertexts.pop(), 'ciphertexts must be a list of 2 entries'],
      [(s) => s.proofs.pop(), 'proofs must be a list of 2 entries'],
      [(s) => s.ciphertexts[1].pop(), 'ciphertexts[1] must be a list of 2 entries'],
      [(s) => s.ciphertexts[0].push(s.ciphertexts[0][0]), 'ciphertexts[0] must be a list of 1 entry'],
      [(s) => (s.ciphertexts[0][0].gamma = ''), 'ciphertexts[0][0] has the unknown field'],
      [(s) => (s.ciphertexts[0][0].beta = 'AB'.repeat(32)), 'ciphertexts[0][0].beta must be 64 lower-case hex digits'],
      [(s) => s.proofs[0].push([]), 'proofs[0] must be a list of 4 entries'],
      [(s) => s.proofs[1][0][3].pop(), 'proofs[1][0][3] must be a list of 2 entries'],
      [(s) => s.proofs[1][0][4].pop(), 'proofs[1][0][4] must be a list of 2 entries'],
      [(s) => s.proofs[1][1][4].pop(), 'proofs[1][1][4] must be a list of 2 entries'],
      [(s) => s.proofs[1][1][5].pop(), 'proofs[1][1][5] must be a list of 2 entries'],
      [(s) => s.proofs[1][2].pop(), 'proofs[1][2] must be a list of 2 entries'],
      [(s) => s.proofs[1][3].pop(), 'proofs[1][3] must be a list of 2 entries'],
      [(s) => (s.proofs[0][1][0] = `0${s.proofs[0][1][0]}`), 'proofs[0][1][0] must be a string of decimal digits'],
      [(s) => shift(s.proofs[0][1][5], 0, BigInt(order)), 'proofs[0][1][5][0] must be below the group order'],
      [(s) => (s.proofs[0][2][0] = offCurve), "questions[1]: the proof's c[0] is not a point of Ed25519"],
      [(s) => (s.proofs[0][0][1] = `7${'f'.repeat(61)}ee`), "questions[1]: the proof's t2 is not a point of Ed25519"],
      [(s) => (s.ciphertexts[1][1] = s.ciphertexts[0][0]), 'questions[2]: ciphertexts[1].alpha repeats']
    ];
    for (const [change, words] of cases) refuses(change, words);
  });

  for (const name of choose([], ['p192', 'Ed25519', 'secp256k1'])) {
    it(`keeps the votes, and names a wrong link, across tasks on ${name}`, () => {
      const of = { ours: setUp(name, 0, structuredClone) };
      const [list] = (of.lists = [of.ours.list(130)]);
      of.made = of.ours.make(of.lists);
      for (const i of [0, 127, 128, 129]) {
        refuses(({ proofs }) => shift(proofs[0][1][4], i, 1n), `equation for t-hat[${i}]`, of);
      }
      const [before, after] = [list, of.made.ciphertexts[0]].map((each) => each.map(of.ours.decrypt));
      assert.sameMembers(after, before);
      assert.notDeepEqual(after, before);
      const points = (each) => each.flatMap(Object.values);
      assert.strictEqual(new Set([...points(list), ...points(of.made.ciphertexts[0])]).size, 4 * list.length);
    });
  }
});
