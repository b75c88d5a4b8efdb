'use strict';

// An Ed25519 signature, held as its 64 bytes.

var utils = require('ecc28/lib/utils');
var bytesOf = require('../support/bytes');
var fromLittleEndian = require('../support/integers').fromLittleEndian;
var values = require('./values');

/**
 * @constructor
 * @param {import('./eddsa')} eddsa
 * @param {unknown} value Bytes, hex, a signature, or { R, S } as a point and a BN or as their encodings.
 */
function Signature(eddsa, value) {
  this.eddsa = eddsa;
  this._bytes = values.readSignature(eddsa.curve, value);
}

/** @returns {number[]} */
Signature.prototype.Rencoded = function () {
  return bytesOf.toArray(this._bytes, 0, 32);
};

/** @returns {number[]} */
Signature.prototype.Sencoded = function () {
  return bytesOf.toArray(this._bytes, 32);
};

/** @returns {ReturnType<typeof values.decodePoint>} */
Signature.prototype.R = function () {
  return values.decodePoint(this.eddsa.curve, bytesOf.toArray(this._bytes, 0, 32));
};

/** @returns {import('bn.js')} */
Signature.prototype.S = function () {
  return fromLittleEndian(bytesOf.toArray(this._bytes, 32));
};

/** @returns {number[]} */
Signature.prototype.toBytes = function () {
  return bytesOf.toArray(this._bytes);
};

/** @returns {string} In upper case, as elliptic gives it. */
Signature.prototype.toHex = function () {
  return utils.toHex(this._bytes).toUpperCase();
};

module.exports = Signature;
