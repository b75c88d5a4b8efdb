'use strict';

const { assert } = require('chai');
const { defineCurve, hash, oprf, p256, p521, secp256k1, utils } = require('../../lib');
const elliptic = require('../compat/elliptic/drop-in');
const refuses = require('../helpers/refuses');

const SIZES = { sha224: 28, sha256: 32, sha384: 48, sha512: 64 };
const key = (length) => new Uint8Array(length).fill(1);

// A loop with no bound would hang the test run, so the hash itself gives up in the end.
function breakHashes(byte) {
  let calls = 0;
  for (const [name, size] of Object.entries(SIZES)) {
    hash.use(name, () => (++calls > 1e6 ? assert.fail('the loop does not end') : new Uint8Array(size).fill(byte)));
  }
}

describe('a search that cannot succeed', () => {
  afterEach(() => {
    for (const name of Object.keys(SIZES)) hash.use(name, null);
    utils.setRandomSource(null);
  });

  for (const byte of [0, 255]) {
    it(`ends ECDSA's signing, with a hash of ${byte}s`, () => {
      breakHashes(byte);
      for (const [curve, width] of [
        [p256, 32],
        [secp256k1, 32],
        [p521, 66]
      ]) {
        refuses(() => curve.sign([1], key(width)), 'ERR_ENGINE', /hash\.use/);
      }
      for (const name of ['p256', 'ed25519']) {
        refuses(() => new elliptic.ec(name).sign([1], [7]), 'ERR_ENGINE', /hash\.use/);
      }
    });
  }

  it("ends the drop-in's key generation", () => {
    breakHashes(255);
    refuses(() => new elliptic.ec('p256').genKeyPair({ entropy: key(32) }), 'ERR_ENGINE', /hash\.use/);
  });

  it("ends an OPRF's key derivation, and the drawing of a scalar", () => {
    breakHashes(0);
    refuses(() => oprf.p256.oprf.deriveKeyPair(key(32), []), 'ERR_RANGE');
    utils.setRandomSource((length) => new Uint8Array(length));
    refuses(() => p256.keygen(), 'ERR_NO_RANDOM');
  });

  it('does not start on a composite modulus that a broken hash lets through', () => {
    breakHashes(0);
    const definition = { name: 'composite', p: 1729, a: 1, b: 1, n: 1733, gx: 0, gy: 1 };
    refuses(() => defineCurve(definition), 'ERR_RANGE', /p must be a prime/);
  });
});
