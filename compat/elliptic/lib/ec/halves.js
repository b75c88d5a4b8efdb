'use strict';

// The two halves of a key pair. The private key is held as bytes, and becomes a BN only for a caller who asks.

var read = require('../curve/read');
var State = require('../curve/state');
var wrap = require('../curve/point').wrap;
var bytesOf = require('../support/bytes');
var errors = require('../support/errors');
var integers = require('../support/integers');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('./key')} KeyPair */

var error = errors.error;

/**
 * @param {unknown} value
 * @param {unknown} order 'le' for little-endian bytes. As in elliptic, it does not apply to a BN.
 * @param {number} width
 * @returns {Bytes} Big-endian.
 */
function readPrivate(value, order, width) {
  if (order !== 'le' || integers.isBN(value)) return integers.read(value, 'priv', width);
  return bytesOf.reverse(integers.read(value, 'priv', 0));
}

/**
 * As in elliptic, the key is an integer of any length, and is reduced modulo n.
 * @param {KeyPair} key
 * @param {unknown} value
 * @param {unknown} [base] For a string: 'hex', 16 or 10. For bytes or a number, 'le' reverses the bytes.
 * @returns {void}
 */
exports.setPrivate = function (key, value, base) {
  var scalars = key.ec.curve._scalars,
    isHex = typeof value !== 'string' || !base || base === 'hex' || base === 16;
  if (!isHex && base !== 10) throw errors.unsupported("a private key in a string whose enc is not 'hex', 16 or 10");
  if (!isHex && !/^\d+$/.test(String(value))) throw error('ERR_FORMAT', 'priv must be decimal digits when enc is 10');
  var scalar = isHex ? scalars.reduce(readPrivate(value, base, scalars.width)) : scalars.type.from(String(value));
  key._secret = scalars.toBytes(scalar);
  if (key.pub === key._derived) key.pub = null;
};

/**
 * @param {KeyPair} key
 * @param {unknown} value
 * @returns {void}
 */
exports.setPublic = function (key, value) {
  key.pub = wrap(read.point(key.ec.curve, value, 'pub'));
};

/**
 * @param {KeyPair} key
 * @returns {Bytes} The private key, which is not zero.
 */
exports.usableSecret = function (key) {
  if (!key._secret) throw error('ERR_STATE', 'this key pair has no private key: make it with keyFromPrivate');
  for (var i = 0, bits = 0; i < key._secret.length; i++) bits |= key._secret[i];
  if (!bits) throw error('ERR_RANGE', 'the private key must not be 0 modulo n');
  return key._secret;
};

/**
 * @param {KeyPair} key
 * @returns {State} The point of its private key.
 */
function derivePublic(key) {
  if (!key._secret) throw error('ERR_STATE', 'this key pair is empty: give it priv or pub');
  var curve = read.curveOf(key.ec);
  return new State(curve, curve._form.group.Point.BASE.multiply(curve._scalars.reduce(key._secret)));
}

/**
 * @param {KeyPair} key
 * @returns {ReturnType<typeof wrap>} Its pub, which is derived if need be.
 */
exports.publicOf = function (key) {
  return key.pub || (key.pub = key._derived = wrap(derivePublic(key)));
};

exports.derivePublic = derivePublic;
