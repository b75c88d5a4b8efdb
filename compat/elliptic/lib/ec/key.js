'use strict';

// A key pair for ECDSA and ECDH.

var BN = require('bn.js');
var toHex = require('ecc28/lib/utils').toHex;
var read = require('../curve/read');
var error = require('../support/errors').error;
var calls = require('./calls');
var halves = require('./halves');

/** @typedef {import('./ec')} EC */
/** @typedef {InstanceType<typeof import('../curve/point').Point>} Point */
/** @typedef {{priv?: unknown, privEnc?: unknown, pub?: unknown}} Parts */

/**
 * @constructor
 * @param {EC} ec
 * @param {Parts} parts
 */
function KeyPair(ec, parts) {
  this.ec = ec;
  /** @type {Point | null} */
  this.pub = null;
  /**
   * @type {Point | null} The point that was derived from the private key, to tell it from a pub that the caller set.
   */
  this._derived = null;
  // Kept out of JSON and of logs.
  Object.defineProperty(this, '_secret', { writable: true });
  /** @type {import('../support/bytes').Bytes | null} Below n, at full width. */
  this._secret = null;
  if (parts.priv !== undefined && parts.priv !== null) halves.setPrivate(this, parts.priv, parts.privEnc);
  if (parts.pub) halves.setPublic(this, parts.pub);
}

/**
 * @param {KeyPair} key
 * @returns {import('../curve/state')}
 */
function publicState(key) {
  return read.point(key.ec.curve, halves.publicOf(key), 'pub');
}

/** @type {(value: unknown, base?: unknown) => void} */
KeyPair.prototype._importPrivate = function (value, base) {
  halves.setPrivate(this, value, base);
};

/** @type {(value: unknown) => void} */
KeyPair.prototype._importPublic = function (value) {
  halves.setPublic(this, value);
};

/**
 * getPublic(), getPublic(encoding) or getPublic(compact, encoding).
 * @param {unknown} [compact]
 * @param {unknown} [encoding]
 * @returns {Point | string | number[]} The point itself, if there is no encoding.
 */
KeyPair.prototype.getPublic = function (compact, encoding) {
  var isShifted = typeof compact === 'string',
    wanted = isShifted ? compact : encoding;
  return wanted ? publicState(this).encode(wanted, !isShifted && compact) : halves.publicOf(this);
};

/**
 * @param {unknown} [encoding]
 * @returns {BN | string | null} As in elliptic, hex has no leading zero bytes.
 */
KeyPair.prototype.getPrivate = function (encoding) {
  if (encoding !== 'hex') return this._secret && new BN(this._secret);
  return toHex(this._secret || halves.usableSecret(this)).replace(/^(00)+(?=.)/, '');
};

/**
 * @param {KeyPair} key
 * @returns {string | null} Why the key is invalid, or null. The first three texts are elliptic's own, because callers
 *   show and compare them.
 */
function faultOf(key) {
  var state = publicState(key);
  if (state.isZero()) return 'Invalid public key';
  if (!state.tryElement()) return 'Public key is not a point';
  if (!key.ec.curve._form.isInSubgroup(state.open())) return 'Public key * N != O';
  return key._secret && !halves.derivePublic(key).equals(state) ? 'Public key does not match the private key' : null;
}

/** @returns {{result: boolean, reason: string | null}} */
KeyPair.prototype.validate = function () {
  var reason = faultOf(this);
  return { result: !reason, reason: reason };
};

/**
 * ECDH.
 * @param {unknown} pub The other party's point.
 * @returns {BN} x of the shared point.
 */
KeyPair.prototype.derive = function (pub) {
  var curve = this.ec.curve,
    k = curve._scalars.reduce(halves.usableSecret(this));
  var peer = read.point(curve, pub, 'pub').open();
  if (peer.isZero() || !curve._form.isInSubgroup(peer)) throw error('ERR_POINT', 'pub must be a point of order n');
  return new BN(curve._form.toCoordinates(peer.multiply(k))[0]);
};

/**
 * @param {unknown} message
 * @param {unknown} [encoding]
 * @param {calls.SignOptions} [options]
 * @returns {ReturnType<typeof calls.sign>}
 */
KeyPair.prototype.sign = function (message, encoding, options) {
  return calls.sign(this.ec, message, halves.usableSecret(this), encoding, options);
};

/**
 * @param {unknown} message
 * @param {unknown} signature
 * @param {{msgBitLength?: unknown}} [options]
 * @returns {boolean}
 */
KeyPair.prototype.verify = function (message, signature, options) {
  return calls.verify(this.ec, message, signature, halves.publicOf(this), options);
};

/** @returns {string} */
KeyPair.prototype.inspect = function () {
  return '<Key priv: ' + (this._secret && '(hidden)') + ' pub: ' + (this.pub && publicState(this).describe()) + ' >';
};

Object.defineProperty(
  KeyPair.prototype,
  'priv',
  /** @type {PropertyDescriptor & ThisType<KeyPair>} */ ({
    get: function () {
      return this._secret && new BN(this._secret);
    },
    set: function (value) {
      if (value === null || value === undefined) this._secret = null;
      else halves.setPrivate(this, value);
    }
  })
);

module.exports = KeyPair;
