'use strict';

// The envelope of our own formats: one JSON object that starts {"format":"ecc28-KIND","version":N.

var error = require('../../support/errors').error;
var shape = require('./shape');

/** @typedef {import('../setup/definition').Definition} Definition */

// The longest message is a full credential list on p521: 137 million characters, or a few more if it is indented.
var MAX_LENGTH = 160 * 1024 * 1024;

exports.MAX_LENGTH = MAX_LENGTH;

/**
 * @param {string} kind
 * @param {Record<string, unknown>} fields
 * @param {number} [version] 1 unless given.
 * @returns {string}
 */
exports.write = function (kind, fields, version) {
  return '{"format":"ecc28-' + kind + '","version":' + (version || 1) + ',' + JSON.stringify(fields).slice(1);
};

/**
 * @param {string} kind
 * @param {unknown} text Its white space does not matter.
 * @param {string} name
 * @param {string[]} fields
 * @param {string[]} [added] If the format has a version 2, the fields that it adds, which may be none.
 * @returns {Record<string, unknown>}
 */
exports.read = function (kind, text, name, fields, added) {
  var message = shape.object(shape.parse(shape.text(text, name, MAX_LENGTH), name), name);
  if (message.format !== 'ecc28-' + kind) {
    throw error('ERR_FORMAT', name + ' must have the format "ecc28-' + kind + '", not ' + shape.quote(message.format));
  }
  var more = message.version === 1 ? [] : message.version === 2 && added;
  if (!more) {
    var known = added ? '1 and 2' : '1';
    throw error(
      'ERR_FORMAT',
      name + ' has version ' + shape.quote(message.version) + ', and this release reads ' + known
    );
  }
  return shape.object(message, name, ['format', 'version'].concat(fields, more));
};

/**
 * Reads a message that belongs to one election, and says so in its field "election".
 * @param {Definition} election
 * @param {string} kind
 * @param {unknown} text
 * @param {string} name
 * @param {string[]} fields
 * @param {string[]} [added]
 * @returns {Record<string, unknown>}
 */
exports.readFor = function (election, kind, text, name, fields, added) {
  var message = exports.read(kind, text, name, ['election'].concat(fields), added);
  if (message.election !== election.fingerprint) {
    throw error(
      'ERR_VERIFY',
      name +
        ' was made for another election fingerprint than ' +
        election.fingerprint +
        ": it is from another election, or this one's text was changed, if only in its spacing"
    );
  }
  return message;
};
