'use strict';

// The rules between ballots: who may vote, which ballot counts, and what may not come twice. A ledger
// keeps a few short strings for each ballot and checks no proof.

var error = require('../support/errors').error;
var wire = require('./wire');

/** @typedef {import('./wire').Ballot} Ballot */
/** @typedef {'counted' | 'replaced' | 'spoiled' | 'unknown'} Status */
/** @typedef {{tracker: string, credential: string, status: Status}} Entry */

/**
 * A voter draws each alpha afresh, so one that comes again marks a replay, a copy, or a random source
 * that repeats. Each of those repeats whole answers, so an answer's first alpha stands for the rest.
 * @param {Ballot} ballot
 * @returns {string[]}
 */
function marks(ballot) {
  return ballot.answers.map(function (answer) { return wire.ciphertexts(answer)[0].alpha; });
}

/**
 * @param {string} text
 * @returns {string} A copy. An engine may keep a parsed string as a slice, which would hold its whole ballot in memory.
 */
function detach(text) {
  return text.split('').join('');
}

/**
 * @constructor
 * @param {import('./credentials').CredentialList} credentials
 */
function Ledger(credentials) {
  this.credentials = credentials;
  /** @type {Entry[]} The cast ballots, in order. */
  this.entries = [];
  /** @type {Record<string, Entry>} */
  this.byTracker = Object.create(null);
  /** @type {Record<string, Entry>} */
  this.byMark = Object.create(null);
  /** @type {Record<string, Entry>} */
  this.byCredential = Object.create(null);
}

/**
 * Throws unless the ballot may be entered.
 * @param {Ballot} ballot
 * @returns {string | null} The tracker of the voter's ballot that now counts.
 */
Ledger.prototype.admit = function (ballot) {
  if (!this.credentials.has(ballot.credential)) {
    throw error('ERR_VERIFY', "the ballot's credential is not on this election's credential list");
  }
  var byMark = this.byMark;
  marks(ballot).forEach(function (mark) {
    var earlier = byMark[mark];
    if (!earlier) return;
    if (earlier.status === 'spoiled') throw error('ERR_VERIFY', 'the ballot was spoiled by an audit: prepare another');
    throw error('ERR_VERIFY', earlier.tracker === ballot.tracker ?
      'the ballot is a replay: it was already cast' :
      'the ballot copies a ciphertext from the ballot with the tracker ' + earlier.tracker);
  });
  var last = this.byCredential[ballot.credential];
  return last ? last.tracker : null;
};

/**
 * @param {Ballot} ballot Admitted.
 * @param {'counted' | 'spoiled'} status
 * @returns {void}
 */
Ledger.prototype.enter = function (ballot, status) {
  /** @type {Entry} */
  var entry = { tracker: ballot.tracker, credential: detach(ballot.credential), status: status };
  this.byTracker[entry.tracker] = entry;
  var byMark = this.byMark;
  marks(ballot).forEach(function (mark) { byMark[detach(mark)] = entry; });
  if (status === 'spoiled') return;
  var last = this.byCredential[entry.credential];
  if (last) last.status = 'replaced';
  this.byCredential[entry.credential] = entry;
  this.entries.push(entry);
};

/** @returns {string[]} Of the ballots that count, in the order cast. */
Ledger.prototype.countedTrackers = function () {
  return this.entries.filter(function (entry) { return entry.status === 'counted'; })
    .map(function (entry) { return entry.tracker; });
};

exports.Ledger = Ledger;
