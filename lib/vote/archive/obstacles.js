'use strict';

// What keeps a record from becoming an archive that Belenios accepts. All of it is said at once, before any long work.

var error = require('../../support/errors').error;
var nameAll = require('../count/quorum').nameAll;
var ranked = require('../count/ranked');
var shape = require('../format/shape');
var shares = require('../count/shares');
var trustees = require('../setup/trustees');
var GROUP = require('./setup').GROUP;

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../count/record').PublicRecord} PublicRecord */

/**
 * @param {Definition} election
 * @param {PublicRecord} record
 * @returns {string[]} The proofs that messages of version 1 lack.
 */
function missingProofs(election, record) {
  var board = trustees.readFor(election, record.trustees);
  /** @type {number[]} */
  var keys = [];
  /** @type {number[]} */
  var decrypters = [];
  board.parties.forEach(function (party) {
    if (party.belenios === null) keys.push(party.members[0].number);
  });
  shares.readAll(election, board, record.shares || []).forEach(function (sent) {
    if (sent.version === 1) decrypters.push(sent.trustee.number);
  });
  return [
    keys.length ? 'Belenios\'s "pok|" proof is missing from the key of ' + nameAll(keys) : '',
    decrypters.length ? 'Belenios\'s "decrypt|" proof is missing from the shares of ' + nameAll(decrypters) : ''
  ].filter(Boolean);
}

/**
 * @param {string} text The election's, as its fingerprint covers it.
 * @returns {string[]} What a verifier would refuse in it.
 */
function faultsOfText(text) {
  // An escaped backslash is taken out first, and then each whole pair of surrogates.
  var rest = text.replace(/\\\\/g, '').replace(/\\ud[89ab]..\\ud[c-f]../gi, '');
  return [
    text.slice(-1) === '\n' ? "the election's text ends in an empty line" : '',
    /\\ud[89a-f]/i.test(rest) ? "the election's text has half of an emoji, which Belenios cannot read" : ''
  ].filter(Boolean);
}

/**
 * @param {Definition} election
 * @param {string} text The election's, as its fingerprint covers it.
 * @param {PublicRecord} record
 * @returns {void}
 */
exports.check = function (election, text, record) {
  var group = election.group.name;
  var proofs = missingProofs(election, record);
  var lasting = group === GROUP ? [] : ['its group is ' + group + ', and an archive needs ' + GROUP];
  lasting = lasting.concat(faultsOfText(text), proofs);
  var indexes = ranked.indexesOf(election);
  var isShuffled = shape.list(record.shuffles || [], 'shuffles', [0, Infinity], Boolean).length > 0;
  if (indexes.length > 0 && !isShuffled && record.result !== undefined) {
    lasting.push('question ' + (indexes[0] + 1) + ' is ranked, and was not shuffled and counted');
  }
  if (lasting.length > 0) {
    throw error(
      'ERR_STATE',
      'this record cannot be exported: ' +
        lasting.join('; ') +
        (proofs.length > 0 ? '. Messages of version 1, from an earlier release, have no such proof' : '') +
        '. The election can still be finished and verified with ecc28'
    );
  }
  if (record.result === undefined) {
    throw error('ERR_STATE', 'this record cannot be exported yet: it has no result, so finish the count first');
  }
};
