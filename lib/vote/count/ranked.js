'use strict';

// The ranked questions: their ciphertexts before the first shuffle and after the last, and the count of their rankings.

var embedding = require('../format/embedding');
var hex = require('../../support/hex');
var questions = require('../setup/questions');
var schulze = require('./schulze');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../ballot/wire').Ciphertext} Ciphertext */

/**
 * @typedef {object} Ranking
 * @property {number[][]} rankings Every ballot's values, in the order of the last shuffle.
 * @property {number[]} invalid The places, in rankings, of the ballots that encrypt no ranking. They are not counted.
 * @property {number} blank How many ballots rank nobody.
 * @property {number[][]} preferences How many ballots put answer i above answer j.
 * @property {number[][]} order The indexes of the answers, the winners first, with tied ones in one list.
 */

/**
 * @param {Definition} election
 * @returns {number[]} The indexes of its ranked questions.
 */
function indexesOf(election) {
  /** @type {number[]} */
  var indexes = [];
  election.questions.forEach(function (question, i) {
    if (!questions.isHomomorphic(question)) indexes.push(i);
  });
  return indexes;
}

/**
 * Sorts each question's ciphertexts by the bytes of alpha in the curve's own encoding, as Belenios's tool does. No two
 * have the same alpha.
 * @param {Definition} election
 * @param {Ciphertext[][]} ballots Each one's answers to the ranked questions.
 * @returns {Ciphertext[][]} A list for each ranked question.
 */
exports.arrange = function (election, ballots) {
  return indexesOf(election).map(function (index, k) {
    return ballots
      .map(function (answers) {
        return { key: hex.encode(election.group.reorder(hex.decode(answers[k].alpha, 'alpha'))), answer: answers[k] };
      })
      .sort(function (a, b) {
        return a.key < b.key ? -1 : +(a.key > b.key);
      })
      .map(function (keyed) {
        return keyed.answer;
      });
  });
};

/**
 * @param {import('./tally').SumTexts} sums
 * @param {Ciphertext[][] | null} lists A list for each ranked question, or null if they are not to be decrypted.
 * @returns {import('./tally').SumTexts} All that the trustees decrypt: the sums, with the lists in place of the nulls.
 */
exports.merge = function (sums, lists) {
  var taken = 0;
  return sums.map(function (row) {
    return row || (lists && lists[taken++]);
  });
};

/**
 * No proof says what a ranked answer encrypts, so it may be any point.
 * @param {Definition} election
 * @param {number} index A ranked question's.
 * @param {string[]} plaintexts The decrypted points.
 * @returns {Ranking}
 */
exports.count = function (election, index, plaintexts) {
  var size = election.questions[index].answers.length;
  /** @type {number[]} */
  var invalid = [];
  /** @type {number[][]} */
  var valid = [];
  var rankings = plaintexts.map(function (text, place) {
    var decoded = embedding.toValues(election.group, text, size);
    if (decoded.isValid) valid.push(decoded.values);
    else invalid.push(place);
    return decoded.values;
  });
  var counted = schulze.count(size, valid);
  return {
    rankings: rankings,
    invalid: invalid,
    blank: counted.blank,
    preferences: counted.preferences,
    order: counted.order
  };
};

exports.indexesOf = indexesOf;
