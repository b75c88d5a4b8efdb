'use strict';

// The drop-in for tiny-secp256k1. Keys, tweaks and extra data are secrets. The points that it is given are public.

const { calling, traced } = require('./common');

const HASH = new Uint8Array(32).fill(7);

/** `argumentsOf` is also given the curve. */
function add(name, argumentsOf, options) {
  const [method] = name.split(' ');
  const prepare = (given) =>
    calling(given.ecc.tinySecp256k1, method, ...argumentsOf({ ...given, curve: given.ecc.secp256k1 }));
  return traced(`tinySecp256k1.${name}`, prepare, options);
}

const keyOf = ({ curve, secret }) => secret.key(curve);

/** The secret itself, zero, k, or -k. With `avoiding`, the next number stands in for the one of that value. */
function tweakFor({ curve, secret }, k, avoiding) {
  const own = secret.scalarOrZero(curve);
  const tweak = secret.pick([own, k, own, own, k.negate(), own, curve.Scalar.from(0)]);
  return (avoiding && tweak.equals(avoiding) ? tweak.add(curve.Scalar.from(1)) : tweak).toBytes();
}

const privateTweak = (name, cancelling) =>
  add(name, (given) => {
    const k = given.secret.scalar(given.curve);
    return [k.toBytes(), tweakFor(given, k, given.accepts('range') && cancelling(k))];
  });

/** The generator, whose y is even, and a tweak for it. So the sum may be a doubling, or have the identity as a term. */
function pointAndTweak(given) {
  const { Point, Scalar } = given.curve;
  return [Point.BASE.toBytes(), tweakFor(given, Scalar.from(1), given.accepts('identity') && Scalar.from(-1))];
}

function xAndTweak(given) {
  const [point, tweak] = pointAndTweak(given);
  return [point.slice(1), tweak];
}

const signing = ['sign', 'signRecoverable', 'signSchnorr'].flatMap((name) => [
  add(`${name} with extra data`, (given) => [HASH, keyOf(given), given.secret.bytes(32)]),
  add(name, (given) => [HASH, keyOf(given)], { wide: true })
]);

exports.CASES = [
  // Zero and the numbers from n up have the trace of a key.
  add('isPrivate', ({ secret }) => [secret.bytes(32)]),
  add('privateNegate', (given) => [keyOf(given)]),
  privateTweak('privateAdd', (k) => k.negate()),
  privateTweak('privateSub', (k) => k),
  add('pointFromScalar', (given) => [keyOf(given)]),
  add('pointFromScalar uncompressed', (given) => [keyOf(given), false], { wide: true }),
  add('xOnlyPointFromScalar', (given) => [keyOf(given)]),
  add('pointAddScalar', pointAndTweak),
  add('pointMultiply', ({ curve, secret, accepts }) => [
    curve.Point.BASE.toBytes(),
    (accepts('identity') ? secret.scalar(curve) : secret.scalarOrZero(curve)).toBytes()
  ]),
  add('xOnlyPointAddTweak', xAndTweak),
  add('xOnlyPointAddTweakCheck', (given) => {
    const [x, tweak] = xAndTweak(given);
    return [x, tweak, given.ecc.tinySecp256k1.xOnlyPointAddTweak(x, tweak)?.xOnlyPubkey ?? x];
  }),
  ...signing
];
