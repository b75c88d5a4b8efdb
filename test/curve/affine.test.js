'use strict';

const { assert } = require('chai');
const library = require('../../lib');
const { byteLength, hex, toBytes } = require('../helpers/integers');
const { NAMES, TINY, reference } = require('../helpers/reference-curves');
const refuses = require('../helpers/refuses');
const seeded = require('../helpers/seeded');
const size = require('../helpers/size');

const { affine, defineCurve, ed25519, p256, ristretto255, x25519 } = library;

const coordinatesOf = ({ p }, [x, y]) => ({ x: toBytes(x, byteLength(p)), y: toBytes(y, byteLength(p)) });
const inHex = ({ x, y }) => [hex(x), hex(y)];

describe('affine coordinates', () => {
  for (const name of size.narrow([...NAMES, 'ed25519'], ['p256', 'ed25519'])) {
    it(`are BigInt's on ${name}, both ways`, () => {
      const [curve, model, random] = [library[name], reference(name), seeded(14)];
      for (const k of [1n, 2n, BigInt(`0x${hex(random.bytes(6))}`)]) {
        const point = curve.Point.BASE.multiply(curve.Scalar.from(k));
        const [x, y] = model.multiply(k, model.g);
        const expected = coordinatesOf(model, [x, y]);
        assert.deepEqual(inHex(affine.fromPoint(point)), inHex(expected));
        assert.isTrue(affine.toPoint(curve, expected).add(point).equals(point.double()));
        refuses(() => affine.toPoint(curve, coordinatesOf(model, [x, y ^ 1n])), 'ERR_POINT', /not those of a point/);
      }
    });
  }

  it('give a point for exactly the pairs on a tiny curve, and for none that is p too large', () => {
    const [{ definition, reference: model }] = TINY;
    const curve = defineCurve(definition);
    const accepted = [];
    for (let x = 0; x < 2 * definition.p; x++) {
      for (let y = 0; y < 2 * definition.p; y++) {
        try {
          accepted.push(inHex(affine.fromPoint(affine.toPoint(curve, { x: [x], y: [y] }))).join());
        } catch (error) {
          assert.strictEqual(error.code, 'ERR_POINT');
        }
      }
    }
    const multiple = (_, i) => inHex(coordinatesOf(model, model.multiply(BigInt(i + 1), model.g))).join();
    assert.sameMembers(accepted, Array.from({ length: definition.n - 1 }, multiple));
  });

  it('are (0, 1) for the identity of ed25519, and none for that of a Weierstrass curve', () => {
    const model = reference('ed25519');
    const zero = coordinatesOf(model, model.zero);
    assert.deepEqual(inHex(affine.fromPoint(ed25519.Point.BASE.subtract(ed25519.Point.BASE))), inHex(zero));
    assert.isTrue(affine.toPoint(ed25519, zero).isZero());
    refuses(() => affine.toPoint(ed25519, coordinatesOf(model, [model.p, 1n])), 'ERR_POINT', /x must be below p/);
    for (const point of [p256.Point.ZERO, p256.Point.BASE.subtract(p256.Point.BASE)]) {
      refuses(() => affine.fromPoint(point), 'ERR_POINT', /infinity/);
    }
  });

  it('refuse other curves, types and lengths', () => {
    const { x, y } = affine.fromPoint(p256.Point.BASE);
    refuses(() => affine.fromPoint(ristretto255.Point.BASE), 'ERR_TYPE', /ristretto255 has no coordinates/);
    refuses(() => affine.toPoint(ristretto255, { x, y }), 'ERR_TYPE', /ristretto255 has no coordinates/);
    refuses(() => affine.toPoint(x25519, { x, y }), 'ERR_TYPE', /curve must/);
    refuses(() => affine.fromPoint(p256.Scalar.from(1)), 'ERR_TYPE', /point must be/);
    refuses(() => affine.toPoint(p256), 'ERR_TYPE', /coordinates\.x must/);
    refuses(() => affine.toPoint(p256, { x, y: y.subarray(1) }), 'ERR_LENGTH', /coordinates\.y must be 32 bytes/);
  });
});
