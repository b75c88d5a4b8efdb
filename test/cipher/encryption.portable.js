'use strict';

// What the browsers run. The tags are OpenSSL's, and each covers the whole ciphertext.

var assert = require('chai').assert;
var library = require('../../lib');
var refuses = require('../helpers/refuses');

var utils = library.utils;

describe('encryption', function () {
  var nonce = utils.fromHex('070000004041424344454647');
  var aad = utils.fromHex('50515253c0c1c2c3c4c5c6c7');
  var plaintext = [];
  while (plaintext.length < 200) plaintext.push(128 + (plaintext.length % 32));

  [
    { aead: 'aes-128-gcm', maker: 'aesGcm', keyLength: 16, tag: '0ff905e6dd06823ca31164cbb1caad64' },
    { aead: 'aes-256-gcm', maker: 'aesGcm', keyLength: 32, tag: '42089e8e9b201e4af1f324eb428cc7f7' },
    { aead: 'chacha20-poly1305', maker: 'chacha20Poly1305', keyLength: 32, tag: 'b368253d4b3278ccfd7df4644bc2a4b2' }
  ].forEach(function (known) {
    it('gives the known answer of ' + known.aead, function () {
      var cipher = library.aead[known.maker](plaintext.slice(0, known.keyLength));
      var sealed = cipher.seal(nonce, plaintext, aad);
      assert.equal(utils.toHex(sealed).slice(400), known.tag);
      assert.isTrue(utils.equal(cipher.open(nonce, sealed, aad), plaintext));
    });
  });

  it("gives libsodium's answer of xsalsa20-poly1305", function () {
    var cipher = library.aead.xsalsa20Poly1305(plaintext.slice(0, 32));
    var sealed = cipher.seal(plaintext.slice(8, 32), plaintext);
    assert.equal(utils.toHex(sealed).slice(0, 32), '6998893edc7503658c9cc3496705e30e');
    assert.isTrue(utils.equal(cipher.open(plaintext.slice(8, 32), sealed), plaintext));
  });

  ['x25519', 'p256'].forEach(function (name) {
    it('reaches a fresh key on ' + name + ', and no other', function () {
      var suite = library.hpke.suite({ curve: library[name] });
      var pair = suite.keygen();
      var sealed = suite.seal(pair.publicKey, plaintext);
      assert.isTrue(utils.equal(suite.open(pair.secretKey, sealed.enc, sealed.ciphertext), plaintext));
      refuses(function () {
        suite.open(suite.keygen().secretKey, sealed.enc, sealed.ciphertext);
      }, 'ERR_VERIFY');
    });
  });
});
