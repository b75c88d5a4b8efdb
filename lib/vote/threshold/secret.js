'use strict';

// The secret with which a trustee decrypts, whether it was drawn alone or came from a ceremony.

var about = require('../format/verdict').about;
var hex = require('../../support/hex');
var kinds = require('./kinds');
var messages = require('../format/messages');
var shape = require('../format/shape');

/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Scalar} Scalar */

var KIND = 'trustee-secret';

/**
 * @param {Group} group
 * @param {Scalar} secret
 * @returns {string}
 */
exports.write = function (group, secret) {
  return messages.write(KIND, { group: group.name, secret: hex.encode(group.scalars.encode(secret)) });
};

/**
 * @param {Group} group
 * @param {unknown} text
 * @returns {Scalar | null} Null if it is for another group.
 */
exports.read = function (group, text) {
  var name = "the trustee's secret";
  var message = messages.read(kinds.choose(text, name, [KIND]), text, name, ['group', 'secret']);
  if (message.group !== group.name) return null;
  return about(name, function () {
    return group.scalars.read(hex.decode(shape.string(message.secret, 'secret'), 'secret'), 'secret', 0);
  });
};
