'use strict';

var slice = require('../support/bytes').slice;

/**
 * The pruning of RFC 7748, section 5, and RFC 8032, section 5.1.5.
 * @param {import('../support/bytes').Bytes} bytes
 * @returns {import('../support/bytes').Bytes} A copy of the first 32: a multiple of 8, with 2^254 as its top bit.
 */
exports.clamp = function (bytes) {
  var scalar = slice(bytes, 0, 32);
  scalar[0] &= 248;
  scalar[31] = (scalar[31] & 63) | 64;
  return scalar;
};
