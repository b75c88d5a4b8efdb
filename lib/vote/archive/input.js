'use strict';

// Where an archive's bytes come from. They are read in pieces, and more than once.

var bytes = require('../../support/bytes');
var error = require('../../support/errors').error;
var hex = require('../../support/hex');
var utf8 = require('../../support/utf8');
var sha256 = require('../../hash/registry').get('sha256');

/** @typedef {{length: number, read: (start: number, length: number) => bytes.BytesLike}} Reader */
/** @typedef {bytes.BytesLike | Reader} Given */

/**
 * @typedef {object} Input
 * @property {number} length
 * @property {(start: number, length: number) => bytes.Bytes} read Gives exactly those bytes.
 * @property {(content: bytes.Bytes) => string} hashOf SHA-256, in hex.
 * @property {(content: bytes.Bytes, name: string) => string} textOf Refuses all but UTF-8, and keeps a byte order mark.
 * @property {(label: string, total?: number) => {update: (done: number) => void, end: () => void}} progress
 */

/**
 * @param {bytes.Bytes} content
 * @returns {string}
 */
function hashOf(content) {
  return hex.encode(sha256(content));
}

/** @returns {ReturnType<Input['progress']>} */
function silent() {
  return { update: function () {}, end: function () {} };
}

/**
 * @param {unknown} given
 * @returns {Reader}
 */
function readerOf(given) {
  if (bytes.isBytesLike(given)) {
    var whole = bytes.check(given, 'archive');
    return {
      length: whole.length,
      read: function (start, length) {
        return bytes.slice(whole, start, start + length);
      }
    };
  }
  var reader = /** @type {Reader} */ (Object(given));
  if (typeof reader.read === 'function' && reader.length >= 0 && Math.floor(reader.length) === reader.length) {
    return reader;
  }
  throw error('ERR_TYPE', 'archive must be bytes, or an object with its length and read(start, length)');
}

/**
 * @param {unknown} given
 * @returns {Input}
 */
exports.from = function (given) {
  var reader = readerOf(given);
  return {
    length: reader.length,
    read: function (start, length) {
      return bytes.check(reader.read(start, length), "what the archive's read returns", length);
    },
    hashOf: hashOf,
    textOf: utf8.decode,
    progress: silent
  };
};

exports.hashOf = hashOf;
