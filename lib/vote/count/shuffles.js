'use strict';

// The chain of shuffles in a record. Each is Belenios's shuffle of the one before, signed by its trustee. Belenios's
// own name their owner without proof, so whoever keeps the record could make them all, and know the permutation.

var error = require('../../support/errors').error;
var digest = require('../format/digest');
var messages = require('../format/messages');
var mix = require('../mix/shuffle');
var ranked = require('./ranked');
var rounds = require('../proof/rounds');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');
var statements = require('../proof/statements');
var authorOf = require('./shares').authorOf;
var MAX_RANKED = require('../setup/credentials').MAX_RANKED;
var MAX_TRUSTEES = require('../setup/trustees').MAX_TRUSTEES;
var about = require('../format/verdict').about;
var readCiphertext = require('../ballot/wire').readCiphertext;

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../setup/trustees').Trustee} Trustee */
/** @typedef {import('../ballot/wire').Ciphertext[][]} Lists One for each ranked question. */

/**
 * A message whose shuffle is not yet read.
 * @typedef {{name: string, trustee: Trustee, input: unknown, signature: unknown, value: unknown}} Link
 */

/**
 * @param {Lists} lists
 * @returns {string}
 */
function fingerprintOf(lists) {
  return digest.fingerprintOfList(
    lists.map(function (list) {
      return digest.fingerprintOfList(list.map(statements.ciphertext));
    })
  );
}

/**
 * @param {Definition} election
 * @param {Trustee} trustee
 * @param {string} input
 * @param {Parameters<typeof mix.stringify>[0]} shuffle
 * @returns {string}
 */
function statementOf(election, trustee, input, shuffle) {
  return statements.shuffle(election, trustee.keyText, input, digest.fingerprint(mix.stringify(shuffle)));
}

/**
 * Refuses an election that has nothing to shuffle, or too much.
 * @param {Definition} election
 * @param {number} ballots
 * @returns {void}
 */
exports.checkPossible = function (election, ballots) {
  var count = ranked.indexesOf(election).length;
  if (count === 0) throw error('ERR_VERIFY', 'the election has no ranked question, so there is nothing to shuffle');
  if (count * ballots > MAX_RANKED) {
    throw error('ERR_LIMIT', 'a shuffle takes at most ' + MAX_RANKED + ' ranked answers, not ' + count * ballots);
  }
};

/**
 * @param {Definition} election
 * @param {Lists} lists
 * @param {Trustee} trustee
 * @param {import('../format/group').Scalar} secret
 * @returns {rounds.Work<string>}
 */
exports.write = function (election, lists, trustee, secret) {
  var group = election.group;
  return rounds.map(mix.make(election, lists), function (shuffle) {
    var input = fingerprintOf(lists);
    var nonce = group.randomScalars(1)[0];
    var statement = statementOf(election, trustee, input, shuffle);
    var challenge = group.challenge(statement + group.pointText(group.multiplyBase(nonce)));
    return messages.write('shuffle', {
      election: election.fingerprint,
      trustee: trustee.keyText,
      input: input,
      signature: schnorr.respond(group, challenge, secret, nonce),
      shuffle: shuffle
    });
  });
};

/**
 * @param {Definition} election
 * @param {import('../setup/trustees').Board} board
 * @param {unknown} texts In their order. A record may leave them out.
 * @returns {Link[]}
 */
exports.readAll = function (election, board, texts) {
  /** @type {boolean[]} */
  var seen = [];
  return shape.list(texts === undefined ? [] : texts, 'shuffles', [0, MAX_TRUSTEES], function (text, at, i) {
    var name = 'shuffle ' + (i + 1);
    var message = messages.readFor(election, 'shuffle', text, name, ['trustee', 'input', 'signature', 'shuffle']);
    var trustee = authorOf(board, message.trustee, name);
    if (seen[trustee.number]) throw error('ERR_VERIFY', name + ' is the second from trustee ' + trustee.number);
    seen[trustee.number] = true;
    about(name, exports.checkPossible.bind(null, election, 0));
    return {
      name: name + ', by trustee ' + trustee.number,
      trustee: trustee,
      input: message.input,
      signature: message.signature,
      value: message.shuffle
    };
  });
};

/**
 * Checks every signature and every proof.
 * @param {Definition} election
 * @param {Lists} lists The ballots' own ciphertexts.
 * @param {Link[]} links
 * @returns {rounds.Work<Lists>} The last shuffle's ciphertexts, or the ballots' if there is none.
 */
exports.checkAll = function (election, lists, links) {
  var group = election.group;
  var checks = rounds.each(links, function (link, i) {
    return rounds.about(link.name, function () {
      var given = lists;
      var input = fingerprintOf(given);
      if (link.input !== input) {
        var source = i ? 'the output of shuffle ' + i : 'the counted ballots';
        var fix = 'If it was made from an older copy of the record, remove it, and have its trustee shuffle again';
        throw error('ERR_VERIFY', 'it is not a shuffle of ' + source + '. ' + fix);
      }
      var shuffle = mix.read(election, link.value, given);
      var signature = schnorr.read(group, link.signature, 'signature');
      var signer = [group.points.base, link.trustee.key];
      if (!schnorr.holds(group, statementOf(election, link.trustee, input, shuffle), signature, [signer])) {
        throw error('ERR_VERIFY', 'the signature does not hold: the shuffle was changed, or is not by this trustee');
      }
      lists = shuffle.ciphertexts;
      return mix.check(election, given, shuffle);
    });
  });
  return rounds.map(checks, function () {
    return lists;
  });
};

/**
 * @param {Definition} election
 * @param {Link} link
 * @param {number} ballots
 * @returns {Lists} The ciphertexts that this shuffle states. Nothing here checks its proof.
 */
exports.outputOf = function (election, link, ballots) {
  return about(link.name, function () {
    var stated = shape.object(link.value, 'the shuffle').ciphertexts;
    return shape.list(stated, 'ciphertexts', ranked.indexesOf(election).length, function (list, name) {
      return shape.list(list, name, ballots, readCiphertext.bind(null, election.group));
    });
  });
};
