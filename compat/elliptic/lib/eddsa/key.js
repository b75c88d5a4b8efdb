'use strict';

// An Ed25519 key pair.

var sha512 = require('ecc28/lib/hash').sha512;
var toHex = require('ecc28/lib/utils').toHex;
var bytesOf = require('../support/bytes');
var fromLittleEndian = require('../support/integers').fromLittleEndian;
var halves = require('./halves');
var values = require('./values');

/** @typedef {import('../support/bytes').Bytes} Bytes */

/**
 * A pair has a secret or a public key, never both from the caller: a signature made under the wrong public key
 * would give the secret away.
 * @constructor
 * @param {import('./eddsa')} eddsa
 * @param {Bytes | null} secret
 * @param {Bytes | null} publicKey
 * @param {(bytes: Bytes) => Bytes} copyGiven Copies whichever of the two was given into the class that it came in.
 */
function KeyPair(eddsa, secret, publicKey, copyGiven) {
  this.eddsa = eddsa;
  this._copyGiven = copyGiven;
  this._publicKey = publicKey;
  // Kept out of JSON and of logs.
  Object.defineProperties(this, { _secret: { writable: true }, _expanded: { writable: true } });
  this._secret = secret;
  /** @type {ReturnType<typeof import('ecc28/lib/api/drop-in').expandEd25519> | null} */
  this._expanded = null;
}

/** @returns {Bytes} */
KeyPair.prototype.secret = function () {
  return this._copyGiven(halves.secretOf(this));
};

/** @returns {number[]} The SHA-512 of the secret: RFC 8032, section 5.1.5, step 1. */
KeyPair.prototype.hash = function () {
  return bytesOf.toArray(sha512(halves.secretOf(this)));
};

/** @returns {number[]} The hash's first half, pruned to make the secret scalar: section 5.1.5, step 2. */
KeyPair.prototype.privBytes = function () {
  return bytesOf.toArray(halves.expanded(this).clamped);
};

/** @returns {import('bn.js')} */
KeyPair.prototype.priv = function () {
  return fromLittleEndian(halves.expanded(this).clamped);
};

/** @returns {number[]} */
KeyPair.prototype.messagePrefix = function () {
  return bytesOf.toArray(halves.expanded(this).prefix);
};

/** @returns {Bytes} The encoded public key: section 5.1.5, steps 3 and 4. */
KeyPair.prototype.pubBytes = function () {
  return halves.publicOf(this);
};

/** @returns {ReturnType<typeof values.decodePoint>} */
KeyPair.prototype.pub = function () {
  return values.decodePoint(this.eddsa.curve, halves.publicOf(this));
};

/**
 * @param {unknown} message Bytes or hex.
 * @returns {import('./signature')}
 */
KeyPair.prototype.sign = function (message) {
  return halves.sign(this, message);
};

/**
 * @param {unknown} message
 * @param {unknown} signature
 * @returns {boolean}
 */
KeyPair.prototype.verify = function (message, signature) {
  return values.verify(this.eddsa.curve, message, signature, halves.publicOf(this));
};

/**
 * @param {unknown} [encoding]
 * @returns {string | Bytes}
 */
KeyPair.prototype.getSecret = function (encoding) {
  return (encoding === 'hex' ? toHex : this._copyGiven)(halves.secretOf(this));
};

/**
 * @param {unknown} [encoding]
 * @returns {string | Bytes}
 */
KeyPair.prototype.getPublic = function (encoding) {
  return encoding === 'hex' ? toHex(halves.publicOf(this)) : halves.publicOf(this);
};

module.exports = KeyPair;
