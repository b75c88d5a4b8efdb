'use strict';

// Ed25519's points, integers and signatures as bytes, and its verification.

var utils = require('ecc28/lib/utils');
var read = require('../curve/read');
var State = require('../curve/state');
var wrap = require('../curve/point').wrap;
var bytesOf = require('../support/bytes');
var errors = require('../support/errors');
var integers = require('../support/integers');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../curve/curve')} Curve */

var error = errors.error;
var WIDTH = 32;

/**
 * @param {Curve} curve
 * @param {unknown} value
 * @returns {boolean}
 */
function isPoint(curve, value) {
  var state = read.stateOf(value);
  return !!state && state.curve === curve;
}

/**
 * @param {Curve} curve
 * @param {unknown} point
 * @returns {number[]} Its encoding, by RFC 8032, section 5.1.2.
 */
function encodePoint(curve, point) {
  return bytesOf.toArray(read.point(curve, point, 'point').open().toBytes());
}

/**
 * @param {Curve} curve
 * @param {unknown} bytes
 * @returns {ReturnType<typeof wrap>} The point that they encode, by RFC 8032, section 5.1.3.
 */
exports.decodePoint = function (curve, bytes) {
  return wrap(new State(curve, curve._form.group.Point.fromBytes(bytesOf.read(bytes, 'bytes'))));
};

/**
 * @param {unknown} number
 * @returns {number[]} Little-endian.
 */
function encodeInt(number) {
  var bytes = bytesOf.fit(integers.read(number, 'number', WIDTH), WIDTH);
  if (!bytes) throw error('ERR_RANGE', 'number must fit 32 bytes');
  return bytes.reverse();
}

/**
 * @param {Curve} curve
 * @param {unknown} value A point or its encoding.
 * @param {string} name
 * @returns {Bytes}
 */
function readEncoded(curve, value, name) {
  var bytes = isPoint(curve, value) ? encodePoint(curve, value) : bytesOf.read(value, name);
  if (bytes.length !== WIDTH) throw error('ERR_LENGTH', name + ' must be 32 bytes, not ' + bytes.length);
  return bytes;
}

/**
 * @param {Curve} curve
 * @param {unknown} value
 * @returns {Bytes} Of any length.
 */
function signatureBytes(curve, value) {
  if (typeof value === 'string' || bytesOf.isList(value)) return bytesOf.read(value, 'signature');
  /** @type {{_bytes?: Bytes, toBytes?: () => unknown, R?: unknown, S?: unknown}} */
  var given = Object(value);
  if (given.toBytes) return bytesOf.read(given._bytes || given.toBytes(), 'signature');
  if (!given.R || !given.S) {
    throw error('ERR_TYPE', 'Signature without R or S: pass 64 bytes, their hex, or an object with both');
  }
  var s = integers.isBN(given.S) ? encodeInt(given.S) : bytesOf.read(given.S, 'S');
  return utils.concat(readEncoded(curve, given.R, 'R'), s);
}

/**
 * @param {Curve} curve
 * @param {unknown} value Bytes, hex, a signature, or { R, S } as a point and a BN or as their encodings.
 * @returns {Bytes}
 */
function readSignature(curve, value) {
  var bytes = signatureBytes(curve, value);
  if (bytes.length === 2 * WIDTH) return bytes;
  throw error('ERR_LENGTH', 'Signature has invalid size: it must be 64 bytes, not ' + bytes.length);
}

/**
 * @param {Curve} curve
 * @param {unknown} message
 * @param {unknown} signature
 * @param {unknown} pub A point or its encoding.
 * @returns {boolean}
 */
exports.verify = function (curve, message, signature, pub) {
  var bytes = bytesOf.read(message, 'message');
  return !!errors.nullIfNoPoint(function () {
    var publicKey = readEncoded(curve, pub, 'pub');
    return require('ecc28/lib/ed25519').verify(readSignature(curve, signature), bytes, publicKey);
  });
};

exports.WIDTH = WIDTH;
exports.isPoint = isPoint;
exports.encodePoint = encodePoint;
exports.encodeInt = encodeInt;
exports.readEncoded = readEncoded;
exports.readSignature = readSignature;
