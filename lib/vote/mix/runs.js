'use strict';

// Each task of a shuffle takes one run of the ciphertexts' places, and gives lists and partial sums for that run.

var rounds = require('../proof/rounds');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('../format/group').Scalar} Scalar */

// A round has about this many tasks, within the lengths below. The verifier's sums have two points for each place,
// so a shorter run would not reach Pippenger's method, which saves a third. A longer one would stall a progress meter.
var TASKS = 16;
var MIN_LENGTH = 128;
var MAX_LENGTH = 512;

/**
 * @template Task
 * @param {number} count
 * @param {(start: number, end: number) => Task} make
 * @returns {Task[]}
 */
exports.split = function (count, make) {
  return rounds.split(count, Math.max(MIN_LENGTH, Math.min(MAX_LENGTH, Math.ceil(count / TASKS))), make);
};

/**
 * @template {string} K
 * @template {Record<K, unknown>} R
 * @param {R[]} results
 * @param {K} name
 * @returns {R[K][]} That member of each.
 */
exports.pluck = function (results, name) {
  return results.map(function (result) {
    return result[name];
  });
};

/**
 * @param {string[][]} lists
 * @returns {string[]} One after the other.
 */
exports.join = function (lists) {
  var all = [];
  for (var i = 0; i < lists.length; i++) for (var j = 0; j < lists[i].length; j++) all.push(lists[i][j]);
  return all;
};

/**
 * @param {Group} group
 * @param {Point[]} points
 * @returns {Bytes[]} With both coordinates, so that reading them takes no square root.
 */
exports.writeSums = function (group, points) {
  return group.curve.group.encodeForTable(points);
};

/**
 * @param {Group} group
 * @param {Point[]} firsts
 * @param {Bytes[][]} partial From writeSums, each as long as firsts.
 * @returns {Point[]} Each of the firsts, plus the partial sums in its place.
 */
exports.addSums = function (group, firsts, partial) {
  return firsts.map(function (first, i) {
    return partial.reduce(function (sum, list) {
      return group.points.add(sum, group.curve.group.decodeFromTable(list[i], 'a partial sum'));
    }, first);
  });
};

/**
 * @param {Group} group
 * @param {Scalar[]} a
 * @param {Scalar[]} b
 * @returns {Scalar} The sum of a[i] b[i].
 */
exports.dot = function (group, a, b) {
  return a.reduce(function (sum, k, i) {
    return group.scalars.add(sum, group.scalars.multiply(k, b[i]));
  }, group.scalars.zero);
};
