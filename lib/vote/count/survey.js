'use strict';

// A step that needs the ballots reads them twice. The quick pass, here, applies the ledger's rules and finds which
// ballots count. The slow pass verifies and adds them. It is the caller's, so that threads or machines can share it.

var error = require('../../support/errors').error;
var digest = require('../format/digest');
var ledgers = require('./ledger');
var questions = require('../setup/questions');
var ranked = require('./ranked');
var Sum = require('./tally').Sum;
var eachText = require('./texts').eachText;
var wire = require('../ballot/wire');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../ballot/wire').Ciphertext} Ciphertext */
/** @typedef {import('./ledger').Entry} Entry */
/** @typedef {{ballots?: unknown, spoiled?: unknown}} LogTexts */
/** @typedef {{part: 'spoiled' | 'ballots', noun: string, status: 'spoiled' | 'counted'}} LogKind */

/**
 * @typedef {object} Log
 * @property {LogKind['part']} part
 * @property {string} noun
 * @property {(Entry | null)[]} entries One for each ballot. Null stands for one that this step passes over.
 */

/**
 * What the ballots make.
 * @typedef {object} Count
 * @property {import('./tally').Tally} tally
 * @property {Ciphertext[][]} ranked For each ranked question, its counted ciphertexts as they enter the first shuffle.
 */

/**
 * A step that waits for the slow pass, which gives Sum.addBallot each ballot of each log with its entry.
 * @template T
 * @typedef {object} Step
 * @property {Log[]} logs
 * @property {import('../setup/credentials').ListSummary} credentials
 * @property {(tracker: string) => import('./ledger').Status} status
 * @property {(sum: Sum) => import('../proof/rounds').Work<T>} conclude
 */

/**
 * @param {LogTexts} texts
 * @returns {LogKind[]} The logs that there are, in the order in which they are read.
 */
function logsOf(texts) {
  /** @type {LogKind[]} */
  var kinds = [
    { part: 'spoiled', noun: 'spoiled ballot', status: 'spoiled' },
    { part: 'ballots', noun: 'ballot', status: 'counted' }
  ];
  return kinds.slice(texts.spoiled === undefined ? 1 : 0);
}

/**
 * @param {Definition} election
 * @param {import('../ballot/wire').Ballot} ballot
 * @returns {Ciphertext[]} Copies of its answers to the ranked questions.
 */
function rankedAnswers(election, ballot) {
  return ballot.answers
    .filter(function (answer, i) {
      return !questions.isHomomorphic(election.questions[i]);
    })
    .map(function (answer) {
      var ciphertext = wire.ciphertexts(answer)[0];
      return { alpha: ledgers.detach(ciphertext.alpha), beta: ledgers.detach(ciphertext.beta) };
    });
}

/**
 * Makes the quick pass, which checks no proof.
 * @template T
 * @param {Definition} election
 * @param {import('../setup/credentials').CredentialList} list
 * @param {LogTexts} texts
 * @param {(count: Count) => import('../proof/rounds').Work<T>} conclude
 * @returns {Step<T>}
 */
exports.begin = function (election, list, texts, conclude) {
  var ledger = new ledgers.Ledger(list);
  var hasRanked = ranked.indexesOf(election).length > 0;
  /** @type {Record<string, Ciphertext[]>} The ranked answers that count, by their voter's credential. */
  var answers = Object.create(null);
  var logs = logsOf(texts).map(function (kind) {
    var first = ledger.entries.length;
    eachText(texts[kind.part], kind.noun, function (text) {
      var ballot = wire.read(election, text);
      var entry = ledger.enter(ledger.admit(ballot), kind.status);
      if (hasRanked && kind.status === 'counted') answers[entry.credential] = rankedAnswers(election, ballot);
    });
    return { part: kind.part, noun: kind.noun, entries: ledger.entries.slice(first) };
  });
  var trackers = ledger.countedTrackers();
  var weight = ledger.entries.reduce(function (total, entry) {
    return entry.status === 'counted' ? total + entry.weight : total;
  }, 0);

  return {
    logs: logs,
    credentials: list.summary,
    status: function (tracker) {
      return ledger.status(tracker);
    },
    conclude: function (sum) {
      /** @type {Count['tally']} */
      var tally = {
        election: election.fingerprint,
        credentials: list.summary.fingerprint,
        ballots: trackers.length,
        trackers: digest.fingerprintOfList(trackers),
        sums: sum.texts()
      };
      if (list.summary.weight !== undefined) tally.weight = weight;
      var counted = Object.keys(answers).map(function (credential) {
        return answers[credential];
      });
      return conclude({ tally: tally, ranked: ranked.arrange(election, counted) });
    }
  };
};

/**
 * Makes the slow pass on this thread.
 * @param {Definition} election
 * @param {LogTexts} texts
 * @param {Log[]} logs
 * @returns {Sum}
 */
exports.addAll = function (election, texts, logs) {
  var sum = new Sum(election);
  logs.forEach(function (log) {
    var count = eachText(texts[log.part], log.noun, function (text, i) {
      var entry = log.entries[i];
      if (entry !== null) sum.addBallot(text, entry);
    });
    if (count !== log.entries.length) throw error('ERR_VERIFY', 'the ' + log.noun + 's changed while they were read');
  });
  return sum;
};

exports.logsOf = logsOf;
