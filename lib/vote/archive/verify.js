'use strict';

// The steps that check an archive. Each leaves the slow pass over the ballots to its caller, as those of a record do.

var error = require('../../support/errors').error;
var trim = require('../../support/text').trim;
var faults = require('./fault');
var ranked = require('../count/ranked');
var rounds = require('../proof/rounds');
var setup = require('./setup');
var slices = require('../count/slices');
var spares = require('./spares');
var survey = require('../count/survey');
var totals = require('./totals');
var turns = require('./turns');
var about = require('../format/verdict').about;
var wire = require('../ballot/wire');

/** @typedef {setup.Opened} Opened */
/** @typedef {import('../count/result').Outcome} Outcome */
/** @typedef {{ballots: number, outcome: Outcome | null}} Findings An archive without a result has no outcome. */

/**
 * With a fault, the step takes only the ballots before it, and ends in that fault unless it finds an earlier one.
 * @template T
 * @typedef {{step: survey.Step<T>, ballots: number, fault: Error | null}} Pass
 */

/**
 * @param {Opened} archive
 * @param {number} index
 * @returns {string}
 */
function ballotAt(archive, index) {
  var text = archive.files.text(archive.payloads.Ballot[index], wire.maxLength(archive.election));
  // A ballot's tracker must be the hash that names it.
  if (text.charAt(0) === '{' && trim(text) === text) return text;
  throw error('ERR_FORMAT', 'the ballot must be a JSON object with nothing around it');
}

/**
 * @param {Opened} archive
 * @param {number} count
 * @returns {{done: number, forEach: (visit: (text: string) => void) => void}} The first ballots, and how many of them
 *   have been visited without a refusal.
 */
function ballotsOf(archive, count) {
  var texts = {
    done: 0,
    /** @param {(text: string) => void} visit */
    forEach: function (visit) {
      var meter = archive.files.input.progress('Reading the ballots', count);
      try {
        for (texts.done = 0; texts.done < count; meter.update(++texts.done)) {
          visit(about('ballot ' + (texts.done + 1), ballotAt.bind(null, archive, texts.done)));
        }
      } finally {
        meter.end();
      }
    }
  };
  return texts;
}

/**
 * Checks all that follows the ballots, as far as the archive goes.
 * @param {Opened} archive
 * @param {import('../setup/trustees').Board} board
 * @param {survey.Count} count
 * @returns {rounds.Work<Outcome | null>}
 */
function checkCount(archive, board, count) {
  var tally = archive.payloads.EncryptedTally[0],
    result = archive.payloads.Result[0];
  if (!tally) return rounds.done(null);
  about('the encrypted tally', totals.checkTally.bind(null, archive, tally, count));
  return rounds.after(turns.checkShuffles(archive, board, count), function (lists) {
    var ciphertexts = ranked.merge(count.tally.sums, lists);
    return rounds.after(turns.checkDecryptions(archive, board, ciphertexts, count.tally.ballots), function (given) {
      if (!result) return rounds.done(/** @type {Outcome | null} */ (null));
      var opened = rounds.about('the partial decryptions', spares.open.bind(null, board, ciphertexts, given));
      return rounds.map(opened, function (plaintexts) {
        return about('the result', totals.checkResult.bind(null, archive, result, count.tally, plaintexts));
      });
    });
  });
}

/**
 * @param {Opened} archive At any stage.
 * @returns {Pass<Findings>}
 */
exports.check = function (archive) {
  var board = setup.readBoard(archive);
  var list = setup.readList(archive, true);
  var total = archive.payloads.Ballot.length;
  var ballots = ballotsOf(archive, total);
  /** @type {survey.Step<Findings> | undefined} */
  var step;
  var ballotFault = faults.of(function () {
    step = survey.begin(archive.election, list, { ballots: ballots }, function (count) {
      return rounds.map(checkCount(archive, board, count), function (outcome) {
        if (archive.fault) throw archive.fault;
        return { ballots: count.tally.ballots, outcome: outcome };
      });
    });
  });
  if (step) return { step: step, ballots: total, fault: archive.fault };
  /** @type {survey.Step<Findings>} */
  var shorter = survey.begin(archive.election, list, { ballots: ballotsOf(archive, ballots.done) }, function () {
    throw ballotFault;
  });
  return { step: shorter, ballots: ballots.done, fault: ballotFault };
};

/**
 * @param {Opened} archive
 * @param {slices.Slice} wanted
 * @returns {Pass<string>} Gives a receipt. The trustees and the keys of the list are left to the merge.
 */
exports.slice = function (archive, wanted) {
  if (archive.fault) throw archive.fault;
  var total = archive.payloads.Ballot.length;
  var texts = { ballots: ballotsOf(archive, total) };
  var step = slices.begin(archive.election, setup.readList(archive, false), texts, wanted);
  return { step: step, ballots: total, fault: null };
};

/**
 * @param {Opened} archive
 * @returns {boolean} Whether its chain of events is sound, and ends before a result.
 */
exports.isUnfinished = function (archive) {
  return !archive.fault && archive.payloads.Result.length === 0;
};

exports.ballotAt = ballotAt;
exports.ballotsOf = ballotsOf;
