'use strict';

// RFC 4648. Keys pass through here, so digits are computed, not looked up.

var allocate = require('./bytes').allocate;
var error = require('./errors').error;
var strings = require('./text');

var within = strings.within;

/** @typedef {import('./bytes').Bytes} Bytes */

/**
 * @param {Bytes} bytes
 * @param {number} code62 The character for the digit 62.
 * @param {number} code63 The character for the digit 63.
 * @returns {string} Without padding.
 */
function encode(bytes, code62, code63) {
  var codes = [];
  for (var bit = 0; bit < bytes.length * 8; bit += 6) {
    var at = Math.floor(bit / 8);
    var digit = (bytes[at] << 8 | (at + 1 < bytes.length ? bytes[at + 1] : 0)) >> 10 - bit % 8 & 63;
    // Start from 'A'. Each mask turns on where a run of the alphabet ends, and steps to the next: a, 0, 62, 63.
    codes.push(digit + 65 + (25 - digit >> 8 & 6) - (51 - digit >> 8 & 75) +
      (61 - digit >> 8 & code62 - 58) + (62 - digit >> 8 & code63 - code62 - 1));
  }
  return strings.fromCodes(codes);
}

/**
 * @param {Bytes} bytes
 * @returns {string} In the standard alphabet, padded.
 */
exports.encode = function (bytes) {
  return encode(bytes, 43, 47) + ['', '==', '='][bytes.length % 3];
};

/**
 * @param {Bytes} bytes
 * @returns {string} In the URL alphabet, not padded.
 */
exports.encodeUrl = function (bytes) {
  return encode(bytes, 45, 95);
};

/**
 * @param {unknown} value Base64 in either alphabet, padded or not. White space is skipped.
 * @param {string} name The argument's name, for the error.
 * @returns {Bytes}
 */
exports.decode = function (value, name) {
  var text = strings.check(value, name);
  var packed = text.replace(/\s/g, '');
  var count = packed.replace(/==?$/, '').length;
  var bytes = allocate(Math.floor(count * 3 / 4));
  for (var i = 0, seen = 0, at = 0, held = 0, bits = 0; seen < count; i++) {
    var code = text.charCodeAt(i);
    // One more than the digit, so that zero is left for every other character.
    var digit = within(code, 65, 90) & code - 64 | within(code, 97, 122) & code - 70 | within(code, 48, 57) & code + 5 |
      (within(code, 43, 43) | within(code, 45, 45)) & 63 | (within(code, 47, 47) | within(code, 95, 95)) & 64;
    if (digit) {
      seen++;
      held = held << 6 | digit - 1;
      bits += 6;
      if (bits >= 8) {
        bits -= 8;
        bytes[at++] = held >> bits;
        held &= (1 << bits) - 1;
      }
    } else if (/\S/.test(text.charAt(i))) {
      throw error('ERR_FORMAT', name + ' has a character that is not base64 at position ' + i);
    }
  }
  if (held || bits === 6 || packed.length > count && packed.length !== count + bits / 2) {
    throw error('ERR_FORMAT', name + ' is base64 that is cut short or wrongly padded');
  }
  return bytes;
};
