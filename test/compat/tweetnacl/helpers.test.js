'use strict';

// lowlevel's field, scalar and point helpers against BigInt, at the edges of what they take.

const { assert } = require('chai');
const { edgy, mod, modPow } = require('../../helpers/integers');
const seeded = require('../../helpers/seeded');
const size = require('../../helpers/size');
const { newPoint, packed } = require('./calls');
const { lowlevel } = require('./drop-in');
const { curve, ORDER_8, integerOf, littleEndian } = require('./edwards');

const { p, n } = curve;
const random = seeded(16);

const limbsOf = (value) => Array.from({ length: 16 }, (_, i) => Number((value >> BigInt(16 * i)) & 0xffffn));

/** Signed digits up to this size, which lean to the ends of that range. */
function digits(count, most) {
  const kinds = [() => most, () => -most, () => random.pick([most, -most, 0, -1]), () => random.below(most) * 2 - most];
  return Float64Array.from({ length: count }, random.pick(kinds));
}

const someElement = () =>
  random.below(2) ? digits(16, random.pick([65535, 2 ** 26])) : lowlevel.gf(limbsOf(edgy(random, 2n ** 256n)));

describe("the drop-in's lowlevel helpers", () => {
  it('multiply, square and pack any limbs up to 2^26 in size, in place too', () => {
    const edges = [0n, 1n, p - 1n, p, p + 1n, 2n * p, 2n ** 256n - 1n].map((value) => lowlevel.gf(limbsOf(value)));
    for (const a of [...edges, ...Array.from({ length: size.choose(200, 20000) }, someElement)]) {
      const b = someElement();
      const [x, y] = [integerOf(a, 16n), integerOf(b, 16n)];
      assert.strictEqual(integerOf(packed(lowlevel, a)), mod(x, p));
      lowlevel.M(b, a, b);
      lowlevel.S(a, a);
      assert.deepEqual([[...b], [...a]], [limbsOf(mod(x * y, p)), limbsOf(mod(x * x, p))]);
    }
  });

  it('pack limbs up to 2^52 in size', () => {
    for (let round = 0; round < size.choose(50, 2000); round++) {
      const a = digits(16, 2 ** 26).map((limb) => limb * random.pick([1, 16, 2 ** 14 + 1, 2 ** 26]));
      assert.strictEqual(integerOf(packed(lowlevel, a)), mod(integerOf(a, 16n), p));
    }
  });

  it('refuse to open a message whose length is not a number', () => {
    const [publicKey, secretKey, signed] = [32, 64, 80].map((length) => new Uint8Array(length));
    lowlevel.crypto_sign_keypair(publicKey, secretKey, true);
    lowlevel.crypto_sign(signed, [], 0, secretKey);
    const open = (length) => lowlevel.crypto_sign_open([], signed, length, publicKey);
    assert.deepEqual([64, undefined].map(open), [0, -1]);
  });

  it('raise to (p - 5) / 8', () => {
    for (let round = 0; round < size.choose(5, 200); round++) {
      const a = someElement();
      const expected = modPow(integerOf(a, 16n), (p - 5n) / 8n, p);
      lowlevel.pow2523(a, a);
      assert.deepEqual([...a], limbsOf(expected));
    }
  });

  it('reduce digits of either sign modulo L', () => {
    const edges = [0n, 1n, n - 1n, n, n + 1n, n * n].flatMap((value) =>
      [1, -1].map((sign) => Float64Array.from(littleEndian(value, 64), (digit) => sign * digit))
    );
    const others = Array.from({ length: size.choose(100, 10000) }, () => digits(64, random.pick([255, 2 ** 40 - 1])));
    for (const x of [...edges, ...others]) {
      const out = new Uint8Array(32);
      lowlevel.modL(out, x);
      assert.strictEqual(integerOf(out), mod(integerOf(x), n));
    }
  });

  /** Extended coordinates with a random Z. */
  function coordinatesOf([x, y]) {
    const z = edgy(random, p - 1n) + 1n;
    return [x, y, 1n, x * y].map((value) => lowlevel.gf(limbsOf(mod(value * z, p))));
  }

  function assertIs(point, [x, y]) {
    const [X, Y, Z, T] = point.map((coordinate) => integerOf(coordinate, 16n));
    assert.notStrictEqual(Z, 0n);
    assert.deepEqual([X, Y, T], [mod(x * Z, p), mod(y * Z, p), mod(x * y * Z, p)]);
  }

  const mixed = curve.add(curve.g, ORDER_8);
  const POINTS = [curve.zero, [0n, p - 1n], ORDER_8, curve.g, mixed];

  it('add any two points', () => {
    for (const one of POINTS) {
      for (const other of POINTS) {
        const sum = coordinatesOf(one);
        lowlevel.add(sum, coordinatesOf(other));
        assertIs(sum, curve.add(one, other));
      }
    }
  });

  const SCALARS = size.choose([0n, 2n ** 256n - 1n], [0n, 1n, 2n, n - 1n, n, 8n * n, 2n ** 128n, 2n ** 256n - 1n]);

  it('multiply a point of any order by all 256 bits of a scalar', () => {
    for (const point of size.choose([curve.zero, mixed], POINTS)) {
      for (const k of SCALARS) {
        const product = newPoint(lowlevel);
        lowlevel.scalarmult(product, coordinatesOf(point), littleEndian(k, 32));
        assertIs(product, curve.multiply(k, point));
      }
    }
  });

  it('multiply the generator', () => {
    for (const k of SCALARS) {
      const product = newPoint(lowlevel);
      lowlevel.scalarbase(product, littleEndian(k, 32));
      assertIs(product, curve.multiply(k, curve.g));
    }
  });
});
