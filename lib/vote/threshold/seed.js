'use strict';

// A member's secret for the length of a ceremony. Its keys, its polynomial and its ephemeral key all follow from it.

var about = require('../format/verdict').about;
var contexts = require('./context');
var derive = require('./derive');
var error = require('../../support/errors').error;
var extend = require('../../support/objects').extend;
var hex = require('../../support/hex');
var kinds = require('./kinds');
var messages = require('../format/messages');
var random = require('../../support/random');
var shape = require('../format/shape');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('./context').Context} Context */
/** @typedef {import('../format/group').Scalar} Scalar */
/** @typedef {Context & {signingKey: Scalar, decryptionKey: Scalar, derive: (label: string) => Scalar}} Owner */

var LENGTH = 32;
var KIND = 'ceremony-seed';

/**
 * @param {Context} context
 * @param {Bytes} seed
 * @returns {Owner}
 */
function ownerOf(context, seed) {
  /** @type {Owner['derive']} */
  var scalar = function (label) {
    return derive.scalar(context.group, seed, [context.size, context.threshold, context.index, label].join('|'));
  };
  return extend({ signingKey: scalar('sk'), decryptionKey: scalar('dk'), derive: scalar }, context);
}

/**
 * @param {Context} context
 * @returns {{owner: Owner, text: string}}
 */
exports.create = function (context) {
  var seed = random.bytes(LENGTH);
  var fields = extend(contexts.write(context, context.index), { seed: hex.encode(seed) });
  return { owner: ownerOf(context, seed), text: messages.write(KIND, fields) };
};

/**
 * @param {import('../format/group').FindGroup} findGroup
 * @param {unknown} text
 * @returns {Owner}
 */
exports.read = function (findGroup, text) {
  var name = 'the seed';
  var fields = messages.read(kinds.choose(text, name, [KIND]), text, name, contexts.FIELDS.concat('seed'));
  return about(name, function () {
    var digits = shape.string(fields.seed, 'seed');
    var seed = hex.decode(digits, 'seed');
    if (seed.length !== LENGTH) throw error('ERR_FORMAT', 'seed must be ' + 2 * LENGTH + ' hex digits');
    return ownerOf(contexts.read(findGroup, fields), seed);
  });
};
