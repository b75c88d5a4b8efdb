'use strict';

// An ECDSA signature: r and s as BNs, and its DER form.

var BN = require('bn.js');
var utils = require('ecc28/lib/utils');
var bytesOf = require('../support/bytes');
var error = require('../support/errors').error;
var integers = require('../support/integers');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {{r: BN, s: BN, recoveryParam: number | null}} Parts */

var INTEGER = 2,
  SEQUENCE = 0x30;
/** Two integers of 1,024 bits, each with a sign byte, and three headers. */
var MAX_DER_LENGTH = 268;

/**
 * @param {number} tag
 * @param {number[]} contents
 * @returns {number[]}
 */
function element(tag, contents) {
  var length = integers.fromBN(new BN(contents.length), 1);
  return (contents.length < 128 ? [tag] : [tag, 128 + length.length]).concat(length, contents);
}

/**
 * @param {{r: unknown, s: unknown}} parts
 * @returns {number[]}
 */
function toDer(parts) {
  var pair = [integers.read(parts.r, 'r', 1), integers.read(parts.s, 's', 1)].map(function (bytes) {
    return element(INTEGER, (bytes[0] > 127 ? [0] : []).concat(bytesOf.toArray(bytes)));
  });
  return element(SEQUENCE, pair[0].concat(pair[1]));
}

/**
 * @param {Bytes} bytes
 * @param {number} at Where an element's tag is.
 * @returns {number} Where its contents start. The first byte of a long length says how many more it has.
 */
function contentsAt(bytes, at) {
  return at + 2 + (bytes[at + 1] > 127 ? bytes[at + 1] - 128 : 0);
}

/**
 * Finds r and s where DER would have them. The bytes are DER if these encode back to them.
 * @param {Bytes} bytes
 * @returns {Parts | null}
 */
function fromDer(bytes) {
  // On the largest curve r has 129 bytes, so the last byte of its length is all of it.
  var rStart = contentsAt(bytes, contentsAt(bytes, 0)),
    rEnd = rStart + bytes[rStart - 1],
    sStart = contentsAt(bytes, rEnd);
  if (!(sStart < bytes.length) || bytes.length > MAX_DER_LENGTH) return null;
  var r = new BN(bytesOf.toArray(bytes, rStart, rEnd)),
    s = new BN(bytesOf.toArray(bytes, sStart));
  var parts = { r: r, s: s, recoveryParam: null };
  return utils.equal(toDer(parts), bytes) ? parts : null;
}

/**
 * @param {any} value DER as bytes or hex, or an object with r and s.
 * @returns {Parts | null} Null for bytes that are not a DER signature.
 */
function parse(value) {
  if (typeof value === 'string' || bytesOf.isList(value)) return fromDer(bytesOf.read(value, 'signature'));
  if (!value || value.r === undefined || value.s === undefined) {
    throw error('ERR_TYPE', 'Signature without r or s: pass DER as bytes or hex, or an object with both');
  }
  var recoveryParam = value.recoveryParam === undefined ? null : value.recoveryParam;
  return { r: integers.toBN(value.r, 'r'), s: integers.toBN(value.s, 's'), recoveryParam: recoveryParam };
}

/**
 * @constructor
 * @param {unknown} value As for parse.
 */
function Signature(value) {
  var parts = parse(value);
  if (!parts) throw error('ERR_FORMAT', 'signature is not strict DER: pass r and s in an object for other forms');
  this.r = parts.r;
  this.s = parts.s;
  this.recoveryParam = parts.recoveryParam;
}

/**
 * @param {unknown} [encoding]
 * @returns {string | number[]}
 */
Signature.prototype.toDER = function (encoding) {
  return bytesOf.encode(toDer(this), encoding);
};

/**
 * @param {unknown} value As for parse.
 * @param {import('../curve/scalars')} scalars
 * @returns {number[] | null} r and s at full width, if there are such and both are from 1 to n - 1.
 */
function toCompact(value, scalars) {
  var parts = parse(value);
  if (
    !parts ||
    ![parts.r, parts.s].every(function (k) {
      return k.gtn(0) && k.lt(scalars.order);
    })
  )
    return null;
  return integers.fromBN(parts.r, scalars.width).concat(integers.fromBN(parts.s, scalars.width));
}

exports.Signature = Signature;
exports.toCompact = toCompact;
