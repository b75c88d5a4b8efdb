'use strict';

// A shuffle as Belenios writes it.

var shape = require('../format/shape');

/** @typedef {import('../format/group').Group} Group */
/** @typedef {{alpha: string, beta: string}} Ciphertext */
/** @typedef {[string, string, string, [string, string], string[]]} Announcement t1, t2, t3, t4 and each t-hat. */
/** @typedef {[string, string, string, string, string[], string[]]} Response s1 to s4, each s-hat and each s'. */
/** @typedef {[Announcement, Response, string[], string[]]} Proof Then come each commitment c, and the chain c-hat. */
/** @typedef {{ciphertexts: Ciphertext[][], proofs: Proof[]}} Shuffle One of each for every ranked question. */
/** @typedef {(value: unknown, name: string) => unknown} Reader */

/**
 * @param {Reader[]} readers
 * @returns {Reader} For a list with one entry for each of them.
 */
function tuple(readers) {
  return function (value, name) {
    return shape.list(value, name, readers.length, function (entry, at, i) {
      return readers[i](entry, at);
    });
  };
}

/**
 * @param {Group} group
 * @param {unknown} value
 * @param {string} name
 * @param {number} count The ciphertexts.
 * @returns {Proof}
 */
function readProof(group, value, name, count) {
  /** @type {Reader} */
  var point = function (text, at) {
    return group.checkPointText(text, at);
  };
  /** @type {Reader} */
  var scalar = function (text, at) {
    return group.checkScalarText(text, at);
  };
  /** @type {(read: Reader) => Reader} */
  var many = function (read) {
    return function (list, at) {
      return shape.list(list, at, count, read);
    };
  };
  var announcement = tuple([point, point, point, tuple([point, point]), many(point)]);
  var response = tuple([scalar, scalar, scalar, scalar, many(scalar), many(scalar)]);
  return /** @type {Proof} */ (tuple([announcement, response, many(point), many(point)])(value, name));
}

/**
 * Checks shapes, counts and spelling. Whether a text is a point is left to the verifier's tasks.
 * @param {import('../setup/definition').Definition} election
 * @param {unknown} value Parsed JSON.
 * @param {Ciphertext[][]} lists What it claims to shuffle.
 * @returns {Shuffle} A copy.
 */
exports.read = function (election, value, lists) {
  var group = election.group;
  var fields = shape.object(value, 'the shuffle', ['ciphertexts', 'proofs']);
  /** @type {(entry: unknown, name: string) => Ciphertext} */
  var readCiphertext = function (entry, name) {
    var pair = shape.object(entry, name, ['alpha', 'beta']);
    return {
      alpha: group.checkPointText(pair.alpha, name + '.alpha'),
      beta: group.checkPointText(pair.beta, name + '.beta')
    };
  };
  return {
    ciphertexts: shape.list(fields.ciphertexts, 'ciphertexts', lists.length, function (list, name, i) {
      return shape.list(list, name, lists[i].length, readCiphertext);
    }),
    proofs: shape.list(fields.proofs, 'proofs', lists.length, function (proof, name, i) {
      return readProof(group, proof, name, lists[i].length);
    })
  };
};

/**
 * @param {Shuffle} shuffle
 * @returns {string} Compact JSON, with the fields in Belenios's order.
 */
exports.stringify = function (shuffle) {
  var lists = shuffle.ciphertexts.map(function (list) {
    var texts = list.map(function (ciphertext) {
      return '{"alpha":"' + ciphertext.alpha + '","beta":"' + ciphertext.beta + '"}';
    });
    return '[' + texts.join(',') + ']';
  });
  return '{"ciphertexts":[' + lists.join(',') + '],"proofs":' + JSON.stringify(shuffle.proofs) + '}';
};
