'use strict';

var error = require('./errors').error;

/** @typedef {Uint8Array | number[]} Bytes */

var HAS_TYPED_ARRAYS = typeof Uint8Array !== 'undefined';

/**
 * @param {number} length
 * @returns {Bytes} Zeros, in a Uint8Array where the engine has one. A plain array does not wrap what
 *   is stored in it, so writers mask with 255.
 */
function allocate(length) {
  if (HAS_TYPED_ARRAYS) return new Uint8Array(length);
  var bytes = [];
  for (var i = 0; i < length; i++) bytes.push(0);
  return bytes;
}

/**
 * @param {unknown} value
 * @returns {boolean} True for a Uint8Array of any realm, and for a Buffer.
 */
function isByteArray(value) {
  if (HAS_TYPED_ARRAYS && value instanceof Uint8Array) return true;
  return Object.prototype.toString.call(value) === '[object Uint8Array]';
}

/**
 * Checks a bytes argument. The result is the caller's own object: never change or keep it.
 * @param {unknown} value
 * @param {string} name The argument's name, for the error.
 * @param {number} [length] The only length allowed.
 * @returns {Bytes}
 */
function check(value, name, length) {
  if (Array.isArray(value)) {
    for (var i = 0; i < value.length; i++) {
      if (typeof value[i] !== 'number' || (value[i] & 255) !== value[i]) {
        throw error('ERR_TYPE', name + '[' + i + '] must be an integer from 0 to 255');
      }
    }
  } else if (!isByteArray(value)) {
    throw error('ERR_TYPE', name + ' must be a Uint8Array, a Buffer or an array of bytes' +
      (typeof value === 'string' ? ': convert text with utils.fromHex or utils.fromUtf8' : ''));
  }
  var bytes = /** @type {Bytes} */ (value);
  if (length !== undefined && bytes.length !== length) {
    throw error('ERR_LENGTH', name + ' must be ' + length + ' bytes, not ' + bytes.length);
  }
  return bytes;
}

/**
 * @param {Bytes} bytes
 * @param {number} start
 * @param {number} end At most bytes.length.
 * @returns {Bytes} A copy.
 */
function slice(bytes, start, end) {
  var copy = allocate(end - start);
  for (var i = start; i < end; i++) copy[i - start] = bytes[i];
  return copy;
}

/**
 * @param {Bytes} bytes
 * @returns {Bytes} A copy in the other byte order.
 */
function reverse(bytes) {
  var copy = allocate(bytes.length);
  for (var i = 0; i < bytes.length; i++) copy[i] = bytes[bytes.length - 1 - i];
  return copy;
}

/**
 * @param {Bytes[]} parts
 * @returns {Bytes}
 */
function join(parts) {
  var length = 0;
  var i;
  for (i = 0; i < parts.length; i++) length += parts[i].length;
  var joined = allocate(length);
  var at = 0;
  for (i = 0; i < parts.length; i++) {
    for (var part = parts[i], j = 0; j < part.length; j++) joined[at++] = part[j];
  }
  return joined;
}

/**
 * Checks and copies an argument that signing reads twice. Shared memory may change between the two reads, and one
 * nonce under two challenges gives the key away.
 * @param {unknown} value
 * @param {string} name
 * @returns {Bytes}
 */
function snapshot(value, name) {
  return join([check(value, name)]);
}

/**
 * Reads every byte, wherever the first difference is.
 * @param {Bytes} a
 * @param {Bytes} b
 * @returns {boolean}
 */
function equal(a, b) {
  if (a.length !== b.length) return false;
  var difference = 0;
  for (var i = 0; i < a.length; i++) difference |= a[i] ^ b[i];
  return difference === 0;
}

exports.allocate = allocate;
exports.isByteArray = isByteArray;
exports.check = check;
exports.slice = slice;
exports.reverse = reverse;
exports.join = join;
exports.snapshot = snapshot;
exports.equal = equal;
