'use strict';

// Checks on parsed JSON from outside. Each takes the value and the name that an error gives it.

var attempt = require('../support/errors').attempt;
var error = require('../support/errors').error;

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} limit In characters.
 * @returns {string} The text, less a byte order mark.
 */
function text(value, name, limit) {
  if (typeof value !== 'string') throw error('ERR_TYPE', name + ' must be text: read its file as UTF-8');
  if (value.length > limit) throw error('ERR_LIMIT', name + ' is too large: the limit is ' + limit + ' characters');
  return value.charCodeAt(0) === 0xfeff ? value.slice(1) : value;
}

/**
 * @param {string} json
 * @param {string} name
 * @returns {any}
 */
function parse(json, name) {
  return attempt(function () { return JSON.parse(json); }, function (failure) {
    if (!/\S/.test(json)) throw error('ERR_FORMAT', name + ' is empty');
    // Only the position is taken from the engine's message, which may quote a secret text.
    var at = / JSON at position (\d+)( \(line \d+ column \d+\))?$/.exec(failure.message);
    throw error('ERR_FORMAT', name + ' is not JSON, or is cut off' +
      (at ? ', in line ' + json.slice(0, Number(at[1])).split('\n').length : ''));
  });
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string[]} [fields] The only fields that it may have.
 * @returns {Record<string, any>}
 */
function object(value, name, fields) {
  if (Object.prototype.toString.call(value) !== '[object Object]') {
    throw error('ERR_FORMAT', name + ' must be an object');
  }
  var checked = /** @type {Record<string, any>} */ (value);
  if (fields) {
    Object.keys(checked).forEach(function (field) {
      if (fields.indexOf(field) < 0) {
        throw error('ERR_FORMAT', name + ' has the unknown field ' + quote(field) + ': use ' + fields.join(', '));
      }
    });
  }
  return checked;
}

/**
 * @template T
 * @param {unknown} value
 * @param {string} name
 * @param {number | [number, number]} length The length, or its least and greatest value.
 * @param {(entry: any, name: string, index: number) => T} read Checks one entry, holes included.
 * @returns {T[]}
 */
function list(value, name, length, read) {
  var min = typeof length === 'number' ? length : length[0];
  var max = typeof length === 'number' ? length : length[1];
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    throw error(Array.isArray(value) && min < max && value.length > max ? 'ERR_LIMIT' : 'ERR_FORMAT',
      name + ' must be a list of ' + (min < max ? min + ' to ' : '') + max + (max === 1 ? ' entry' : ' entries'));
  }
  var entries = [];
  for (var i = 0; i < value.length; i++) entries.push(read(value[i], name + '[' + i + ']', i));
  return entries;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {string}
 */
function string(value, name) {
  if (typeof value !== 'string') throw error('ERR_FORMAT', name + ' must be a string');
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} min
 * @param {number} max
 * @returns {number}
 */
function integer(value, name, min, max) {
  if (typeof value !== 'number' || Math.floor(value) !== value || value < min || value > max) {
    throw error('ERR_FORMAT', name + ' must be an integer from ' + min + ' to ' + max);
  }
  return value;
}

/**
 * @param {unknown} value Public, and from outside.
 * @returns {string} A short form that is safe to print.
 */
function quote(value) {
  if (typeof value === 'string') return '"' + value.slice(0, 48).replace(/[^ -~]/g, '?') + '"';
  if (value === undefined) return '(missing)';
  return typeof value === 'object' && value !== null ? '(an object)' : String(value);
}

exports.text = text;
exports.parse = parse;
exports.object = object;
exports.list = list;
exports.string = string;
exports.integer = integer;
exports.quote = quote;
