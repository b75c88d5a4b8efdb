'use strict';
/* global Symbol */

// To and from numbers, text and bytes.

var bytesSupport = require('../support/bytes');
var error = require('../support/errors').error;
var checkInteger = require('../support/options').integer;
var integer = require('./integer');
var natural = require('./natural');
var radices = require('./radix');

/** @typedef {import('./integer').Bn28} Bn28 */
/** @typedef {import('../support/bytes').Bytes} Bytes */

var make = integer.make;

var MAX_BYTES = integer.MAX_BITS / 8;
// Room for the longest value in binary, with plenty to spare for white space and leading zeros.
var MAX_TEXT = 2 * integer.MAX_BITS;

// ECMAScript's white space and line ends. Old engines' trim() and \s each take a different set.
var SPACE = '\t\n\v\f\r \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a' +
  '\u2028\u2029\u202f\u205f\u3000\ufeff';

var DECIMAL = { radix: 10, stray: /[^0-9]/ };
/** @type {Record<string, typeof DECIMAL | undefined>} */
var PREFIXES = {
  '0x': { radix: 16, stray: /[^0-9a-fA-F]/ },
  '0o': { radix: 8, stray: /[^0-7]/ },
  '0b': { radix: 2, stray: /[^01]/ }
};

/**
 * ECMAScript's StringToBigInt.
 * @param {string} text
 * @returns {Bn28 | number} The value, or the position at which the text stops being an integer.
 */
function read(text) {
  if (text.length > MAX_TEXT) throw error('ERR_LIMIT', 'the text is too long: bn28 reads ' + MAX_TEXT + ' characters');
  var start = 0, end = text.length;
  while (start < end && SPACE.indexOf(text.charAt(start)) >= 0) start++;
  while (start < end && SPACE.indexOf(text.charAt(end - 1)) >= 0) end--;
  if (start === end) return make(natural.ZERO, false);

  var first = text.charAt(start);
  var form = first === '0' && PREFIXES[text.slice(start, start + 2).toLowerCase()] || DECIMAL;
  start += form !== DECIMAL ? 2 : first === '-' || first === '+' ? 1 : 0;
  var stray = start === end ? 0 : text.slice(start, end).search(form.stray);
  if (stray >= 0) return start + stray;

  while (start < end && text.charAt(start) === '0') start++;
  integer.checkSize((end - start - 1) * Math.log(form.radix) / Math.LN2, 'the value in the text');
  return make(radices.parse(text.slice(start, end), form.radix), first === '-');
}

/**
 * @param {any} value
 * @returns {boolean}
 */
function isObject(value) {
  return typeof value === 'function' || typeof value === 'object' && value !== null;
}

/**
 * ECMAScript's ToPrimitive, for which a bn28 value counts as primitive. A native BigInt becomes one.
 * @param {any} value
 * @param {string} hint
 * @param {string} name
 * @returns {any}
 */
function toPrimitive(value, hint, name) {
  if (integer.isBn28(value)) return integer.own(value, name);
  if (typeof value === 'bigint') {
    var text = value.toString(16);
    var negative = text.charAt(0) === '-';
    integer.checkSize(4 * (text.length - 2), name);
    return make(radices.parse(negative ? text.slice(1) : text, 16), negative);
  }
  if (!isObject(value)) return value;

  // eslint-disable-next-line es-x/no-symbol -- used only where the engine has it
  var custom = typeof Symbol === 'function' && Symbol.toPrimitive ? value[Symbol.toPrimitive] : undefined;
  var methods = custom ? [custom] : [value.valueOf, value.toString];
  for (var i = 0; i < methods.length; i++) {
    if (typeof methods[i] !== 'function') continue;
    var result = custom ? custom.call(value, hint) : methods[i].call(value);
    if (!isObject(result) || integer.isBn28(result)) return toPrimitive(result, hint, name);
  }
  throw error('ERR_TYPE', name + ' is an object with no primitive value: pass a number, a text or a bn28 value');
}

/**
 * @param {number | string | boolean | bigint | object} value A whole number; decimal text with an optional sign, or
 *   text that starts with 0x, 0o or 0b; a boolean; a native BigInt; or a bn28 value.
 * @returns {Bn28}
 */
function from(value) {
  var primitive = typeof value === 'number' ? value : toPrimitive(value, 'number', 'value');
  if (typeof primitive === 'number') {
    if (primitive % 1 !== 0) throw error('ERR_RANGE', 'value must be a whole number: round it first');
    return make(natural.fromNumber(Math.abs(primitive)), primitive < 0);
  }
  if (typeof primitive === 'string') {
    var found = read(primitive);
    if (typeof found !== 'number') return found;
    throw error('ERR_FORMAT', 'value is not an integer at position ' + found +
      ': write decimal digits with an optional sign, or 0x, 0o or 0b and digits');
  }
  if (typeof primitive === 'boolean') return make(primitive ? natural.ONE : natural.ZERO, false);
  if (integer.isBn28(primitive)) return primitive;
  throw error('ERR_TYPE', 'value must be a number, a text, a boolean, a BigInt or a bn28 value');
}

/**
 * @param {Bn28} x
 * @returns {number} The nearest number, ties to even, or an infinity.
 */
function toNumber(x) {
  x = integer.own(x, 'x');
  var size = natural.toNumber(x._limbs);
  return x._negative ? -size : size;
}

/**
 * @param {Bytes} bytes Big-endian, without a sign.
 * @returns {Bn28}
 */
function fromBytes(bytes) {
  if (isObject(bytes) && bytes.length > MAX_BYTES) {
    throw error('ERR_LIMIT', 'bytes is too long: bn28 holds at most ' + MAX_BYTES + ' bytes');
  }
  return make(radices.pack(bytesSupport.check(bytes, 'bytes'), 8), false);
}

/**
 * @param {Bn28} x Not negative.
 * @param {number} [length] Unless given, the fewest bytes that hold x, and at least one.
 * @returns {Bytes} Big-endian, padded with zeros.
 */
function toBytes(x, length) {
  x = integer.own(x, 'x');
  if (x._negative) throw error('ERR_RANGE', 'x must not be negative: use bn28.asUintN for its two\'s complement');
  var needed = Math.ceil(natural.bitLength(x._limbs) / 8);
  if (length === undefined) length = Math.max(1, needed);
  if (typeof length === 'number') integer.checkSize(8 * length, 'length');
  if (checkInteger(length, 'length', 0, MAX_BYTES) < needed) {
    throw error('ERR_RANGE', 'x does not fit ' + length + ' bytes: length must be at least ' + needed);
  }
  var bytes = bytesSupport.allocate(length);
  for (var i = 0; i < needed; i++) bytes[length - 1 - i] = natural.bitsAt(x._limbs, 8 * i, 8);
  return bytes;
}

exports.read = read;
exports.toPrimitive = toPrimitive;
exports.from = from;
exports.toNumber = toNumber;
exports.fromBytes = fromBytes;
exports.toBytes = toBytes;
