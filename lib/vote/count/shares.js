'use strict';

// The message in which a trustee gives shares. Version 2 also says how many shuffles came before it, has the shares of
// the ranked ballots if any did, and on Ed25519 has Belenios's proofs.

var error = require('../../support/errors').error;
var decryption = require('./decryption');
var messages = require('../format/messages');
var rounds = require('../proof/rounds');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');
var tallies = require('./tally');
var MAX_TRUSTEES = require('../setup/trustees').MAX_TRUSTEES;
var about = require('../format/verdict').about;

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../setup/trustees').Board} Board */
/** @typedef {import('../setup/trustees').Trustee} Trustee */
/** @typedef {{trustee: Trustee, version: unknown, shuffles: number, value: unknown}} Sent Its value is unread. */

/**
 * What is decrypted.
 * @typedef {object} Subject
 * @property {decryption.Ciphertexts} ciphertexts
 * @property {number} shuffles With none, the ranked questions have null.
 * @property {number} ballots
 */

/**
 * @param {Definition} election
 * @param {Subject} subject
 * @param {Trustee} trustee
 * @param {import('../format/group').Scalar} secret
 * @returns {rounds.Work<string>}
 */
exports.write = function (election, subject, trustee, secret) {
  var work = decryption.makeShares(election, subject.ciphertexts, trustee, secret, subject.shuffles);
  return rounds.map(work, function (shares) {
    var fields = {
      election: election.fingerprint,
      trustee: trustee.keyText,
      shuffles: subject.shuffles,
      shares: shares
    };
    return messages.write('shares', fields, 2);
  });
};

/**
 * @param {Board} board
 * @param {unknown} key
 * @param {string} name The message that names this key as its author's.
 * @returns {Trustee}
 */
function authorOf(board, key, name) {
  for (var i = 0; i < board.members.length; i++) if (board.members[i].keyText === key) return board.members[i];
  throw error('ERR_VERIFY', name + " is from none of this election's trustees");
}

/**
 * @param {Definition} election
 * @param {Board} board
 * @param {unknown} texts At most one message from each trustee, in any order.
 * @returns {Sent[]} In the order of the trustees.
 */
exports.readAll = function (election, board, texts) {
  /** @type {Sent[]} */
  var sent = [];
  shape.list(texts, 'shares', [0, MAX_TRUSTEES], function (text, at, i) {
    var name = 'share message ' + (i + 1);
    var message = messages.readFor(election, 'shares', text, name, ['trustee', 'shares'], ['shuffles']);
    var trustee = authorOf(board, message.trustee, name);
    if (sent[trustee.number]) throw error('ERR_VERIFY', name + ' is the second from trustee ' + trustee.number);
    var shuffles = message.version === 1 ? 0 : shape.integer(message.shuffles, name + "'s shuffles", 0, MAX_TRUSTEES);
    sent[trustee.number] = { trustee: trustee, version: message.version, shuffles: shuffles, value: message.shares };
  });
  return sent.filter(Boolean);
};

/**
 * @param {Definition} election
 * @param {{shuffles: number, ballots: number}} subject
 * @param {Sent} sent
 * @returns {decryption.Shares} Their shape and spelling are checked, and no proof is.
 */
function sharesOf(election, subject, sent) {
  var group = election.group;
  var hasBoth = sent.version !== 1 && group.edwards;
  if (sent.shuffles !== subject.shuffles) {
    var counts = 'the shares were made after ' + sent.shuffles + ' shuffles, and the record has ' + subject.shuffles;
    var fix = sent.shuffles < subject.shuffles ? 'remove them and decrypt again' : 'restore the missing ones';
    throw error('ERR_VERIFY', counts + ': ' + fix);
  }
  /** @type {(entry: unknown, name: string) => decryption.Share} */
  var read = function (entry, name) {
    var fields = shape.object(entry, name, hasBoth ? ['share', 'proof', 'belenios'] : ['share', 'proof']);
    return {
      share: group.checkPointText(fields.share, name + '.share'),
      proof: schnorr.read(group, fields.proof, name + '.proof'),
      belenios: hasBoth ? schnorr.read(group, fields.belenios, name + '.belenios') : undefined
    };
  };
  return tallies.readGrid(election, sent.value, 'shares', read, subject.shuffles > 0 ? subject.ballots : undefined);
}

/**
 * Checks every proof of every message, whether or not the messages are enough to decrypt.
 * @param {Definition} election
 * @param {Subject} subject
 * @param {Sent[]} all
 * @returns {rounds.Work<Record<number, decryption.Shares>>} The shares, by their trustee's number.
 */
exports.checkAll = function (election, subject, all) {
  /** @type {Record<number, decryption.Shares>} */
  var given = {};
  all.forEach(function (sent) {
    given[sent.trustee.number] = about('trustee ' + sent.trustee.number, sharesOf.bind(null, election, subject, sent));
  });
  var checks = rounds.each(all, function (sent) {
    return rounds.about('trustee ' + sent.trustee.number, function () {
      return decryption.checkShares(
        subject.ciphertexts,
        sent.trustee,
        given[sent.trustee.number],
        'shares',
        subject.shuffles
      );
    });
  });
  return rounds.map(checks, function () {
    return given;
  });
};

exports.authorOf = authorOf;
exports.sharesOf = sharesOf;
