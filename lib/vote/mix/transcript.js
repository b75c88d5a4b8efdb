'use strict';

// The challenges of a shuffle's proof, for prover and verifier alike: the specification's GetNIZKPChallenges and
// GetNIZKPChallenge. Every point that is hashed is followed by a comma, but for the election key at the very end.

var digest = require('../format/digest');
var hex = require('../../support/hex');
var sha256 = require('../../hash/registry').get('sha256');
var statements = require('../proof/statements');
var utf8 = require('../../support/utf8');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../format/group').Scalar} Scalar */
/** @typedef {import('./wire').Ciphertext} Ciphertext */

/**
 * What the first challenges depend on, which the specification calls str_c.
 * @typedef {{inputs: Ciphertext[], outputs: Ciphertext[], commitments: string[]}} Claim
 */

/** Lists are hashed this many entries at a time, so that no text grows with their length. */
var CHUNK = 256;

/**
 * @param {string} prefix
 * @param {(string | Ciphertext)[][]} lists
 * @param {string} suffix
 * @returns {import('../../support/bytes').Bytes}
 */
function hashLists(prefix, lists, suffix) {
  var stream = sha256.create().update(utf8.encode(prefix));
  /** @type {(entry: string | Ciphertext) => string} */
  var spell = function (entry) {
    return typeof entry === 'string' ? entry : statements.ciphertext(entry);
  };
  lists.forEach(function (list) {
    for (var at = 0; at < list.length; at += CHUNK) {
      var texts = list.slice(at, at + CHUNK).map(spell);
      stream.update(utf8.encode(texts.join(',') + ','));
    }
  });
  return stream.update(utf8.encode(suffix)).digest();
}

/**
 * @param {Definition} election
 * @param {Claim} claim
 * @returns {string} The hash from which each u comes.
 */
exports.seed = function (election, claim) {
  var prefix = 'shuffle-challenges|' + election.fingerprint + '|';
  return hex.encode(hashLists(prefix, [claim.inputs, claim.outputs, claim.commitments], ''));
};

/**
 * @param {import('../format/group').Group} group
 * @param {string} seed
 * @param {number} start
 * @param {number} end
 * @returns {Scalar[]} The challenges u, from index start up to end.
 */
exports.challenges = function (group, seed, start, end) {
  var list = [];
  for (var i = start; i < end; i++) list.push(group.challenge(seed + hex.encode(digest.of(String(i)))));
  return list;
};

/**
 * @param {Definition} election
 * @param {Claim} claim
 * @param {import('./wire').Announcement} t
 * @param {string[]} chain
 * @returns {Scalar} The last challenge, c.
 */
exports.challenge = function (election, claim, t, chain) {
  var lists = [[t[0], t[1], t[2]], t[3], t[4], claim.inputs, claim.outputs, claim.commitments, chain];
  var prefix = 'shuffle-challenge|' + election.fingerprint + '|';
  return election.group.scalars.reduce(hashLists(prefix, lists, election.keyText));
};
