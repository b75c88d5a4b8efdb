'use strict';

const { assert } = require('chai');
const { ED25519_TORSION_SUBGROUP } = require('@noble/curves/ed25519.js');
const { utils } = require('../../../lib');
const columns = require('../../../lib/vote/mix/columns');
const embedding = require('../../../lib/vote/format/embedding');
const permutations = require('../../../lib/vote/mix/permutation');
const secretSum = require('../../../lib/vote/mix/secret-sum');
const seeded = require('../../helpers/seeded');
const { choose, narrow } = require('../../helpers/size');
const { GROUPS, findGroup } = require('./fixtures');

const range = (count) => [...Array(count).keys()];

describe('vote: the parts of the mixnet', () => {
  beforeEach(() => utils.setRandomSource(seeded(15).bytes));
  afterEach(() => utils.setRandomSource(null));

  it('permute as the keys sort, for any count and width, and undo that', () => {
    for (const count of [...range(choose(18, 70)), choose(129, 4099)]) {
      const random = seeded(count);
      // These keys differ late as well as early.
      const keys = range(count).map((i) => [
        ...range(12).map(() => 255 * random.below(2)),
        ...random.bytes(2),
        i >> 8,
        i & 255
      ]);
      utils.setRandomSource(() => keys.flat());
      const permutation = permutations.draw(count);
      const sorted = range(count).sort((a, b) => Buffer.compare(Buffer.from(keys[a]), Buffer.from(keys[b])));
      const entries = range(count).map(() => random.bytes(31 + (count % 3)));
      const moved = permutations.apply(permutation, Uint8Array.from(entries.flat()));
      assert.isTrue(Buffer.from(sorted.flatMap((i) => entries[i])).equals(moved), `${count}`);
      assert.isTrue(Buffer.from(entries.flat()).equals(permutations.undo(permutation, moved)), `${count}`);
    }
  });

  it('draw every permutation equally often', () => {
    // Each limit is that of chi-squared at 0.999, with one degree of freedom fewer than there are orders.
    for (const [count, orders, limit] of [[3, 6, 20.5], [4, 24, 49.7], ...choose([], [[5, 120, 172.4]])]) {
      const each = choose(40, 500);
      const seen = new Map();
      for (let i = 0; i < each * orders; i++) {
        const order = permutations.apply(permutations.draw(count), range(count)).join();
        seen.set(order, (seen.get(order) ?? 0) + 1);
      }
      assert.strictEqual(seen.size, orders);
      const statistic = [...seen.values()].reduce((sum, found) => sum + (found - each) ** 2 / each, 0);
      assert.isBelow(statistic, limit);
    }
  });

  it('refuse to permute with a source that repeats', () => {
    utils.setRandomSource(() => [7, 9, 7].flatMap((byte) => Array(16).fill(byte)));
    assert.throws(() => permutations.draw(3), 'the random source repeats');
  });

  for (const name of narrow(GROUPS, ['Ed25519', 'p192'])) {
    it(`sum secret multiples of equal, opposite and neutral points on ${name}`, () => {
      const group = findGroup(name);
      const { points, scalars } = group;
      const [k, r] = group.randomScalars(2);
      const p = group.multiplyBase(r);
      const edges = [scalars.zero, scalars.one, scalars.fromNumber(2), group.minusOne];
      const many = group.randomScalars(choose(3, 131));
      const cases = [
        [[], []],
        [[points.zero], [k]],
        [
          [p, p],
          [k, k]
        ],
        [
          [p, points.negate(p), points.zero, points.base],
          [k, k, k, r]
        ],
        [[p, points.base, p, points.double(p, 1)], edges],
        [many.map((each) => group.multiplyBase(each)), many]
      ];
      for (const [list, factors] of cases) {
        const expected = list.reduce((sum, each, i) => points.add(sum, points.multiply(each, factors[i])), points.zero);
        assert.strictEqual(group.pointText(secretSum.sum(group.curve.group, list, factors)), group.pointText(expected));
      }
      const mixed = [p, points.zero, points.base];
      assert.deepEqual(columns.toPointTexts(group, columns.ofPoints(group, mixed)), group.pointTexts(mixed));
    });
  }

  it('tell the prime-order group of Ed25519 from each of its seven cosets', () => {
    const group = findGroup('Ed25519');
    const torsion = ED25519_TORSION_SUBGROUP.map((text) => group.tryDecode(Buffer.from(text, 'hex')));
    const members = group.randomScalars(choose(4, 300)).map((k) => group.multiplyBase(k));
    for (const member of [group.points.zero, group.points.base, ...members]) {
      for (const small of torsion) {
        const text = group.pointText(group.points.add(member, small));
        const read = () => group.readPoint(text, 'it');
        if (group.points.isZero(small)) assert.strictEqual(group.pointText(read()), text);
        else assert.throws(read, 'it is outside the prime-order group');
      }
    }
  });

  for (const name of narrow(GROUPS, ['Ed25519', 'p192'])) {
    it(`read back an embedding on ${name}, and call other points invalid`, () => {
      const group = findGroup(name);
      const most = embedding.capacity(group);
      const embed = (values) => embedding.toPointVartime(group, values);
      const read = (point, count) => embedding.toValues(group, group.pointText(point), count);
      for (const values of [[0, 0], [255], [1, 2, 3], Array(most).fill(255), seeded(1).bytes(most)]) {
        const point = embed(values);
        assert.deepEqual(read(point, values.length), { values, isValid: true });
        if (!group.points.isZero(point))
          assert.deepEqual(read(group.points.negate(point), values.length), { values, isValid: false });
      }
      for (const above of [[1], [2], [4], [128, ...Array(most - 3).fill(0)]]) {
        assert.deepEqual(read(embed([...above, 3, 4]), 2), { values: [3, 4], isValid: false });
      }
      // G's coordinate has bits above even the longest list of values.
      for (const point of [group.points.base, group.points.negate(group.points.base)])
        assert.isFalse(read(point, most).isValid);
      assert.deepEqual(read(group.points.zero, 2), { values: [0, 0], isValid: name === 'Ed25519' });
    });
  }
});
