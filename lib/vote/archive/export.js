'use strict';

// Writes a verified record as an archive. Spoiled ballots, the signatures of shuffles and our own decryption proofs
// have no place in one.

var error = require('../../support/errors').error;
var trim = require('../../support/text').trim;
var withoutMark = require('../../support/json').withoutMark;
var credentials = require('../setup/credentials');
var digest = require('../format/digest');
var mix = require('../mix/shuffle');
var obstacles = require('./obstacles');
var ranked = require('../count/ranked');
var records = require('../count/record');
var rounds = require('../proof/rounds');
var setup = require('./setup');
var shape = require('../format/shape');
var shares = require('../count/shares');
var shuffles = require('../count/shuffles');
var survey = require('../count/survey');
var tallies = require('../count/tally');
var trustees = require('../setup/trustees');
var Writer = require('./writer').Writer;
var weightOf = require('./totals').weightOf;

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../count/record').PublicRecord} PublicRecord */
/** @typedef {import('../count/result').Outcome} Outcome */

/**
 * @typedef {object} Plan
 * @property {survey.Step<Outcome>} step Verifies the record.
 * @property {(outcome: Outcome, write: import('./writer').Write) => void} write Takes what that step gave.
 */

/**
 * Writes the ballots, and makes the quick pass over them again, for the ranked ciphertexts.
 * @param {Definition} election
 * @param {PublicRecord} record
 * @param {survey.Log} log What was verified.
 * @param {Writer} writer
 * @returns {survey.Count}
 */
function writeBallots(election, record, log, writer) {
  /** @type {import('../count/texts').Texts} */
  var ballots = {
    forEach: function (visit) {
      /** @type {import('../count/texts').Texts} */ (record.ballots).forEach(function (text) {
        visit(text);
        writer.event('Ballot', trim(withoutMark(text)));
      });
    }
  };
  var list = credentials.readList(election, record.credentials);
  var step = survey.begin(election, list, { ballots: ballots }, rounds.done);
  /** @type {(entries: survey.Log['entries']) => string} */
  var fingerprintOf = function (entries) {
    return digest.fingerprintOfList(
      entries.map(function (entry) {
        return entry ? entry.tracker : '';
      })
    );
  };
  if (fingerprintOf(step.logs[0].entries) !== fingerprintOf(log.entries)) {
    throw error('ERR_VERIFY', 'the ballots changed while they were read');
  }
  var sum = new tallies.Sum(election);
  sum.merge(tallies.read(election, record.tally).sums);
  return /** @type {{value: survey.Count}} */ (step.conclude(sum)).value;
}

/**
 * @param {Definition} election
 * @param {PublicRecord} record
 * @param {trustees.Board} board
 * @param {survey.Count} count
 * @param {Writer} writer
 * @returns {void}
 */
function writeTurns(election, record, board, count, writer) {
  var links = shuffles.readAll(election, board, record.shuffles);
  links.forEach(function (link) {
    var payload = writer.data(mix.stringify(mix.read(election, link.value, count.ranked)));
    writer.event('Shuffle', { owner: link.trustee.number, payload: payload });
  });
  if (links.length > 0) writer.event('EndShuffles');
  shares.readAll(election, board, record.shares).forEach(function (sent) {
    var grid = shares.sharesOf(election, { shuffles: links.length, ballots: count.tally.ballots }, sent);
    var payload = writer.data({
      decryption_factors: tallies.mapGrid(grid, function (share) {
        return share.share;
      }),
      decryption_proofs: tallies.mapGrid(grid, function (share) {
        return share.belenios;
      })
    });
    writer.event('PartialDecryption', { owner: sent.trustee.number, payload: payload });
  });
}

/**
 * Refuses at once what can never be exported.
 * @param {Definition} election
 * @param {string} text The election's.
 * @param {PublicRecord} record
 * @returns {Plan}
 */
exports.plan = function (election, text, record) {
  // These are the bytes that the fingerprint is of.
  var exact = withoutMark(text).replace(/\r?\n$/, '');
  obstacles.check(election, exact, records.checkParts(shape.object(record, 'the record'), []));
  var step = records.verify(election, record);
  var board = trustees.readFor(election, record.trustees);
  var entries = JSON.parse(withoutMark(String(record.credentials))).credentials;
  setup.checkKeys(election, entries);

  /** @type {Plan['write']} */
  function write(outcome, output) {
    var writer = new Writer(output);
    var parties = board.parties.map(function (party) {
      return party.belenios;
    });
    writer.event('Setup', {
      election: writer.data(exact),
      trustees: writer.data('[' + parties.join(',') + ']'),
      credentials: writer.data(entries)
    });
    var count = writeBallots(election, record, step.logs[step.logs.length - 1], writer);
    writer.event('EndBallots');
    // No total is above a list's limit of 10^9, so the tool too would write each as a number.
    writer.event('EncryptedTally', {
      num_tallied: count.tally.ballots,
      total_weight: weightOf(count.tally),
      encrypted_tally: writer.data(ranked.merge(count.tally.sums, count.ranked))
    });
    writeTurns(election, record, board, count, writer);
    var rows = outcome.totals.map(function (row, i) {
      var ranking = outcome.ranked && outcome.ranked[i];
      return ranking ? ranking.rankings : row;
    });
    writer.event('Result', { result: rows });
  }
  return { step: step, write: write };
};
