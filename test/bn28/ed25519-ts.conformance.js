'use strict';

const { createHash } = require('node:crypto');
const { makeED } = require('@privacyresearch/ed25519-ts');
const { assert } = require('chai');
const bn28 = require('../../lib/bn28');
const vectors = require('../helpers/vectors');

const bytes = (hex) => new Uint8Array(Buffer.from(hex, 'hex'));
const hex = (data) => Buffer.from(data).toString('hex');
const sha512 = { digest: (data) => new Uint8Array(createHash('sha512').update(data).digest()) };

describe("ed25519-ts, unchanged, with bn28 in JSBI's place", () => {
  it("reproduces and verifies RFC 8032's signatures", async () => {
    const ed = makeED(bn28, sha512);
    const { cases } = vectors.load('ed25519');
    assert.isAtLeast(cases.length, 5);
    for (const { secretKey, publicKey, message, signature } of cases) {
      assert.strictEqual(hex(await ed.getPublicKey(bytes(secretKey))), publicKey);
      assert.strictEqual(hex(await ed.sign(bytes(message), bytes(secretKey))), signature);
    }
    for (const { publicKey, message, signature } of cases.slice(0, 16)) {
      assert.isTrue(await ed.verify(bytes(signature), bytes(message), bytes(publicKey)));
      assert.isFalse(await ed.verify(bytes(signature), bytes(`${message}00`), bytes(publicKey)));
    }
  });
});
