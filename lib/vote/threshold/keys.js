'use strict';

// A public key with Belenios's proof that its owner knows the secret, for mandatory trustees and for the members of a
// threshold group alike.

var error = require('../../support/errors').error;
var schnorr = require('../proof/schnorr');

/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../proof/schnorr').Proof} Proof */

/** @type {(group: Group, keyText: string) => string} */
function statement(group, keyText) {
  return 'pok|' + group.name + '|' + keyText + '|';
}

/**
 * @param {Group} group
 * @param {import('../format/group').Scalar} secret
 * @returns {{keyText: string, proof: Proof}}
 */
exports.prove = function (group, secret) {
  var nonce = group.randomScalars(1)[0];
  var texts = group.pointTexts([group.multiplyBase(secret), group.multiplyBase(nonce)]);
  var challenge = group.challenge(statement(group, texts[0]) + texts[1]);
  return { keyText: texts[0], proof: schnorr.respond(group, challenge, secret, nonce) };
};

/**
 * @param {Group} group
 * @param {import('../format/group').Point} key
 * @param {string} keyText
 * @param {Proof} proof
 */
exports.check = function (group, key, keyText, proof) {
  if (!schnorr.holds(group, statement(group, keyText), proof, [[group.points.base, key]])) {
    throw error('ERR_VERIFY', 'the proof of knowledge of the key does not hold');
  }
};
