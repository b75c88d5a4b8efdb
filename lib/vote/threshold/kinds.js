'use strict';

// The kinds of file that trustees handle. People mix them up, so a refusal says what a file is and what is wanted.

var error = require('../../support/errors').error;
var messages = require('../format/messages');
var shape = require('../format/shape');

/** @type {Record<string, string>} */
var DESCRIPTIONS = {
  'ecc28-ceremony-seed': 'the secret seed with which a member joined a key ceremony',
  'ecc28-ceremony-certificate': 'a certificate from the step "join"',
  'ecc28-ceremony-polynomial': 'a polynomial from the step "deal"',
  'ecc28-ceremony-key': 'a verification key from the step "accept"',
  'ecc28-threshold': 'a key ceremony\'s outcome from the step "conclude"',
  'ecc28-trustee': "a mandatory trustee's public message",
  'ecc28-trustee-secret': 'a trustee\'s secret key, from "trustee" or from the ceremony\'s step "accept"'
};

/**
 * @param {unknown} text
 * @param {string} name
 * @param {string[]} kinds Those that are wanted.
 * @returns {string} The text's kind. Any other file passes as the first kind, whose reader refuses it.
 */
exports.choose = function (text, name, kinds) {
  var format = shape.object(shape.parse(shape.text(text, name, messages.MAX_LENGTH), name), name).format;
  if (typeof format !== 'string' || Object.keys(DESCRIPTIONS).indexOf(format) < 0) return kinds[0];
  var kind = format.slice('ecc28-'.length);
  if (kinds.indexOf(kind) >= 0) return kind;
  var wanted = kinds.map(function (one) {
    return DESCRIPTIONS['ecc28-' + one];
  });
  throw error('ERR_FORMAT', name + ' is ' + DESCRIPTIONS[format] + ': give ' + wanted.join(', or '));
};
