'use strict';

// Decrypting ciphertexts together. A trustee with the key X = x G gives the share D = x alpha of each, with a
// Chaum-Pedersen proof that the same x is in both. Taking enough trustees' shares from beta leaves the plaintext.
//
// Belenios's proof hashes neither alpha nor D, so a trustee can prove a wrong D. Ours hashes both. On Ed25519 a share
// has both proofs, each from its own nonce, so that it can go into an archive.

var error = require('../../support/errors').error;
var quorum = require('./quorum');
var rounds = require('../proof/rounds');
var schnorr = require('../proof/schnorr');
var shared = require('../../curve/multiply/shared-doublings');
var statements = require('../proof/statements');
var mapGrid = require('./tally').mapGrid;
var cell = require('./tally').cell;

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../setup/trustees').Trustee} Trustee */
/** @typedef {import('../ballot/wire').Ciphertext} Ciphertext */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('../format/group').Scalar} Scalar */
/** @typedef {import('../proof/schnorr').Proof} Proof */
/** @typedef {import('./tally').SumTexts} Ciphertexts Their points are all in the prime-order group. */
/** @typedef {{share: string, proof?: Proof, belenios?: Proof}} Share It has one proof at least, well spelt. */
/** @typedef {import('./tally').Grid<Share>} Shares */
/** @typedef {{key: string, shuffles?: number}} Author A trustee's key, and how many shuffles came before. */

// This many ciphertexts make a task of some tens of milliseconds.
var TASK_SIZE = 64;
// These are the widths of the wNAF for a point that meets two or three scalars, and for one that meets a whole task's.
var NARROW = 4;
var WIDE = 6;

/**
 * Does the same to every cell of a grid, in tasks.
 * @template Item, Common, Result
 * @param {string} label
 * @param {{kind: string, perform: (election: Definition, task: {common: Common, items: Item[]}) => Result[]}} worker
 * @param {Common} common
 * @param {import('./tally').Grid<Item>} grid
 * @returns {rounds.Work<import('./tally').Grid<Result>>}
 */
function askOfEach(label, worker, common, grid) {
  /** @type {Item[]} */
  var items = [];
  var places = mapGrid(grid, function (item) {
    return items.push(item) - 1;
  });
  var tasks = rounds.split(items.length, TASK_SIZE, function (start, end) {
    return { common: common, items: items.slice(start, end) };
  });
  return rounds.map(rounds.ask(label, worker, tasks), function (results) {
    return mapGrid(places, function (place) {
      return results[Math.floor(place / TASK_SIZE)][place % TASK_SIZE];
    });
  });
}

/** @type {(election: Definition, author: Author, ciphertext: Ciphertext, share: string) => string} */
function statementOf(election, author, ciphertext, share) {
  return statements.share(election, author.key, statements.ciphertext(ciphertext), share, author.shuffles);
}

var maker = {
  kind: 'make shares',
  /**
   * @param {Definition} election
   * @param {{common: Author & {secret: Scalar}, items: {ciphertext: Ciphertext, nonces: Scalar[]}[]}} task
   * @returns {Share[]}
   */
  perform: function (election, task) {
    var group = election.group;
    var key = task.common.key,
      secret = task.common.secret;
    return task.items.map(function (item) {
      var alpha = group.readCurvePoint(item.ciphertext.alpha, 'alpha');
      var points = [group.points.multiply(alpha, secret)];
      item.nonces.forEach(function (nonce) {
        points.push(group.multiplyBase(nonce), group.points.multiply(alpha, nonce));
      });
      var texts = group.pointTexts(points);
      /** @type {(statement: string, i: number) => Proof} */
      var prove = function (statement, i) {
        var challenge = group.challenge(statement + texts[2 * i + 1] + ',' + texts[2 * i + 2]);
        return schnorr.respond(group, challenge, secret, item.nonces[i]);
      };
      /** @type {Share} */
      var share = { share: texts[0] };
      share.proof = prove(statementOf(election, task.common, item.ciphertext, texts[0]), 0);
      if (group.edwards) share.belenios = prove(statements.beleniosShare(election, key), 1);
      return share;
    });
  }
};

/**
 * @param {Definition} election
 * @param {Ciphertexts} ciphertexts They must come from verified ballots and shuffles, because shares would decrypt any
 *   ciphertext put in their place, even one voter's.
 * @param {Trustee} trustee
 * @param {Scalar} secret
 * @param {number} shuffles How many came before.
 * @returns {rounds.Work<Shares>}
 */
exports.makeShares = function (election, ciphertexts, trustee, secret, shuffles) {
  var items = mapGrid(ciphertexts, function (ciphertext) {
    return { ciphertext: ciphertext, nonces: election.group.randomScalars(election.group.edwards ? 2 : 1) };
  });
  return askOfEach('Decrypting', maker, { key: trustee.keyText, shuffles: shuffles, secret: secret }, items);
};

var checker = {
  kind: 'check shares',
  /**
   * @param {Definition} election
   * @param {{common: Author & {name: string}, items: {ciphertext: Ciphertext, share: Share, at: string}[]}} task
   * @returns {void[]}
   */
  perform: function (election, task) {
    var group = election.group,
      law = group.curve.group,
      key = task.common.key;
    var bases = shared.spreadVartime(law, [group.points.base, group.readCurvePoint(key, 'the key')], WIDE);
    return task.items.map(function (item) {
      var name = task.common.name + item.at;
      var share = group.readPoint(item.share.share, name);
      var pair = shared.spreadVartime(law, [group.readCurvePoint(item.ciphertext.alpha, 'alpha'), share], NARROW);

      /** @type {(proof: Proof, statement: string) => boolean} The commitments are s G + c X and s alpha + c D. */
      function holds(proof, statement) {
        var scalars = [group.parseScalar(proof.response), group.parseScalar(proof.challenge)];
        var texts = group.pointTexts([shared.sumVartime(law, bases, scalars), shared.sumVartime(law, pair, scalars)]);
        return !!group.scalars.equals(group.challenge(statement + texts.join(',')), scalars[1]);
      }
      var ours = statementOf(election, task.common, item.ciphertext, item.share.share);
      if (item.share.proof && !holds(item.share.proof, ours)) {
        throw error('ERR_VERIFY', 'the decryption proof of ' + name + ' does not hold for this tally');
      }
      if (item.share.belenios && !holds(item.share.belenios, statements.beleniosShare(election, key))) {
        throw error('ERR_VERIFY', "Belenios's decryption proof of " + name + ' does not hold for this tally');
      }
      return undefined;
    });
  }
};

/**
 * Refuses unless each share is in the group, and each of its proofs holds.
 * @param {Ciphertexts} ciphertexts
 * @param {Trustee} trustee
 * @param {Shares} shares Laid out like the ciphertexts.
 * @param {string} name What a refusal calls them.
 * @param {number} [shuffles] How many came before, which only our own proof binds.
 * @returns {rounds.Work<unknown>}
 */
exports.checkShares = function (ciphertexts, trustee, shares, name, shuffles) {
  var items = mapGrid(ciphertexts, function (ciphertext, i, j) {
    return { ciphertext: ciphertext, share: cell(shares, i, j), at: '[' + i + '][' + j + ']' };
  });
  var label = 'Checking the shares of trustee ' + trustee.number;
  return askOfEach(label, checker, { key: trustee.keyText, shuffles: shuffles, name: name }, items);
};

var opener = {
  kind: 'combine shares',
  /**
   * @param {Definition} election
   * @param {{common: Scalar[], items: {beta: string, shares: string[]}[]}} task A coefficient for each share.
   * @returns {string[]}
   */
  perform: function (election, task) {
    var group = election.group;
    var plaintexts = task.items.map(function (item) {
      var shares = item.shares.map(function (share) {
        return group.readCurvePoint(share, 'a share');
      });
      return group.points.subtract(
        group.readCurvePoint(item.beta, 'beta'),
        group.points.sumVartime(shares, task.common)
      );
    });
    return group.pointTexts(plaintexts);
  }
};

/**
 * @param {import('../setup/trustees').Board} board
 * @param {Ciphertexts} ciphertexts
 * @param {Record<number, Shares>} given Shares that have passed checkShares, by their trustee's number.
 * @returns {rounds.Work<import('./tally').Grid<string>>} The plaintexts, as points. It refuses if too few have shares.
 */
exports.open = function (board, ciphertexts, given) {
  var present = Object.keys(given).map(Number);
  exports.checkEnough(board, present);
  var terms = quorum.choose(board, present);
  var items = mapGrid(ciphertexts, function (ciphertext, i, j) {
    var shares = terms.map(function (term) {
      return cell(given[term.number], i, j).share;
    });
    return { beta: ciphertext.beta, shares: shares };
  });
  var coefficients = terms.map(function (term) {
    return term.coefficient;
  });
  return askOfEach('Combining the shares', opener, coefficients, items);
};

/**
 * @param {import('../setup/trustees').Board} board
 * @param {number[]} present The numbers of the trustees who have given shares.
 * @returns {void}
 */
exports.checkEnough = function (board, present) {
  var missing = quorum.describeMissing(board, present);
  if (missing) throw error('ERR_VERIFY', missing + ': the shares are missing, and too few trustees have decrypted');
};

exports.WORKERS = [maker, checker, opener];
