'use strict';

// What each job runs on: two private keys, `a` and `b`, and a digest, of 32 bytes each. The awkward inputs are made for
// secp256k1 and P-256, so a job tries its other curves, which are slow in elliptic, only if `isOrdinary` is set.

const { ec: EC } = require('elliptic');
const seeded = require('../../../helpers/seeded');
const { nodeEcdh } = require('./support');

const secp256k1 = new EC('secp256k1');
const publicKey = (secret, curve) => nodeEcdh(secret, curve).getPublicKey();
const signature = ({ a, digest }) => secp256k1.sign(digest, a, { canonical: true });

// Each finds a result with a leading zero, which shows whether a dependant still gets the padding that it expects.
const RARE = [
  ...['secp256k1', 'prime256v1'].flatMap((curve) => [
    ({ a }) => publicKey(a, curve)[1] === 0,
    ({ a }) => publicKey(a, curve)[33] === 0,
    ({ a, b }) => nodeEcdh(a, curve).computeSecret(publicKey(b, curve))[0] === 0
  ]),
  (input) => signature(input).r.byteLength() < 32,
  (input) => signature(input).s.byteLength() < 32
];

/** The awkward inputs, and then this many ordinary ones. The first is traced, which is slow, so it is a light one. */
module.exports = function inputs(ordinary) {
  const random = seeded(28);

  function draw(zeros = 0) {
    const bytes = () => Buffer.from(random.bytes(32)).fill(0, 0, zeros);
    return { a: bytes(), b: bytes(), digest: bytes() };
  }

  function find(isWanted) {
    let input;
    do input = draw();
    while (!isWanted(input));
    return input;
  }

  const aboveOrder = { ...draw(), digest: Buffer.alloc(32, 255) };
  const awkward = [draw(1), draw(2), draw(31), aboveOrder, ...RARE.map(find)];
  return [...awkward, ...Array.from({ length: ordinary }, () => ({ ...draw(), isOrdinary: true }))];
};
