'use strict';

// No release of tiny-secp256k1 holds its fixtures. The conformance folder has a selection of those for ECDSA.

const { assert } = require('chai');
const { fromHex, toHex } = require('../../../lib/utils');
const { load } = require('../../helpers/vectors');
const ecc = require('./drop-in');
const { N } = require('./edges');

describe('the drop-in for tiny-secp256k1', () => {
  it("passes tiny-secp256k1's ECDSA fixtures", () => {
    const { cases } = load('ecdsa-secp256k1');
    assert.isNotEmpty(cases);
    for (const row of cases) {
      const [key, hash, signature] = [row.secretKey, row.digest, row.signature].map(fromHex);
      assert.equal(toHex(ecc.sign(hash, key)), row.signature);
      const recoverable = ecc.signRecoverable(hash, key);
      assert.deepEqual(recoverable.signature, signature);
      for (const compressed of [true, false]) {
        const point = ecc.pointFromScalar(key, compressed);
        assert.isTrue(ecc.verify(hash, point, signature, true));
        assert.isFalse(ecc.verify(hash.with(31, hash[31] ^ 1), point, signature));
        assert.deepEqual(ecc.recover(hash, signature, recoverable.recoveryId, compressed), point);
      }
    }
  });

  it("passes BIP 340's vectors, and throws for those that tiny-secp256k1's checks refuse", () => {
    const { cases } = load('schnorr-bip340');
    assert.isNotEmpty(cases);
    for (const row of cases) {
      const [hash, x, signature] = [row.message, row.publicKey, row.signature].map(fromHex);
      const verify = () => ecc.verifySchnorr(hash, x, signature);
      if (hash.length !== 32) {
        assert.throws(verify, TypeError, 'Expected Hash');
      } else if (row.signature.match(/.{64}/g).some((half) => BigInt(`0x${half}`) >= N)) {
        assert.throws(verify, TypeError, 'Expected Signature');
      } else if (/^public key/.test(row.comment)) {
        assert.throws(verify, TypeError, 'Expected Point');
      } else {
        assert.equal(verify(), row.valid, row.comment);
      }
      if (!row.secretKey || hash.length !== 32) continue;
      assert.equal(toHex(ecc.xOnlyPointFromScalar(fromHex(row.secretKey))), row.publicKey);
      assert.equal(toHex(ecc.signSchnorr(hash, fromHex(row.secretKey), fromHex(row.auxRand))), row.signature);
    }
  });
});
