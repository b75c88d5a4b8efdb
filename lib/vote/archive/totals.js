'use strict';

// What an archive states about its ballots: the encrypted tally with its sizes, and the result.

var error = require('../../support/errors').error;
var questions = require('../setup/questions');
var ranked = require('../count/ranked');
var shape = require('../format/shape');
var tallies = require('../count/tally');
var MAX_WEIGHT = require('./setup').MAX_WEIGHT;
var readCiphertext = require('../ballot/wire').readCiphertext;

/** @typedef {import('./setup').Opened} Opened */
/** @typedef {import('./files').File} File */
/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../count/result').Outcome} Outcome */

/**
 * @param {unknown} value The tool writes a weight or a total as a number, or as a string if it is large.
 * @param {string} name
 * @returns {number}
 */
function readWeight(value, name) {
  var isDecimal = typeof value === 'string' && !/^$|^0.|\D/.test(value);
  return shape.integer(isDecimal ? Number(value) : value, name, 0, MAX_WEIGHT);
}

/**
 * @param {tallies.Tally} tally
 * @returns {number}
 */
function weightOf(tally) {
  return tally.weight === undefined ? tally.ballots : tally.weight;
}

/**
 * @param {Opened} archive
 * @param {File} file The payload of the EncryptedTally event.
 * @param {import('../count/survey').Count} count What the ballots make.
 * @returns {void}
 */
exports.checkTally = function (archive, file, count) {
  var election = archive.election,
    ballots = count.tally.ballots;
  var sized = archive.files.fields(file, ['num_tallied', 'total_weight', 'encrypted_tally']);
  if (sized.num_tallied !== ballots) {
    throw error('ERR_VERIFY', 'num_tallied is ' + shape.quote(sized.num_tallied) + ', but the ballots give ' + ballots);
  }
  var weight = readWeight(sized.total_weight, 'total_weight');
  if (weight !== weightOf(count.tally)) {
    throw error('ERR_VERIFY', 'total_weight is ' + weight + ', but the ballots give ' + weightOf(count.tally));
  }
  var value = archive.files.value(archive.files.find(sized.encrypted_tally, 'encrypted_tally', file));
  var stated = tallies.readGrid(election, value, 'encrypted_tally', readCiphertext.bind(null, election.group), ballots);
  tallies.mapGrid(ranked.merge(count.tally.sums, count.ranked), function (own, i, j) {
    var theirs = tallies.cell(stated, i, j);
    if (theirs.alpha === own.alpha && theirs.beta === own.beta) return;
    var meant = count.tally.sums[i] ? 'the sum of the ballots' : 'the ciphertext of a counted ballot, in sorted order';
    throw error('ERR_VERIFY', 'encrypted_tally[' + i + '][' + j + '] is not ' + meant);
  });
};

/**
 * The group's order is far above 2^53, so only one total that is read here gives the plaintext.
 * @param {Definition} election
 * @param {unknown} value
 * @param {string} name
 * @param {string} plaintext
 * @returns {number}
 */
function checkTotal(election, value, name, plaintext) {
  var group = election.group;
  var total = readWeight(value, name);
  if (group.pointText(group.points.sumVartime([group.points.base], [group.parseScalar(String(total))])) === plaintext) {
    return total;
  }
  throw error('ERR_VERIFY', name + ' is ' + total + ', which is not what the tally decrypts to');
}

/**
 * @param {Opened} archive
 * @param {File} file The payload of the Result event.
 * @param {tallies.Tally} tally
 * @param {tallies.Grid<string>} plaintexts
 * @returns {Outcome}
 */
exports.checkResult = function (archive, file, tally, plaintexts) {
  var election = archive.election;
  var value = shape.object(archive.files.value(file), 'it', ['result']).result;
  var counts = plaintexts.map(function (row, i) {
    return row && !questions.isHomomorphic(election.questions[i]) ? ranked.count(election, i, row) : null;
  });
  var totals = shape.list(value, 'result', counts.length, function (row, name, i) {
    var count = counts[i];
    var own = /** @type {string[]} */ (plaintexts[i]);
    var read = shape.list(row, name, own.length, function (entry, at, j) {
      if (!count) return checkTotal(election, entry, at, own[j]);
      if (JSON.stringify(entry) === JSON.stringify(count.rankings[j])) return 0;
      throw error('ERR_VERIFY', at + ' is not the ranking that this shuffled ballot decrypts to');
    });
    return count ? null : read;
  });
  /** @type {Outcome} */
  var outcome = { ballots: tally.ballots, totals: totals };
  if (tally.weight !== undefined) outcome.weight = tally.weight;
  if (counts.some(Boolean)) outcome.ranked = counts;
  return outcome;
};

exports.weightOf = weightOf;
