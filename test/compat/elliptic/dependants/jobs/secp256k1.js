'use strict';

// The general secp256k1 libraries, on which most wallets are built.

const assert = require('node:assert/strict');
const { messageOf, nodeEcdh } = require('../support');

const ORDER = Buffer.from('fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141', 'hex');

exports.secp256k1 = (library, { a, b, digest }) => {
  const pub = library.publicKeyCreate(a),
    other = library.publicKeyCreate(b, false);
  const { signature, recid } = library.ecdsaSign(digest, a),
    negated = library.publicKeyNegate(pub);
  const noncefn = (message, key, algorithm, data, attempt) => (attempt ? b : ORDER);
  assert.deepEqual(Buffer.from(other), nodeEcdh(b).getPublicKey());
  assert.ok(library.ecdsaVerify(signature, digest, pub));
  return [
    pub,
    signature,
    recid,
    negated,
    library.ecdsaSign(digest, a, { data: b }),
    library.ecdsaSign(digest, a, { noncefn }),
    library.ecdsaVerify(signature, digest, other),
    library.ecdsaRecover(signature, recid, digest),
    library.publicKeyConvert(pub, false),
    library.publicKeyCombine([pub, other, pub]),
    library.publicKeyTweakAdd(pub, b),
    library.publicKeyTweakAdd(pub, Buffer.alloc(32)),
    library.publicKeyTweakMul(pub, b),
    library.publicKeyVerify(Buffer.concat([Buffer.of(2), b])),
    library.ecdh(other, a),
    library.ecdh(other, a, { hashfn: (x, y) => Buffer.concat([x, y]) }, Buffer.alloc(64)),
    library.privateKeyTweakAdd(Buffer.from(a), b),
    library.privateKeyTweakMul(Buffer.from(a), b),
    library.privateKeyNegate(Buffer.from(a)),
    library.signatureNormalize(Buffer.concat([a, b])),
    library.signatureImport(library.signatureExport(signature)),
    messageOf(() => library.publicKeyCombine([pub, negated])),
    messageOf(() => library.ecdsaRecover(signature, 2, digest))
  ];
};

exports['secp256k1-4'] = exports.secp256k1;

exports['secp256k1-3'] = (library, { a, b, digest }) => {
  const pub = library.publicKeyCreate(a),
    other = library.publicKeyCreate(b, false);
  const { signature, recovery } = library.sign(digest, a);
  assert.ok(library.verify(digest, signature, pub));
  return [
    pub,
    other,
    signature,
    library.recover(digest, signature, recovery),
    library.publicKeyTweakAdd(pub, b),
    library.publicKeyTweakMul(pub, b),
    library.publicKeyCombine([pub, other]),
    library.verify(digest, signature, other),
    library.ecdh(other, a),
    library.ecdhUnsafe(other, a, false)
  ];
};

exports['tiny-secp256k1'] = (library, { a, b, digest }) => {
  const pub = library.pointFromScalar(a),
    other = library.pointFromScalar(b, false),
    zero = Buffer.alloc(32);
  const signature = library.sign(digest, a);
  assert.deepEqual(other, nodeEcdh(b).getPublicKey());
  assert.ok(library.verify(digest, pub, signature, true));
  return [
    pub,
    signature,
    library.signWithEntropy(digest, a, b),
    library.verify(digest, other, signature),
    library.isPoint(Buffer.concat([Buffer.of(3), b])),
    library.pointAdd(pub, other),
    library.pointAdd(pub, pub),
    library.pointAdd(pub, Buffer.concat([Buffer.of(pub[0] ^ 1), pub.subarray(1)])),
    library.pointAddScalar(pub, b),
    library.pointCompress(pub, false),
    library.pointMultiply(other, a),
    library.pointMultiply(pub, zero),
    library.privateAdd(a, b),
    library.privateSub(a, b)
  ];
};
