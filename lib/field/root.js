'use strict';

// Square roots of public values, for any odd prime: Tonelli and Shanks's method, with the logarithm
// found by halves, in about s log s operations instead of s^2.
//
// Write p - 1 = 2^s q with q odd, and let g have order 2^s. Then x = a^((q + 1) / 2) has x^2 = a h, with
// h = a^q a power of g. Find e with h g^e = 1: a is a square when e is even, and x g^(e / 2) is a root.

var digits = require('./digits');
var error = require('../support/errors').error;
var lazy = require('../support/objects').lazy;
var power = require('./power').power;

/** @typedef {import('./kernels').Element} Element */

/** By the generalised Riemann hypothesis, a prime p below 2^1024 has a non-square below (ln p)^2 < 2^19. */
var MAX_CANDIDATES = 524288;

/**
 * @param {import('./field').Field} field
 * @returns {(a: Element) => Element | null} Either root of a, whose magnitude is 10 or less, or null.
 */
exports.createSqrtVartime = function (field) {
  var bits = digits.toBits(field.modulus, field.bits);
  var s = bits.indexOf(1, 1);

  /** g^(2^i) for each i below s. Not needed when s = 1. */
  var generatorPowers = lazy(function () {
    for (var candidate = field.one.slice(), tried = 0; tried < MAX_CANDIDATES; tried++) {
      field.add(candidate, candidate, field.one);
      field.reduce(candidate, candidate);
      var powers = [power(field, candidate, bits.slice(s))];
      while (powers.length < s) powers.push(squared(powers[powers.length - 1], 1));
      if (!field.equals(powers[s - 1], field.one)) return powers;
    }
    throw error('ERR_RANGE', 'the modulus must be a prime');
  });

  /**
   * @param {Element} a
   * @param {number} times
   * @returns {Element} A new element.
   */
  function squared(a, times) {
    var r = a.slice();
    while (times-- > 0) field.sqr(r, r);
    return r;
  }

  /**
   * r = r g^(e 2^shift)
   * @param {Element} r
   * @param {number[]} e In bits.
   * @param {number} shift
   * @returns {Element} r
   */
  function multiplyByPower(r, e, shift) {
    for (var i = 0; i < e.length; i++) if (e[i]) field.mul(r, r, generatorPowers()[shift + i]);
    return r;
  }

  /**
   * An h of order dividing 2^count needs count bits of e. The lower half are those of h^(2^(count - half)). Once they
   * are multiplied into h, the upper half are those of what is left. A list holds the upper halves that are still to
   * do, since MuJS's stack has no room for the recursion.
   * @param {Element} h Of order dividing 2^s. It is overwritten.
   * @returns {number[]} The s bits of e, where h g^e = 1.
   */
  function cancellingExponent(h) {
    var e = [],
      pending = [],
      count = s;
    for (;;) {
      for (; count > 1; count >>= 1) {
        pending.push({ element: h, count: count, start: e.length });
        h = squared(h, count - (count >> 1));
      }
      e.push(1 - field.equals(h, field.one));
      var outer = pending.pop();
      if (!outer) return e;
      h = multiplyByPower(outer.element, e.slice(outer.start), s - outer.count);
      count = outer.count - (outer.count >> 1);
    }
  }

  return function (a) {
    if (field.isZero(a)) return field.create();
    var h = power(field, a, bits.slice(s + 1)),
      x = field.create();
    field.mul(x, h, a);
    field.mul(h, h, x);
    var e = cancellingExponent(h);
    return e[0] ? null : multiplyByPower(x, e.slice(1), 0);
  };
};
