'use strict';

// Bytes, and the 256-bit big-endian numbers in them. Nothing here branches on a byte's value, so it may be a secret.

var HAS_TYPED_ARRAYS = typeof Uint8Array !== 'undefined';

/**
 * tiny-secp256k1 takes only this realm's Uint8Array. An engine that has none uses plain arrays, as ecc28 does there.
 * @param {unknown} value
 * @param {number} length
 * @returns {boolean}
 */
exports.isBytes = function (value, length) {
  if (HAS_TYPED_ARRAYS) return value instanceof Uint8Array && value.length === length;
  if (!Array.isArray(value) || value.length !== length) return false;
  for (var i = 0; i < length; i++) {
    if (typeof value[i] !== 'number' || (value[i] & 255) !== value[i]) return false;
  }
  return true;
};

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} end At most bytes.length.
 * @returns {Uint8Array} A copy.
 */
exports.slice = function (bytes, start, end) {
  var copy = HAS_TYPED_ARRAYS ? new Uint8Array(end - start) : [];
  for (var i = start; i < end; i++) copy[i - start] = bytes[i];
  return /** @type {Uint8Array} */ (copy);
};

/**
 * @param {Uint8Array} bytes
 * @param {number} start Where the number's 32 bytes begin.
 * @param {Uint8Array} limit 32 bytes.
 * @returns {number} 1 if the number is below the limit, else 0: the borrow that their difference leaves.
 */
exports.isBelow = function (bytes, start, limit) {
  for (var i = 31, borrow = 0; i >= 0; i--) borrow = (bytes[start + i] - limit[i] - borrow) >>> 31;
  return borrow;
};

/**
 * @param {Uint8Array} bytes
 * @param {number} start Where the number's 32 bytes begin.
 * @returns {number} 1 if the number is not zero, else 0.
 */
exports.isNonZero = function (bytes, start) {
  for (var i = 0, bits = 0; i < 32; i++) bits |= bytes[start + i];
  return (bits + 255) >> 8;
};
