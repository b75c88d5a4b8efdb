'use strict';

// The rules between ballots: who may vote, which ballot counts, and what may not come twice. A ledger
// keeps a few short strings for each ballot and a short hash (a mark) of each alpha, and checks no proof.

var error = require('../../support/errors').error;
var marks = require('./marks');
var wire = require('../ballot/wire');

/** @typedef {import('../ballot/wire').Ballot} Ballot */
/** @typedef {'counted' | 'replaced' | 'spoiled' | 'unknown'} Status */
/** @typedef {{tracker: string, credential: string, weight: number, status: Status}} Entry */

/**
 * @typedef {object} Admission
 * @property {Ballot} ballot
 * @property {number} weight
 * @property {import('./marks').Mark[]} alphas
 * @property {string | null} earlier The tracker of the voter's ballot that now counts.
 */

/**
 * @param {string} text
 * @returns {string} A copy. An engine may keep a parsed string as a slice, which would hold its whole ballot in memory.
 */
function detach(text) {
  return text.split('').join('');
}

/**
 * @param {import('../setup/credentials').CredentialList} credentials
 * @param {Ballot} ballot
 * @returns {number} It throws unless the ballot's credential is on the list.
 */
function weightOf(credentials, ballot) {
  var weight = credentials.weightOf(ballot.credential);
  if (weight !== undefined) return weight;
  throw error('ERR_VERIFY', "the ballot's credential is not on this election's credential list");
}

/**
 * @constructor
 * @param {import('../setup/credentials').CredentialList} credentials
 */
function Ledger(credentials) {
  this.credentials = credentials;
  /** @type {Entry[]} The cast and the spoiled ballots, in the order entered. */
  this.entries = [];
  /** @type {Record<string, Entry>} */
  this.byTracker = Object.create(null);
  /** @type {Record<string, Entry>} */
  this.byCredential = Object.create(null);
  /** Maps each alpha seen so far to the index, in entries, of the ballot that holds it. */
  this.alphas = new marks.MarkSet();
}

/**
 * Throws unless the ballot may be entered. A voter draws each alpha afresh, so one that comes again shows a replay,
 * a copy, or a random source that repeats.
 * @param {Ballot} ballot
 * @returns {Admission}
 */
Ledger.prototype.admit = function (ballot) {
  var weight = weightOf(this.credentials, ballot);
  /** @type {import('./marks').Mark[]} */
  var alphas = [];
  ballot.answers.forEach(function (answer) {
    wire.ciphertexts(answer).forEach(function (ciphertext) {
      alphas.push(marks.of(ciphertext.alpha));
    });
  });
  for (var i = 0; i < alphas.length; i++) {
    var owner = this.alphas.ownerOf(alphas[i]);
    if (owner < 0) continue;
    var other = this.entries[owner];
    if (other.status === 'spoiled') throw error('ERR_VERIFY', 'the ballot was spoiled by an audit: prepare another');
    throw error(
      'ERR_VERIFY',
      other.tracker === ballot.tracker
        ? 'the ballot is a replay: it was already cast'
        : 'the ballot copies a ciphertext from the ballot with the tracker ' + other.tracker
    );
  }
  var last = this.byCredential[ballot.credential];
  return { ballot: ballot, weight: weight, alphas: alphas, earlier: last ? last.tracker : null };
};

/**
 * @param {Admission} admission
 * @param {'counted' | 'spoiled'} status
 * @returns {Entry}
 */
Ledger.prototype.enter = function (admission, status) {
  /** @type {Entry} */
  var entry = {
    tracker: admission.ballot.tracker,
    credential: detach(admission.ballot.credential),
    weight: admission.weight,
    status: status
  };
  var index = this.entries.push(entry) - 1;
  this.byTracker[entry.tracker] = entry;
  for (var i = 0; i < admission.alphas.length; i++) this.alphas.add(admission.alphas[i], index);
  if (status === 'spoiled') return entry;
  var last = this.byCredential[entry.credential];
  if (last) last.status = 'replaced';
  this.byCredential[entry.credential] = entry;
  return entry;
};

/**
 * @param {string} tracker
 * @returns {Status}
 */
Ledger.prototype.status = function (tracker) {
  var entry = this.byTracker[tracker];
  return entry ? entry.status : 'unknown';
};

/** @returns {string[]} The trackers of the ballots that count, in the order cast. */
Ledger.prototype.countedTrackers = function () {
  return this.entries
    .filter(function (entry) {
      return entry.status === 'counted';
    })
    .map(function (entry) {
      return entry.tracker;
    });
};

exports.detach = detach;
exports.weightOf = weightOf;
exports.Ledger = Ledger;
