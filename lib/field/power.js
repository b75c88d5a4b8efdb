'use strict';

/** @typedef {import('./kernels').Element} Element */

/**
 * Raises to a public exponent, in a sequence that does not depend on the base. The exponents of square
 * roots are mostly long runs of ones, so the addition chain is built from a^(2^k - 1) for k = 1, 2, 4 ... 32.
 * @param {import('./field').Field} field
 * @param {Element} a Of magnitude 10 or less.
 * @param {number[]} bits The exponent, least significant bit first.
 * @returns {Element} A new element, of magnitude 1.
 */
exports.power = function (field, a, bits) {
  var sqr = field.sqr,
    mul = field.mul;
  var runs = [field.create()];
  var result = null;
  field.reduce(runs[0], a);

  for (var top = bits.length - 1, i; top >= 0; top -= length) {
    var ones = 0,
      level = 0;
    while (ones < 32 && ones <= top && bits[top - ones]) ones++;
    while (2 << level <= ones) level++;
    var length = 1 << level;

    while (runs.length <= level) {
      var last = runs[runs.length - 1],
        next = last.slice();
      for (i = 1 << (runs.length - 1); i > 0; i--) sqr(next, next);
      mul(next, next, last);
      runs.push(next);
    }
    if (result) {
      for (i = 0; i < length; i++) sqr(result, result);
      if (ones) mul(result, result, runs[level]);
    } else if (ones) {
      result = runs[level].slice();
    }
  }
  return result || field.one.slice();
};
