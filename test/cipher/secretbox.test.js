'use strict';

const crypto = require('node:crypto');
const util = require('node:util');
const { assert } = require('chai');
const sodium = require('libsodium-wrappers');
const nacl = require('tweetnacl');
const { aead } = require('../../lib');
const { hex } = require('../helpers/integers');
const refuses = require('../helpers/refuses');
const seeded = require('../helpers/seeded');
const size = require('../helpers/size');
const { eachChangedBit } = require('./reference');

const random = seeded(20);
const bytes = (length) => Uint8Array.from(random.bytes(length));
const filled = (value) => (length) => new Uint8Array(length).fill(value);

describe('aead: xsalsa20-poly1305', () => {
  before(() => sodium.ready);

  function assertAgrees(key, nonce, plaintext) {
    const cipher = aead.xsalsa20Poly1305(key);
    const sealed = cipher.seal(nonce, plaintext);
    const same = (a, b, label) => assert.equal(Buffer.compare(a, b), 0, `${label}, ${plaintext.length} bytes`);
    same(sealed, sodium.crypto_secretbox_easy(plaintext, nonce, key), 'libsodium');
    same(sealed, nacl.secretbox(plaintext, nonce, key), 'tweetnacl');
    same(cipher.open(nonce, sealed), plaintext, 'opening');
  }

  for (const [kind, make] of Object.entries({ random: bytes, 'all-ones': filled(255), 'all-zero': filled(0) })) {
    it(`agrees with libsodium and tweetnacl on ${kind} inputs, at every length`, () => {
      for (let length = 0; length <= size.choose(100, 600); length++) assertAgrees(make(32), make(24), make(length));
    });
  }

  it('agrees with them where the counter carries into its next byte', () => {
    const long = crypto.createHash('shake128', { outputLength: size.choose(17000, 4300003) }).digest();
    assertAgrees(bytes(32), bytes(24), long.subarray(1));
  });

  const [key, nonce, plaintext] = [32, 24, 70].map(bytes);
  const sealed = nacl.secretbox(plaintext, nonce, key);

  it('refuses every changed bit of the message, the nonce and the key', () => {
    const cipher = aead.xsalsa20Poly1305(key);
    const refused = (action) => refuses(action, 'ERR_VERIFY', /changed or cut off.*key or nonce/);
    eachChangedBit(sealed, (changed) => refused(() => cipher.open(nonce, changed)));
    eachChangedBit(nonce, (changed) => refused(() => cipher.open(changed, sealed)));
    eachChangedBit(key, (changed) => refused(() => aead.xsalsa20Poly1305(changed).open(nonce, sealed)));
    assert.deepEqual(cipher.open(nonce, sealed), plaintext);
  });

  it('refuses a message that is cut off or lengthened', () => {
    const cipher = aead.xsalsa20Poly1305(key);
    for (let length = 0; length < sealed.length; length++) {
      refuses(() => cipher.open(nonce, sealed.subarray(0, length)), 'ERR_VERIFY', /cut off/);
    }
    refuses(() => cipher.open(nonce, [...sealed, 0]), 'ERR_VERIFY');
  });

  it('refuses any aad, even an empty one', () => {
    const cipher = aead.xsalsa20Poly1305(key);
    for (const aad of [[], [1], null]) {
      refuses(() => cipher.seal(nonce, plaintext, aad), 'ERR_TYPE', /takes no aad/);
      refuses(() => cipher.open(nonce, sealed, aad), 'ERR_TYPE', /takes no aad/);
    }
  });

  it('keeps its own copy of the key, shows none of it, and returns buffers that hold only the result', () => {
    const given = [key, nonce, plaintext, sealed].map((each) => Uint8Array.from(each));
    const cipher = aead.xsalsa20Poly1305(given[0]);
    given[0].fill(0);
    const results = [cipher.seal(given[1], given[2]), cipher.open(given[1], given[3])];
    assert.deepEqual(
      results.map((result) => hex(new Uint8Array(result.buffer))),
      [sealed, plaintext].map(hex)
    );
    assert.deepEqual(given.slice(1).map(hex), [nonce, plaintext, sealed].map(hex));
    assert.equal(JSON.stringify(cipher), '{}');
    assert.notMatch(util.inspect(cipher, { showHidden: true, depth: 9 }), /Array/);
  });

  it('names an argument of the wrong type or length', () => {
    const cipher = aead.xsalsa20Poly1305(key);
    for (const length of [0, 16, 33]) refuses(() => aead.xsalsa20Poly1305(bytes(length)), 'ERR_LENGTH', /^key must/);
    for (const method of ['seal', 'open']) {
      for (const length of [8, 12, 25]) refuses(() => cipher[method](bytes(length), sealed), 'ERR_LENGTH', /^nonce/);
      refuses(() => cipher[method](nonce, 'text'), 'ERR_TYPE', /^(plaintext|sealed) /);
    }
  });

  it('refuses more than 2^30 bytes', () => {
    // Memory that is never touched costs nothing.
    const [cipher, huge] = [aead.xsalsa20Poly1305(key), new Uint8Array(2 ** 30 + 17)];
    refuses(() => cipher.seal(nonce, huge.subarray(16)), 'ERR_LIMIT', /^plaintext .* 1073741824 bytes/);
    refuses(() => cipher.open(nonce, huge), 'ERR_LIMIT', /^sealed /);
  });
});
