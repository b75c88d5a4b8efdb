'use strict';

// Reads the arguments of signing and verifying, which a context and a key pair both offer.

var read = require('../curve/read');
var bytesOf = require('../support/bytes');
var errors = require('../support/errors');
var hashes = require('../support/hashes');
var digests = require('./digest');
var ecdsa = require('./ecdsa');
var signatures = require('./signature');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('./ec')} EC */
/** @typedef {{pers?: unknown, persEnc?: unknown}} Personalization */
/** @typedef {Personalization & {canonical?: unknown, k?: unknown, msgBitLength?: unknown}} SignOptions */

/**
 * @param {Personalization} options
 * @returns {Bytes}
 */
function readPers(options) {
  return options.pers ? bytesOf.readText(options.pers, options.persEnc, 'pers') : [];
}

/**
 * @param {EC} ec
 * @returns {import('../curve/curve')}
 */
function signingCurve(ec) {
  if (ec.curve._form.type === 'mont') throw errors.unsupported('ECDSA on curve25519: use ed25519');
  return read.curveOf(ec);
}

/**
 * @param {EC} ec
 * @param {unknown} message The digest.
 * @param {Bytes} secret From 1 to n - 1, at full width.
 * @param {unknown} encoding The options may stand here instead.
 * @param {SignOptions} [options]
 * @returns {InstanceType<typeof signatures.Signature>}
 */
exports.sign = function (ec, message, secret, encoding, options) {
  var curve = signingCurve(ec);
  var chosen = /** @type {SignOptions} */ ((typeof encoding === 'object' && encoding) || options || {});
  if (chosen.k && typeof chosen.k !== 'function') {
    throw errors.error('ERR_TYPE', "k must be a function from the attempt's number to a nonce");
  }
  return ecdsa.sign(curve, digests.read(curve._scalars, message, chosen.msgBitLength), secret, {
    hash: hashes.nameOf.bind(null, ec.hash),
    lowS: !!chosen.canonical,
    extra: readPers(chosen),
    k: /** @type {ecdsa.Settings['k']} */ (chosen.k)
  });
};

/**
 * @param {EC} ec
 * @param {unknown} message The digest.
 * @param {unknown} signature
 * @param {unknown} pub A point, in any form.
 * @param {{msgBitLength?: unknown}} [options]
 * @returns {boolean}
 */
exports.verify = function (ec, message, signature, pub, options) {
  var curve = signingCurve(ec);
  var digest = digests.read(curve._scalars, message, options && options.msgBitLength);
  var compact = signatures.toCompact(signature, curve._scalars);
  var key = errors.nullIfNoPoint(read.point.bind(null, curve, pub, 'key'));
  return !!compact && !!key && ecdsa.verify(digest, compact, key);
};

/**
 * @param {EC} ec
 * @param {unknown} message The digest. Here a string is decimal.
 * @param {unknown} signature
 * @param {unknown} recovery The signature's recoveryParam.
 * @returns {import('../curve/state')}
 */
exports.recover = function (ec, message, signature, recovery) {
  var curve = signingCurve(ec),
    compact = signatures.toCompact(new signatures.Signature(signature), curve._scalars);
  if (typeof recovery !== 'number' || recovery !== (recovery & 3)) {
    throw errors.error('ERR_RANGE', 'The recovery param must be 0, 1, 2 or 3');
  }
  if (!compact) throw errors.error('ERR_RANGE', 'r and s must be from 1 to n - 1');
  return ecdsa.recover(curve, digests.readForRecovery(curve._scalars, message), compact, recovery);
};

exports.readPers = readPers;
