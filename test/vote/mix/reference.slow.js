'use strict';

// Against the specification's own algorithms, both honest and cheating. Every hash in these proofs is consistent.

const { assert } = require('chai');
const { ED25519_TORSION_SUBGROUP, ed25519 } = require('@noble/curves/ed25519.js');
const generators = require('../../../lib/vote/mix/generators');
const { GROUPS, setUp } = require('./fixtures');
const reference = require('./reference');

const SINGLES = ['t1', 't2', 't3', 't4,1', 't4,2'];

function start(name, count) {
  const ours = setUp(name, 0, structuredClone);
  const spec = reference(ours.text);
  const list = ours.list(count);
  const failures = (made, inputs = list) => spec.failures(inputs, made.ciphertexts[0], made.proofs[0]);
  const refuses = (made, words, inputs = list) => assert.throws(() => ours.check([inputs], made), words);
  return { ours, spec, list, failures, refuses };
}

describe('vote: the shuffle and the specification', () => {
  for (const name of GROUPS) {
    it(`accept each other's proofs on ${name}`, () => {
      const { ours, spec, list, failures } = start(name, 3);
      for (const inputs of [[], list]) {
        assert.isEmpty(failures(ours.make([inputs]), inputs));
        ours.check([inputs], spec.shuffle(inputs));
      }
      const first = ours.group.pointTexts(generators.list(ours.group, -1, 8));
      assert.deepEqual(first, [-1, 0, 1, 2, 3, 4, 5, 6].map(spec.generator).map(spec.write));
    });
  }

  it('agree where the proof is made in several tasks, and in lock step', () => {
    const { ours, list, failures } = start('p192', 130);
    assert.isEmpty(failures(ours.make([list])));
  });

  for (const name of ['Ed25519', 'p28224']) {
    it(`name the one equation that fails on ${name}`, () => {
      const { spec, list, failures, refuses } = start(name, 2);
      const cheats = [...SINGLES, 't-hat[0]', 't-hat[1]'].map((part) => [part, part]);
      // A changed beta is a replaced vote.
      for (const [part, equation] of [...cheats, ['beta[1]', 't4,1'], ['alpha[0]', 't4,2']]) {
        const made = spec.shuffle(list, { add: { [part]: spec.g } });
        assert.deepEqual(failures(made), [equation]);
        refuses(made, `questions[1]: the proof of the shuffle fails its equation for ${equation}`);
      }
    });

    it(`refuse a vote that is copied over another on ${name}`, () => {
      const { spec, list, failures, refuses } = start(name, 2);
      refuses(spec.shuffle(list, { sources: [0, 0] }), 'ciphertexts[1].alpha repeats');
      const add = { 'alpha[1]': spec.g, 'beta[1]': spec.pk };
      const disguised = spec.shuffle(list, { sources: [0, 0], add });
      assert.deepEqual(failures(disguised), ['t4,1', 't4,2']);
      refuses(disguised, 'equation for t4,1');
    });

    it(`refuse a true proof for an alpha that is the identity or repeats on ${name}, and take any beta`, () => {
      const { ours, spec, failures, refuses } = start(name, 0);
      const inputs = [5n, 7n].map((r) => ({
        alpha: spec.write(spec.times(spec.g, r)),
        beta: spec.write(spec.times(spec.pk, r + 1n))
      }));
      for (const [masks, words] of [
        [[-5n, 1n], /ciphertexts\[.\]\.alpha is the identity/],
        [[4n, 2n], /ciphertexts\[1\]\.alpha repeats/]
      ]) {
        const made = spec.shuffle(inputs, { masks });
        assert.isEmpty(failures(made, inputs));
        refuses(made, words, inputs);
      }
      ours.check([inputs], spec.shuffle(inputs, { masks: [-6n, 1n] }));
    });
  }

  it('refuse torsion in each kind of point, also where every equation holds on the curve', () => {
    const { spec, list, failures, refuses } = start('Ed25519', 1);
    const torsion = ED25519_TORSION_SUBGROUP.map((text) => ed25519.Point.fromHex(text));
    const ofOrderTwo = torsion.find((point) => !point.is0() && point.double().is0());
    const ofOrderEight = torsion.find((point) => !point.double().double().is0());
    const hidden = {
      'alpha[0]': 'ciphertexts[0].alpha',
      'beta[0]': 'ciphertexts[0].beta',
      'c[0]': "the proof's c[0]",
      'c-hat[0]': "the proof's c-hat[0]"
    };
    const outside = (words) => `questions[1]: ${words} is outside the prime-order group`;
    for (const [part, words] of Object.entries(hidden)) {
      let made;
      do made = spec.shuffle(list, { add: { [part]: ofOrderTwo } });
      while (failures(made).length > 0);
      refuses(made, outside(words));
    }
    for (const part of [...Object.keys(hidden), ...SINGLES, 't-hat[0]']) {
      refuses(spec.shuffle(list, { add: { [part]: ofOrderEight } }), outside(hidden[part] ?? `the proof's ${part}`));
    }
  });
});
