'use strict';

// elliptic.ec.

var createDrbg = require('ecc28/lib/api/drop-in').createDrbg;
var utils = require('ecc28/lib/utils');
var presets = require('../curve/presets');
var read = require('../curve/read');
var wrap = require('../curve/point').wrap;
var bytesOf = require('../support/bytes');
var errors = require('../support/errors');
var hashes = require('../support/hashes');
var integers = require('../support/integers');
var calls = require('./calls');
var halves = require('./halves');
var KeyPair = require('./key');
var Signature = require('./signature').Signature;

var error = errors.error;
var MIN_ENTROPY_BYTES = 24;
/** One candidate in 256 or more is below the order, so a sound hash uses these up with a chance of 2^-185 at most. */
var MAX_KEY_CANDIDATES = 32768;

/**
 * @constructor
 * @param {unknown} options A curve's name, a PresetCurve, or { curve, hash } with either as the curve.
 */
function EC(options) {
  if (!(this instanceof EC)) return new EC(options);
  /** @type {{curve?: string | {curve?: unknown}, hash?: unknown}} */
  var given = Object(options);
  var isWrapped = given.curve && (typeof given.curve === 'string' || given.curve.curve);
  var preset = presets.find(isWrapped ? given.curve : options);
  /** @type {import('../curve/curve')} */
  this.curve = preset.curve;
  this.n = preset.curve.n;
  this.nh = preset.curve.n.ushrn(1);
  this.g = preset.g || preset.curve.g;
  /** @type {unknown} It is looked at only where a nonce or a key is drawn from it. */
  this.hash = given.hash || preset.hash;
}

/**
 * @param {EC} ec
 * @param {unknown} value
 * @returns {value is KeyPair}
 */
function isKeyPair(ec, value) {
  if (!(value instanceof KeyPair)) return false;
  if (value.ec.curve === ec.curve) return true;
  throw error('ERR_TYPE', 'the key pair is for ' + value.ec.curve._name + ', not ' + ec.curve._name);
}

/**
 * @param {EC} ec
 * @param {unknown} priv
 * @param {unknown} [encoding]
 * @returns {KeyPair}
 */
function fromPrivate(ec, priv, encoding) {
  if (isKeyPair(ec, priv)) return priv;
  var key = new KeyPair(ec, {});
  halves.setPrivate(key, priv, encoding);
  return key;
}

/**
 * @param {EC} ec
 * @param {unknown} pub
 * @returns {KeyPair}
 */
function fromPublic(ec, pub) {
  if (isKeyPair(ec, pub)) return pub;
  var key = new KeyPair(ec, {});
  halves.setPublic(key, pub);
  return key;
}

// elliptic has these two on the class of key pairs.
Object.defineProperties(KeyPair, { fromPrivate: { value: fromPrivate }, fromPublic: { value: fromPublic } });

/**
 * @param {import('./key').Parts} [parts]
 * @returns {KeyPair}
 */
EC.prototype.keyPair = function (parts) {
  return new KeyPair(this, parts || {});
};

/**
 * @param {unknown} priv
 * @param {unknown} [encoding]
 * @returns {KeyPair}
 */
EC.prototype.keyFromPrivate = function (priv, encoding) {
  return fromPrivate(this, priv, encoding);
};

/**
 * @param {unknown} pub A string is hex, whatever encoding is passed after it.
 * @returns {KeyPair}
 */
EC.prototype.keyFromPublic = function (pub) {
  return fromPublic(this, pub);
};

/**
 * With `entropy`, the key is the one that elliptic gives: the first output of HMAC-DRBG that is below n - 1, plus 1.
 * @param {calls.Personalization & {entropy?: unknown, entropyEnc?: unknown}} [options]
 * @returns {KeyPair}
 */
EC.prototype.genKeyPair = function (options) {
  var scalars = this.curve._scalars;
  if (!options || !options.entropy) return fromPrivate(this, scalars.toBytes(scalars.type.random()));
  var entropy = bytesOf.readText(options.entropy, options.entropyEnc, 'entropy');
  if (entropy.length < MIN_ENTROPY_BYTES) {
    throw error('ERR_LENGTH', 'Not enough entropy: it must be at least ' + MIN_ENTROPY_BYTES + ' bytes');
  }
  var seed = utils.concat(entropy, integers.fromBN(scalars.order, 0), calls.readPers(options));
  var drbg = createDrbg(hashes.nameOf(this.hash), seed);
  for (var attempt = 0; attempt < MAX_KEY_CANDIDATES; attempt++) {
    var bytes = drbg.generate(scalars.width),
      candidate = scalars.reduce(bytes),
      priv = candidate.add(scalars.one);
    var isBelowOrder = utils.equal(bytes, scalars.toBytes(candidate));
    if (isBelowOrder && !priv.isZero()) return fromPrivate(this, scalars.toBytes(priv));
  }
  throw error('ERR_ENGINE', 'the hash gives no usable key: check the function given to hash.use');
};

/**
 * @param {unknown} message The digest.
 * @param {unknown} key
 * @param {unknown} [encoding] Of the key. The options may stand here instead.
 * @param {calls.SignOptions} [options]
 * @returns {InstanceType<typeof Signature>}
 */
EC.prototype.sign = function (message, key, encoding, options) {
  var pair = fromPrivate(this, key, typeof encoding === 'object' ? null : encoding);
  return calls.sign(this, message, halves.usableSecret(pair), encoding, options);
};

/**
 * A high s verifies too.
 * @param {unknown} message The digest.
 * @param {unknown} signature
 * @param {unknown} key
 * @param {unknown} [encoding] Not needed: strings are hex.
 * @param {{msgBitLength?: unknown}} [options]
 * @returns {boolean}
 */
EC.prototype.verify = function (message, signature, key, encoding, options) {
  return calls.verify(this, message, signature, isKeyPair(this, key) ? halves.publicOf(key) : key, options);
};

/**
 * @param {unknown} message The digest. Here a string is decimal.
 * @param {unknown} signature
 * @param {unknown} recovery The signature's recoveryParam.
 * @returns {ReturnType<typeof wrap>}
 */
EC.prototype.recoverPubKey = function (message, signature, recovery) {
  return wrap(calls.recover(this, message, signature, recovery));
};

/**
 * @param {unknown} message As for recoverPubKey.
 * @param {unknown} signature
 * @param {unknown} pub The signer's point.
 * @returns {number} The signature's own recoveryParam, unchecked, if it has one.
 */
EC.prototype.getKeyRecoveryParam = function (message, signature, pub) {
  var parsed = new Signature(signature);
  if (parsed.recoveryParam !== null) return parsed.recoveryParam;
  for (var recovery = 0; recovery < 4; recovery++) {
    var found = errors.nullIfNoPoint(calls.recover.bind(null, this, message, parsed, recovery));
    if (found && found.equals(read.point(this.curve, pub, 'point'))) return recovery;
  }
  throw error('ERR_VERIFY', 'Unable to find valid recovery factor: the signature is not by this key');
};

errors.refuse(EC.prototype, 'ec', ['_truncateToN']);

module.exports = EC;
