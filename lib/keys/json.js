'use strict';

var attempt = require('../support/errors').attempt;
var error = require('../support/errors').error;

// Old engines parse JSON by recursion, on small stacks.
var MAX_DEPTH = 16;

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>} True for an object that is not an array, from any realm.
 */
function isObject(value) {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/**
 * @param {string} text
 * @param {string} name What it is, for the error.
 * @returns {void}
 */
function checkDepth(text, name) {
  for (var i = 0, depth = 0, quoted = false; i < text.length; i++) {
    var character = text.charAt(i);
    if (character === '"') quoted = !quoted;
    else if (quoted) i += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    if (depth > MAX_DEPTH) throw error('ERR_LIMIT', name + ' is nested more than ' + MAX_DEPTH + ' deep');
  }
}

/**
 * @param {string} text
 * @param {string} name What it is, for the error.
 * @returns {Record<string, any> | undefined} Nothing unless it is a JSON object.
 */
exports.parseObject = function (text, name) {
  checkDepth(text, name);
  // The engine's message may quote the text, and the text may be a secret key.
  var value = attempt(function () { return JSON.parse(text); }, function () {});
  return isObject(value) ? value : undefined;
};

/**
 * @param {unknown} value
 * @returns {boolean} Many serialisers write null for a member that is not set.
 */
exports.isAbsent = function (value) {
  return value === undefined || value === null;
};

exports.isObject = isObject;
