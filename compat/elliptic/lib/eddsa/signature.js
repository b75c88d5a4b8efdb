'use strict';

// An Ed25519 signature, held as its 64 bytes.

var utils = require('ecc28/lib/utils');
var bytesOf = require('../support/bytes');
var error = require('../support/errors').error;
var isBN = require('../support/integers').isBN;

/**
 * @param {import('./eddsa')} eddsa
 * @param {any} value
 * @returns {import('../support/bytes').Bytes}
 */
function read(eddsa, value) {
  if (typeof value === 'string' || bytesOf.isList(value)) return bytesOf.read(value, 'signature');
  if (value && typeof value.toBytes === 'function') return bytesOf.read(value.toBytes(), 'signature');
  if (!value || !value.R || !value.S) {
    throw error('ERR_TYPE', 'Signature without R or S: pass 64 bytes, their hex, or an object with both');
  }
  var nonce = eddsa.isPoint(value.R) ? eddsa.encodePoint(value.R) : bytesOf.read(value.R, 'R');
  var s = isBN(value.S) ? eddsa.encodeInt(value.S) : bytesOf.read(value.S, 'S');
  if (nonce.length !== s.length) throw error('ERR_LENGTH', 'R and S must be 32 bytes each');
  return utils.concat(nonce, s);
}

/**
 * @constructor
 * @param {import('./eddsa')} eddsa
 * @param {unknown} value Bytes, hex, a signature, or { R, S } as a point and a BN or as their encodings.
 */
function Signature(eddsa, value) {
  this.eddsa = eddsa;
  this._bytes = read(eddsa, value);
  if (this._bytes.length !== 64) {
    throw error('ERR_LENGTH', 'Signature has invalid size: it must be 64 bytes, not ' + this._bytes.length);
  }
}

/** @returns {number[]} */
Signature.prototype.Rencoded = function () {
  return bytesOf.toArray(this._bytes, 0, 32);
};

/** @returns {number[]} */
Signature.prototype.Sencoded = function () {
  return bytesOf.toArray(this._bytes, 32);
};

/** @returns {import('../curve/point')} */
Signature.prototype.R = function () {
  return this.eddsa.decodePoint(this.Rencoded());
};

/** @returns {import('bn.js')} */
Signature.prototype.S = function () {
  return this.eddsa.decodeInt(this.Sencoded());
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
