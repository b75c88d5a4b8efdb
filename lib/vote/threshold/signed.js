'use strict';

// Belenios's signed_msg, whose message is itself JSON, and the one spelling of the ceremony's structures.

var error = require('../../support/errors').error;
var keys = require('./keys');
var orderedJson = require('../format/ordered-json');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');

/** @typedef {import('../format/group').Group} Group */
/** @typedef {{message: string, signature: import('../proof/schnorr').Proof}} Signed */

var ORDER = [
  'context',
  'verification',
  'encryption',
  'group',
  'size',
  'threshold',
  'index',
  'certs',
  'coefexps',
  'signatures',
  'verification_keys',
  'message',
  'pok',
  'public_key',
  'signature',
  'challenge',
  'response'
];
// The longest message has 100 commitments on p521, in 13,714 characters.
var MAX_LENGTH = 16384;

/**
 * @param {unknown} value
 * @returns {string} Compact, with its fields in the specification's order.
 */
function stringify(value) {
  return orderedJson.stringify(value, ORDER);
}

exports.stringify = stringify;

/**
 * @param {Group} group
 * @param {import('../format/group').Scalar} secret
 * @param {object} content
 * @returns {Signed}
 */
exports.write = function (group, secret, content) {
  var message = stringify(content);
  return { message: message, signature: keys.prove(group, secret, keys.signing(message)) };
};

/**
 * @param {Group} group
 * @param {unknown} value
 * @param {string} name
 * @returns {Signed} A copy. Only its shape is checked.
 */
exports.read = function (group, value, name) {
  var fields = shape.object(value, name, ['message', 'signature']);
  var message = shape.string(fields.message, name + '.message');
  shape.text(message, name + '.message', MAX_LENGTH);
  return { message: message, signature: schnorr.read(group, fields.signature, name + '.signature') };
};

/**
 * @param {Signed} signed
 * @param {string[]} fields
 * @returns {Record<string, unknown>} Its message, parsed. The signature is not checked.
 */
exports.content = function (signed, fields) {
  var name = 'the signed text';
  var content = shape.object(shape.parse(signed.message, name), name, fields);
  if (stringify(content) !== signed.message) {
    throw error('ERR_FORMAT', name + " is not compact JSON with its fields in the specification's order");
  }
  return content;
};
