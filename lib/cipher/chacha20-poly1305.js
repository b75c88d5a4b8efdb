'use strict';

// AEAD_CHACHA20_POLY1305: RFC 8439 section 2.8.

var chacha20 = require('./chacha20');
var check = require('../support/bytes').check;
var createCipher = require('./authenticated').createCipher;
var poly1305 = require('./poly1305').poly1305;
var wordsOf = require('./words');

/**
 * @param {unknown} key
 * @returns {import('./authenticated').Algorithm}
 */
function createAlgorithm(key) {
  var keyWords = wordsOf.from(check(key, 'key', 32), 32);

  // Block 0 of the key stream starts with Poly1305's key (section 2.6). The text's blocks count from 1.
  return {
    addKeyStream: function (nonce, words, start, end) {
      chacha20.addKeyStream(keyWords, nonce, 1, words, start, end);
    },
    tag: function (nonce, message) {
      var oneTimeKey = wordsOf.allocate(16);
      chacha20.addKeyStream(keyWords, nonce, 0, oneTimeKey, 0, 16);
      // Each length has 64 bits, of which the upper word stays zero.
      message.words[message.end] = message.aadLength;
      message.words[message.end + 2] = message.textLength;
      return poly1305(oneTimeKey, message.words, 0, 4 * (message.end + 4));
    }
  };
}

/**
 * @param {import('../support/bytes').BytesLike} key 32 bytes.
 * @returns {import('./authenticated').Cipher}
 */
exports.chacha20Poly1305 = function (key) {
  return createCipher(createAlgorithm(key));
};

exports.createAlgorithm = createAlgorithm;
