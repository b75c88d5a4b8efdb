'use strict';

// A member's place in a ceremony: Belenios's `context`. Each file of a ceremony starts with its sender's.

var error = require('../../support/errors').error;
var shape = require('../format/shape');

/** @typedef {{group: import('../format/group').Group, size: number, threshold: number}} Terms */
/** @typedef {Terms & {index: number}} Context The index counts from 1. */

/** The most trustees in an election, and so in one group. */
var MAX_TRUSTEES = 100;

exports.MAX_TRUSTEES = MAX_TRUSTEES;
exports.FIELDS = ['group', 'size', 'threshold', 'index'];

/**
 * @param {import('../format/group').FindGroup} findGroup
 * @param {Record<string, unknown>} fields
 * @returns {Context}
 */
exports.read = function (findGroup, fields) {
  var group = findGroup(fields.group);
  var size = shape.integer(fields.size, 'size', 1, MAX_TRUSTEES);
  var threshold = shape.integer(fields.threshold, 'threshold', 1, size);
  return { group: group, size: size, threshold: threshold, index: shape.integer(fields.index, 'index', 1, size) };
};

/**
 * @param {Terms} terms
 * @param {number} index
 * @returns {{group: string, size: number, threshold: number, index: number}}
 */
exports.write = function (terms, index) {
  return { group: terms.group.name, size: terms.size, threshold: terms.threshold, index: index };
};

/**
 * @param {Terms} terms
 * @param {Record<string, unknown>} fields A context as it is written.
 */
exports.checkTerms = function (terms, fields) {
  if (fields.group !== terms.group.name) {
    throw error(
      'ERR_VERIFY',
      'it is for the group ' + shape.quote(fields.group) + ', and this ceremony uses ' + terms.group.name
    );
  }
  if (fields.threshold !== terms.threshold || fields.size !== terms.size) {
    var stated = shape.quote(fields.threshold) + ' of ' + shape.quote(fields.size);
    throw error(
      'ERR_VERIFY',
      'it is for a threshold of ' + stated + ', and this ceremony has ' + terms.threshold + ' of ' + terms.size
    );
  }
};

/**
 * @param {number} index
 * @param {string} noun
 * @returns {string} How an error names something that a member made.
 */
exports.nameOf = function (index, noun) {
  return 'member ' + index + "'s " + noun;
};
