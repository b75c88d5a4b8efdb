'use strict';

// For each kind of argument, the values at which tiny-secp256k1 changes its answer. Each list has `right` ones, which
// pass the checks, and `wrong` ones.

const vm = require('node:vm');
const real = require('tiny-secp256k1');
const { toBytes } = require('../../helpers/integers');
const seeded = require('../../helpers/seeded');

const N = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
const P = 2n ** 256n - 2n ** 32n - 977n;
const MAX = 2n ** 256n - 1n;

const random = seeded(14);
const word = (value) => Uint8Array.from(toBytes(value, 32));
const join = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
const randomWord = () => Uint8Array.from(random.bytes(32));

const isX = (x) => real.isXOnlyPoint(word(x));
const first = (start, step, test) => (test(start) ? start : first(start + step, step, test));

/** Right bytes in the wrong container, or one too few or too many, and values that are no bytes at all. */
const misshapen = (bytes) => [
  bytes.subarray(1),
  join(bytes, [0]),
  new Uint8Array(0),
  [...bytes],
  Int8Array.from(bytes),
  Uint8ClampedArray.from(bytes),
  vm.runInNewContext('Uint8Array').from(bytes),
  bytes.slice().buffer,
  Buffer.from(bytes).toString('hex'),
  null,
  undefined,
  1
];

/** A Buffer that starts inside its memory. */
const inside = (bytes) => Buffer.from(join([9, 9, 9], bytes, [9])).subarray(3, -1);

const KEY = randomWord();
const IN_RANGE = [
  ...[1n, 2n, N - 1n, N - 2n, (N - 1n) / 2n, (N + 1n) / 2n, N - 256n, 1n << 248n].map(word),
  inside(KEY),
  real.privateNegate(KEY)
];
const TOO_LARGE = [N, N + 1n, N + 256n, P, MAX].map(word);

const keys = { right: IN_RANGE, wrong: [word(0n), ...TOO_LARGE, ...misshapen(KEY)] };
const tweaks = { right: [word(0n), ...IN_RANGE], wrong: [...TOO_LARGE, ...misshapen(KEY)] };
const hashes = { right: [...[0n, 1n, N - 1n, N, N + 1n, MAX].map(word), inside(randomWord())], wrong: misshapen(KEY) };
const extras = {
  right: [undefined, word(0n), word(MAX), inside(randomWord())],
  wrong: [true, false, ...misshapen(KEY).filter((value) => value !== undefined)]
};

const G = real.pointFromScalar(word(1n), false);
const NO_X = first(1n, 1n, (x) => !isX(x));
const X_ABOVE_ORDER = first(N, 1n, isX);
// The points (1, y) and (x, 1) leave room for a coordinate that is too large by p.
const AT_X_1 = real.pointCompress(join([2], word(1n)), false);
const AT_Y_1 = join([4], word(0x1fe1e5ef3fceb5c135ab7741333ce5a6e80d68167653f6b2b24bcbcfaaaff507n), word(1n));
const tagged = (tag, point) => join([tag], point.subarray(1));
const hybrid = (point) => tagged(6 + (point[64] & 1), point);

// G and -G, and so on: sums that are the identity, or doublings, and tweaks that cancel a key.
const MULTIPLES = [word(1n), word(N - 1n), KEY, real.privateNegate(KEY)].map((key) => real.pointFromScalar(key, false));
const WRONG_XS = [0n, NO_X, P - 1n, P, P + 1n, MAX].map(word);

const points = {
  right: [
    ...MULTIPLES.flatMap((point) => [real.pointCompress(point, true), point, hybrid(point)]),
    inside(hybrid(AT_X_1)),
    AT_Y_1,
    inside(join([3], word(X_ABOVE_ORDER)))
  ],
  wrong: [
    ...WRONG_XS.map((x) => join([2], x)),
    ...[0, 1, 4, 6, 7].map((tag) => tagged(tag, G.subarray(0, 33))),
    ...[0, 2, 3, 5, 7, 0x86].map((tag) => tagged(tag, G)),
    tagged(6, MULTIPLES[1]),
    ...[4, 6].map((tag) => join([tag], G.subarray(1, 33), word(2n))),
    join([4], word(P + 1n), AT_X_1.subarray(33)),
    join(AT_Y_1.subarray(0, 33), word(P + 1n)),
    ...[1, 33, 65].map((length) => new Uint8Array(length)),
    tagged(4, new Uint8Array(65)),
    G.slice(1, 33),
    word(NO_X),
    ...misshapen(G)
  ]
};

const xs = {
  right: [word(1n), word(2n), KEY]
    .map((key) => real.xOnlyPointFromScalar(key))
    .concat([word(1n), inside(word(X_ABOVE_ORDER)), word(first(P - 1n, -1n, isX))]),
  wrong: [...WRONG_XS, G, real.pointCompress(G, true), ...misshapen(G.slice(1, 33))]
};

// Recovery tells apart whether r is an x, whether r + n is one, and whether r + n is below p.
const SMALL_RS = [true, false].flatMap((a) =>
  [true, false].map((b) => first(1n, 1n, (r) => isX(r) === a && isX(r + N) === b))
);
const RS = [...[0n, ...SMALL_RS, P - N - 1n, P - N, N - 1n].map(word), G.slice(1, 33)];
const SIGNED = real.sign(word(1n), word(1n));

const signatures = {
  right: [
    inside(SIGNED),
    real.signSchnorr(word(1n), word(1n)),
    ...RS.flatMap((r) => [0n, 1n, N - 1n].map((s) => join(r, word(s))))
  ],
  wrong: [...TOO_LARGE.flatMap((large) => [join(large, word(1n)), join(word(1n), large)]), ...misshapen(SIGNED)]
};

const flags = { right: [undefined, true, false, null, 1], wrong: [] };
const parities = { right: [undefined, 0, 1, -0], wrong: [2, -1, 0.5, true, '1', null] };
const recoveryIds = { right: [0, 1, 2, 3, -0], wrong: [4, -1, 27, 1.5, 2 ** 32, NaN, '1', 1n, true, null, undefined] };

/** Every function, with the kinds of its arguments. */
const FUNCTIONS = {
  __initializeContext: [],
  isPrivate: [keys],
  privateAdd: [keys, tweaks],
  privateSub: [keys, tweaks],
  privateNegate: [keys],
  isPoint: [points],
  isPointCompressed: [points],
  pointFromScalar: [keys, flags],
  pointCompress: [points, flags],
  pointAdd: [points, points, flags],
  pointAddScalar: [points, tweaks, flags],
  pointMultiply: [points, tweaks, flags],
  isXOnlyPoint: [xs],
  xOnlyPointFromScalar: [keys],
  xOnlyPointFromPoint: [points],
  xOnlyPointAddTweak: [xs, tweaks],
  xOnlyPointAddTweakCheck: [xs, tweaks, xs, parities],
  sign: [hashes, keys, extras],
  signRecoverable: [hashes, keys, extras],
  verify: [hashes, points, signatures, flags],
  recover: [hashes, signatures, recoveryIds, flags],
  signSchnorr: [hashes, keys, extras],
  verifySchnorr: [hashes, xs, signatures]
};

module.exports = { FUNCTIONS, N, RS, SMALL_RS, word, join, hybrid };
