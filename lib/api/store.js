'use strict';

// What the election store in node/store needs beyond the public calls: steps over a record that leave the slow pass to
// the caller, the work of its threads, and checks of single parts. Nothing else imports this, and it is not public.

var boundaryOf = require('./boundary-of').boundaryOf;
var credentials = require('../vote/setup/credentials');
var definitions = require('../vote/setup/definition');
var digest = require('../vote/format/digest');
var finder = require('../vote/format/group').finder;
var messages = require('../vote/format/messages');
var shape = require('../vote/format/shape');
var trustees = require('../vote/setup/trustees');
var verdict = require('../vote/format/verdict');

/** @typedef {import('../vote/count/box').Box} Box */
/** @typedef {import('../vote/count/box').BoxVerdict} BoxVerdict */
/** @typedef {import('../vote/count/box').Receipt} Receipt */
/** @typedef {import('../vote/count/ledger').Entry} Entry */
/** @typedef {import('../vote/count/ledger').Status} Status */
/** @typedef {import('../vote/setup/credentials').ListSummary} ListSummary */
/** @typedef {import('../vote/count/record').Outcome} Outcome */
/** @typedef {import('../vote/count/record').PublicRecord} PublicRecord */
/** @typedef {import('../vote/count/texts').Texts} Texts */
/** @typedef {import('../vote/count/tally').SumTexts} SumTexts */
/** @typedef {import('../vote/count/tally').Tally} Tally */
/** @typedef {import('../vote/election').Election} Election */
/** @typedef {Omit<import('../vote/setup/definition').Template, 'trustees'>} TemplateFields */

/**
 * @template T
 * @typedef {import('../vote/count/survey').Step<T>} Step
 */

/**
 * @template T
 * @typedef {import('../vote/proof/rounds').Work<T>} Work
 */

/**
 * What a thread is asked. The kind 'ballot' verifies `{ text, entry }` and adds it to the thread's sum if it counts,
 * 'sum' gives that sum, and any other kind is that of a round.
 * @typedef {{kind: string, task?: unknown}} Request
 */

/** @typedef {import('../vote/format/verdict').Verdict<{value: unknown}>} Reply */
/** @typedef {import('../vote/count/awaited').Awaited} Awaited */

/**
 * @typedef {object} ElectionSteps
 * @property {(record: PublicRecord) => Step<string>} tally
 * @property {(record: PublicRecord, slice: number, of: number) => Step<string>} slice
 * @property {(secret: string, record: PublicRecord) => Step<string>} shuffle
 * @property {(secret: string, record: PublicRecord) => Step<string>} decrypt
 * @property {(record: PublicRecord) => Work<Outcome & {text: string}>} combine
 * @property {(record: PublicRecord) => Step<number>} check
 * @property {(record: PublicRecord) => Step<Outcome>} verify
 * @property {(record: PublicRecord) => Awaited} awaited
 * @property {() => (request: Request) => Reply} createServer Makes what one thread runs.
 * @property {<T>(step: Step<T>, sums: SumTexts[]) => Work<T>} conclude Goes on with the sums of all threads.
 * @property {<T>(step: Step<T>, receipts: string[], names: string[]) => Work<T>} concludeFromReceipts
 * @property {(voters: number | number[], onProgress: (done: number) => void) => {secrets: string, list: string}}
 *   createCredentials Gives the texts of both files.
 * @property {(text: string) => string[]} readSecretCredentials
 * @property {(text: string) => ListSummary} readList
 * @property {(messages: string[]) => void} checkTrustees
 * @property {(messages: readonly string[], secret: string) => number} trusteeNumber
 *   Says whose secret it is, counting from 1.
 * @property {(text: string) => Tally} readTally
 * @property {(stated: Tally, recounted: string) => void} checkSameTally
 * @property {(record: PublicRecord) => boolean} sharesFit Whether its shares, however few, are proved for its tally.
 */

/**
 * @param {string} text An election's.
 * @param {string} group Its group's name.
 * @param {object} curveModule The entry point of that group's curve.
 * @returns {ElectionSteps}
 */
exports.createSteps = function (text, group, curveModule) {
  // These are loaded here, since a command on one ballot has no use for them.
  var records = require('../vote/count/record');
  var slices = require('../vote/count/slices');
  var tallies = require('../vote/count/tally');
  var tasks = require('../vote/count/tasks');
  /** @type {Record<string, () => import('../scheme/curve').Curve>} */
  var curves = {};
  curves[group] = function () {
    return boundaryOf(curveModule, 'group').curve();
  };
  var election = definitions.read(finder(curves), text);

  return {
    tally: records.tally.bind(null, election),
    slice: function (record, slice, of) {
      return records.slice(election, record, slices.checkSlice(slice, of));
    },
    shuffle: records.shuffle.bind(null, election),
    decrypt: records.decrypt.bind(null, election),
    combine: records.combine.bind(null, election),
    check: records.check.bind(null, election),
    verify: records.verify.bind(null, election),
    awaited: require('../vote/count/awaited').find.bind(null, election),

    createServer: function () {
      var sum = new tallies.Sum(election);
      /** @type {(request: Request) => unknown} */
      var answer = function (request) {
        if (request.kind === 'sum') return sum.texts();
        if (request.kind !== 'ballot') return tasks.perform(election, request.kind, request.task);
        var ballot = /** @type {{text: string, entry: Entry | undefined}} */ (request.task);
        return sum.addBallot(ballot.text, ballot.entry);
      };
      return function (request) {
        return verdict.of(function () {
          return { value: answer(request) };
        });
      };
    },
    conclude: function (step, sums) {
      var total = new tallies.Sum(election);
      for (var i = 0; i < sums.length; i++) total.merge(sums[i]);
      return step.conclude(total);
    },
    concludeFromReceipts: function (step, receipts, names) {
      return step.conclude(slices.merge(election, step.logs, receipts, names));
    },

    createCredentials: function (voters, onProgress) {
      var made = credentials.create(election, voters, onProgress);
      var fields = { election: election.fingerprint, credentials: made.secrets };
      return { secrets: messages.write('secret-credentials', fields), list: made.list };
    },
    readSecretCredentials: function (file) {
      var message = messages.readFor(election, 'secret-credentials', file, 'the file', ['credentials']);
      return shape.list(message.credentials, 'credentials', [1, Infinity], shape.string);
    },
    readList: function (list) {
      return credentials.readList(election, list).summary;
    },
    checkTrustees: function (texts) {
      trustees.readFor(election, texts);
    },
    trusteeNumber: function (texts, secret) {
      return trustees.readSecret(trustees.readFor(election, texts), secret).member.number;
    },
    readTally: function (tally) {
      return tallies.read(election, tally);
    },
    checkSameTally: function (stated, recounted) {
      tallies.checkSame(stated, tallies.read(election, recounted));
    },
    sharesFit: function (record) {
      return verdict.of(function () {
        tasks.finish(election, records.checkShares(election, record));
        return {};
      }).valid;
    }
  };
};

/**
 * @param {string} text A template's file, which leaves out the trustees.
 * @returns {TemplateFields} Only the names of the fields are checked here, and createElection checks their values.
 */
exports.readTemplate = function (text) {
  var fields = ['name', 'description', 'questions', 'uuid', 'administrator', 'credential_authority'];
  return /** @type {TemplateFields} */ (shape.object(shape.parse(text, 'the template'), 'the template', fields));
};

/**
 * @param {string} line A ballot as a file or a log holds it.
 * @returns {string}
 */
exports.trackerOf = function (line) {
  return digest.fingerprint(line.trim());
};

exports.MAX_VOTERS = credentials.MAX_VOTERS;
exports.MAX_WEIGHT = credentials.MAX_WEIGHT;
exports.MAX_RANKED = credentials.MAX_RANKED;
exports.fingerprintOfList = digest.fingerprintOfList;
exports.parseJson = shape.parse;
