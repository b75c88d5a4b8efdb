'use strict';

// Secrets that follow from another secret and a public label, by HKDF with SHA-256. Every secret of a ceremony comes
// from its member's seed this way, so a step that is run again on the same files writes the same bytes, and a step that
// is run on other files uses unrelated secrets.

var hkdf = require('../../hash/hkdf').hkdf;
var sha256 = require('../../hash/registry').get('sha256');
var utf8 = require('../../support/utf8');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../format/group').Group} Group */

/**
 * @param {Group} group
 * @param {Bytes} secret
 * @param {string} label Public. No two uses share one.
 * @param {number} length
 * @returns {Bytes}
 */
function bytes(group, secret, label, length) {
  return hkdf(sha256, secret, undefined, utf8.encode('ecc28-derive|1|' + group.name + '|' + label), length);
}

exports.bytes = bytes;

/**
 * @param {Group} group
 * @param {Bytes} secret
 * @param {string} label
 * @returns {import('../format/group').Scalar} Reduced from 128 more bits than the order has.
 */
exports.scalar = function (group, secret, label) {
  return group.scalars.reduce(bytes(group, secret, label, group.scalars.width + 16));
};
