'use strict';

// The encrypted tally: for each homomorphic question, the sums of the counted ballots' ciphertexts, each times its
// voter's weight. A ranked question has null in their place, since its ciphertexts are shuffled and not added.

var error = require('../../support/errors').error;
var credentials = require('../setup/credentials');
var messages = require('../format/messages');
var questions = require('../setup/questions');
var shape = require('../format/shape');
var elgamal = require('../../scheme/elgamal');
var verify = require('../ballot/verify');
var wire = require('../ballot/wire');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../ballot/verify').Pair} Pair */

/**
 * A row for each question, or null. A row has a T for each choice or, on a ranked question, for each ballot.
 * @template T
 * @typedef {(T[] | null)[]} Grid
 */

/** @typedef {Grid<import('../ballot/wire').Ciphertext>} SumTexts */

/**
 * @typedef {object} Tally
 * @property {string} election The election's fingerprint.
 * @property {string} credentials The fingerprint of the sorted public credentials.
 * @property {number} ballots The number of ballots that count.
 * @property {string} trackers The fingerprint of their trackers, in order.
 * @property {SumTexts} sums
 * @property {number} [weight] The total weight of those ballots, if the list has weights.
 */

/**
 * @template T, U
 * @param {Grid<T>} grid
 * @param {(cell: T, i: number, j: number) => U} change
 * @returns {Grid<U>}
 */
function mapGrid(grid, change) {
  return grid.map(function (row, i) {
    return (
      row &&
      row.map(function (cell, j) {
        return change(cell, i, j);
      })
    );
  });
}

/**
 * @template T
 * @param {Grid<T>} grid
 * @param {number} i The index of a row that is not null.
 * @param {number} j
 * @returns {T}
 */
function cell(grid, i, j) {
  return /** @type {T[]} */ (grid[i])[j];
}

/**
 * @template T
 * @param {Definition} election
 * @param {unknown} value
 * @param {string} name
 * @param {(cell: unknown, name: string) => T} readCell
 * @param {number} [rankedCount] The length of a ranked question's row, which is null unless this is given.
 * @returns {Grid<T>}
 */
function readGrid(election, value, name, readCell, rankedCount) {
  return shape.list(value, name, election.questions.length, function (row, at, i) {
    var question = election.questions[i];
    if (questions.isHomomorphic(question)) return shape.list(row, at, questions.width(question), readCell);
    if (rankedCount !== undefined) return shape.list(row, at, rankedCount, readCell);
    if (row !== null) throw error('ERR_FORMAT', at + ' must be null, since its question is non-homomorphic');
    return null;
  });
}

/**
 * @param {import('../format/group').Group} group
 * @param {import('../ballot/wire').Ciphertext} ciphertext
 * @returns {Pair}
 */
function decodeSum(group, ciphertext) {
  return { alpha: group.readPoint(ciphertext.alpha, 'a sum'), beta: group.readPoint(ciphertext.beta, 'a sum') };
}

/**
 * A running sum. Several may each take a part of the ballots, and be merged.
 * @constructor
 * @param {Definition} election
 */
function Sum(election) {
  var zero = election.group.points.zero;
  this.election = election;
  /** @type {Grid<Pair>} */
  this.pairs = election.questions.map(function (question) {
    if (!questions.isHomomorphic(question)) return null;
    var row = [];
    while (row.length < questions.width(question)) row.push({ alpha: zero, beta: zero });
    return row;
  });
}

/**
 * Verifies a ballot, and adds it if it counts.
 * @param {unknown} text
 * @param {import('./ledger').Entry | undefined} entry What the first pass over the ballots found in this place.
 * @returns {void}
 */
Sum.prototype.addBallot = function (text, entry) {
  var ballot = wire.read(this.election, text);
  if (!entry || ballot.tracker !== entry.tracker) throw error('ERR_VERIFY', 'it changed while the ballots were read');
  var answers = verify.check(this.election, ballot);
  if (entry.status !== 'counted') return;
  var group = this.election.group;
  var weight = entry.weight;
  this.pairs = mapGrid(this.pairs, function (pair, i, j) {
    return elgamal.add(group.curve, pair, {
      alpha: group.multiplySmallVartime(answers[i][j].alpha, weight),
      beta: group.multiplySmallVartime(answers[i][j].beta, weight)
    });
  });
};

/**
 * @param {SumTexts} texts What another Sum's texts method gave.
 * @returns {void}
 */
Sum.prototype.merge = function (texts) {
  var group = this.election.group;
  this.pairs = mapGrid(this.pairs, function (pair, i, j) {
    return elgamal.add(group.curve, pair, decodeSum(group, cell(texts, i, j)));
  });
};

/** @returns {SumTexts} */
Sum.prototype.texts = function () {
  var group = this.election.group;
  return mapGrid(this.pairs, function (pair) {
    var texts = group.pointTexts([pair.alpha, pair.beta]);
    return { alpha: texts[0], beta: texts[1] };
  });
};

/**
 * @param {Tally} tally
 * @returns {string}
 */
function write(tally) {
  return messages.write('tally', tally, tally.weight === undefined ? 1 : 2);
}

/**
 * @param {Definition} election
 * @param {unknown} text
 * @returns {Tally} The tally as the text states it. Nothing here compares it with the ballots.
 */
function read(election, text) {
  var fields = ['credentials', 'ballots', 'trackers', 'sums'];
  var message = messages.readFor(election, 'tally', text, 'the tally', fields, ['weight']);
  /** @type {Tally} */
  var tally = {
    election: election.fingerprint,
    credentials: shape.string(message.credentials, "the tally's credentials"),
    ballots: shape.integer(message.ballots, "the tally's ballots", 0, credentials.MAX_VOTERS),
    trackers: shape.string(message.trackers, "the tally's trackers"),
    sums: readGrid(election, message.sums, "the tally's sums", wire.readCiphertext.bind(null, election.group))
  };
  if (message.version !== 1)
    tally.weight = shape.integer(message.weight, "the tally's weight", 0, credentials.MAX_WEIGHT);
  return tally;
}

/**
 * @param {Tally} stated
 * @param {Tally} recounted
 * @returns {void}
 */
function checkSame(stated, recounted) {
  var fault = '';
  var count = recounted.ballots;
  if (stated.credentials !== recounted.credentials) fault = 'was made with another credential list';
  else if (stated.ballots !== count) fault = 'counts ' + stated.ballots + ' ballots, but the record has ' + count;
  else if (stated.trackers !== recounted.trackers) fault = 'was made from other ballots';
  else if (stated.weight !== recounted.weight) fault = 'does not state the weight of the ballots';
  else if (write(stated) !== write(recounted)) fault = 'is not the sum of the ballots';
  if (fault) throw error('ERR_VERIFY', 'the tally ' + fault);
}

exports.mapGrid = mapGrid;
exports.cell = cell;
exports.readGrid = readGrid;
exports.decodeSum = decodeSum;
exports.Sum = Sum;
exports.write = write;
exports.read = read;
exports.checkSame = checkSame;
