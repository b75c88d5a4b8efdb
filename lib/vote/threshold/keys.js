'use strict';

// What the owner of a key proves with it. Each is a Schnorr proof, and they differ only in the statement.

var derive = require('./derive');
var digest = require('../format/digest');
var error = require('../../support/errors').error;
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');

/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Scalar} Scalar */
/** @typedef {import('../proof/schnorr').Proof} Proof */
/** @typedef {{key: import('../format/group').Point, keyText: string}} Key */

/**
 * @param {Group} group
 * @param {unknown} text
 * @param {string} name
 * @returns {Key} In the prime-order group, and not its identity.
 */
exports.read = function (group, text, name) {
  return { key: group.readKey(text, name), keyText: /** @type {string} */ (text) };
};

/**
 * Belenios's tool takes a trustee's `name` beside the specification's fields. Nothing signs it, so it is ignored.
 * @param {unknown} value Belenios's trustee_public_key.
 * @param {string[]} fields
 * @returns {Record<string, unknown>}
 */
exports.fieldsOf = function (value, fields) {
  var given = shape.object(value, 'the public key', fields.concat('name'));
  if (given.name !== undefined) shape.string(given.name, 'name');
  return given;
};

/**
 * @param {Group} group
 * @param {Scalar} secret
 * @returns {string}
 */
exports.textOf = function (group, secret) {
  return group.pointText(group.multiplyBase(secret));
};

/**
 * @param {Group} group
 * @param {string} keyText
 * @returns {string} Belenios's statement that a trustee knows the secret of this key.
 */
exports.knowledge = function (group, keyText) {
  return 'pok|' + group.name + '|' + keyText + '|';
};

/**
 * @param {string} message
 * @returns {string} Belenios's statement for a signature.
 */
exports.signing = function (message) {
  return 'sigmsg|' + message + '|';
};

/**
 * The nonce follows from the secret and the statement, as in EdDSA, so it never meets two challenges, whatever becomes
 * of the random source.
 * @param {Group} group
 * @param {Scalar} secret
 * @param {string} statement
 * @returns {Proof}
 */
exports.prove = function (group, secret, statement) {
  var nonce = derive.scalar(group, group.scalars.encode(secret), 'nonce|' + digest.fingerprint(statement));
  var commitment = exports.textOf(group, nonce);
  return schnorr.respond(group, group.challenge(statement + commitment), secret, nonce);
};

/**
 * @param {Group} group
 * @param {Key} owner
 * @param {string} statement
 * @param {Proof} proof It must have passed schnorr.read.
 * @param {string} name What the proof is, for the error.
 */
exports.check = function (group, owner, statement, proof, name) {
  if (!schnorr.holds(group, statement, proof, [[group.points.base, owner.key]])) {
    throw error('ERR_VERIFY', name + ' does not hold');
  }
};
