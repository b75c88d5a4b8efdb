'use strict';

// The result, from the decrypted points. Version 2 is for an election with weights, or with ranked ballots counted.

var error = require('../../support/errors').error;
var createSolver = require('../../scheme/discrete-log').createSolver;
var messages = require('../format/messages');
var questions = require('../setup/questions');
var ranked = require('./ranked');
var shape = require('../format/shape');
var tallies = require('./tally');

/** @typedef {import('../setup/definition').Definition} Definition */

/**
 * @typedef {object} Outcome
 * @property {number} ballots
 * @property {(number[] | null)[]} totals
 * @property {number} [weight] The total weight of the ballots, if the list has weights.
 * @property {(ranked.Ranking | null)[]} [ranked] If the ranked questions were shuffled.
 */

/** @type {(keyof ranked.Ranking)[]} */
var RANKING_FIELDS = ['rankings', 'invalid', 'blank', 'preferences', 'order'];

/**
 * @param {Definition} election
 * @param {tallies.Tally} tally
 * @param {tallies.Grid<string>} plaintexts
 * @returns {Outcome}
 */
exports.outcomeOf = function (election, tally, plaintexts) {
  var group = election.group;
  var solve = createSolver(group.curve, tally.weight === undefined ? tally.ballots : tally.weight);
  var sums = plaintexts.map(function (row, i) {
    return questions.isHomomorphic(election.questions[i]) ? row : null;
  });
  var totals = tallies.mapGrid(sums, function (text, i, j) {
    var total = solve(group.readCurvePoint(text, 'a total'));
    if (total < 0) throw error('ERR_VERIFY', "the tally's sums[" + i + '][' + j + '] is more than its ballots allow');
    return total;
  });
  var counts = plaintexts.map(function (row, i) {
    return row && !sums[i] ? ranked.count(election, i, row) : null;
  });
  /** @type {Outcome} */
  var outcome = { ballots: tally.ballots, totals: totals };
  if (tally.weight !== undefined) outcome.weight = tally.weight;
  if (counts.some(Boolean)) outcome.ranked = counts;
  return outcome;
};

/**
 * @param {Definition} election
 * @param {Outcome} outcome
 * @returns {string}
 */
exports.write = function (election, outcome) {
  var fields = {
    election: election.fingerprint,
    ballots: outcome.ballots,
    totals: outcome.totals,
    weight: outcome.weight,
    ranked: outcome.ranked
  };
  return messages.write('result', fields, outcome.weight === undefined && !outcome.ranked ? 1 : 2);
};

/**
 * @param {unknown} value What the result states for the ranked questions.
 * @param {Outcome['ranked']} counts
 * @returns {void}
 */
function checkRanked(value, counts) {
  if (!counts) {
    if (value === undefined) return;
    throw error('ERR_VERIFY', 'the result counts ranked ballots, but the record has no shuffle');
  }
  shape.list(value, "the result's ranked", counts.length, function (entry, name, i) {
    var count = counts[i];
    if (!count) {
      if (entry === null) return;
      throw error('ERR_FORMAT', name + ' must be null, since its question is homomorphic');
    }
    var stated = shape.object(entry, name, RANKING_FIELDS);
    for (var k = 0; k < RANKING_FIELDS.length; k++) {
      var field = RANKING_FIELDS[k];
      if (JSON.stringify(stated[field]) !== JSON.stringify(count[field])) {
        throw error('ERR_VERIFY', name + '.' + field + ' is not what the shuffled ballots decrypt to');
      }
    }
  });
}

/**
 * @param {Definition} election
 * @param {unknown} text
 * @param {Outcome} outcome
 * @returns {void}
 */
exports.check = function (election, text, outcome) {
  var message = messages.readFor(election, 'result', text, 'the result', ['ballots', 'totals'], ['weight', 'ranked']);
  if (message.ballots !== outcome.ballots) {
    throw error('ERR_VERIFY', 'the result states ' + shape.quote(message.ballots) + ' ballots, not ' + outcome.ballots);
  }
  if (message.weight !== outcome.weight) {
    var weights = shape.quote(message.weight) + ', not ' + shape.quote(outcome.weight);
    throw error('ERR_VERIFY', 'the result states the weight ' + weights);
  }
  var stated = tallies.readGrid(election, message.totals, "the result's totals", function (total) {
    return total;
  });
  tallies.mapGrid(outcome.totals, function (total, i, j) {
    if (tallies.cell(stated, i, j) === total) return;
    var place = "the result's totals[" + i + '][' + j + '] is ' + shape.quote(tallies.cell(stated, i, j));
    throw error('ERR_VERIFY', place + ', but the tally decrypts to ' + total);
  });
  checkRanked(message.ranked, outcome.ranked);
};
