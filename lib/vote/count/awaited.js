'use strict';

// Who has yet to act on a tally. This is advice, from what the messages claim: it checks none of their proofs.

var quorum = require('./quorum');
var ranked = require('./ranked');
var shape = require('../format/shape');
var trustees = require('../setup/trustees');
var verdictOf = require('../format/verdict').of;

/**
 * A text is empty if nobody more is needed.
 * @typedef {object} Awaited
 * @property {number[]} shufflers The number of each shuffle's trustee, or 0 for a message that names none.
 * @property {string} toShuffle
 * @property {string} toDecrypt
 */

/**
 * @param {import('../setup/definition').Definition} election
 * @param {import('./record').PublicRecord} record
 * @returns {Awaited}
 */
exports.find = function (election, record) {
  var board = trustees.readFor(election, record.trustees);
  var keys = board.members.map(function (member) {
    return member.keyText;
  });

  /** @type {(text: string, shuffles?: number) => number} Shares count only if they follow that many shuffles. */
  function authorOf(text, shuffles) {
    var claim = verdictOf(function () {
      var message = shape.object(shape.parse(text, 'the message'), 'the message');
      var isCurrent = shuffles === undefined || (message.shuffles || 0) === shuffles;
      return { key: message.election === election.fingerprint && isCurrent ? String(message.trustee) : '' };
    });
    return claim.valid ? keys.indexOf(claim.key) + 1 : 0;
  }

  var shufflers = (record.shuffles || []).map(function (text) {
    return authorOf(text);
  });
  var decrypters = (record.shares || []).map(function (text) {
    return authorOf(text, shufflers.length);
  });
  var isMixing = ranked.indexesOf(election).length > 0 && decrypters.length === 0;
  return {
    shufflers: shufflers,
    toShuffle: isMixing ? quorum.describeMissing(board, shufflers) : '',
    toDecrypt: quorum.describeMissing(board, decrypters)
  };
};
