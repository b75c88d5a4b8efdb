'use strict';

// The checks that need no curve arithmetic. Callers compare tiny-secp256k1's errors, so these have its class and its
// texts, and every function makes its checks in the same order: all of these first, and only then decodes a point.

var utils = require('ecc28/lib/utils');
var bytes = require('./bytes');

var ORDER = utils.fromHex('fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141');

var MESSAGES = {
  key: 'Expected Private',
  point: 'Expected Point',
  tweak: 'Expected Tweak',
  hash: 'Expected Hash',
  signature: 'Expected Signature',
  extraData: 'Expected Extra Data (32 bytes)',
  parity: 'Expected Parity (1 | 0)',
  recoveryId: 'Bad Recovery Id'
};

/**
 * @param {keyof typeof MESSAGES} argument The kind of argument that is wrong.
 * @returns {TypeError}
 */
function refusal(argument) {
  return new TypeError(MESSAGES[argument]);
}

/**
 * @param {Uint8Array} key
 * @returns {boolean} Whether it is from 1 to n - 1. The time shows no more than that.
 */
function isKey(key) {
  return bytes.isBytes(key, 32) && (bytes.isNonZero(key, 0) & bytes.isBelow(key, 0, ORDER)) === 1;
}

/** @type {(key: Uint8Array) => void} */
exports.key = function (key) {
  if (!isKey(key)) throw refusal('key');
};

/** @type {(tweak: Uint8Array) => void} Zero is a tweak. */
exports.tweak = function (tweak) {
  if (!bytes.isBytes(tweak, 32) || !bytes.isBelow(tweak, 0, ORDER)) throw refusal('tweak');
};

/** @type {(point: Uint8Array) => void} An x-only key passes, and is refused when it is decoded, after other checks. */
exports.pointLength = function (point) {
  if (!bytes.isBytes(point, 33) && !bytes.isBytes(point, 65) && !bytes.isBytes(point, 32)) throw refusal('point');
};

/** @type {(x: Uint8Array) => void} */
exports.xOnlyLength = function (x) {
  if (!bytes.isBytes(x, 32)) throw refusal('point');
};

/** @type {(hash: Uint8Array) => void} */
exports.hash = function (hash) {
  if (!bytes.isBytes(hash, 32)) throw refusal('hash');
};

/** @type {(extraData: Uint8Array | undefined) => void} */
exports.extraData = function (extraData) {
  if (extraData !== undefined && !bytes.isBytes(extraData, 32)) throw refusal('extraData');
};

/** @type {(signature: Uint8Array) => void} Both halves must be below n, even a Schnorr signature's r. Zero passes. */
exports.signature = function (signature) {
  if (!bytes.isBytes(signature, 64) || !bytes.isBelow(signature, 0, ORDER) || !bytes.isBelow(signature, 32, ORDER)) {
    throw refusal('signature');
  }
};

/** @type {(parity: unknown) => void} */
exports.parity = function (parity) {
  if (parity !== undefined && parity !== 0 && parity !== 1) throw refusal('parity');
};

/** @type {(recoveryId: unknown) => void} */
exports.recoveryId = function (recoveryId) {
  if (typeof recoveryId !== 'number' || (recoveryId & 3) !== recoveryId) throw refusal('recoveryId');
};

exports.refusal = refusal;
exports.isKey = isKey;
