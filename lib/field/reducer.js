'use strict';

var ROUND = require('./digits').ROUND;

/** @typedef {import('./kernels').Element} Element */

var SHIFT = 1 / 268435456;
var ROUND_LIMB = ROUND * 268435456;

/**
 * @param {Element} a
 * @returns {number} Its value in units of the top limb, to the precision of a double.
 */
function estimate(a) {
  var value = 0;
  for (var i = 0; i < a.length; i++) value = value * SHIFT + a[i];
  return value;
}

/**
 * Makes the reduction to magnitude 1 that needs no multiplication: take off the nearest multiple of p,
 * found in floating point, and carry. From magnitude 2^19 or less, the quotient times a limb is within 2^52.
 * @param {Element} modulus
 * @returns {(r: Element, a: Element) => void}
 */
exports.create = function (modulus) {
  var reciprocal = 1 / estimate(modulus);
  var top = modulus.length - 1;
  return function (r, a) {
    var quotient = estimate(a) * reciprocal + ROUND - ROUND;
    var carry = 0;
    for (var i = 0; i < top; i++) {
      var limb = a[i] - quotient * modulus[i] + carry * SHIFT;
      carry = limb + ROUND_LIMB - ROUND_LIMB;
      r[i] = limb - carry;
    }
    r[top] = a[top] - quotient * modulus[top] + carry * SHIFT;
  };
};
