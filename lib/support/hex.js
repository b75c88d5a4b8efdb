'use strict';

// Keys pass through here, so digits are computed, not looked up.

var allocate = require('./bytes').allocate;
var error = require('./errors').error;
var strings = require('./text');

/** @typedef {import('./bytes').Bytes} Bytes */

/**
 * @param {Bytes} bytes
 * @returns {string} Lower case.
 */
exports.encode = function (bytes) {
  var codes = [];
  for (var i = 0, length = bytes.length; i < length; i++) {
    var high = bytes[i] >> 4, low = bytes[i] & 15;
    // '0' is 48, and 'a' comes 39 places later than the character after '9'.
    codes[2 * i] = high + 48 + (9 - high >> 4 & 39);
    codes[2 * i + 1] = low + 48 + (9 - low >> 4 & 39);
  }
  return strings.fromCodes(codes);
};

/**
 * @param {unknown} value Hex in either case, with an optional 0x and surrounding white space.
 * @param {string} name The argument's name, for the error.
 * @returns {Bytes}
 */
exports.decode = function (value, name) {
  var text = strings.check(value, name);
  var digits = text.trim();
  var start = text.indexOf(digits.charAt(0));
  var end = start + digits.length;
  if (/^0x/i.test(digits)) start += 2;
  var bytes = allocate(end - start >> 1);
  for (var i = start, pair = 0; i < end; i++) {
    var code = text.charCodeAt(i), letter = code | 32;
    // Each mask is all ones outside its range: 0-9, and a-f.
    var notDigit = (code - 48 | 57 - code) >> 31, notLetter = (letter - 97 | 102 - letter) >> 31;
    if (notDigit & notLetter) throw error('ERR_FORMAT', name + ' has a character that is not hex at position ' + i);
    pair = (pair << 4) + (code & 15) + (notDigit & 9) & 255;
    if (i - start & 1) bytes[i - start >> 1] = pair;
  }
  if (end - start & 1) {
    throw error('ERR_FORMAT', name + ' has an odd number of hex digits: the one at position ' + (end - 1) +
      ' has no pair');
  }
  return bytes;
};
