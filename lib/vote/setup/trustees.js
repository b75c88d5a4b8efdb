'use strict';

// Trustees' keys. The election key is the sum of the parties' keys, so every party is needed to decrypt. A party is a
// mandatory trustee, or a threshold group of whom enough must take part. Each key comes with a proof of knowledge, or
// the last party could choose one that cancels the others.
//
// The code under threshold/ is loaded when it is called, since verifying a ballot needs none of it.

var error = require('../../support/errors').error;
var messages = require('../format/messages');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');
var statements = require('../proof/statements');
var about = require('../format/verdict').about;

/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').FindGroup} FindGroup */
/** @typedef {import('../format/group').Point} Point */

/**
 * @typedef {object} Trustee
 * @property {Group} group
 * @property {Point} key
 * @property {string} keyText
 * @property {number} number Belenios's owner id: from 1, through all parties in order.
 * @property {number} index Its place in its party, from 1.
 */

/**
 * @typedef {object} Party
 * @property {number} threshold How many members must decrypt. A mandatory trustee is a party of one.
 * @property {Trustee[]} members
 * @property {string | null} belenios Its item of Belenios's `trustees`, as compact JSON. Null for a version 1 message,
 *   which lacks the proof.
 * @property {string | null} fingerprint Of its ceremony's certificates. Null for a mandatory trustee.
 */

/** @typedef {{group: Group, key: Point, members: Trustee[], parties: Party[]}} Board */

/** @typedef {import('../threshold/keys').Key} Key */

/**
 * A party that has been checked, and has no place on a board yet.
 * @typedef {object} Entry
 * @property {Group} group
 * @property {Point} key
 * @property {number} threshold
 * @property {Key[]} keys Its members'.
 * @property {string[]} claims Every key that it brings. No key may come twice on a board.
 * @property {string | null} belenios
 * @property {string | null} fingerprint
 */

var MAX_TRUSTEES = 100;
var KNOWLEDGE = 'the proof of knowledge of the key';

/**
 * @param {Group} group
 * @returns {{secret: string, message: string}}
 */
function create(group) {
  var keys = require('../threshold/keys');
  var secret = group.randomScalars(1)[0];
  var keyText = keys.textOf(group, secret);
  var proof = keys.prove(group, secret, keys.knowledge(group, keyText));
  return {
    secret: require('../threshold/secret').write(group, secret),
    message: messages.write('trustee', { group: group.name, key: keyText, proof: proof }, 2)
  };
}

/**
 * @param {Group} group
 * @param {unknown} keyValue
 * @param {unknown} proofValue
 * @param {boolean} isVersion1 That version's proof has a statement of our own, where the next has Belenios's.
 * @returns {Entry}
 */
function readMandatory(group, keyValue, proofValue, isVersion1) {
  var keys = require('../threshold/keys');
  var own = keys.read(group, keyValue, 'the key');
  var proof = schnorr.read(group, proofValue, 'proof');
  var statement = isVersion1 ? statements.trusteeKey(group.name, own.keyText) : keys.knowledge(group, own.keyText);
  keys.check(group, own, statement, proof, KNOWLEDGE);
  return {
    group: group,
    key: own.key,
    threshold: 1,
    keys: [own],
    claims: [own.keyText],
    belenios: isVersion1 ? null : JSON.stringify(['Single', { pok: proof, public_key: own.keyText }]),
    fingerprint: null
  };
}

/**
 * @param {import('../threshold/outcome').Outcome} outcome
 * @returns {Entry}
 */
function entryOf(outcome) {
  var ceremony = outcome.ceremony;
  var claims = [ceremony.group.pointText(outcome.sums[0])];
  ceremony.members.forEach(function (member, i) {
    claims.push(member.verification.keyText, member.encryption.keyText);
    // With a threshold of 1 the polynomials are constant, so every member has the group's own key.
    if (ceremony.threshold > 1) claims.push(outcome.keys[i].keyText);
  });
  return {
    group: ceremony.group,
    key: outcome.sums[0],
    threshold: ceremony.threshold,
    keys: outcome.keys,
    claims: claims,
    belenios: require('../threshold/outcome').toBelenios(outcome),
    fingerprint: ceremony.fingerprint
  };
}

/**
 * @param {number} number
 * @param {boolean} isGroup
 * @returns {string} What an error calls the party whose first member has this number.
 */
function partyName(number, isGroup) {
  return (isGroup ? 'the group that starts at trustee ' : 'trustee ') + number;
}

/**
 * @param {FindGroup} findGroup
 * @param {unknown} text
 * @param {number} number
 * @returns {Entry}
 */
function readMessage(findGroup, text, number) {
  var kind = about(partyName(number, false), function () {
    return require('../threshold/kinds').choose(text, 'the message', ['trustee', 'threshold']);
  });
  return about(partyName(number, kind === 'threshold'), function () {
    if (kind === 'threshold') return entryOf(require('../threshold/outcome').read(findGroup, text));
    var message = messages.read('trustee', text, 'the message', ['group', 'key', 'proof'], []);
    return readMandatory(findGroup(message.group), message.key, message.proof, message.version === 1);
  });
}

/**
 * @param {Group} group
 * @param {unknown} item
 * @param {number} number
 * @returns {Entry}
 */
function readItem(group, item, number) {
  var pair = Array.isArray(item) && item.length === 2 ? item : [];
  return about(partyName(number, pair[0] === 'Pedersen'), function () {
    if (pair[0] === 'Pedersen') return entryOf(require('../threshold/outcome').readParameters(group, pair[1]));
    if (pair[0] !== 'Single') throw error('ERR_FORMAT', 'the item must be ["Single", ...] or ["Pedersen", ...]');
    var fields = require('../threshold/keys').fieldsOf(pair[1], ['pok', 'public_key']);
    return readMandatory(group, fields.public_key, fields.pok, false);
  });
}

/**
 * @param {Board} board It is changed.
 * @param {Record<string, boolean>} seen The keys on the board so far. It is changed too.
 * @param {Entry} entry
 */
function seat(board, seen, entry) {
  var group = board.group;
  var first = board.members.length + 1;
  var name = partyName(first, entry.fingerprint !== null);
  if (entry.group !== group) {
    throw error('ERR_VERIFY', name + ' uses the group ' + entry.group.name + ', and trustee 1 uses ' + group.name);
  }
  if (board.members.length + entry.keys.length > MAX_TRUSTEES) {
    throw error('ERR_LIMIT', name + ' brings the election above its limit of ' + MAX_TRUSTEES + ' trustees in all');
  }
  entry.claims.forEach(function (text) {
    if (seen[text]) throw error('ERR_VERIFY', name + " repeats another trustee's key");
    seen[text] = true;
  });
  var members = entry.keys.map(function (own, i) {
    return { group: group, key: own.key, keyText: own.keyText, number: first + i, index: i + 1 };
  });
  board.key = group.points.add(board.key, entry.key);
  board.members = board.members.concat(members);
  board.parties.push({
    threshold: entry.threshold,
    members: members,
    belenios: entry.belenios,
    fingerprint: entry.fingerprint
  });
}

/**
 * @param {unknown} values
 * @param {(value: unknown, number: number) => Entry} read Takes one party, and the number of its first member.
 * @param {readonly string[]} [names] Where each value came from, to put before an error.
 * @returns {Board}
 */
function assemble(values, read, names) {
  /** @type {Board | undefined} */
  var board;
  var seen = Object.create(null);
  shape.list(values, 'trustees', [1, MAX_TRUSTEES], function (value, name, i) {
    var add = function () {
      var entry = read(value, board ? board.members.length + 1 : 1);
      board = board || { group: entry.group, key: entry.group.points.zero, members: [], parties: [] };
      seat(board, seen, entry);
    };
    return names ? about(names[i], add) : add();
  });
  return /** @type {Board} */ (board);
}

/**
 * @param {import('./definition').Definition} election
 * @param {Board} board
 * @returns {Board} The board, if its keys make the election key.
 */
function checkKey(election, board) {
  if (!election.group.points.equals(board.key, election.key)) {
    throw error('ERR_VERIFY', "the trustees' keys do not add up to the election key: one is missing or replaced");
  }
  return board;
}

/**
 * @param {FindGroup} findGroup
 * @param {unknown} texts One message for each party.
 * @param {readonly string[]} [names] Where each came from, to put before an error.
 * @returns {Board}
 */
function readAll(findGroup, texts, names) {
  return assemble(
    texts,
    function (text, number) {
      return readMessage(findGroup, text, number);
    },
    names
  );
}

/**
 * @param {import('./definition').Definition} election
 * @param {unknown} texts
 * @returns {Board} The trustees, if their keys are proved and make the election key.
 */
function readFor(election, texts) {
  var board = readAll(function (name) {
    if (name === election.group.name) return election.group;
    throw error('ERR_VERIFY', 'the group ' + shape.quote(name) + " is not the election's, " + election.group.name);
  }, texts);
  return checkKey(election, board);
}

/**
 * @param {import('./definition').Definition} election
 * @param {unknown} value An archive's `trustees`, parsed.
 * @returns {Board} The trustees, if their keys are proved and make the election key.
 */
function readBelenios(election, value) {
  var board = assemble(value, function (item, number) {
    return readItem(election.group, item, number);
  });
  return checkKey(election, board);
}

/**
 * @param {Board} board
 * @param {unknown} text
 * @returns {{secret: import('../format/group').Scalar, member: Trustee}} In a group with a threshold of 1, whose
 *   members all have one secret, the member is the first.
 */
function readSecret(board, text) {
  var group = board.group;
  var secret = require('../threshold/secret').read(group, text);
  if (secret) {
    var key = group.multiplyBase(secret);
    for (var i = 0; i < board.members.length; i++) {
      if (group.points.equals(board.members[i].key, key)) return { secret: secret, member: board.members[i] };
    }
  }
  throw error('ERR_VERIFY', "the secret belongs to none of this election's trustees");
}

exports.MAX_TRUSTEES = MAX_TRUSTEES;
exports.create = create;
exports.readAll = readAll;
exports.readFor = readFor;
exports.readBelenios = readBelenios;
exports.readSecret = readSecret;
