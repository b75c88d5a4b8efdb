'use strict';

// NaCl's C interface to X25519, boxes and signatures.

var buffers = require('../buffers');
var ecc28 = require('ecc28/lib/api/nacl');
var random = require('../random');
var symmetric = require('./symmetric');

/** @typedef {buffers.List} List */

var read = buffers.read,
  write = buffers.write;

var SIGNATURE_LENGTH = 64;

/** @type {(publicKey: List, secretKey: List) => List} */
function boxKey(publicKey, secretKey) {
  return ecc28.boxKey(read(secretKey, 0, 32), read(publicKey, 0, 32));
}

/** @type {(out: List, scalar: List, point: List) => number} */
exports.crypto_scalarmult = function (out, scalar, point) {
  return write(out, 0, ecc28.x25519(read(scalar, 0, 32), read(point, 0, 32)));
};

/** @type {(out: List, scalar: List) => number} */
exports.crypto_scalarmult_base = function (out, scalar) {
  return write(out, 0, ecc28.x25519PublicKey(read(scalar, 0, 32)));
};

/** @type {(out: List, publicKey: List, secretKey: List) => void} */
exports.crypto_box_beforenm = function (out, publicKey, secretKey) {
  write(out, 0, boxKey(publicKey, secretKey));
};

exports.crypto_box_afternm = symmetric.crypto_secretbox;

/** @type {(out: List, padded: List, length: number, nonce: List, publicKey: List, secretKey: List) => number} */
exports.crypto_box = function (out, padded, length, nonce, publicKey, secretKey) {
  return symmetric.crypto_secretbox(out, padded, length, nonce, boxKey(publicKey, secretKey));
};

/** @type {(out: List, padded: List, length: number, nonce: List, publicKey: List, secretKey: List) => number} */
exports.crypto_box_open = function (out, padded, length, nonce, publicKey, secretKey) {
  return symmetric.crypto_secretbox_open(out, padded, length, nonce, boxKey(publicKey, secretKey));
};

/** @type {(publicKey: List, secretKey: Uint8Array) => number} It writes both. */
exports.crypto_box_keypair = function (publicKey, secretKey) {
  random.fill(secretKey, 32);
  return exports.crypto_scalarmult_base(publicKey, secretKey);
};

/** @type {(out: List, message: List, length: number, secretKey: List) => number} Gives the length written. */
exports.crypto_sign = function (out, message, length, secretKey) {
  write(out, 0, ecc28.sign(read(message, 0, length), read(secretKey, 0, 64)));
  return SIGNATURE_LENGTH + length;
};

/** @type {(publicKey: List, secretKey: Uint8Array, hasSeed?: boolean) => number} It writes both. */
exports.crypto_sign_keypair = function (publicKey, secretKey, hasSeed) {
  if (!hasSeed) random.fill(secretKey, 32);
  var bytes = ecc28.ed25519PublicKey(read(secretKey, 0, 32));
  write(publicKey, 0, bytes);
  return write(secretKey, 32, bytes);
};

/**
 * @param {List} out Receives the message, or as many zeros if the signature is wrong.
 * @param {List} signed
 * @param {number} length
 * @param {List} publicKey
 * @returns {number} The message's length, or -1.
 */
exports.crypto_sign_open = function (out, signed, length, publicKey) {
  if (!(length >= SIGNATURE_LENGTH)) return -1;
  var message = read(signed, SIGNATURE_LENGTH, length - SIGNATURE_LENGTH);
  var isValid = ecc28.verifyVartime(read(signed, 0, SIGNATURE_LENGTH), message, read(publicKey, 0, 32));
  write(out, 0, isValid ? message : new Uint8Array(message.length));
  return isValid ? message.length : -1;
};
