'use strict';

// Voters' secret credentials, and the public list of the keys that they derive, with their weights.

var bytes = require('../../support/bytes');
var error = require('../../support/errors').error;
var integer = require('../../support/options').integer;
var strings = require('../../support/text');
var base58 = require('../format/base58');
var digest = require('../format/digest');
var messages = require('../format/messages');
var questions = require('./questions');
var shape = require('../format/shape');

/** @typedef {import('./definition').Definition} Definition */
/** @typedef {{size: number, fingerprint: string, weight?: number}} ListSummary The total weight, if any is not 1. */

/**
 * @typedef {object} CredentialList
 * @property {ListSummary} summary
 * @property {(key: string) => number | undefined} weightOf Undefined for a key that is not on the list.
 */

var MAX_VOTERS = 1000000;
// A total is found by a search of about twice its square root in steps.
var MAX_WEIGHT = 1000000000;
// Voters times ranked questions. With this many ciphertexts, a shuffle on p521 just fits the limit on a message.
var MAX_RANKED = 150000;
var BATCH = 256;
var FORM = /^(?:[1-9A-HJ-NP-Za-km-z]{5}-[1-9A-HJ-NP-Za-km-z]{6}(?:-(?!$)|$)){2}$/;

/**
 * @param {Definition} election
 * @param {unknown} credential White space around it does not matter.
 * @returns {import('../format/group').Scalar} The voter's signing key.
 */
function derive(election, credential) {
  if (typeof credential !== 'string') throw error('ERR_TYPE', 'credential must be text');
  var typed = strings.trim(strings.check(credential, 'credential'));
  if (!FORM.test(typed)) {
    throw error(
      'ERR_FORMAT',
      'credential must have the form XXXXX-XXXXXX-XXXXX-XXXXXX, with its dashes, in ' +
        'letters and digits other than 0, O, I and l'
    );
  }
  var prefix = 'derive_credential|' + election.uuid;
  var halves = [digest.of(prefix + '|0|' + typed), digest.of(prefix + '|1|' + typed)];
  return election.group.scalars.reduce(bytes.join(halves));
}

/**
 * @param {Definition} election
 * @param {unknown[]} credentials
 * @returns {string[]}
 */
function publicKeys(election, credentials) {
  return election.group.pointTexts(
    credentials.map(function (credential) {
      return election.group.multiplyBase(derive(election, credential));
    })
  );
}

/**
 * A ranked ballot is decrypted alone, so it cannot count twice. Belenios's specification forbids the mix too.
 * @param {Definition} election
 * @param {number[]} weights
 * @param {number} maxWeight
 * @returns {number | undefined} Their total, unless all are 1.
 */
function totalOf(election, weights, maxWeight) {
  for (var i = 0, total = 0, isWeighted = false; i < weights.length; i++) {
    total += weights[i];
    isWeighted = isWeighted || weights[i] !== 1;
  }
  if (!isWeighted) return undefined;
  if (total > maxWeight) throw error('ERR_LIMIT', 'the weights must add up to at most ' + maxWeight);
  var ranked = election.questions.map(questions.isHomomorphic).indexOf(false);
  if (ranked < 0) return total;
  throw error(
    'ERR_RANGE',
    'weights cannot be used beside a ranked question, and question ' + (ranked + 1) + ' is one: hold two elections'
  );
}

/**
 * @param {Definition} election
 * @param {unknown} voters Their number, or the weight of each.
 * @param {(done: number) => void} [onProgress]
 * @returns {{secrets: string[], list: string}} The secrets are in the order of the weights. The list is sorted, so its
 *   order says nothing of who holds what.
 */
function create(election, voters, onProgress) {
  var total = integer(Array.isArray(voters) ? voters.length : voters, 'count', 1, MAX_VOTERS);
  /** @type {number[]} */
  var weights = [];
  for (var i = 0; Array.isArray(voters) && i < total; i++) {
    weights.push(integer(voters[i], 'the weight of voter ' + (i + 1), 1, MAX_WEIGHT));
  }
  var isWeighted = totalOf(election, weights, MAX_WEIGHT) !== undefined;
  /** @type {string[]} */
  var secrets = [];
  /** @type {string[]} */
  var keys = [];
  while (secrets.length < total) {
    secrets.push(base58.random(22).replace(/(.{5})(.{6})(.{5})/, '$1-$2-$3-'));
    if (secrets.length - keys.length === BATCH || secrets.length === total) {
      keys.push.apply(keys, publicKeys(election, secrets.slice(keys.length)));
      if (onProgress) onProgress(keys.length);
    }
  }
  var entries = keys.map(function (key, voter) {
    return isWeighted ? key + ',' + weights[voter] : key;
  });
  var fields = { election: election.fingerprint, credentials: entries.sort() };
  return { secrets: secrets, list: messages.write('credentials', fields, isWeighted ? 2 : 1) };
}

/**
 * Reads the entries of a list, each "KEY" or "KEY,WEIGHT" as in Belenios. It checks only how the keys are spelt. A key
 * is decoded when a ballot uses it, so that a long list loads quickly.
 * @param {Definition} election
 * @param {unknown} value
 * @param {number} maxWeight The most that the weights may add up to, below 2^53. With 0, no entry may have one.
 * @returns {CredentialList}
 */
function readEntries(election, value, maxWeight) {
  /** @type {Record<string, number>} */
  var listed = Object.create(null);
  /** @type {string[]} */
  var entries = [];
  var weights = shape.list(value, 'credentials', [1, MAX_VOTERS], function (entry, name) {
    var comma = maxWeight > 0 && typeof entry === 'string' ? entry.indexOf(',') : -1;
    var key = election.group.checkPointText(comma < 0 ? entry : String(entry).slice(0, comma), name);
    var digits = comma < 0 ? '1' : String(entry).slice(comma + 1);
    // Belenios gives a weight of 0 to a voter whose ballot is taken and does not count.
    if (/^$|^0.|\D/.test(digits)) throw error('ERR_FORMAT', name + ' must have a whole weight');
    if (key in listed) throw error('ERR_VERIFY', name + ' is on the credential list twice');
    entries.push(String(entry));
    return (listed[key] = Number(digits));
  });
  /** @type {ListSummary} */
  var summary = { size: entries.length, fingerprint: digest.fingerprintOfList(entries.sort()) };
  var weight = totalOf(election, weights, maxWeight);
  if (weight !== undefined) summary.weight = weight;
  return {
    summary: summary,
    weightOf: function (key) {
      return listed[key];
    }
  };
}

/**
 * @param {Definition} election
 * @param {unknown} text
 * @returns {CredentialList}
 */
function readList(election, text) {
  var message = messages.readFor(election, 'credentials', text, 'the credential list', ['credentials'], []);
  return readEntries(election, message.credentials, message.version === 1 ? 0 : MAX_WEIGHT);
}

exports.MAX_VOTERS = MAX_VOTERS;
exports.MAX_WEIGHT = MAX_WEIGHT;
exports.MAX_RANKED = MAX_RANKED;
exports.derive = derive;
exports.publicKeys = publicKeys;
exports.create = create;
exports.readEntries = readEntries;
exports.readList = readList;
