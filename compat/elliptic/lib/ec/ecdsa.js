'use strict';

// ECDSA (SEC 1, 4.1). ecc28 does the work. What is here follows elliptic in its choice of nonces.

var door = require('ecc28/lib/api/drop-in');
var bytesOf = require('../support/bytes');
var errors = require('../support/errors');
var nonces = require('./nonces');
var read = require('../curve/read');
var Signature = require('./signature').Signature;

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../curve/curve')} Curve */
/** @typedef {import('../curve/state')} State */
/**
 * @typedef {{hash: () => import('../support/hashes').HashName, lowS: boolean, extra: Bytes,
 *   k?: (attempt: number) => unknown}} Settings
 */

/** A `k` that never gives a usable nonce gets an error, not an endless loop. */
var MAX_ATTEMPTS = 1000;

/**
 * Signs as in SEC 1, section 4.1.3. ecc28 does the arithmetic, and this picks the nonce as elliptic does.
 * @param {Curve} curve
 * @param {Bytes} digest
 * @param {Bytes} secret
 * @param {Settings} settings
 * @returns {InstanceType<typeof Signature>}
 */
function signWithChosenNonce(curve, digest, secret, settings) {
  var scalars = curve._scalars,
    signing = door.beginSigning(scalars.reduce(secret), digest);
  var candidate;
  if (settings.k) candidate = nonces.given(scalars, settings.k);
  else if (curve._form.isCustom)
    candidate = nonces.asElliptic(scalars, settings.hash(), secret, digest, settings.extra);
  else candidate = signing.nonces(settings.hash(), settings.extra);
  for (var attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    var k = candidate(attempt);
    // elliptic also passes over 1 and n - 1.
    var made = k && !k.equals(scalars.one) && !k.equals(scalars.one.negate()) && signing.signWithNonce(k);
    if (!made) continue;
    // s is not secret, since it makes a valid signature.
    var isFlipped = settings.lowS && made.hasHighS;
    // n - s stands for -R, which on an Edwards curve has another x. There only a new nonce can give a low s.
    if (isFlipped && curve._form.type !== 'short') continue;
    return new Signature({
      r: scalars.toBytes(made.r),
      s: scalars.toBytes(isFlipped ? made.s.negate() : made.s),
      recoveryParam: made.recovery ^ +isFlipped
    });
  }
  if (!settings.k) throw errors.error('ERR_ENGINE', 'the hash gives no usable nonce: check the function of hash.use');
  throw errors.error('ERR_RANGE', 'k must return a usable nonce from 2 to n - 2, and a new one for each attempt');
}

/**
 * @param {Curve} curve
 * @param {Bytes} digest
 * @param {Bytes} secret From 1 to n - 1, at full width.
 * @param {Settings} settings
 * @returns {InstanceType<typeof Signature>}
 */
exports.sign = function (curve, digest, secret, settings) {
  var ecdsa = curve._form.ecdsa,
    middle = 1 + secret.length;
  if (!ecdsa || settings.k || curve._form.isCustom) return signWithChosenNonce(curve, digest, secret, settings);
  var bytes = ecdsa.sign(digest, secret, {
    prehash: false,
    hash: settings.hash(),
    format: 'recovered',
    lowS: settings.lowS,
    extraEntropy: settings.extra
  });
  var r = bytesOf.toArray(bytes, 1, middle),
    s = bytesOf.toArray(bytes, middle);
  return new Signature({ r: r, s: s, recoveryParam: bytes[0] });
};

/**
 * @param {Bytes} digest
 * @param {number[]} compact r and s, each from 1 to n - 1.
 * @param {State} key
 * @returns {boolean}
 */
exports.verify = function (digest, compact, key) {
  var scalars = key.curve._scalars,
    element = key.tryElement();
  if (!element || !key.curve._form.isInSubgroup(element)) return false;
  var r = scalars.reduce(compact.slice(0, scalars.width));
  return door.verify(element, digest, r, scalars.reduce(compact.slice(scalars.width)));
};

/**
 * Recovers the signer's public key, as in SEC 1, section 4.1.6.
 * @param {Curve} curve
 * @param {Bytes} digest
 * @param {number[]} compact r and s, each from 1 to n - 1.
 * @param {number} recovery From 0 to 3.
 * @returns {State}
 */
exports.recover = function (curve, digest, compact, recovery) {
  var ecdsa = curve._form.ecdsa;
  // With a cofactor of 8, two bits do not tell which x gave r.
  if (!ecdsa) throw errors.unsupported('key recovery on ' + curve._name);
  return read.encoded(curve, ecdsa.recoverPublicKey([recovery].concat(compact), digest, { prehash: false }));
};
