'use strict';

// Who is needed to decrypt, as plain data for people: the whole board, and the place of one secret on it.

var checkOptions = require('../../support/options').check;
var definitions = require('./definition');
var error = require('../../support/errors').error;
var readNames = require('../threshold/inbox').readNames;
var shape = require('../format/shape');
var trustees = require('./trustees');

/** @typedef {import('../format/group').FindGroup} FindGroup */
/** @typedef {{threshold: number, numbers: number[], fingerprint: string | null}} Summary One party. */
/** @typedef {{number: number, index: number, party: Summary, parties: Summary[]}} Role */

/**
 * @param {import('./trustees').Party} party
 * @returns {Summary}
 */
function summaryOf(party) {
  var numbers = party.members.map(function (member) {
    return member.number;
  });
  return { threshold: party.threshold, numbers: numbers, fingerprint: party.fingerprint };
}

/**
 * @param {FindGroup} findGroup
 * @param {unknown} texts
 * @param {unknown} [options]
 * @returns {Summary[]}
 */
exports.describe = function (findGroup, texts, options) {
  var names = readNames(checkOptions(options, ['names']).names, texts);
  return trustees.readAll(findGroup, texts, names).parties.map(summaryOf);
};

/**
 * A member's key and proof of knowledge would also pass as a mandatory trustee's message, without the rest of the
 * group. The ceremony's fingerprint rules that out.
 * @param {FindGroup} findGroup
 * @param {unknown} secret
 * @param {unknown} texts
 * @param {unknown} [given]
 * @returns {Role}
 */
exports.confirm = function (findGroup, secret, texts, given) {
  var options = checkOptions(given, ['election', 'fingerprint']);
  var board =
    options.election === undefined
      ? trustees.readAll(findGroup, texts)
      : trustees.readFor(definitions.read(findGroup, options.election), texts);
  var member = trustees.readSecret(board, secret).member;
  var parties = board.parties.map(summaryOf);
  var party = parties.filter(function (one) {
    return one.numbers.indexOf(member.number) >= 0;
  })[0];
  if (
    options.fingerprint !== undefined &&
    shape.string(options.fingerprint, 'fingerprint').trim() !== party.fingerprint
  ) {
    var found = party.fingerprint ? 'in the ceremony ' + shape.quote(party.fingerprint) : 'as a mandatory trustee';
    throw error(
      'ERR_VERIFY',
      "the secret's key stands " + found + ', and not in the ceremony whose fingerprint was given'
    );
  }
  return { number: member.number, index: member.index, party: party, parties: parties };
};
