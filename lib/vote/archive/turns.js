'use strict';

// The trustees' turns in an archive: shuffles, and partial decryptions. Each is read when its turn comes, so that only
// one is in memory with its proofs.

var error = require('../../support/errors').error;
var decryption = require('../count/decryption');
var mix = require('../mix/shuffle');
var ranked = require('../count/ranked');
var rounds = require('../proof/rounds');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');
var shuffles = require('../count/shuffles');
var tallies = require('../count/tally');
var about = require('../format/verdict').about;

/** @typedef {import('./setup').Opened} Opened */
/** @typedef {import('../setup/trustees').Board} Board */
/** @typedef {import('../setup/trustees').Trustee} Trustee */

/**
 * Does some work for each event of a type whose payload names an owner and other data.
 * @param {Opened} archive
 * @param {Board} board
 * @param {{type: string, noun: string}} kind
 * @param {(value: unknown, owner: Trustee) => rounds.Work<unknown>} begin
 * @returns {rounds.Work<unknown>}
 */
function eachOwned(archive, board, kind, begin) {
  var files = archive.files;
  return rounds.each(archive.payloads[kind.type], function (file, i) {
    var name = kind.noun + ' ' + (i + 1);
    var owned = about(name, function () {
      var fields = files.fields(file, ['owner', 'payload']);
      var number = shape.integer(fields.owner, "its owner, a trustee's number,", 1, board.members.length);
      return { owner: board.members[number - 1], file: files.find(fields.payload, 'its payload', file) };
    });
    return rounds.about(name + ', by trustee ' + owned.owner.number, function () {
      return begin(files.value(owned.file), owned.owner);
    });
  });
}

/**
 * The tool lets a trustee shuffle twice, and shuffles an election that has nothing ranked. Neither does harm.
 * @param {Opened} archive
 * @param {Board} board
 * @param {import('../count/survey').Count} count
 * @returns {rounds.Work<shuffles.Lists>} The ranked ciphertexts after the last shuffle.
 */
exports.checkShuffles = function (archive, board, count) {
  var election = archive.election;
  var lists = count.ranked;
  var checks = eachOwned(archive, board, { type: 'Shuffle', noun: 'shuffle' }, function (value) {
    var given = lists;
    if (given.length > 0) shuffles.checkPossible(election, count.tally.ballots);
    var shuffle = mix.read(election, value, given);
    lists = shuffle.ciphertexts;
    return mix.check(election, given, shuffle);
  });
  return rounds.map(checks, function () {
    return lists;
  });
};

/**
 * @param {import('../setup/definition').Definition} election
 * @param {unknown} value A partial decryption.
 * @param {number} ballots
 * @returns {decryption.Shares}
 */
function readShares(election, value, ballots) {
  var group = election.group;
  var fields = shape.object(value, 'it', ['decryption_factors', 'decryption_proofs']);
  /** @type {<T>(name: string, read: (cell: unknown, name: string) => T) => tallies.Grid<T>} */
  var gridOf = function (name, read) {
    return tallies.readGrid(election, fields[name], name, read, ballots);
  };
  var factors = gridOf('decryption_factors', group.checkPointText.bind(group));
  var proofs = gridOf('decryption_proofs', schnorr.read.bind(null, group));
  return tallies.mapGrid(factors, function (factor, i, j) {
    return { share: factor, belenios: tallies.cell(proofs, i, j) };
  });
}

/**
 * The tool lets a trustee decrypt twice. That counts once, and both must give the same factors.
 * @param {Opened} archive
 * @param {Board} board
 * @param {decryption.Ciphertexts} ciphertexts
 * @param {number} ballots
 * @returns {rounds.Work<Record<number, decryption.Shares>>} The shares without proofs, by their trustee's number.
 */
exports.checkDecryptions = function (archive, board, ciphertexts, ballots) {
  var election = archive.election;
  var kind = { type: 'PartialDecryption', noun: 'partial decryption' };
  /** @type {Record<number, decryption.Shares>} */
  var given = {};
  var checks = eachOwned(archive, board, kind, function (value, owner) {
    if (ranked.indexesOf(election).length > 0 && archive.payloads.Shuffle.length === 0) {
      throw error('ERR_VERIFY', 'it decrypts ranked ballots that nobody has shuffled, which shows who cast them');
    }
    var shares = readShares(election, value, ballots);
    var earlier = given[owner.number];
    given[owner.number] = tallies.mapGrid(shares, function (share, i, j) {
      if (!earlier || tallies.cell(earlier, i, j).share === share.share) return { share: share.share };
      throw error('ERR_VERIFY', 'this trustee has already given another decryption_factors[' + i + '][' + j + ']');
    });
    return decryption.checkShares(ciphertexts, owner, shares, 'decryption_factors');
  });
  return rounds.map(checks, function () {
    return given;
  });
};
