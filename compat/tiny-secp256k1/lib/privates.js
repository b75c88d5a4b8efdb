'use strict';

// Private keys and their tweaks, on ecc28's fixed-sequence scalars. A tweak of zero takes no shortcut.

var Scalar = require('ecc28/lib/secp256k1').Scalar;
var check = require('./check');

/** @typedef {typeof import('../index')} Api */

/**
 * @param {ReturnType<typeof Scalar.fromBytes>} scalar
 * @returns {Uint8Array | null} Null for zero, which is no key. The result shows that branch anyway.
 */
function toKey(scalar) {
  return scalar.isZero() ? null : scalar.toBytes();
}

/** @type {Api['isPrivate']} */
exports.isPrivate = check.isKey;

/** @type {Api['privateAdd']} */
exports.privateAdd = function (key, tweak) {
  check.key(key);
  check.tweak(tweak);
  return toKey(Scalar.fromBytes(key).add(Scalar.fromBytes(tweak)));
};

/** @type {Api['privateSub']} */
exports.privateSub = function (key, tweak) {
  check.key(key);
  check.tweak(tweak);
  return toKey(Scalar.fromBytes(key).subtract(Scalar.fromBytes(tweak)));
};

/** @type {Api['privateNegate']} */
exports.privateNegate = function (key) {
  check.key(key);
  return Scalar.fromBytes(key).negate().toBytes();
};
