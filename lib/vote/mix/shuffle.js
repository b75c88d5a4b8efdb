'use strict';

// Belenios's verifiable shuffle, for all ranked questions of an election. `lists` has the ciphertexts of each ranked
// question, in the questions' order, and its points are known to be in the prime-order group.

var error = require('../../support/errors').error;
var prove = require('./prove');
var proverTasks = require('./prover-tasks');
var questions = require('../setup/questions');
var rounds = require('../proof/rounds');
var runs = require('./runs');
var verifierTask = require('./verifier-task');
var verify = require('./verify');
var wire = require('./wire');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('./wire').Ciphertext} Ciphertext */
/** @typedef {import('./wire').Shuffle} Shuffle */

/**
 * @param {Definition} election
 * @param {Ciphertext[][]} lists
 * @returns {string[]} The name of each list's question.
 */
function namesOf(election, lists) {
  /** @type {string[]} */
  var names = [];
  election.questions.forEach(function (question, i) {
    if (!questions.isHomomorphic(question)) names.push('questions[' + i + ']');
  });
  if (lists.length !== names.length) {
    throw error(
      'ERR_LENGTH',
      'a shuffle takes one list for each ranked question: ' + names.length + ', not ' + lists.length
    );
  }
  return names;
}

/**
 * @param {Definition} election
 * @param {Ciphertext[][]} lists
 * @returns {import('../proof/rounds').Work<Shuffle>} Its tasks and their results hold the shuffle's secrets.
 */
exports.make = function (election, lists) {
  var work = rounds.each(namesOf(election, lists), function (name, i) {
    return prove.shuffle(election, lists[i]);
  });
  return rounds.map(work, function (all) {
    return { ciphertexts: runs.pluck(all, 'outputs'), proofs: runs.pluck(all, 'proof') };
  });
};

/**
 * @param {Definition} election
 * @param {Ciphertext[][]} lists
 * @param {Shuffle} shuffle From read or make.
 * @returns {import('../proof/rounds').Work<void>} Refuses with the question, and the point or the equation that fails.
 */
exports.check = function (election, lists, shuffle) {
  /** @type {Record<string, boolean>} A point has one spelling, so equal points have equal texts. */
  var seen = Object.create(null);
  var work = rounds.each(namesOf(election, lists), function (name, i) {
    return rounds.about(name, function () {
      shuffle.ciphertexts[i].forEach(function (output, at) {
        if (seen[output.alpha]) throw error('ERR_VERIFY', 'ciphertexts[' + at + '].alpha repeats an earlier one');
        seen[output.alpha] = true;
      });
      return verify.check(election, lists[i], shuffle.ciphertexts[i], shuffle.proofs[i]);
    });
  });
  return rounds.map(work, function () {});
};

exports.read = wire.read;
exports.stringify = wire.stringify;
exports.WORKERS = [proverTasks.encrypt, proverTasks.chain, proverTasks.respond, verifierTask];
