'use strict';

// elliptic's `msg` as the digest bytes that ecc28 takes, whose leftmost bits are the integer that is signed.

var BN = require('bn.js');
var bytesOf = require('../support/bytes');
var error = require('../support/errors').error;
var integers = require('../support/integers');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../curve/scalars')} Scalars */

/**
 * @param {Scalars} scalars
 * @param {BN} integer It has no more bits than n.
 * @returns {Bytes}
 */
function fromInteger(scalars, integer) {
  return integers.fromBN(integer.ushln(8 * scalars.width - scalars.bits), scalars.width);
}

/**
 * @param {Scalars} scalars
 * @param {unknown} message A BN or a number has no leading zeros, unless bitLength gives it some.
 * @param {unknown} [bitLength] The option msgBitLength.
 * @returns {Bytes}
 */
function read(scalars, message, bitLength) {
  var bytes = integers.read(message, 'msg', 0);
  if (bitLength === undefined || bitLength === null) return bytes;
  var integer = new BN(bytes);
  if (typeof bitLength !== 'number' || bitLength % 1 !== 0 || bitLength < 0) {
    throw error('ERR_TYPE', 'msgBitLength must be a whole number');
  }
  if (integer.bitLength() > Math.max(bitLength, scalars.bits)) {
    throw error('ERR_RANGE', 'msg has more bits than msgBitLength');
  }
  return fromInteger(scalars, integer.ushrn(Math.max(0, bitLength - scalars.bits)));
}

/**
 * In recovery alone, elliptic reads a string as decimal, and an integer as already cut to the bits of n.
 * @param {Scalars} scalars
 * @param {unknown} message
 * @returns {Bytes}
 */
function readForRecovery(scalars, message) {
  if (bytesOf.isList(message)) return read(scalars, message);
  if (typeof message === 'string' && !/^\d+$/.test(message)) {
    throw error('ERR_FORMAT', 'key recovery reads a string msg as decimal: pass a hex digest as bytes');
  }
  var bytes = read(scalars, typeof message === 'string' ? new BN(message, 10) : message);
  return scalars.fits(bytes) ? fromInteger(scalars, new BN(bytes)) : bytes;
}

exports.read = read;
exports.readForRecovery = readForRecovery;
