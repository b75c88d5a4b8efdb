'use strict';

// Integers as elliptic's callers pass them: a BN from any copy of bn.js 4 or 5, a number, hex or big-endian bytes.

var BN = require('bn.js');
var bytesOf = require('./bytes');
var error = require('./errors').error;

/** @typedef {import('./bytes').Bytes} Bytes */
/** @typedef {BN & {words: number[], length: number, red: unknown, fromRed: () => BN}} OpenBN */

var WORD_BITS = 26;

/**
 * @param {unknown} value
 * @returns {value is BN}
 */
function isBN(value) {
  return typeof value === 'object' && value !== null && 'words' in value && BN.isBN(value);
}

/**
 * Reads the words directly, since toArray in bn.js 4 shifts the whole number once for each byte that is not zero.
 * @param {BN} number
 * @param {number} width
 * @returns {number[]} Its absolute value, big-endian, in at least that many bytes.
 */
function fromBN(number, width) {
  var open = /** @type {OpenBN} */ (number);
  if (open.red) open = /** @type {OpenBN} */ (open.fromRed());
  var bytes = [],
    words = open.words,
    count = open.length;
  for (var bit = 8 * (Math.max(width, open.byteLength()) - 1); bit >= 0; bit -= 8) {
    var shift = bit % WORD_BITS,
      at = (bit - shift) / WORD_BITS;
    var low = at < count ? words[at] : 0,
      high = at + 1 < count ? words[at + 1] : 0;
    bytes.push(((low >>> shift) | (high << (WORD_BITS - shift))) & 255);
  }
  return bytes;
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function isNegative(value) {
  return typeof value === 'number' ? value < 0 : isBN(value) && value.isNeg();
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} width The least length for a BN or a number. Hex and bytes keep their own.
 * @returns {Bytes} The absolute value, big-endian.
 */
function readMagnitude(value, name, width) {
  if (typeof value === 'number') {
    if (value % 1 !== 0 || Math.abs(value) > 9007199254740991) {
      throw error('ERR_RANGE', name + ' must be a safe integer: pass a larger one as a BN');
    }
    return fromBN(new BN(value), width);
  }
  if (isBN(value)) return fromBN(value, width);
  if (typeof value === 'string' || bytesOf.isList(value)) return bytesOf.read(value, name);
  throw error('ERR_TYPE', name + ' must be a BN, a number, hex, an array of bytes or a Buffer');
}

/** @type {typeof readMagnitude} The same, for an integer that must not be negative. */
function read(value, name, width) {
  if (isNegative(value)) throw error('ERR_RANGE', name + ' must not be negative');
  return readMagnitude(value, name, width);
}

/** @type {(value: unknown, name: string) => BN} A new number of our bn.js. */
exports.toBN = function (value, name) {
  var number = new BN(readMagnitude(value, name, 0));
  return isNegative(value) ? number.ineg() : number;
};

/** @type {(bytes: unknown) => BN} */
exports.fromLittleEndian = function (bytes) {
  return new BN(bytesOf.reverse(bytesOf.read(bytes, 'bytes')));
};

exports.isBN = isBN;
exports.fromBN = fromBN;
exports.isNegative = isNegative;
exports.readMagnitude = readMagnitude;
exports.read = read;
