'use strict';

// The drop-in beside tiny-secp256k1: each call must give the same value of the same type, or the same error.

const { inspect, isDeepStrictEqual } = require('node:util');
const { assert } = require('chai');
const real = require('tiny-secp256k1');
const { toInteger } = require('../../helpers/integers');
const seeded = require('../../helpers/seeded');
const size = require('../../helpers/size');
const dropIn = require('./drop-in');
const { FUNCTIONS, N, RS, SMALL_RS, word, join, hybrid } = require('./edges');
const knownAnswers = require('./known-answers');

function outcomeOf(ecc, name, args) {
  try {
    return { value: ecc[name](...args) };
  } catch (error) {
    return { thrown: error.constructor, message: error.message, keys: Object.keys(error) };
  }
}

/** Gives the value on which the two agree, or the text of their error. */
function agree(name, ...args) {
  const copies = args.map((arg) => (arg instanceof Uint8Array ? arg.join() : arg));
  const [ours, theirs] = [dropIn, real].map((ecc) => outcomeOf(ecc, name, args));
  if (!isDeepStrictEqual(ours, theirs)) assert.fail(inspect({ name, args, ours, theirs }, { depth: 3 }));
  const isChanged = args.some(
    (arg, i) => arg instanceof Uint8Array && (arg.join() !== copies[i] || arg === ours.value)
  );
  if (isChanged) assert.fail(`${name} changes or returns an argument`);
  return ours.message ?? ours.value;
}

function* product([list, ...rest], chosen = []) {
  if (!list) yield chosen;
  else for (const value of list) yield* product(rest, [...chosen, value]);
}

const valuesOf = ({ right, wrong }) => [...right, ...wrong];

/** Each value of each argument with right ones for the others, then draws in which several may be wrong. */
function* sample(kinds, random) {
  for (const [at, kind] of kinds.entries()) {
    for (const value of valuesOf(kind)) yield kinds.map(({ right }, i) => (i === at ? value : random.pick(right)));
  }
  for (let i = 0; i < 60; i++) yield kinds.map((kind) => random.pick(valuesOf(kind)));
}

describe('the drop-in, beside tiny-secp256k1,', () => {
  let random;
  const draw = () => Uint8Array.from(random.bytes(32));
  const rounds = (test) => () => Array.from({ length: size.choose(3, 300) }, test);

  function flipped(bytes) {
    const copy = bytes.slice();
    copy[random.below(copy.length)] ^= 1 << random.below(8);
    return copy;
  }

  beforeEach(() => {
    random = seeded(2);
  });

  it('has the same functions', () => {
    assert.sameMembers(Object.keys(dropIn), Object.keys(real));
    assert.sameMembers(Object.keys(FUNCTIONS), Object.keys(real));
  });

  for (const [name, kinds] of Object.entries(FUNCTIONS)) {
    it(`answers alike in ${name} on ${size.choose('a sample', 'every combination')} of the edge values`, () => {
      for (const args of size.isFull ? product(kinds.map(valuesOf)) : sample(kinds, random)) agree(name, ...args);
    });
  }

  it(
    'derives the same keys',
    rounds(() => {
      const [key, tweak, compressed] = [draw(), draw(), random.pick([true, false])];
      const point = agree('pointFromScalar', key, compressed);
      const sum = agree('pointFromScalar', agree('privateAdd', key, tweak), compressed);
      assert.deepEqual(agree('pointAddScalar', point, tweak), sum);
      assert.deepEqual(agree('pointAdd', point, agree('pointFromScalar', tweak)), sum);
      agree('pointMultiply', point, tweak);
      agree('privateSub', key, tweak);
      agree('isPoint', flipped(point));
    })
  );

  it(
    'gives null where a tweak cancels a key',
    rounds(() => {
      const key = draw();
      const [negated, point] = [agree('privateNegate', key), agree('pointFromScalar', key)];
      assert.isNull(agree('privateAdd', key, negated));
      assert.isNull(agree('privateSub', key, key));
      assert.isNull(agree('pointAddScalar', point, negated));
      assert.isNull(agree('pointAdd', point, agree('pointFromScalar', negated, false)));
      const [x, cancelling] = [agree('xOnlyPointFromPoint', point), point[0] === 2 ? negated : key];
      assert.isNull(agree('xOnlyPointAddTweak', x, cancelling));
      for (const parity of [undefined, 0, 1])
        assert.isFalse(agree('xOnlyPointAddTweakCheck', x, cancelling, x, parity));
    })
  );

  it(
    'checks a tweaked key and its parity',
    rounds(() => {
      const [x, tweak] = [agree('xOnlyPointFromScalar', draw()), draw()];
      const { xOnlyPubkey, parity } = agree('xOnlyPointAddTweak', x, tweak);
      const verdicts = [undefined, parity, 1 - parity].map((given) => {
        agree('xOnlyPointAddTweakCheck', x, tweak, flipped(xOnlyPubkey), given);
        return agree('xOnlyPointAddTweakCheck', x, tweak, xOnlyPubkey, given);
      });
      assert.deepEqual(verdicts, [true, true, false]);
    })
  );

  it(
    'signs, verifies and recovers by ECDSA, and refuses a high s only if strict is true',
    rounds(() => {
      const [hash, key] = [draw(), draw()];
      const point = agree('pointFromScalar', key, false);
      const { signature, recoveryId } = agree('signRecoverable', hash, key, random.pick([undefined, draw()]));
      const high = join(signature.subarray(0, 32), word(N - toInteger(signature.subarray(32))));
      assert.isTrue(agree('verify', hash, hybrid(point), signature, true));
      const verdicts = [undefined, false, 1, true].map((strict) => agree('verify', hash, point, high, strict));
      assert.deepEqual(verdicts, [true, true, true, false]);
      assert.isFalse(agree('verify', hash, point, flipped(signature)));
      assert.deepEqual(agree('recover', hash, signature, recoveryId), point);
      assert.deepEqual(agree('recover', hash, high, recoveryId ^ 1), point);
    })
  );

  it('recovers and verifies a signature whose nonce point has the x r + n', () => {
    const [hash, signature] = [draw(), join(word(SMALL_RS[0]), draw())];
    for (const id of [2, 3]) assert.isTrue(agree('verify', hash, agree('recover', hash, signature, id), signature));
  });

  it('recovers or refuses alike for each edge of r and each recovery id', () => {
    for (const [r, id] of product([RS, [0, 1, 2, 3]])) agree('recover', draw(), join(r, draw()), id);
  });

  it('answers alike where the recovered key or the nonce point would be the identity', () => {
    const r = agree('xOnlyPointFromScalar', word(1n));
    const hash = draw();
    assert.isNull(agree('recover', hash, join(r, hash), 0));
    assert.isFalse(agree('verify', r, agree('pointFromScalar', word(N - 1n)), join(r, draw())));
  });

  it(
    'signs and verifies by Schnorr',
    rounds(() => {
      const [hash, key] = [draw(), draw()];
      const x = agree('xOnlyPointFromScalar', key);
      const signature = agree('signSchnorr', hash, key, random.pick([undefined, draw()]));
      assert.isTrue(agree('verifySchnorr', hash, x, signature));
      assert.isFalse(agree('verifySchnorr', hash, x, flipped(signature)));
      assert.notStrictEqual(agree('verifySchnorr', hash, flipped(x), signature), true);
    })
  );

  it('is given known answers for the old engines that are those of tiny-secp256k1, for every function', () => {
    const called = new Set();
    knownAnswers(real, (label, actual, expected) => {
      called.add(label.split(' ')[0]);
      assert.strictEqual(actual, expected, label);
    });
    assert.sameMembers([...called], Object.keys(real));
  });
});
