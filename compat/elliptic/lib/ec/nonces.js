'use strict';

// The nonces that are not RFC 6979's. Each source gives null for a candidate that is out of range.

var createDrbg = require('ecc28/lib/api/drop-in').createDrbg;
var concat = require('ecc28/lib/utils').concat;
var integers = require('../support/integers');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../curve/scalars')} Scalars */
/** @typedef {(attempt: number) => import('../curve/types').Scalar | null} Source */

/**
 * @param {Scalars} scalars
 * @param {(attempt: number) => unknown} k The option of that name.
 * @returns {Source}
 */
exports.given = function (scalars, k) {
  return function (attempt) {
    var bytes = integers.read(k(attempt), 'the result of k', scalars.width);
    return scalars.nonzero(scalars.fits(bytes) ? bytes : scalars.leftmostBits(bytes));
  };
};

/**
 * RFC 6979's nonces, except that a candidate whose first byte is zero is not shifted down to the bits of n. That is
 * elliptic's rule. The two nonces are related, so a digest that is signed once by each rule can give the key away, and
 * a curve of the caller's own has keys that have signed by this one.
 * @param {Scalars} scalars
 * @param {import('../support/hashes').HashName} hashName
 * @param {Bytes} secret At full width.
 * @param {Bytes} digest
 * @param {Bytes} extra
 * @returns {Source}
 */
exports.asElliptic = function (scalars, hashName, secret, digest, extra) {
  var drbg = createDrbg(hashName, concat(secret, scalars.toBytes(scalars.reduce(scalars.leftmostBits(digest))), extra));
  return function () {
    var drawn = drbg.generate(scalars.width),
      shifted = scalars.leftmostBits(drawn),
      chosen = [];
    // The mask is all ones if the first byte is zero.
    for (var i = 0, mask = (drawn[0] - 1) >> 31; i < drawn.length; i++) {
      chosen.push((drawn[i] & mask) | (shifted[i] & ~mask));
    }
    return scalars.nonzero(chosen);
  };
};
