'use strict';

var error = require('./errors').error;

// Arguments to one call. MuJS has a small stack.
var CHUNK = 128;

/**
 * @param {unknown} value
 * @param {string} name The argument's name, for the error.
 * @returns {string}
 */
exports.check = function (value, name) {
  if (typeof value !== 'string') throw error('ERR_TYPE', name + ' must be a string');
  return value;
};

/**
 * @param {number[]} codes UTF-16 code units.
 * @returns {string}
 */
exports.fromCodes = function (codes) {
  if (codes.length <= CHUNK) return String.fromCharCode.apply(null, codes);
  var text = '';
  for (var i = 0; i < codes.length; i += CHUNK) text += String.fromCharCode.apply(null, codes.slice(i, i + CHUNK));
  return text;
};

/**
 * Compares without a branch, since the character may belong to a key.
 * @param {number} code
 * @param {number} first
 * @param {number} last
 * @returns {number} All ones if first <= code <= last, else zero.
 */
exports.within = function (code, first, last) {
  return ~((code - first | last - code) >> 31);
};
