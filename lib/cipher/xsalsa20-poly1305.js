'use strict';

// NaCl's secretbox. The first 32 bytes of XSalsa20's stream are Poly1305's key, and the rest encrypts the text. The tag
// covers the ciphertext alone, and stands before it.
//
// A caller's bytes are copied once, to where they lie in the stream, and all else works on the copy. So what is
// decrypted is what was authenticated even if the caller's memory is shared.

var support = require('../support/bytes');
var error = require('../support/errors').error;
var limits = require('../support/limits');
var poly1305 = require('./poly1305').poly1305;
var salsa20 = require('./salsa20');
var wordsOf = require('./words');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../support/bytes').BytesLike} BytesLike */
/** @typedef {import('./words').Words} Words */

var NONCE_LENGTH = 24;
var TAG_LENGTH = 16;
/** The most bytes of plaintext, as for the other ciphers. */
var MAX_LENGTH = 0x40000000;
/** Where in the stream the text starts, in bytes. The tag is kept just before it. */
var TEXT_AT = 32;
var TAG_AT = TEXT_AT - TAG_LENGTH;

/**
 * @param {Words} key
 * @param {unknown} nonce
 * @returns {Words} The state of the stream's first block.
 */
function start(key, nonce) {
  return salsa20.start(key, wordsOf.from(support.check(nonce, 'nonce', NONCE_LENGTH), NONCE_LENGTH));
}

/**
 * @param {Bytes} bytes
 * @param {number} length The length of bytes.
 * @param {number} at
 * @returns {Words} Whole blocks of 64 bytes, with these bytes at that position and zeros around them.
 */
function inBlocks(bytes, length, at) {
  return wordsOf.load(wordsOf.allocate(((at + length + 63) >> 6) * 16), at, bytes, length);
}

/**
 * @param {Words} key 8 words.
 * @param {unknown} nonce
 * @param {unknown} plaintext
 * @returns {Bytes} The tag, then the ciphertext.
 */
function seal(key, nonce, plaintext) {
  var state = start(key, nonce),
    bytes = support.check(plaintext, 'plaintext');
  var length = limits.check(bytes.length, MAX_LENGTH, 'plaintext', 'bytes');
  var words = inBlocks(bytes, length, TEXT_AT);
  salsa20.addKeyStream(state, words);
  // The zeros before the text have become Poly1305's key.
  var tag = poly1305(words, words, TEXT_AT >> 2, length);
  for (var i = 0; i < 4; i++) words[(TAG_AT >> 2) + i] = tag[i];
  return wordsOf.store(support.allocate(TAG_LENGTH + length), 0, words, TAG_AT, TAG_LENGTH + length);
}

/**
 * Decrypts nothing until the tag holds.
 * @param {Words} key 8 words.
 * @param {unknown} nonce
 * @param {unknown} sealed
 * @returns {Bytes | null} The plaintext, or null unless there is a whole tag and it is right.
 */
function open(key, nonce, sealed) {
  var state = start(key, nonce),
    bytes = support.check(sealed, 'sealed');
  var length = limits.check(bytes.length, MAX_LENGTH + TAG_LENGTH, 'sealed', 'bytes') - TAG_LENGTH;
  if (length < 0) return null;
  var words = inBlocks(bytes, TAG_LENGTH + length, TAG_AT),
    oneTimeKey = wordsOf.allocate(16);
  salsa20.addKeyStream(state, oneTimeKey);
  var tag = poly1305(oneTimeKey, words, TEXT_AT >> 2, length);
  for (var i = 0, difference = 0; i < 4; i++) difference |= words[(TAG_AT >> 2) + i] ^ tag[i];
  if (difference !== 0) return null;
  salsa20.addKeyStream(state, words);
  return wordsOf.store(support.allocate(length), 0, words, TEXT_AT, length);
}

/**
 * The other ciphers take associated data in this place. Ignoring it would leave it unauthenticated.
 * @param {unknown} aad
 * @returns {void}
 */
function refuseAad(aad) {
  if (aad !== undefined) throw error('ERR_TYPE', 'xsalsa20Poly1305 takes no aad: use chacha20Poly1305 or aesGcm');
}

/**
 * @param {BytesLike} key 32 bytes.
 */
exports.xsalsa20Poly1305 = function (key) {
  // The key stays in this closure, where JSON and consoles do not show it.
  var keyWords = wordsOf.from(support.check(key, 'key', 32), 32);
  return {
    /** @type {(nonce: BytesLike, plaintext: BytesLike, aad?: undefined) => Bytes} */
    seal: function (nonce, plaintext, aad) {
      refuseAad(aad);
      return seal(keyWords, nonce, plaintext);
    },

    /** @type {(nonce: BytesLike, sealed: BytesLike, aad?: undefined) => Bytes} */
    open: function (nonce, sealed, aad) {
      refuseAad(aad);
      var plaintext = open(keyWords, nonce, sealed);
      if (plaintext) return plaintext;
      throw error('ERR_VERIFY', 'the message was changed or cut off, or was sealed with another key or nonce');
    }
  };
};

exports.MAX_LENGTH = MAX_LENGTH;
exports.inBlocks = inBlocks;
exports.seal = seal;
exports.open = open;
