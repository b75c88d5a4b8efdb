'use strict';

var slice = require('./bytes').slice;
var allocate = require('./bytes').allocate;
var error = require('./errors').error;
var fromCodes = require('./text').fromCodes;

/** @typedef {import('./bytes').Bytes} Bytes */

/**
 * @param {string} text
 * @returns {Bytes} What TextEncoder gives: half a surrogate pair becomes U+FFFD.
 */
exports.encode = function (text) {
  var length = text.length;
  var bytes = allocate(length);
  var i, code;
  // ASCII takes one pass and one array.
  for (i = 0; i < length && (code = text.charCodeAt(i)) < 128; i++) bytes[i] = code;
  if (i === length) return bytes;

  bytes = allocate(4 * length);
  var at = 0;
  for (i = 0; i < length; i++) {
    code = text.charCodeAt(i);
    if (code >> 11 === 0x1b) {
      var next = text.charCodeAt(i + 1);
      if (code < 0xdc00 && next >> 10 === 0x37) {
        code = 0x10000 + ((code & 1023) << 10 | next & 1023);
        i++;
      } else {
        code = 0xfffd;
      }
    }
    var more = code < 128 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    bytes[at++] = more ? (0xff80 >> more | code >> 6 * more) & 255 : code;
    while (more--) bytes[at++] = 128 | code >> 6 * more & 63;
  }
  return slice(bytes, 0, at);
};

/**
 * Refuses what RFC 3629 does: stray, missing and surplus bytes, surrogates, and values past U+10FFFF.
 * @param {Bytes} bytes
 * @param {string} name The argument's name, for the error.
 * @returns {string} A byte order mark is kept.
 */
exports.decode = function (bytes, name) {
  var codes = [];
  for (var i = 0; i < bytes.length;) {
    var start = i;
    var code = bytes[i++];
    if (code > 127) {
      var more = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
      var least = [0x80, 0x800, 0x10000][more - 1];
      var valid = code >= 0xc0 && code < 0xf8;
      for (code &= 63 >> more; more--; i++) {
        valid = valid && bytes[i] >> 6 === 2;
        code = code << 6 | bytes[i] & 63;
      }
      if (!valid || code < least || code > 0x10ffff || code >> 11 === 0x1b) {
        throw error('ERR_FORMAT', name + ' is not UTF-8 at position ' + start);
      }
    }
    if (code > 0xffff) codes.push(0xd7c0 + (code >> 10), 0xdc00 | code & 1023);
    else codes.push(code);
  }
  return fromCodes(codes);
};
