'use strict';

// The steps that work on an election's public record. Each refuses what it can before it reads the ballots.

var error = require('../../support/errors').error;
var extend = require('../../support/objects').extend;
var checkOptions = require('../../support/options').check;
var credentials = require('../setup/credentials');
var decryption = require('./decryption');
var quorum = require('./quorum');
var ranked = require('./ranked');
var results = require('./result');
var rounds = require('../proof/rounds');
var shares = require('./shares');
var shuffles = require('./shuffles');
var slices = require('./slices');
var survey = require('./survey');
var tallies = require('./tally');
var trustees = require('../setup/trustees');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('./texts').Texts} Texts */
/** @typedef {import('./result').Outcome} Outcome */
/** @typedef {Outcome & {credentials: credentials.ListSummary}} VerifiedOutcome */

/**
 * @typedef {object} PublicRecord Each step reads only the parts that it needs.
 * @property {readonly string[]} [trustees]
 * @property {string} [credentials]
 * @property {Texts} [ballots] In the order cast, replaced ones included.
 * @property {Texts} [spoiled]
 * @property {string} [tally]
 * @property {readonly string[]} [shuffles] In the order made.
 * @property {readonly string[]} [shares]
 * @property {string} [result]
 */

/**
 * What a record states once it is tallied. Only the trustees' keys are verified.
 * @typedef {object} Stated
 * @property {Record<string, unknown>} parts
 * @property {trustees.Board} board
 * @property {tallies.Tally} tally
 * @property {shuffles.Link[]} links
 */

var PARTS = ['trustees', 'credentials', 'ballots', 'spoiled', 'tally', 'shuffles', 'shares', 'result'];

/**
 * @param {unknown} record
 * @param {string[]} needed
 * @returns {Record<string, unknown>}
 */
function checkParts(record, needed) {
  var parts = checkOptions(record, PARTS);
  needed.forEach(function (name) {
    if (parts[name] === undefined) throw error('ERR_FORMAT', 'the record has no ' + name);
  });
  return parts;
}

/**
 * @param {Definition} election
 * @param {unknown} record
 * @param {string[]} needed
 * @returns {Stated}
 */
function readStated(election, record, needed) {
  var parts = checkParts(record, needed);
  var board = trustees.readFor(election, parts.trustees);
  var tally = tallies.read(election, parts.tally);
  return { parts: parts, board: board, tally: tally, links: shuffles.readAll(election, board, parts.shuffles) };
}

/**
 * @param {{trustee: trustees.Trustee}[]} messages
 * @returns {number[]} The numbers of their authors.
 */
function authorsOf(messages) {
  return messages.map(function (message) {
    return message.trustee.number;
  });
}

/**
 * Verifies the ballots, the tally and every shuffle.
 * @template T
 * @param {Definition} election
 * @param {Stated} stated
 * @param {(lists: shuffles.Lists, list: credentials.ListSummary) => rounds.Work<T>} proceed It gets the ranked
 *   ciphertexts after the last shuffle.
 * @returns {survey.Step<T>}
 */
function afterShuffles(election, stated, proceed) {
  var list = credentials.readList(election, stated.parts.credentials);
  return survey.begin(election, list, stated.parts, function (count) {
    tallies.checkSame(stated.tally, count.tally);
    return rounds.after(shuffles.checkAll(election, count.ranked, stated.links), function (lists) {
      return proceed(lists, list.summary);
    });
  });
}

/**
 * @param {Stated} stated
 * @param {shuffles.Lists | null} lists After the last shuffle.
 * @returns {shares.Subject} A ranked ballot is never decrypted unshuffled.
 */
function subjectOf(stated, lists) {
  var count = stated.links.length;
  return {
    ciphertexts: ranked.merge(stated.tally.sums, count > 0 ? lists : null),
    shuffles: count,
    ballots: stated.tally.ballots
  };
}

/**
 * @param {Definition} election
 * @param {Stated} stated
 * @returns {shares.Subject} What the tally and the last shuffle state, which nothing here compares with the ballots.
 */
function statedSubject(election, stated) {
  var last = stated.links[stated.links.length - 1];
  tallies.mapGrid(stated.tally.sums, tallies.decodeSum.bind(null, election.group));
  return subjectOf(stated, last ? shuffles.outputOf(election, last, stated.tally.ballots) : null);
}

/**
 * @param {Definition} election
 * @param {Stated} stated
 * @param {shares.Subject} subject
 * @returns {rounds.Work<Outcome>}
 */
function outcomeOf(election, stated, subject) {
  var sent = shares.readAll(election, stated.board, stated.parts.shares);
  return rounds.after(shares.checkAll(election, subject, sent), function (given) {
    var plaintexts = decryption.open(stated.board, subject.ciphertexts, given);
    return rounds.map(plaintexts, results.outcomeOf.bind(null, election, stated.tally));
  });
}

/**
 * @param {Definition} election
 * @param {PublicRecord} record
 * @returns {survey.Step<string>} Gives the tally.
 */
exports.tally = function (election, record) {
  var parts = checkParts(record, ['credentials', 'ballots']);
  return survey.begin(election, credentials.readList(election, parts.credentials), parts, function (count) {
    return rounds.done(tallies.write(count.tally));
  });
};

/**
 * @param {Definition} election
 * @param {PublicRecord} record
 * @param {slices.Slice} wanted
 * @returns {survey.Step<string>} Gives a receipt.
 */
exports.slice = function (election, record, wanted) {
  var parts = checkParts(record, ['credentials', 'ballots']);
  return slices.begin(election, credentials.readList(election, parts.credentials), parts, wanted);
};

/**
 * @param {Definition} election
 * @param {unknown} secret
 * @param {PublicRecord} record
 * @returns {survey.Step<string>} Gives the trustee's shuffle, to follow those of the record.
 */
exports.shuffle = function (election, secret, record) {
  var stated = readStated(election, record, ['trustees', 'credentials', 'ballots', 'tally']);
  var own = trustees.readSecret(stated.board, secret);
  shuffles.checkPossible(election, stated.tally.ballots);
  var earlier = authorsOf(stated.links).indexOf(own.member.number);
  if (earlier >= 0) {
    throw error('ERR_STATE', 'trustee ' + own.member.number + ' has already shuffled, in shuffle ' + (earlier + 1));
  }
  if (stated.parts.shares !== undefined && shares.readAll(election, stated.board, stated.parts.shares).length > 0) {
    throw error('ERR_STATE', 'decryption has begun, and another shuffle would void its shares');
  }
  return afterShuffles(election, stated, function (lists) {
    return shuffles.write(election, lists, own.member, own.secret);
  });
};

/**
 * Ranked ballots are decrypted only if trustees who together hold the key have shuffled them. Then those who can undo
 * the shuffles could have read the ballots anyway.
 * @param {Definition} election
 * @param {unknown} secret
 * @param {PublicRecord} record
 * @returns {survey.Step<string>} Gives the trustee's shares, if the tally and the shuffles follow from the ballots.
 */
exports.decrypt = function (election, secret, record) {
  var stated = readStated(election, record, ['trustees', 'credentials', 'ballots', 'tally']);
  var own = trustees.readSecret(stated.board, secret);
  var missing = stated.links.length > 0 && quorum.describeMissing(stated.board, authorsOf(stated.links));
  if (missing) throw error('ERR_VERIFY', 'the ranked ballots must first be shuffled by ' + missing + ' too');
  return afterShuffles(election, stated, function (lists) {
    return shares.write(election, subjectOf(stated, lists), own.member, own.secret);
  });
};

/**
 * @param {Definition} election
 * @param {PublicRecord} record
 * @returns {rounds.Work<Outcome & {text: string}>} The result of the stated tally and shuffles, from proved shares.
 */
exports.combine = function (election, record) {
  var stated = readStated(election, record, ['trustees', 'tally', 'shares']);
  return rounds.map(outcomeOf(election, stated, statedSubject(election, stated)), function (outcome) {
    return extend({ text: results.write(election, outcome) }, outcome);
  });
};

/**
 * @param {Definition} election
 * @param {PublicRecord} record
 * @returns {rounds.Work<unknown>} Refuses unless the shares are proved for what the record states. They may be too few.
 */
exports.checkShares = function (election, record) {
  var stated = readStated(election, record, ['trustees', 'tally', 'shares']);
  var sent = shares.readAll(election, stated.board, stated.parts.shares);
  return shares.checkAll(election, statedSubject(election, stated), sent);
};

/**
 * @param {Definition} election
 * @param {PublicRecord} record It has a tally, and need not have a result.
 * @returns {survey.Step<number>} Gives the number of ballots that count, if every part up to the shares holds.
 */
exports.check = function (election, record) {
  var stated = readStated(election, record, ['trustees', 'credentials', 'ballots', 'tally', 'shares']);
  return afterShuffles(election, stated, function (lists) {
    var sent = shares.readAll(election, stated.board, stated.parts.shares);
    return rounds.map(shares.checkAll(election, subjectOf(stated, lists), sent), function () {
      return stated.tally.ballots;
    });
  });
};

/**
 * @param {Definition} election
 * @param {PublicRecord} record
 * @returns {survey.Step<VerifiedOutcome>} Gives the result, if every part of the record holds.
 */
exports.verify = function (election, record) {
  var stated = readStated(election, record, ['trustees', 'credentials', 'ballots', 'tally', 'shares', 'result']);
  return afterShuffles(election, stated, function (lists, list) {
    return rounds.map(outcomeOf(election, stated, subjectOf(stated, lists)), function (outcome) {
      results.check(election, stated.parts.result, outcome);
      return extend(outcome, { credentials: list });
    });
  });
};

exports.checkParts = checkParts;
