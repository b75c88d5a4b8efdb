'use strict';

// The slow pass in slices, for a verifier with several machines. Slice i of n is every nth ballot from the ith on,
// counting through the spoiled ones and then the cast ones. Its receipt holds the sum of those that count.
//
// A receipt is the verifier's own note. Anyone can write one without checking anything, so it proves nothing to others.

var error = require('../../support/errors').error;
var integer = require('../../support/options').integer;
var digest = require('../format/digest');
var ledgers = require('./ledger');
var messages = require('../format/messages');
var rounds = require('../proof/rounds');
var shape = require('../format/shape');
var survey = require('./survey');
var tallies = require('./tally');
var eachText = require('./texts').eachText;
var about = require('../format/verdict').about;
var wire = require('../ballot/wire');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('./ledger').Entry} Entry */
/** @typedef {{slice: number, of: number}} Slice */

var MAX_SLICES = 10000;
// A ballot's one spelling has its credential here, after two fields that hold no quotation mark.
var CREDENTIAL = /"credential":"([0-9a-f]*)"/;

/**
 * @param {(Entry | null)[]} entries
 * @returns {string} The fingerprint of all that the sum of these ballots depends on.
 */
function fingerprintOf(entries) {
  /** @type {string[]} */
  var lines = [];
  entries.forEach(function (entry) {
    if (entry) lines.push(entry.tracker + ',' + entry.status + ',' + entry.weight);
  });
  return digest.fingerprintOfList(lines);
}

/**
 * @param {survey.Log[]} logs
 * @returns {(Entry | null)[]}
 */
function entriesOf(logs) {
  return logs.reduce(function (entries, log) {
    return entries.concat(log.entries);
  }, /** @type {(Entry | null)[]} */ ([]));
}

/**
 * @param {unknown} slice
 * @param {unknown} of
 * @returns {Slice}
 */
exports.checkSlice = function (slice, of) {
  var count = integer(of, 'the number of slices', 1, MAX_SLICES);
  return { slice: integer(slice, 'the slice', 1, count), of: count };
};

/**
 * Begins the check of one slice. Of every other ballot it reads only the credential, to learn which of its own are
 * replaced. Merging makes the whole quick pass, and takes the receipt only if that finds the same.
 * @param {Definition} election
 * @param {import('../setup/credentials').CredentialList} list
 * @param {survey.LogTexts} texts
 * @param {Slice} wanted
 * @returns {survey.Step<string>} Gives the receipt.
 */
exports.begin = function (election, list, texts, wanted) {
  /** @type {Record<string, Entry>} This slice's ballots that count so far, by credential. */
  var counting = Object.create(null);
  var seen = 0;

  /** @type {(text: unknown, status: Entry['status']) => Entry | null} */
  function enter(text, status) {
    var found = status === 'counted' && CREDENTIAL.exec(String(text));
    if (found && counting[found[1]]) counting[found[1]].status = 'replaced';
    if (seen++ % wanted.of !== wanted.slice - 1) return null;
    var ballot = wire.read(election, text);
    var credential = ledgers.detach(ballot.credential);
    var entry = {
      tracker: ballot.tracker,
      credential: credential,
      weight: ledgers.weightOf(list, ballot),
      status: status
    };
    if (status === 'counted') counting[credential] = entry;
    return entry;
  }

  var logs = survey.logsOf(texts).map(function (kind) {
    /** @type {(Entry | null)[]} */
    var entries = [];
    eachText(texts[kind.part], kind.noun, function (text) {
      entries.push(enter(text, kind.status));
    });
    return { part: kind.part, noun: kind.noun, entries: entries };
  });
  return {
    logs: logs,
    credentials: list.summary,
    status: function () {
      return 'unknown';
    },
    conclude: function (sum) {
      var fields = {
        election: election.fingerprint,
        slice: wanted.slice,
        of: wanted.of,
        ballots: fingerprintOf(entriesOf(logs)),
        sums: sum.texts()
      };
      return rounds.done(messages.write('receipt', fields));
    }
  };
};

/**
 * Stands in for the slow pass.
 * @param {Definition} election
 * @param {survey.Log[]} logs What the whole quick pass found.
 * @param {unknown} texts One receipt for each slice, in any order.
 * @param {string[]} [names] What refusals call them.
 * @returns {tallies.Sum}
 */
exports.merge = function (election, logs, texts, names) {
  var entries = entriesOf(logs);
  var sum = new tallies.Sum(election);
  /** @type {string[]} The name of each slice's receipt. */
  var taken = [];
  var count = 0;
  shape.list(texts, 'receipts', [1, MAX_SLICES], function (text, at, i) {
    var name = names ? names[i] : 'receipt ' + (i + 1);
    var message = messages.readFor(election, 'receipt', text, name, ['slice', 'of', 'ballots', 'sums']);
    about(name, function () {
      var of = shape.integer(message.of, 'of', 1, MAX_SLICES);
      var slice = shape.integer(message.slice, 'slice', 1, of);
      var which = 'slice ' + slice + ' of ' + of;
      if (i === 0) count = of;
      if (of !== count) throw error('ERR_VERIFY', 'it is for ' + which + ', and the first is for one of ' + count);
      if (taken[slice]) throw error('ERR_VERIFY', 'it repeats ' + which + ', which ' + taken[slice] + ' has');
      taken[slice] = name;
      for (var own = [], k = slice - 1; k < entries.length; k += of) own.push(entries[k]);
      if (message.ballots !== fingerprintOf(own)) {
        throw error('ERR_VERIFY', 'it is stale: the ballots of ' + which + ' have changed, so check that slice again');
      }
      sum.merge(tallies.readGrid(election, message.sums, 'sums', wire.readCiphertext.bind(null, election.group)));
    });
  });
  for (var slice = 1, missing = []; slice <= count; slice++) if (!taken[slice]) missing.push(slice);
  if (missing.length === 0) return sum;
  var listed = missing.slice(0, 20).join(', ') + (missing.length > 20 ? ' and ' + (missing.length - 20) + ' more' : '');
  throw error('ERR_VERIFY', 'there is no receipt for slice ' + listed + ' of ' + count);
};

exports.MAX_SLICES = MAX_SLICES;
