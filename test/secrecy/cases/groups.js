'use strict';

// Scalars, points, tables and ElGamal, on every group.

const { byteLength } = require('../../helpers/integers');
const { orderOf } = require('../secrets');
const { GROUPS, calling, curveOf, pointOf, tableOf, tolerating, traced } = require('./common');

const WIDE = { wide: true };

/** Makes cases whose `prepare` is also given the curve. */
function on(group) {
  return (name, prepare, options) =>
    traced(name, (given) => prepare({ ...given, curve: curveOf(given.ecc, group) }), options);
}

/** A second operand: unrelated, equal, opposite or zero. */
const partner = (secret, value, unrelated) => secret.pick([unrelated, value, value.negate(), value.subtract(value)]);

function scalars(group) {
  const add = on(group);
  const from = (kind, spell) =>
    add(`${group}.Scalar.from ${kind}`, ({ curve, secret, accepts }) =>
      calling(curve.Scalar, 'from', spell(secret.below(orderOf(curve)), orderOf(curve), accepts('length of a number')))
    );
  const digits = (value, n, radix) => value.toString(radix).padStart(n.toString(radix).length, '0');
  return [
    from('decimal text', (value, n, isPadded) => (isPadded ? digits(value, n, 10) : String(value))),
    from('hex text', (value, n) => `0x${digits(value, n, 16)}`),
    from('a BigInt', (value, n) => value + (1n << BigInt(8 * byteLength(n)))),
    from('a number', (value) => 1e9 + Number(value % 1000000000n)),
    add(`${group}.Scalar.from of a Scalar`, ({ curve, secret }) => calling(curve.Scalar, 'from', secret.scalar(curve))),
    add(`${group}.Scalar.fromBytes`, ({ curve, secret, accepts }) => {
      const bytes = secret.scalarOrZero(curve).toBytes();
      if (accepts('range')) return calling(curve.Scalar, 'fromBytes', bytes);
      return tolerating(calling(curve.Scalar, 'fromBytes', secret.pick([bytes, bytes.map(() => 255)])));
    }),
    add(`${group}.Scalar.random`, ({ ecc, curve, secret }) => {
      ecc.utils.setRandomSource(secret.source(curve));
      return calling(curve.Scalar, 'random');
    }),
    ...['add', 'subtract', 'multiply', 'equals'].map((method) =>
      add(`${group}.Scalar#${method}`, ({ curve, secret }) => {
        const k = secret.scalarOrZero(curve);
        return calling(k, method, partner(secret, k, curve.Scalar.random()));
      })
    ),
    ...['negate', 'isZero', 'toBytes', 'toJSON', 'toString'].map((method) =>
      add(`${group}.Scalar#${method}`, ({ curve, secret }) => calling(secret.scalarOrZero(curve), method))
    ),
    add(`${group}.Scalar#invert`, ({ curve, secret }) => calling(secret.scalar(curve), 'invert'))
  ];
}

function points(group) {
  const add = on(group);
  const anyPoint = ({ curve, secret }) => curve.Point.BASE.multiply(secret.scalarOrZero(curve));
  const properPoint = ({ curve, secret, accepts }) =>
    curve.Point.BASE.multiply(accepts('identity') ? secret.scalar(curve) : secret.scalarOrZero(curve));
  return [
    ...['add', 'subtract', 'equals'].map((method) =>
      add(`${group}.Point#${method}`, (given) => {
        const point = anyPoint(given);
        return calling(point, method, partner(given.secret, point, pointOf(given.ecc, group)));
      })
    ),
    ...['double', 'negate', 'isZero'].map((method) =>
      add(`${group}.Point#${method}`, (given) => calling(anyPoint(given), method))
    ),
    add(`${group}.Point#toBytes`, (given) => calling(properPoint(given), 'toBytes')),
    add(`${group}.Point#toBytes uncompressed`, (given) => calling(properPoint(given), 'toBytes', false), WIDE),
    add(`${group}.Point#toJSON`, (given) => calling(properPoint(given), 'toJSON')),
    add(`${group}.Point#multiply of the generator`, ({ curve, secret }) =>
      calling(curve.Point.BASE, 'multiply', secret.scalarOrZero(curve))
    ),
    add(`${group}.Point#multiply of a secret point`, (given) =>
      calling(properPoint(given), 'multiply', given.secret.scalarOrZero(given.curve))
    )
  ];
}

function coordinates(group) {
  if (group === 'ristretto255') return [];
  const add = (name, prepare) =>
    on(group)(`affine.${name} on ${group}`, prepare, { wide: !['p256', 'ed25519'].includes(group) });
  const secretPoint = ({ curve, secret }) => curve.Point.BASE.multiply(secret.scalar(curve));
  return [
    add('fromPoint', (given) => calling(given.ecc.affine, 'fromPoint', secretPoint(given))),
    add('toPoint', (given) => {
      const { affine } = given.ecc;
      return calling(affine, 'toPoint', given.curve, affine.fromPoint(secretPoint(given)));
    })
  ];
}

function tables(group) {
  const add = on(group);
  const shaped = (tables, teeth, wide) =>
    add(
      `${group}.precompute().multiply with ${tables} tables of ${teeth} teeth`,
      ({ ecc, curve, secret }) =>
        calling(tableOf(ecc, group, { tables, teeth }), 'multiply', secret.scalarOrZero(curve)),
      { wide }
    );
  return [
    shaped(3, 4, false),
    shaped(1, 1, true),
    shaped(2, 7, true),
    shaped(64, 2, true),
    add(`${group}.precompute().multiplyMany`, ({ ecc, curve, secret }) => {
      const k = secret.scalarOrZero(curve);
      return calling(tableOf(ecc, group), 'multiplyMany', [k, partner(secret, k, curve.Scalar.random())]);
    }),
    // The secrets include zero, whose last step meets the identity, and lanes that are equal or opposite.
    add(
      `${group}.precompute().multiplyMany in lock step`,
      ({ ecc, curve, secret }) => {
        const k = secret.scalarOrZero(curve);
        const others = Array(55).fill(partner(secret, k, curve.Scalar.random()));
        return calling(tableOf(ecc, group, { tables: 19, teeth: 4 }), 'multiplyMany', [k, ...others]);
      },
      { wide: group !== 'p28224' }
    )
  ];
}

function elgamal(group) {
  const wide = !['p28224', 'ed25519', 'ristretto255'].includes(group);
  const add = (name, prepare) => on(group)(`elgamal.${name} on ${group}`, prepare, { wide });
  const value = (secret) => Number(secret.below(1n << 32n));
  const ciphertext = ({ ecc, curve, secret }) =>
    ecc.elgamal.encrypt(tableOf(ecc, group), value(secret), secret.scalar(curve));
  return [
    add('keygen', ({ ecc, curve, secret }) => {
      ecc.utils.setRandomSource(secret.source(curve));
      return calling(ecc.elgamal, 'keygen', curve);
    }),
    add('encrypt to a point', ({ ecc, curve, secret }) =>
      calling(ecc.elgamal, 'encrypt', pointOf(ecc, group), value(secret), secret.scalar(curve))
    ),
    add('encrypt to a table', ({ ecc, curve, secret }) => {
      const table = tableOf(ecc, group);
      ecc.utils.setRandomSource(secret.source(curve));
      return calling(ecc.elgamal, 'encrypt', table, value(secret));
    }),
    add('add', (given) => {
      const [one, other] = [ciphertext(given), ciphertext(given)];
      return calling(given.ecc.elgamal, 'add', one, other);
    }),
    add('rerandomize', (given) => {
      const { ecc, curve, secret } = given;
      return calling(ecc.elgamal, 'rerandomize', tableOf(ecc, group), ciphertext(given), secret.scalar(curve));
    }),
    add('decrypt', ({ ecc, curve, secret, accepts }) => {
      const { Point, Scalar } = curve;
      const [key, r] = [secret.scalar(curve), Scalar.from(12345)];
      const total = Scalar.from(accepts('total') ? 5 : secret.pick([5, 0]));
      const [alpha, beta] = [r, r.multiply(key).add(total)].map((k) => Point.BASE.multiply(k));
      return calling(ecc.elgamal, 'decrypt', key, { alpha: Point.fromBytes(alpha.toBytes()), beta }, 8);
    })
  ];
}

/** These must show a difference. */
function controls(group) {
  const add = on(group);
  const multiplying = (name, subject) =>
    add(name, (given) => calling(subject(given), 'multiplyVartime', given.secret.scalar(given.curve)));
  return [
    multiplying(`${group}.Point#multiplyVartime of the generator`, ({ curve }) => curve.Point.BASE),
    multiplying(`${group}.Point#multiplyVartime of a point`, ({ ecc }) => pointOf(ecc, group)),
    multiplying(`${group}.precompute().multiplyVartime`, ({ ecc }) => tableOf(ecc, group)),
    add(`${group}.Point.multiScalarVartime`, ({ ecc, curve, secret }) =>
      calling(curve.Point, 'multiScalarVartime', [pointOf(ecc, group)], [secret.scalar(curve)])
    )
  ];
}

exports.CASES = GROUPS.flatMap((group) =>
  [scalars, points, coordinates, tables, elgamal].flatMap((make) => make(group))
);
exports.CONTROLS = GROUPS.flatMap(controls);
