'use strict';

// NaCl's C interface to streams, tags, secret boxes and hashes. A status is 0 for success and -1 for failure.

var buffers = require('../buffers');
var ecc28 = require('ecc28/lib/api/nacl');

/** @typedef {buffers.List} List */

var read = buffers.read,
  write = buffers.write;

/** In this interface a plaintext has 32 zeros before it, and a sealed message 16. */
var PLAIN_AT = 32,
  SEALED_AT = 16;

/**
 * @param {number} nonceLength 8 for Salsa20, 24 for XSalsa20.
 * @returns {(out: List, outAt: number, text: List | null, textAt: number, length: number, nonce: List, key: List) =>
 *   number} A text of null stands for zeros.
 */
function streamXor(nonceLength) {
  return function (out, outAt, text, textAt, length, nonce, key) {
    var input = text ? read(text, textAt, length) : new Uint8Array(length);
    return write(out, outAt, ecc28.addKeyStream(read(key, 0, 32), read(nonce, 0, nonceLength), input));
  };
}

/**
 * @param {number} nonceLength
 * @returns {(out: List, outAt: number, length: number, nonce: List, key: List) => number}
 */
function stream(nonceLength) {
  var xor = streamXor(nonceLength);
  return function (out, outAt, length, nonce, key) {
    return xor(out, outAt, null, 0, length, nonce, key);
  };
}

/**
 * @param {number} length
 * @returns {(a: List, aAt: number, b: List, bAt: number) => number}
 */
function comparison(length) {
  return function (a, aAt, b, bAt) {
    return +ecc28.equal(read(a, aAt, length), read(b, bAt, length)) - 1;
  };
}

var verify16 = comparison(16);

/** @type {(text: List, textAt: number, length: number, key: List) => List} */
function tagOf(text, textAt, length, key) {
  return ecc28.poly1305(read(key, 0, 32), read(text, textAt, length));
}

/** @type {(out: List, input: List, key: List, constant: List) => void} */
exports.crypto_core_hsalsa20 = function (out, input, key, constant) {
  write(out, 0, ecc28.hsalsa20(read(key, 0, 32), read(input, 0, 16), read(constant, 0, 16)));
};

exports.crypto_stream_xor = streamXor(24);
exports.crypto_stream = stream(24);
exports.crypto_stream_salsa20_xor = streamXor(8);
exports.crypto_stream_salsa20 = stream(8);

/** @type {(out: List, outAt: number, text: List, textAt: number, length: number, key: List) => number} */
exports.crypto_onetimeauth = function (out, outAt, text, textAt, length, key) {
  return write(out, outAt, tagOf(text, textAt, length, key));
};

/** @type {(tag: List, tagAt: number, text: List, textAt: number, length: number, key: List) => number} */
exports.crypto_onetimeauth_verify = function (tag, tagAt, text, textAt, length, key) {
  return verify16(tag, tagAt, tagOf(text, textAt, length, key), 0);
};

exports.crypto_verify_16 = verify16;
exports.crypto_verify_32 = comparison(32);

/** @type {(out: List, padded: List, length: number, nonce: List, key: List) => number} */
exports.crypto_secretbox = function (out, padded, length, nonce, key) {
  if (!(length >= PLAIN_AT)) return -1;
  var sealed = ecc28.seal(read(key, 0, 32), read(nonce, 0, 24), read(padded, PLAIN_AT, length - PLAIN_AT));
  write(out, 0, new Uint8Array(SEALED_AT));
  return write(out, SEALED_AT, sealed);
};

/** @type {(out: List, padded: List, length: number, nonce: List, key: List) => number} */
exports.crypto_secretbox_open = function (out, padded, length, nonce, key) {
  if (!(length >= PLAIN_AT)) return -1;
  var plaintext = ecc28.open(read(key, 0, 32), read(nonce, 0, 24), read(padded, SEALED_AT, length - SEALED_AT));
  if (!plaintext) return -1;
  write(out, 0, new Uint8Array(PLAIN_AT));
  return write(out, PLAIN_AT, plaintext);
};

/** @type {(out: List, message: List, length: number) => number} */
exports.crypto_hash = function (out, message, length) {
  return write(out, 0, ecc28.sha512(read(message, 0, length)));
};
