'use strict';

// Belenios's proof lets a trustee prove a wrong share. Where more of a group have decrypted than its threshold, the
// spare shares show that: in the place of a needed one, each must give the same plaintexts.

var error = require('../../support/errors').error;
var decryption = require('../count/decryption');
var nameAll = require('../count/quorum').nameAll;
var rounds = require('../proof/rounds');
var tallies = require('../count/tally');

/** @typedef {{kept: number[], compared: number[]}} Trial Whose shares open the ciphertexts, and who is compared. */

/**
 * @param {import('../setup/trustees').Board} board
 * @param {number[]} present
 * @returns {Trial[]} One for each spare trustee. decryption.open takes the first members of a party.
 */
function trialsOf(board, present) {
  /** @type {Trial[]} */
  var trials = [];
  board.parties.forEach(function (party) {
    var members = present.filter(function (number) {
      return party.members.indexOf(board.members[number - 1]) >= 0;
    });
    var needed = members.slice(0, party.threshold);
    members.slice(party.threshold).forEach(function (spare) {
      var kept = present.filter(function (number) {
        return number === spare || members.indexOf(number) < party.threshold - 1;
      });
      trials.push({ kept: kept, compared: needed.concat(spare) });
    });
  });
  return trials;
}

/**
 * As decryption.open, and refuses spare shares that contradict the others.
 * @param {import('../setup/trustees').Board} board
 * @param {decryption.Ciphertexts} ciphertexts
 * @param {Record<number, decryption.Shares>} given
 * @returns {rounds.Work<tallies.Grid<string>>}
 */
exports.open = function (board, ciphertexts, given) {
  var present = Object.keys(given)
    .map(Number)
    .sort(function (a, b) {
      return a - b;
    });

  /** @type {(plaintexts: tallies.Grid<string>, trial: Trial) => rounds.Work<unknown>} */
  function compare(plaintexts, trial) {
    /** @type {typeof given} */
    var kept = {};
    trial.kept.forEach(function (number) {
      kept[number] = given[number];
    });
    return rounds.map(decryption.open(board, ciphertexts, kept), function (others) {
      return tallies.mapGrid(others, function (other, i, j) {
        if (other === tallies.cell(plaintexts, i, j)) return;
        var place = 'decryption_factors[' + i + '][' + j + ']';
        throw error('ERR_VERIFY', nameAll(trial.compared) + ' contradict each other in ' + place + ': one is false');
      });
    });
  }

  return rounds.after(decryption.open(board, ciphertexts, given), function (plaintexts) {
    return rounds.map(rounds.each(trialsOf(board, present), compare.bind(null, plaintexts)), function () {
      return plaintexts;
    });
  });
};
