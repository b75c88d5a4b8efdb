'use strict';

// elliptic.eddsa.

var BN = require('bn.js');
var sha512 = require('ecc28/lib/hash').sha512;
var utils = require('ecc28/lib/utils');
var kinds = require('../curve/point').kinds;
var presets = require('../curve/presets');
var bytesOf = require('../support/bytes');
var errors = require('../support/errors');
var hashes = require('../support/hashes');
var integers = require('../support/integers');
var halves = require('./halves');
var KeyPair = require('./key');
var Signature = require('./signature');
var values = require('./values');

/**
 * @constructor
 * @param {unknown} name
 */
function EdDSA(name) {
  if (!(this instanceof EdDSA)) return new EdDSA(name);
  if (name !== 'ed25519') throw errors.unsupported('eddsa on ' + name + ': use ed25519');
  /** @type {import('../curve/curve')} */
  this.curve = presets.find(name).curve;
  this.g = this.curve.g;
  this.pointClass = kinds.edwards;
  this.encodingLength = values.WIDTH;
  this.hash = hashes.factory('sha512');
}

/**
 * @param {EdDSA} eddsa
 * @param {unknown} secret Bytes or hex, of any length but zero.
 * @returns {KeyPair}
 */
function fromSecret(eddsa, secret) {
  if (secret instanceof KeyPair) return secret;
  var bytes = bytesOf.read(secret, 'secret');
  if (!bytes.length) throw errors.error('ERR_LENGTH', 'secret must not be empty: a seed has 32 bytes');
  return new KeyPair(eddsa, bytes, null, bytesOf.copierLike(secret));
}

/**
 * @param {unknown} secret
 * @returns {KeyPair}
 */
EdDSA.prototype.keyFromSecret = function (secret) {
  return fromSecret(this, secret);
};

/**
 * @param {unknown} pub Bytes, hex or a point.
 * @returns {KeyPair}
 */
EdDSA.prototype.keyFromPublic = function (pub) {
  if (pub instanceof KeyPair) return pub;
  return new KeyPair(this, null, values.readEncoded(this.curve, pub, 'pub'), bytesOf.copierLike(pub));
};

/**
 * @param {unknown} value
 * @returns {Signature}
 */
EdDSA.prototype.makeSignature = function (value) {
  return value instanceof Signature ? value : new Signature(this, value);
};

/**
 * @param {unknown} message
 * @param {unknown} secret
 * @returns {Signature}
 */
EdDSA.prototype.sign = function (message, secret) {
  return halves.sign(fromSecret(this, secret), message);
};

/**
 * @param {unknown} message
 * @param {unknown} signature
 * @param {unknown} pub
 * @returns {boolean}
 */
EdDSA.prototype.verify = function (message, signature, pub) {
  return values.verify(this.curve, message, signature, pub instanceof KeyPair ? halves.publicOf(pub) : pub);
};

/**
 * @type {(...parts: unknown[]) => BN} SHA-512 of its arguments, little-endian, modulo n.
 */
EdDSA.prototype.hashInt = function () {
  var scalars = this.curve._scalars,
    parts = [];
  for (var i = 0; i < arguments.length; i++) {
    parts.push(typeof arguments[i] === 'string' ? utils.fromUtf8(arguments[i]) : bytesOf.read(arguments[i], 'data'));
  }
  return new BN(scalars.toBytes(scalars.reduce(bytesOf.reverse(sha512(utils.concat.apply(null, parts))))));
};

/**
 * @param {unknown} point
 * @returns {number[]}
 */
EdDSA.prototype.encodePoint = function (point) {
  return values.encodePoint(this.curve, point);
};

/**
 * @param {unknown} bytes
 * @returns {ReturnType<typeof values.decodePoint>}
 */
EdDSA.prototype.decodePoint = function (bytes) {
  return values.decodePoint(this.curve, bytes);
};

/**
 * @param {unknown} value
 * @returns {boolean}
 */
EdDSA.prototype.isPoint = function (value) {
  return values.isPoint(this.curve, value);
};

EdDSA.prototype.encodeInt = values.encodeInt;
EdDSA.prototype.decodeInt = integers.fromLittleEndian;

module.exports = EdDSA;
