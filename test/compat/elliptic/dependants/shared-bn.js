'use strict';

// Jobs for a small project, in which npm gives a dependant and elliptic one copy of bn.js. These dependants then rely
// on `instanceof BN` for a point's coordinates.

const { assertTellsApart, hex } = require('./support');

// bsv pins bn.js 4.11.9, the oldest that elliptic accepts.
exports.bsv = async ({ PrivateKey, crypto: { ECDSA, Signature } }, { a, b, digest }) => {
  const key = new PrivateKey(hex(a)),
    { r, s } = ECDSA.sign(digest, key),
    rebuilt = new Signature(r, s);
  await assertTellsApart((signed) => ECDSA.verify(signed, rebuilt, key.publicKey), digest, b);
  return rebuilt.toString();
};

exports['sm.js'] = ({ sm2: { SM2KeyPair } }, { a }) => new SM2KeyPair(new SM2KeyPair(null, hex(a)).pub).toString();
