'use strict';

// BIP 340's signatures, on messages of 32 bytes.

var schnorr = require('ecc28/lib/secp256k1').schnorr;
var utils = require('ecc28/lib/utils');
var check = require('./check');
var isXOnlyPoint = require('./x-only').isXOnlyPoint;

/** @typedef {typeof import('../index')} Api */

/** Without auxRand libsecp256k1 signs as if it were zeros, where ecc28 would draw random bytes. */
var NO_AUX_RAND = utils.fromHex('0000000000000000000000000000000000000000000000000000000000000000');

/** @type {Api['signSchnorr']} */
exports.signSchnorr = function (hash, key, auxRand) {
  check.hash(hash);
  check.key(key);
  check.extraData(auxRand);
  return schnorr.sign(hash, key, auxRand === undefined ? NO_AUX_RAND : auxRand);
};

/** @type {Api['verifySchnorr']} */
exports.verifySchnorr = function (hash, x, signature) {
  check.hash(hash);
  check.xOnlyLength(x);
  check.signature(signature);
  if (schnorr.verify(signature, hash, x)) return true;
  // ecc28 also says false for a key that is no point, which is an error here.
  if (!isXOnlyPoint(x)) throw check.refusal('point');
  return false;
};
