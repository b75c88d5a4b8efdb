'use strict';

const { assert } = require('chai');
const schedule = require('../../bench/page/schedule');
const { LIMITS, PACE } = require('../../bench/page/short-run');
const trial = require('../../bench/page/trial');
const { judge, absentees, leftOut, summarise } = require('../../bench/page/verdict');

/** Each other contender is [name, its time over ecc28's, the error, what the catalogue says of it]. */
function outcome(...others) {
  const seconds = { value: 0.002, error: 0.01 };
  const timed = others.filter(([, value]) => value);
  return {
    of: { entrants: [{ name: 'ecc28' }, ...others.map(([name, , , more]) => ({ name, rival: true, ...more }))] },
    record: {
      contenders: [
        { name: 'ecc28', seconds },
        ...timed.map(([name, value, error = 0.03]) => ({ name, seconds, ratio: { value, error } }))
      ]
    }
  };
}

describe("the benchmark page's verdicts", () => {
  for (const [about, others, kind, text] of [
    [
      'a win against the fastest rival',
      [
        ['a', 40],
        ['b', 2.54]
      ],
      'faster',
      'ecc28 is 2.5 times as fast as b.'
    ],
    [
      'a loss, however many others are beaten',
      [
        ['a', 40],
        ['b', 0.4]
      ],
      'slower',
      'b is 2.5 times as fast as ecc28.'
    ],
    ['a loss to BigInt', [['BigInt', 0.25]], 'slower', "The browser's BigInt is 4.0 times as fast as ecc28."],
    ['a name with a comma', [['b, native', 0.5]], 'slower', 'b (native) is 2.0 times as fast as ecc28.'],
    ['a lead that rounds to ten', [['a', 9.96]], 'faster', 'ecc28 is 10 times as fast as a.'],
    ['a large lead', [['a', 1234]], 'faster', 'ecc28 is 1,200 times as fast as a.'],
    ['an imprecise win', [['a', 8, 0.5]], 'faster', 'ecc28 is roughly 8.0 times as fast as a.'],
    ['a win within its interval', [['a', 1.1, 0.15]], 'close', 'ecc28 and a are about as fast.'],
    ['a loss within its interval', [['a', 0.9, 0.15]], 'close', 'ecc28 and a are about as fast.'],
    ['a steady but tiny win', [['a', 1.03, 0.001]], 'close', 'ecc28 and a are about as fast.'],
    ['a steady but tiny loss', [['a', 0.97, 0.001]], 'close', 'ecc28 and a are about as fast.'],
    [
      'a rival that may be ahead',
      [
        ['a', 2],
        ['b', 3, 4]
      ],
      'close',
      'The times varied too much to tell ecc28 from b.'
    ],
    [
      'a sure loss behind an unsure one',
      [
        ['a', 0.2, 9],
        ['b', 0.5]
      ],
      'slower',
      'b is 2.0 times as fast as ecc28.'
    ],
    [
      'no rival that runs',
      [['a'], ['released', 3, 0, { rival: false }]],
      'alone',
      'ecc28 takes 2.00 ms. None of its peers on this page runs here.'
    ],
    ['no rival at all', [['released', 3, 0, { rival: false }]], 'own', 'The table compares its methods.']
  ]) {
    it(`word ${about}`, () => assert.include(judge(outcome(...others)), { kind, text }));
  }

  it('give no ratio for a case that failed or did not finish', () => {
    assert.deepEqual(judge({ failure: 'b: wrong' }), { kind: 'failed', text: 'Failed, so no time is shown: b: wrong' });
    assert.deepEqual(judge({ unfinished: 'slow' }), {
      kind: 'slow',
      text: 'This device is too slow to time this case within the minute.'
    });
  });

  it('quote only the start of a long wrong result', () => {
    assert.match(judge({ failure: `gave ${'ab'.repeat(65536)}, not 1` }).text, /: gave (ab){12}…, not 1$/);
  });

  it('name each peer that is left out, once, with the reason', () => {
    const needing = (name, needs) => [name, 0, 0, { needs }];
    const timed = outcome(['a', 2], needing('b', 'BigInt'), needing('c', 'BigInt'), needing('d, native', 'Node'), [
      'e'
    ]);
    timed.refusals = { e: 'no Map' };
    assert.deepEqual(leftOut([...absentees(timed, false), ...absentees(timed, false)]), [
      'b and c: cannot run, since this browser has no BigInt.',
      'd (native): loaded only in Node, not on this page.',
      'e: cannot run in this browser (no Map).'
    ]);
    assert.strictEqual(leftOut(absentees(timed, true))[0], 'b and c: cannot be loaded by this browser.');
  });

  it('sum up wins and losses alike, and account for every case', () => {
    const timed = [2, 30, 0.25, 1, 0].map((ratio) => outcome(['a', ratio]));
    const unfinished = ['slow', 'download', 'no time', 'no time', 'stopped'].map((why) => ({ unfinished: why }));
    assert.deepEqual(summarise([...timed, outcome(), { failure: 'x' }, ...unfinished].map(judge)), {
      headline: 'Of 4 cases compared here, ecc28 is faster in 2, slower in 1 and too close to call in 1.',
      details: [
        'Where ecc28 wins, it is 2.0 to 30 times as fast as the best other library.',
        'Where it loses, the best other is 4.0 times as fast as ecc28.',
        '1 case failed.',
        'In 1 case, no peer runs in this browser.',
        'The table has 1 case comparing methods, not libraries.',
        'This device is too slow for 1 case in a run this short.',
        '1 case did not load in time.',
        'No time was left for 2 cases.',
        'The run was stopped with 1 case to go.',
        'Cases picked from the list below have no time limit.'
      ]
    });
  });

  it('have a headline for no wins, no winner and no comparison', () => {
    const headline = (ratio) => summarise([judge(outcome(['a', ratio]))]).headline;
    assert.strictEqual(headline(0.5), 'Of 1 case compared here, ecc28 is faster in none and slower in 1.');
    assert.strictEqual(headline(1), 'Of 1 case compared here, none has a clear winner.');
    assert.strictEqual(headline(0), 'Nothing was compared with another library.');
  });
});

// The real scheduler, trial and harness, on a device whose clock moves only by the work that is done.
describe("the benchmark page's run", function () {
  this.timeout(60000);
  const realNow = Date.now;
  let now, tick;
  const reading = () => (tick ? now - (now % tick) : now);
  beforeEach(() => {
    now = 1e6;
    tick = 0;
    Date.now = () => now;
  });
  afterEach(() => {
    Date.now = realNow;
  });

  class Stopwatch {
    constructor(test) {
      this.test = test;
    }

    run() {
      this.test();
      const start = reading();
      this.test();
      return { times: { period: (reading() - start) / 1000 } };
    }
  }

  const costing = (name, ms, answer = (x) => 2 * x) => ({
    name,
    peer: name === 'ecc28' ? undefined : 'present',
    setup() {
      now += 3 * ms;
      return (x) => {
        now += ms;
        return answer(x);
      };
    }
  });

  function run(contenders, { limits = LIMITS, stopAt } = {}) {
    const spec = { name: 'double', input: (random) => random.below(1e6), contenders };
    const host = { Benchmark: Stopwatch, ecc28: {}, peers: { present: {} }, engine: 'browser' };
    const cases = Array(8).fill({ name: 'double', pace: PACE, entrants: contenders });
    const outcomes = [];
    const start = now;
    let step;
    let ends = 0;
    function launch(job, receive) {
      const next = trial(spec, host, job, Date.now, tick / 1000);
      step = () => receive(next());
      return () => (step = null);
    }
    const stop = schedule(cases, limits, launch, {
      progress() {},
      outcome: (each) => outcomes.push(each),
      end: () => ends++
    });
    while (step) (outcomes.length === stopAt ? stop : step)();
    stop();
    assert.deepEqual([outcomes.length, ends], [8, 1]);
    return { outcomes, endings: outcomes.map((each) => each.unfinished ?? each.failure ?? 'timed'), took: now - start };
  }

  const peersCosting = (ms) => [costing('ecc28', ms / 20), costing('a', ms), costing('b', ms / 2)];

  it('ends within a minute, from calls of a millisecond to calls of four seconds', () => {
    for (let ms = 1; ms <= 4000; ms *= 1.2) assert.isBelow(run(peersCosting(ms)).took, 60000, `calls of ${ms} ms`);
  });

  it('cuts rounds, not cases, on a slow device', () => {
    const { outcomes, endings } = run(peersCosting(300));
    assert.deepEqual(endings, Array(8).fill('timed'));
    for (const { record } of outcomes) {
      assert.isBelow(record.contenders[0].rounds, PACE.rounds);
      assert.closeTo(record.contenders[1].ratio.value, 20, 1e-6);
    }
  });

  it('gets through the first cases on a very slow device, and gives up on a slower one', () => {
    assert.deepEqual(run(peersCosting(2000)).endings, ['timed', 'slow', ...Array(6).fill('no time')]);
    assert.deepEqual(run(peersCosting(4000)).endings.slice(0, 1), ['slow']);
  });

  it('gets the times right within the minute by a clock that moves every 100 ms', () => {
    tick = 100;
    const { outcomes, took } = run([costing('ecc28', 1.1), costing('a', 1.7)]);
    assert.isBelow(took, 60000);
    for (const { record } of outcomes) {
      assert.closeTo(record.contenders[0].seconds.value, 0.0011, 0.00011);
      assert.closeTo(record.contenders[1].seconds.value, 0.0017, 0.00017);
    }
  });

  it('takes as long as it needs for picked cases', () => {
    assert.deepEqual(run(peersCosting(4000), { limits: null }).endings, Array(8).fill('timed'));
  });

  it('keeps what was timed before a stop', () => {
    assert.deepEqual(run(peersCosting(1), { stopAt: 2 }).endings, ['timed', 'timed', ...Array(6).fill('stopped')]);
  });

  it('goes on without a peer that cannot be set up, but not without ecc28', () => {
    const broken = (name) => ({ ...costing(name, 1), setup: () => assert.fail('no Map') });
    const [{ record, refusals }] = run([costing('ecc28', 1), broken('a'), costing('b', 1)]).outcomes;
    assert.deepEqual(
      record.contenders.map(({ name }) => name),
      ['ecc28', 'b']
    );
    assert.deepEqual(refusals, { a: 'no Map' });
    assert.strictEqual(run([broken('ecc28'), costing('a', 1), costing('b', 1)]).endings[0], 'ecc28: no Map');
  });

  it('times nothing where results differ', () => {
    const [first] = run([costing('ecc28', 1), costing('a', 1, () => 7)]).outcomes;
    assert.match(first.failure, /^a: input 0 gave 7, not \d+$/);
    assert.isUndefined(first.record);
  });
});
