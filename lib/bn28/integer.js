'use strict';

// The signed type, and the size limit that every value keeps to.

var error = require('../support/errors').error;
var hide = require('../support/objects').hide;
var checkInteger = require('../support/options').integer;
var natural = require('./natural');
var radices = require('./radix');

/** @typedef {import('./natural').Limbs} Limbs */

var MAX_BITS = 1048576;

/**
 * An immutable integer. Make one with `bn28.BigInt` or `bn28.fromBytes`.
 * @constructor
 * @param {Limbs} limbs
 * @param {boolean} negative False for zero.
 */
function Bn28(limbs, negative) {
  if (typeof negative !== 'boolean') throw error('ERR_TYPE', 'make a bn28 value with bn28.BigInt(value)');
  /** @readonly */
  this._limbs = limbs;
  /** @readonly */
  this._negative = negative;
}

// Marks a value for the curves and for other copies of this library, which then read it through toString(16).
hide(Bn28.prototype, '_bn28', 1);

Object.defineProperty(Bn28.prototype, 'toString', {
  /**
   * @this {Bn28}
   * @param {number} [radix] From 2 to 36; 10 unless given.
   * @returns {string}
   */
  value: function (radix) {
    var digits = radices.format(this._limbs, radix === undefined ? 10 : checkInteger(radix, 'radix', 2, 36));
    return this._negative ? '-' + digits : digits;
  }
});

// Without this, a + b would join two texts and a < b would compare them, silently.
hide(Bn28.prototype, 'valueOf', function () {
  throw error('ERR_TYPE', 'operators do not work on bn28 values: use bn28.add, lessThan, toNumber or toString');
});

/**
 * @param {number} bits A size that the value is known to reach.
 * @param {string} name
 * @returns {void}
 */
function checkSize(bits, name) {
  if (bits > MAX_BITS) throw error('ERR_LIMIT', name + ' is too large: bn28 holds at most ' + MAX_BITS + ' bits');
}

/**
 * @param {Limbs} limbs
 * @param {boolean} negative Ignored for zero.
 * @returns {Bn28}
 */
function make(limbs, negative) {
  if (28 * limbs.length > MAX_BITS) checkSize(natural.bitLength(limbs), 'the result');
  return new Bn28(limbs, negative && limbs.length > 0);
}

/**
 * @param {any} value
 * @returns {boolean} True for a value of this or any other copy of the library.
 */
function isBn28(value) {
  return typeof value === 'object' && value !== null && value._bn28 === 1;
}

/**
 * Checks an argument.
 * @param {any} value
 * @param {string} name
 * @returns {Bn28} The value, as this copy of the library holds it.
 */
function own(value, name) {
  if (value instanceof Bn28) return value;
  var text = isBn28(value) && typeof value.toString === 'function' ? value.toString(16) : '';
  var negative = text.charAt(0) === '-';
  var digits = negative ? text.slice(1) : text;
  if (digits === '' || /[^0-9a-f]/.test(digits)) {
    throw error('ERR_TYPE', name + ' must be a bn28 value: convert it with bn28.BigInt');
  }
  return make(radices.parse(digits, 16), negative);
}

exports.MAX_BITS = MAX_BITS;
exports.Bn28 = Bn28;
exports.checkSize = checkSize;
exports.make = make;
exports.isBn28 = isBn28;
exports.own = own;
