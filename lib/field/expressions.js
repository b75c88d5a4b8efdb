'use strict';

// Field operations that return new elements. They allocate, so they serve formulas that run once a call,
// where reading like the standard matters more.

/** @typedef {import('./kernels').Element} Element */

/**
 * @param {import('./field').Field} field
 */
exports.createExpressions = function (field) {
  /**
   * @param {Element} a
   * @param {number} s
   * @param {Element} b
   * @param {number} t
   * @returns {Element} s a + t b
   */
  function combination(a, s, b, t) {
    var r = field.create();
    field.combine(r, a, s, b, t);
    return r;
  }

  return {
    combination: combination,

    /** @type {(a: Element, b: Element) => Element} */
    product: function (a, b) {
      var r = field.create();
      field.mul(r, a, b);
      return r;
    },

    /** @type {(a: Element, b: Element, flag: number) => Element} b if the flag is set, else a. */
    choose: function (a, b, flag) {
      return combination(a, 1 - flag, b, flag);
    },

    /** @type {(a: Element, odd: number) => Element} Whichever of a and -a has this parity. */
    withParity: function (a, odd) {
      return combination(a, 1 - 2 * (field.isOdd(a) ^ odd), a, 0);
    }
  };
};
