'use strict';

// The files in an archive's tar: the header, and then data and events, each named by its hash. Only their places are
// kept. A file is hashed again whenever it is read, so an archive that changes meanwhile cannot pass.

var error = require('../../support/errors').error;
var limits = require('../../support/limits');
var shape = require('../format/shape');
var strangers = require('./strangers');
var tar = require('./tar');

/** @typedef {import('./input').Input} Input */
/** @typedef {{hash: string, start: number, length: number}} File */

/** A ballot takes two files, so this is room for a million voters who each vote twice. */
var MAX_FILES = 4100000;
var MAX_FILE_LENGTH = limits.MAX_BYTES;
/** For the header, an event, and data that only refers to other data. Each has a few hundred bytes. */
var MAX_SHORT_LENGTH = 4096;
var HEADER_NAME = 'BELENIOS';
var NAME = /^([0-9a-f]+)\.(data|event)\.json$/;

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {string}
 */
function readHash(value, name) {
  if (typeof value === 'string' && value.length === 64 && !/[^0-9a-f]/.test(value)) return value;
  throw error('ERR_FORMAT', name + ' must be a hash of 64 lower-case hex digits');
}

/**
 * @param {Input} input
 * @returns {number} Where the file after the header starts.
 */
function readHeader(input) {
  strangers.refuse(input);
  var member = /** @type {tar.Member} */ (tar.next(input, 0));
  if (member.name !== HEADER_NAME) {
    throw error(
      'ERR_FORMAT',
      'this is not a Belenios archive: it is a tar that starts with ' +
        shape.quote(member.name) +
        ', not "BELENIOS". Unpack it if it holds an archive. If it is one that was repacked, use the original'
    );
  }
  var name = "the archive's header";
  var content = input.read(member.start, limits.check(member.length, MAX_SHORT_LENGTH, name, 'bytes'));
  var fields = shape.object(shape.parse(input.textOf(content, name), name), name);
  if (fields.version !== 1) {
    throw error('ERR_FORMAT', name + ' has version ' + shape.quote(fields.version) + ', and this release reads 1');
  }
  // The specification has a number here, and the tool writes a string.
  var time = shape.object(fields, name, ['version', 'timestamp']).timestamp;
  if (typeof time === 'object' || !/^\d+$/.test(String(time))) {
    throw error('ERR_FORMAT', name + ' must have a timestamp in whole seconds');
  }
  return member.end;
}

/**
 * @constructor
 * @param {Input} input
 */
function Files(input) {
  this.input = input;
  /** @type {Record<string, File>} The data so far. Of data that comes twice, as the tool allows, it has the first. */
  this.data = Object.create(null);
  this.count = 0;
  this.position = readHeader(input);
}

/** @returns {{file: File, isEvent: boolean} | null} The next file, checked against its name, or null at the end. */
Files.prototype.next = function () {
  var member = tar.next(this.input, this.position);
  if (!member) return null;
  var place = 'the file at byte ' + this.position;
  var parts = NAME.exec(member.name);
  if (!parts || parts[1].length !== 64) {
    var wanted = ', not HASH.data.json or HASH.event.json';
    throw error('ERR_FORMAT', place + ' has the name ' + shape.quote(member.name) + wanted);
  }
  limits.check(++this.count, MAX_FILES, 'the archive', 'files');
  limits.check(member.length, MAX_FILE_LENGTH, place, 'bytes');
  var file = { hash: parts[1], start: member.start, length: member.length };
  if (this.input.hashOf(this.input.read(file.start, file.length)) !== file.hash) {
    throw error('ERR_VERIFY', place + ', ' + member.name + ', does not have the hash in its name: it was changed');
  }
  this.position = member.end;
  if (parts[2] === 'data' && !this.data[file.hash]) this.data[file.hash] = file;
  return { file: file, isEvent: parts[2] === 'event' };
};

/**
 * @param {unknown} value A hash.
 * @param {string} name The field that has it.
 * @param {File} from The file that has that field.
 * @returns {File}
 */
Files.prototype.find = function (value, name, from) {
  var hash = readHash(value, name);
  var file = this.data[hash];
  if (file && file.start < from.start) return file;
  throw error('ERR_VERIFY', name + ' is ' + hash + ', and no data with that hash comes before it');
};

/**
 * @param {File} file
 * @param {number} [limit] In bytes.
 * @returns {string}
 */
Files.prototype.text = function (file, limit) {
  var content = this.input.read(file.start, limits.check(file.length, limit || MAX_FILE_LENGTH, 'it', 'bytes'));
  if (this.input.hashOf(content) !== file.hash) throw error('ERR_VERIFY', 'the archive changed while it was read');
  return this.input.textOf(content, 'it');
};

/**
 * @param {File} file
 * @returns {unknown}
 */
Files.prototype.value = function (file) {
  return shape.parse(this.text(file), 'it');
};

/**
 * @param {File} file A short one.
 * @param {string[]} fields The only ones that it may have.
 * @returns {Record<string, unknown>}
 */
Files.prototype.fields = function (file, fields) {
  return shape.object(shape.parse(this.text(file, MAX_SHORT_LENGTH), 'it'), 'it', fields);
};

exports.Files = Files;
exports.HEADER_NAME = HEADER_NAME;
exports.MAX_FILES = MAX_FILES;
exports.MAX_FILE_LENGTH = MAX_FILE_LENGTH;
