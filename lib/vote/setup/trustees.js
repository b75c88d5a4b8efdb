'use strict';

// Trustees' keys. The election key is the sum of the parties' keys, so every party is needed to decrypt. A party is a
// mandatory trustee, or a threshold group of whom enough must take part. Each key comes with a proof of knowledge, or
// the last party could choose one that cancels the others.
//
// The code under threshold/ is loaded when it is called, since verifying a ballot needs none of it.

var error = require('../../support/errors').error;
var hex = require('../../support/hex');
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
 */

/** @typedef {{group: Group, key: Point, members: Trustee[], parties: Party[]}} Board */

/**
 * A party that has been checked, and has no place on a board yet.
 * @typedef {{group: Group, key: Point, threshold: number, keys: {key: Point, keyText: string}[], belenios: string | null}} Entry
 */

var MAX_TRUSTEES = 100;

/**
 * @param {Group} group
 * @returns {{secret: string, message: string}}
 */
function create(group) {
  var secret = group.randomScalars(1)[0];
  var proved = require('../threshold/keys').prove(group, secret);
  return {
    secret: messages.write('trustee-secret', { group: group.name, secret: hex.encode(group.scalars.encode(secret)) }),
    message: messages.write('trustee', { group: group.name, key: proved.keyText, proof: proved.proof }, 2)
  };
}

/**
 * @param {Group} group
 * @param {unknown} keyValue
 * @param {unknown} proofValue
 * @param {unknown} version Of the message. Version 1 has a statement of our own, and the others have Belenios's.
 * @returns {Entry}
 */
function readMandatory(group, keyValue, proofValue, version) {
  var key = group.readKey(keyValue, 'the key');
  var keyText = /** @type {string} */ (keyValue);
  var proof = schnorr.read(group, proofValue, 'proof');
  var belenios = null;
  if (version !== 1) {
    require('../threshold/keys').check(group, key, keyText, proof);
    belenios = JSON.stringify(['Single', { pok: proof, public_key: keyText }]);
  } else if (!schnorr.holds(group, statements.trusteeKey(group.name, keyText), proof, [[group.points.base, key]])) {
    throw error('ERR_VERIFY', 'the proof of knowledge of the key does not hold');
  }
  return { group: group, key: key, threshold: 1, keys: [{ key: key, keyText: keyText }], belenios: belenios };
}

/**
 * @param {FindGroup} findGroup
 * @param {unknown} text
 * @returns {Entry}
 */
function readMessage(findGroup, text) {
  var message = messages.read('trustee', text, 'the message', ['group', 'key', 'proof'], []);
  return readMandatory(findGroup(message.group), message.key, message.proof, message.version);
}

/**
 * @param {Group} group
 * @param {unknown} item
 * @returns {Entry}
 */
function readItem(group, item) {
  if (!Array.isArray(item) || item.length !== 2 || item[0] !== 'Single') {
    throw error('ERR_FORMAT', 'the item must be ["Single", ...] or ["Pedersen", ...]');
  }
  var fields = shape.object(item[1], 'the item', ['pok', 'public_key']);
  return readMandatory(group, fields.public_key, fields.pok, 2);
}

/**
 * @param {unknown} values
 * @param {(value: unknown) => Entry} read
 * @returns {Board}
 */
function assemble(values, read) {
  var entries = shape.list(values, 'trustees', [1, MAX_TRUSTEES], function (value, name, i) {
    return about('trustee ' + (i + 1), function () {
      return read(value);
    });
  });
  var group = entries[0].group;
  /** @type {Board} */
  var board = { group: group, key: group.points.zero, members: [], parties: [] };
  /** @type {string[]} */
  var seen = [];
  entries.forEach(function (entry, i) {
    var name = 'trustee ' + (i + 1);
    if (entry.group !== group) {
      throw error('ERR_VERIFY', name + ' uses the group ' + entry.group.name + ', and trustee 1 uses ' + group.name);
    }
    var members = entry.keys.map(function (own, j) {
      if (seen.indexOf(own.keyText) >= 0) throw error('ERR_VERIFY', name + " repeats another trustee's key");
      seen.push(own.keyText);
      return { group: group, key: own.key, keyText: own.keyText, number: board.members.length + j + 1, index: j + 1 };
    });
    board.key = group.points.add(board.key, entry.key);
    board.members = board.members.concat(members);
    board.parties.push({ threshold: entry.threshold, members: members, belenios: entry.belenios });
  });
  return board;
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
 * @returns {Board}
 */
function readAll(findGroup, texts) {
  return assemble(texts, function (text) {
    return readMessage(findGroup, text);
  });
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
  var board = assemble(value, function (item) {
    return readItem(election.group, item);
  });
  return checkKey(election, board);
}

/**
 * @param {Board} board
 * @param {unknown} text
 * @returns {{secret: import('../format/group').Scalar, member: Trustee}}
 */
function readSecret(board, text) {
  var group = board.group;
  var message = messages.read('trustee-secret', text, "the trustee's secret", ['group', 'secret']);
  if (message.group === group.name) {
    var secret = about("the trustee's secret", function () {
      return group.scalars.read(hex.decode(shape.string(message.secret, 'secret'), 'secret'), 'secret', 0);
    });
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
