'use strict';

// What follows from an Ed25519 key pair's secret. elliptic hashes a secret of any length, where ecc28's own calls take
// only a seed of 32 bytes.

var expandEd25519 = require('ecc28/lib/api/drop-in').expandEd25519;
var bytesOf = require('../support/bytes');
var error = require('../support/errors').error;
var Signature = require('./signature');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('./key')} KeyPair */

/**
 * @param {KeyPair} key
 * @returns {Bytes}
 */
function secretOf(key) {
  if (!key._secret) throw error('ERR_STATE', 'KeyPair can only verify: make it with keyFromSecret');
  return key._secret;
}

/**
 * @param {KeyPair} key
 * @returns {ReturnType<typeof expandEd25519>} The caller gets only copies of its members.
 */
function expanded(key) {
  if (!key._expanded) {
    key._expanded = expandEd25519(key.eddsa.curve._form.group, secretOf(key));
    // A deep comparison sees only this half.
    key._publicKey = bytesOf.toArray(key._expanded.publicKey);
  }
  return key._expanded;
}

/**
 * @param {KeyPair} key
 * @returns {Bytes} A copy of the encoded public key.
 */
exports.publicOf = function (key) {
  return key._secret ? bytesOf.toArray(expanded(key).publicKey) : key._copyGiven(key._publicKey || []);
};

/**
 * @param {KeyPair} key
 * @param {unknown} message Bytes or hex.
 * @returns {Signature}
 */
exports.sign = function (key, message) {
  var bytes = bytesOf.read(message, 'message');
  return new Signature(key.eddsa, expanded(key).sign(bytes));
};

exports.secretOf = secretOf;
exports.expanded = expanded;
