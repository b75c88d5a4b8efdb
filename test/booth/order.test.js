'use strict';

const { assert } = require('chai');
const schulze = require('../../lib/vote/count/schulze');
const { loadScripts } = require('./drawing');

const { createOrder, view } = loadScripts('booth/order.js');
const NAMES = ['A', 'B', 'C', 'D'];
const INDEXES = [0, 1, 2, 3];

function summarise(ranks, answers = NAMES) {
  const election = { questions: [{ type: 'NonHomomorphic', question: '?', answers }] };
  return view
    .summary(election, [ranks])[0]
    .all('li')
    .map((line) => line.text);
}

/** How the count compares each two answers. */
const preferences = (ranks) => schulze.count(ranks.length, [ranks]).preferences;

describe("a voter's order", () => {
  const replay = (steps) => {
    const order = createOrder(NAMES.length);
    for (const [name, ...args] of steps) order[name](...args);
    return order;
  };
  const key = (order) => JSON.stringify(order.entries());

  /** Every step that the page offers. */
  function stepsFrom(order) {
    const ranked = order.entries().map(({ index }) => index);
    return INDEXES.flatMap((index) => {
      if (!ranked.includes(index)) return [['add', index]];
      const moves = order.placesFor(index).map((place, slot) => ['moveTo', index, slot]);
      return [['remove', index], ...moves, ...(index === ranked[0] ? [] : [['toggleTie', index]])];
    });
  }

  /** The steps that lead to each order of four names. */
  const paths = new Map([[key(replay([])), []]]);
  before(() => {
    for (const steps of paths.values()) {
      for (const step of stepsFrom(replay(steps))) {
        const reached = key(replay([...steps, step]));
        if (!paths.has(reached)) paths.set(reached, [...steps, step]);
      }
    }
  });

  it('can be any ranking, and each ranking has one encoding', () => {
    const ballots = new Map([...paths.values()].map((steps) => replay(steps).ranks()).map((r) => [r.join(), r]));
    // Twice the ordered Bell number 75: a ranking's last group is either ranked or left out.
    assert.strictEqual(ballots.size, 150);
    for (const ranks of ballots.values()) {
      assert.isTrue(ranks.every((rank) => rank <= 1 || ranks.includes(rank - 1)));
    }
  });

  it('gains a tie only by the tie button, and a step leaves the other names as they were', () => {
    for (const steps of paths.values()) {
      const before = replay(steps);
      for (const [name, index, slot] of stepsFrom(before).filter(([kind]) => kind !== 'toggleTie')) {
        const after = replay([...steps, [name, index, slot]]);
        const ofOthers = (order) => preferences([...order.ranks()].filter((rank, i) => i !== index));
        assert.deepEqual(ofOthers(after), ofOthers(before));
        const entry = after.entries().find((each) => each.index === index);
        if (name === 'remove') assert.isUndefined(entry);
        else assert.isEmpty(entry.partners);
        if (name === 'moveTo') assert.strictEqual(entry.place, before.placesFor(index)[slot]);
      }
    }
  });

  it('steps out of a tie, over a whole tie, and not past an end', () => {
    const start = [...INDEXES.map((index) => ['add', index]), ['toggleTie', 2]];
    const step = (index, direction) => {
      const slot = replay(start).slotAfterStep(index, direction);
      return slot < 0
        ? 'none'
        : replay([...start, ['moveTo', index, slot]])
            .ranks()
            .join('');
    };
    assert.deepEqual(
      INDEXES.map((index) => [step(index, -1), step(index, 1)]),
      [
        ['none', '2113'],
        ['1234', '1324'],
        ['1324', '1234'],
        ['1332', 'none']
      ]
    );
    assert.strictEqual(key(replay([...start, ['toggleTie', 3], ['toggleTie', 3]])), key(replay(start)));
  });
});

describe("a ranking's summary", () => {
  it('gives the places that the count reads, whatever the numbers', () => {
    const values = [0, 1, 2, 10, 255];
    const vectors = INDEXES.reduce((all) => all.flatMap((start) => values.map((value) => [...start, value])), [[]]);
    const summaries = new Set();
    for (const ranks of vectors.slice(1)) {
      const lines = summarise(ranks);
      const beats = preferences(ranks);
      const above = INDEXES.map((b) => INDEXES.filter((a) => beats[a][b]).length);
      const expected = INDEXES.toSorted((a, b) => above[a] - above[b]).map((i) => {
        if (ranks[i] === 0) return `– ${NAMES[i]} not ranked`;
        const isTied = above.filter((count) => count === above[i]).length > 1;
        return `${['1st', '2nd', '3rd', '4th'][above[i]]} ${NAMES[i]}${isTied ? ' tied' : ''}`;
      });
      assert.deepEqual([...lines.slice(0, 4)], expected);
      summaries.add(lines.join());
    }
    assert.strictEqual(summaries.size, vectors.length - 1, 'no two ballots read alike');
  });

  it('shows numbers only if the booth would have written others', () => {
    assert.deepEqual([...summarise([1, 1, 2, 3])], ['1st A tied', '1st B tied', '3rd C', '4th D']);
    assert.include(summarise([1, 1, 3, 4]), 'The ballot writes this order with the numbers 1, 1, 3, 4.');
    assert.deepEqual([...summarise([0, 0, 0, 0])], ['Blank vote: nothing is ranked']);
  });

  it('tells equal names apart', () => {
    assert.deepEqual([...summarise([2, 1], ['A b', 'A  b '])], ['1st A  b  (no. 2)', '2nd A b (no. 1)']);
  });

  it('writes places as English does', () => {
    const places = [1, 2, 3, 4, 11, 12, 13, 21, 22, 63, 101, 111].map(view.place);
    assert.strictEqual(places.join(' '), '1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 63rd 101st 111th');
  });
});
