'use strict';

// The old-style tar that holds an archive. Each file is a header of one block, and its content in whole blocks.

var bytes = require('../../support/bytes');
var error = require('../../support/errors').error;
var utf8 = require('../../support/utf8');
var quote = require('../format/shape').quote;

/** @typedef {import('./input').Input} Input */
/** @typedef {{name: string, start: number, length: number, end: number}} Member The next header is at `end`. */

var BLOCK = 512;
var ZEROS_AT_ONCE = 128 * BLOCK;
// Each field of a header, by its first byte and the one after its last.
var NAME = [0, 100];
var MODE = [100, 108];
var OWNER = [108, 116];
var GROUP = [116, 124];
var SIZE = [124, 136];
var TIME = [136, 148];
var CHECKSUM = [148, 156];
var TYPE = [156, 157];
var FOLDER = [345, 500];

/**
 * @param {bytes.Bytes} content
 * @returns {boolean}
 */
function isZeros(content) {
  for (var i = 0; i < content.length; i++) if (content[i] !== 0) return false;
  return true;
}

/**
 * @param {number} length
 * @returns {number} How many zeros fill its last block.
 */
function paddingOf(length) {
  return (BLOCK - (length % BLOCK)) % BLOCK;
}

/**
 * @param {bytes.Bytes} header
 * @returns {number} The sum of its bytes, with spaces in the checksum's own place.
 */
function checksumOf(header) {
  for (var i = 0, sum = 0; i < BLOCK; i++) sum += i >= CHECKSUM[0] && i < CHECKSUM[1] ? 32 : header[i];
  return sum;
}

/**
 * @param {bytes.Bytes} header
 * @param {number[]} field
 * @returns {string} One character for each byte before the first zero.
 */
function textIn(header, field) {
  for (var i = field[0], codes = []; i < field[1] && header[i] !== 0; i++) codes.push(header[i]);
  return String.fromCharCode.apply(null, codes);
}

/**
 * @param {bytes.Bytes} header
 * @param {number[]} field
 * @returns {number} NaN unless it is in octal.
 */
function numberIn(header, field) {
  var digits = textIn(header, field);
  return /^ *[0-7]+ *$/.test(digits) ? parseInt(digits, 8) : NaN;
}

/**
 * @param {bytes.Bytes} block
 * @returns {boolean}
 */
exports.isHeader = function (block) {
  return block.length === BLOCK && numberIn(block, CHECKSUM) === checksumOf(block);
};

/**
 * Belenios writes no end blocks, so that it can append. Other programs end a tar with zeros.
 * @param {Input} input
 * @param {number} from
 * @returns {void}
 */
function checkEnd(input, from) {
  for (var at = from; at < input.length; at += ZEROS_AT_ONCE) {
    if (!isZeros(input.read(at, Math.min(ZEROS_AT_ONCE, input.length - at)))) {
      throw error('ERR_FORMAT', 'the tar has zeros at byte ' + from + ', which end it, and then other bytes');
    }
  }
}

/**
 * @param {Input} input
 * @param {number} at Where a header is due.
 * @returns {Member | null} Null at the end.
 */
exports.next = function (input, at) {
  if (at === input.length) return null;
  var header = input.read(at, Math.min(BLOCK, input.length - at));
  if (isZeros(header)) {
    checkEnd(input, at);
    return null;
  }
  var place = 'the tar header at byte ' + at;
  if (header.length < BLOCK) {
    throw error('ERR_FORMAT', 'the archive is cut off in ' + place + ', or has stray bytes there');
  }
  var length = numberIn(header, SIZE);
  if (!exports.isHeader(header)) throw error('ERR_FORMAT', place + ' has a wrong checksum: the archive is damaged');
  if (isNaN(length)) throw error('ERR_FORMAT', place + ' has no size in octal');
  var folder = textIn(header, FOLDER);
  var name = (folder && folder + '/') + textIn(header, NAME);
  if (!/^0?$/.test(textIn(header, TYPE))) {
    throw error(
      'ERR_FORMAT',
      place + ' is for ' + quote(name) + ', which is not a plain file: use the original archive, and do not repack it'
    );
  }
  var start = at + BLOCK;
  var end = start + length + paddingOf(length);
  if (end > input.length) {
    var lack = end - input.length + (end - input.length === 1 ? ' byte' : ' bytes');
    throw error('ERR_FORMAT', 'the archive is cut off: the file at byte ' + at + ' lacks ' + lack);
  }
  if (!isZeros(input.read(start + length, paddingOf(length)))) {
    throw error('ERR_FORMAT', 'the file at byte ' + at + ' is not padded with zeros: the archive is damaged');
  }
  return { name: name, start: start, length: length, end: end };
};

/**
 * @param {string} name ASCII, of at most 100 characters.
 * @param {bytes.Bytes} content
 * @returns {bytes.Bytes} The file as Belenios writes it, with the time 0.
 */
exports.pack = function (name, content) {
  var packed = bytes.allocate(BLOCK + content.length + paddingOf(content.length));
  /** @type {(at: number, source: bytes.Bytes) => void} */
  var put = function (at, source) {
    for (var i = 0; i < source.length; i++) packed[at + i] = source[i];
  };
  /** @type {(field: number[], value: number, digits: number) => void} */
  var putNumber = function (field, value, digits) {
    put(field[0], utf8.encode(('00000000000' + value.toString(8)).slice(-digits)));
  };
  put(NAME[0], utf8.encode(name));
  putNumber(MODE, parseInt('644', 8), 7);
  putNumber(OWNER, 0, 7);
  putNumber(GROUP, 0, 7);
  putNumber(SIZE, content.length, 11);
  putNumber(TIME, 0, 11);
  put(TYPE[0], utf8.encode('0'));
  putNumber(CHECKSUM, checksumOf(packed), 6);
  put(CHECKSUM[1] - 1, utf8.encode(' '));
  put(BLOCK, content);
  return packed;
};

exports.BLOCK = BLOCK;
