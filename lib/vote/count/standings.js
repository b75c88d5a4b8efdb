'use strict';

// A result as people read it: each question's answers in order, with their places and ties.
// Nothing here checks that the result is true, which is the work of record.js.

var credentials = require('../setup/credentials');
var error = require('../../support/errors').error;
var messages = require('../format/messages');
var shape = require('../format/shape');
var tallies = require('./tally');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../setup/questions').Question} Question */

/**
 * @typedef {object} Standing
 * @property {number} index In the question's answers.
 * @property {number} place One more than the number of answers above it, so that two first places precede a third.
 * @property {boolean} tied
 * @property {number | null} total Null in a ranked question.
 */

/**
 * @typedef {object} QuestionStandings
 * @property {boolean} counted False for a ranked question whose ballots were not shuffled. It has no answers here.
 * @property {number | null} blank Null if the question allows no blank vote, or was not counted.
 * @property {number | null} invalid How many ballots hold no ranking. Null unless rankings were counted.
 * @property {Standing[]} answers The winners first, and tied ones in the question's order.
 */

/**
 * @typedef {object} Standings
 * @property {number} ballots
 * @property {number | null} weight The total weight of the ballots, or null if the list has no weights.
 * @property {QuestionStandings[]} questions
 */

// The weights of a Belenios archive may add up to 2^53 - 1, which is more than a folder's.
var MAX_COUNT = 9007199254740991;

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
function readCount(value, name) {
  return shape.integer(value, name, 0, MAX_COUNT);
}

/**
 * @param {number[][]} groups The indexes of the answers, the winners first, with tied ones in one list.
 * @param {number[] | null} totals
 * @returns {Standing[]}
 */
function place(groups, totals) {
  /** @type {Standing[]} */
  var answers = [];
  groups.forEach(function (group) {
    var above = answers.length;
    group.forEach(function (index) {
      answers.push({ index: index, place: above + 1, tied: group.length > 1, total: totals && totals[index] });
    });
  });
  return answers;
}

/**
 * @param {Question} question A homomorphic one.
 * @param {number[]} row Its totals, after that of the blank votes if it allows them.
 * @returns {QuestionStandings}
 */
function byTotals(question, row) {
  var hasBlank = row.length > question.answers.length;
  var totals = hasBlank ? row.slice(1) : row;
  /** @type {number[][]} */
  var groups = [];
  totals
    .map(function (total, index) {
      return index;
    })
    .sort(function (a, b) {
      return totals[b] - totals[a] || a - b;
    })
    .forEach(function (index, k, sorted) {
      if (k === 0 || totals[sorted[k - 1]] !== totals[index]) groups.push([]);
      groups[groups.length - 1].push(index);
    });
  return { counted: true, blank: hasBlank ? row[0] : null, invalid: null, answers: place(groups, totals) };
}

/**
 * @param {Question} question A ranked one.
 * @param {unknown} value Its entry in the result.
 * @param {string} name
 * @returns {QuestionStandings}
 */
function byOrder(question, value, name) {
  var stated = shape.object(value, name);
  var size = question.answers.length;
  /** @type {boolean[]} */
  var isPlaced = [];
  var groups = shape.list(stated.order, name + '.order', [1, size], function (group, at) {
    return shape.list(group, at, [1, size], function (entry, entryName) {
      var index = shape.integer(entry, entryName, 0, size - 1);
      if (isPlaced[index]) throw error('ERR_FORMAT', entryName + ' repeats an answer');
      isPlaced[index] = true;
      return index;
    });
  });
  var answers = place(groups, null);
  if (answers.length < size) throw error('ERR_FORMAT', name + '.order leaves out an answer');
  return {
    counted: true,
    blank: readCount(stated.blank, name + '.blank'),
    invalid: shape.list(stated.invalid, name + '.invalid', [0, credentials.MAX_VOTERS], readCount).length,
    answers: answers
  };
}

/**
 * @param {Definition} election
 * @param {unknown} text A result, of any version.
 * @returns {Standings}
 */
exports.read = function (election, text) {
  var message = messages.readFor(election, 'result', text, 'the result', ['ballots', 'totals'], ['weight', 'ranked']);
  var totals = tallies.readGrid(election, message.totals, "the result's totals", readCount);
  var ranked =
    message.ranked === undefined
      ? []
      : shape.list(message.ranked, "the result's ranked", totals.length, function (entry, name, i) {
          return totals[i] ? null : byOrder(election.questions[i], entry, name);
        });
  return {
    ballots: shape.integer(message.ballots, "the result's ballots", 0, credentials.MAX_VOTERS),
    weight: message.weight === undefined ? null : readCount(message.weight, "the result's weight"),
    questions: totals.map(function (row, i) {
      if (row) return byTotals(election.questions[i], row);
      return ranked[i] || { counted: false, blank: null, invalid: null, answers: [] };
    })
  };
};
