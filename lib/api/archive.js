'use strict';

// What node/store needs for archives beyond the public calls: steps that leave the slow pass to its threads. Nothing
// else imports this, and it is not public.

var boundaryOf = require('./boundary-of').boundaryOf;
var checkSlice = require('../vote/count/slices').checkSlice;
var definitions = require('../vote/setup/definition');
var finder = require('../vote/format/group').finder;
var setup = require('../vote/archive/setup');
var utf8 = require('../support/utf8');
var verifying = require('../vote/archive/verify');

/** @typedef {import('../vote/archive/input').Input} Input */
/** @typedef {import('../vote/archive/export').Plan} Plan */

/**
 * @template T
 * @typedef {verifying.Pass<T>} Pass
 */

/**
 * @typedef {object} ArchiveSteps
 * @property {string} text The election's.
 * @property {boolean} isUnfinished Whether the chain of events is sound, and ends before a result.
 * @property {(index: number) => string} ballotAt
 * @property {() => Pass<verifying.Findings>} check
 * @property {(slice: number, of: number) => Pass<string>} slice
 */

/**
 * @param {string} group
 * @param {object} curveModule The entry point of that group's curve.
 * @returns {import('../vote/format/group').FindGroup}
 */
function finderOf(group, curveModule) {
  /** @type {Parameters<typeof finder>[0]} */
  var curves = {};
  curves[group] = function () {
    return boundaryOf(curveModule, 'group').curve();
  };
  return finder(curves);
}

/**
 * Reads the chain of events and the election.
 * @param {Input} input
 * @param {object} ed25519 That curve's entry point.
 * @returns {ArchiveSteps}
 */
exports.openArchive = function (input, ed25519) {
  var archive = setup.open(finderOf(setup.GROUP, ed25519), input);
  return {
    text: archive.text,
    isUnfinished: verifying.isUnfinished(archive),
    ballotAt: verifying.ballotAt.bind(null, archive),
    check: verifying.check.bind(null, archive),
    slice: function (slice, of) {
      return verifying.slice(archive, checkSlice(slice, of));
    }
  };
};

/**
 * @param {string} text An election's.
 * @param {string} group Its group's name.
 * @param {object} curveModule
 * @param {import('../vote/count/record').PublicRecord} record
 * @returns {Plan}
 */
exports.planExport = function (text, group, curveModule, record) {
  return require('../vote/archive/export').plan(definitions.read(finderOf(group, curveModule), text), text, record);
};

exports.decodeUtf8 = utf8.decode;
