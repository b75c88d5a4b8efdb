'use strict';

// Every text that is hashed into a challenge, for prover and verifier alike. Points are given as
// text, and a ciphertext as "alpha,beta". A proof's commitments follow its statement, joined by commas.

/**
 * @param {{alpha: string, beta: string}} ciphertext
 * @returns {string}
 */
exports.ciphertext = function (ciphertext) {
  return ciphertext.alpha + ',' + ciphertext.beta;
};

/**
 * @param {{fingerprint: string}} election
 * @param {string} credential
 * @returns {string} The text that Belenios's specification calls S0, which ties each proof to one voter in one
 *   election.
 */
exports.voter = function (election, credential) {
  return election.fingerprint + '|' + credential;
};

/**
 * @param {string} voter
 * @param {string[]} ciphertexts
 * @returns {string} The text that the specification calls S, which also ties a proof to a whole answer.
 */
exports.answer = function (voter, ciphertexts) {
  return voter + '|' + ciphertexts.join(',');
};

/**
 * @param {string} context The result of voter() for one choice, or of answer() for the sum of an answer's choices.
 * @param {string} ciphertext
 * @returns {string} The statement that the ciphertext holds a value within an interval.
 */
exports.interval = function (context, ciphertext) {
  return 'prove|' + context + '|' + ciphertext + '|';
};

/**
 * @param {string} answer The result of answer().
 * @returns {string} The statement that the blank flag is 0, or no answer is chosen.
 */
exports.blank = function (answer) {
  return 'bproof0|' + answer + '|';
};

/**
 * @param {string} answer The result of answer().
 * @returns {string} The statement that the blank flag is 1, or the number chosen is within the limits.
 */
exports.blankOrInterval = function (answer) {
  return 'bproof1|' + answer + '|';
};

/**
 * @param {string} voter The result of voter().
 * @param {string} key The election's public key.
 * @param {string} ciphertext
 * @returns {string} The statement that the voter knows the randomness of a non-homomorphic answer.
 */
exports.randomness = function (voter, key, ciphertext) {
  return 'raweg|' + voter + '|' + key + ',' + ciphertext + '|';
};

/**
 * @param {string} hash The fingerprint of the ballot without its signature.
 * @returns {string}
 */
exports.signature = function (hash) {
  return 'sig|' + hash + '|';
};

/**
 * @param {string} group
 * @param {string} key
 * @returns {string} The statement that a trustee knows the secret of this key. It is not part of Belenios.
 */
exports.trusteeKey = function (group, key) {
  return 'ecc28-trustee|1|' + group + '|' + key + '|';
};

/**
 * @param {{fingerprint: string}} election
 * @param {string} key The trustee's public key.
 * @param {string} ciphertext
 * @param {string} share
 * @param {number} [shuffles] How many came before. Without it here, anyone could strip a record of its shuffles and of
 *   the ranked ballots' shares, and what was left would hold.
 * @returns {string} The statement that the share is alpha times the secret of this key. It is not part of Belenios.
 */
exports.share = function (election, key, ciphertext, share, shuffles) {
  var version = shuffles ? '2|' + shuffles : '1';
  return 'ecc28-share|' + version + '|' + election.fingerprint + '|' + key + '|' + ciphertext + '|' + share + '|';
};

/**
 * @param {{fingerprint: string}} election
 * @param {string} key The trustee's public key.
 * @returns {string} Belenios's statement for a share. It holds neither alpha nor the share.
 */
exports.beleniosShare = function (election, key) {
  return 'decrypt|' + election.fingerprint + '|' + key + '|';
};

/**
 * @param {{fingerprint: string}} election
 * @param {string} key The trustee's public key.
 * @param {string} input The fingerprint of the ciphertexts that were shuffled.
 * @param {string} output The fingerprint of the shuffle, with its proof.
 * @returns {string} The statement with which a trustee signs a shuffle. It is not part of Belenios.
 */
exports.shuffle = function (election, key, input, output) {
  return 'ecc28-shuffle|1|' + election.fingerprint + '|' + key + '|' + input + '|' + output + '|';
};
