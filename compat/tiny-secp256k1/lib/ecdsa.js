'use strict';

// ECDSA on a digest. libsecp256k1 seeds RFC 6979 with the key, the digest modulo n and any extra data, as ecc28 does.

var secp256k1 = require('ecc28/lib/secp256k1');
var utils = require('ecc28/lib/utils');
var bytes = require('./bytes');
var check = require('./check');
var encoding = require('./encoding');
var isXOnlyPoint = require('./x-only').isXOnlyPoint;

/** @typedef {typeof import('../index')} Api */

/** r + n is a coordinate only for an r below this. */
var P_MINUS_ORDER = utils.fromHex('000000000000000000000000000000014551231950b75fc4402da1722fc9baee');

/**
 * @param {Uint8Array} hash
 * @param {Uint8Array} key
 * @param {Uint8Array | undefined} extraData
 * @param {'compact' | 'recovered'} format
 * @returns {Uint8Array}
 */
function signAs(hash, key, extraData, format) {
  check.hash(hash);
  check.key(key);
  check.extraData(extraData);
  return secp256k1.sign(hash, key, { prehash: false, lowS: true, extraEntropy: extraData, format: format });
}

/** @type {Api['sign']} */
exports.sign = function (hash, key, extraData) {
  return signAs(hash, key, extraData, 'compact');
};

/** @type {Api['signRecoverable']} */
exports.signRecoverable = function (hash, key, extraData) {
  var signed = signAs(hash, key, extraData, 'recovered');
  return { signature: bytes.slice(signed, 1, 65), recoveryId: /** @type {0 | 1 | 2 | 3} */ (signed[0]) };
};

/** @type {Api['verify']} */
exports.verify = function (hash, point, signature, strict) {
  check.hash(hash);
  check.pointLength(point);
  check.signature(signature);
  if (point.length === 32) throw check.refusal('point');
  var key = encoding.withoutHybridTag(point);
  if (secp256k1.verify(signature, hash, key, { prehash: false, lowS: strict === true })) return true;
  // ecc28 also says false for a key that is no point, which is an error here.
  if (!encoding.decode(key)) throw check.refusal('point');
  return false;
};

/** @type {Api['recover']} */
exports.recover = function (hash, signature, recoveryId, compressed) {
  check.hash(hash);
  check.signature(signature);
  check.recoveryId(recoveryId);
  if (!bytes.isNonZero(signature, 0) || !bytes.isNonZero(signature, 32)) throw check.refusal('signature');
  if (recoveryId >= 2 && !bytes.isBelow(signature, 0, P_MINUS_ORDER)) throw check.refusal('recoveryId');
  // tiny-secp256k1 asks that r is the x of a point even for the ids 2 and 3, where the nonce point's x is r + n.
  if (!isXOnlyPoint(bytes.slice(signature, 0, 32))) throw check.refusal('signature');
  var key = encoding.nullIfNoPoint(function () {
    return secp256k1.recoverPublicKey(utils.concat([recoveryId], signature), hash, { prehash: false });
  });
  return key && (compressed ? key : encoding.read(key).toBytes(false));
};
