'use strict';

// Appends data and events to an archive. Nothing in it depends on the time, so one record always gives the same bytes.

var limits = require('../../support/limits');
var utf8 = require('../../support/utf8');
var files = require('./files');
var hashOf = require('./input').hashOf;
var stringify = require('../format/ordered-json').stringify;
var tar = require('./tar');

/** @typedef {(bytes: import('../../support/bytes').Bytes) => void} Write */

// This is the order of the fields within each of the structures that are written.
var ORDER = (
  'election trustees credentials alpha beta num_tallied total_weight encrypted_tally challenge response ' +
  'decryption_factors decryption_proofs parent height type owner payload result'
).split(' ');

/**
 * Writes the header.
 * @constructor
 * @param {Write} write
 */
function Writer(write) {
  this.write = write;
  this.count = 0;
  this.height = 0;
  /** @type {string | undefined} */
  this.parent = undefined;
  write(tar.pack(files.HEADER_NAME, utf8.encode('{"version":1,"timestamp":"0"}')));
}

/**
 * @param {'data' | 'event'} kind
 * @param {string} text
 * @returns {string} Its hash.
 */
Writer.prototype.add = function (kind, text) {
  var content = utf8.encode(text);
  var write = this.write;
  limits.check(++this.count, files.MAX_FILES, 'the archive', 'files');
  limits.check(content.length, files.MAX_FILE_LENGTH, 'a file of the archive', 'bytes');
  var hash = hashOf(content);
  write(tar.pack(hash + '.' + kind + '.json', content));
  return hash;
};

/**
 * @param {string | object} data Its text, or a structure.
 * @returns {string} Its hash.
 */
Writer.prototype.data = function (data) {
  return this.add('data', typeof data === 'string' ? data : stringify(data, ORDER));
};

/**
 * @param {string} type
 * @param {string | object} [data] The payload, which is written first.
 * @returns {void}
 */
Writer.prototype.event = function (type, data) {
  var payload = data === undefined ? undefined : this.data(data);
  var event = { parent: this.parent, height: this.height++, type: type, payload: payload };
  this.parent = this.add('event', stringify(event, ORDER));
};

exports.Writer = Writer;
