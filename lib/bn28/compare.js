'use strict';

// Comparisons of two bn28 values.

var own = require('./integer').own;
var natural = require('./natural');

/** @typedef {import('./integer').Bn28} Bn28 */

/**
 * @param {Bn28} x
 * @param {Bn28} y
 * @returns {number} Negative, zero or positive, as x - y is.
 */
function compare(x, y) {
  x = own(x, 'x');
  y = own(y, 'y');
  if (x._negative !== y._negative) return x._negative ? -1 : 1;
  return x._negative ? natural.compare(y._limbs, x._limbs) : natural.compare(x._limbs, y._limbs);
}

exports.compare = compare;

/** @type {(x: Bn28, y: Bn28) => boolean} */
exports.equal = function (x, y) {
  return compare(x, y) === 0;
};

/** @type {(x: Bn28, y: Bn28) => boolean} */
exports.notEqual = function (x, y) {
  return compare(x, y) !== 0;
};

/** @type {(x: Bn28, y: Bn28) => boolean} */
exports.lessThan = function (x, y) {
  return compare(x, y) < 0;
};

/** @type {(x: Bn28, y: Bn28) => boolean} */
exports.lessThanOrEqual = function (x, y) {
  return compare(x, y) <= 0;
};

/** @type {(x: Bn28, y: Bn28) => boolean} */
exports.greaterThan = function (x, y) {
  return compare(x, y) > 0;
};

/** @type {(x: Bn28, y: Bn28) => boolean} */
exports.greaterThanOrEqual = function (x, y) {
  return compare(x, y) >= 0;
};
