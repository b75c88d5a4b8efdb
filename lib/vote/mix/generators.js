'use strict';

// Points whose discrete logarithms nobody knows. Belenios's specification calls this GetGenerator, and defines it for
// Ed25519. A Weierstrass curve takes the same steps with x in the place of y.

var bytes = require('../../support/bytes');
var digest = require('../format/digest');
var error = require('../../support/errors').error;

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Point} Point */

var DIGEST_BITS = 256;
var MAX_BITS = 254;

/**
 * @param {Group} group
 * @param {number} index
 * @returns {Bytes} A compressed point, big-endian, whose other coordinate is even. Its own is the first 254 bits of the
 *   hash or, in a smaller field, one bit fewer than the prime has.
 */
function firstCandidate(group, index) {
  var hash = digest.of('ggen|' + index);
  var shift = DIGEST_BITS - Math.min(MAX_BITS, group.curve.group.field.bits - 1);
  var encoded = bytes.allocate(group.pointLength);
  for (var from = hash.length - 1 - (shift >> 3), to = encoded.length - 1; from >= 0; from--, to--) {
    encoded[to] = ((((from > 0 ? hash[from - 1] : 0) << 8) | hash[from]) >> (shift & 7)) & 255;
  }
  if (!group.edwards) encoded[0] = 2;
  return encoded;
}

/**
 * @param {Group} group
 * @param {number} index From -1.
 * @returns {Point}
 */
function generator(group, index) {
  var encoded = firstCandidate(group, index);
  var law = group.curve.group;
  // Half of all candidates are points. These two decode without the cost of an error for each of the others.
  var edwards = /** @type {import('../../curve/25519/edwards25519').EdwardsGroup} */ (law);
  var weierstrass = /** @type {import('../../curve/weierstrass/group').WeierstrassGroup} */ (law);
  for (;;) {
    var point = group.edwards
      ? edwards.tryDecode(bytes.reverse(encoded), false)
      : weierstrass.liftXVartime(bytes.slice(encoded, 1, encoded.length), 0);
    if (point) return group.edwards ? group.points.double(point, 3) : point;
    for (var at = encoded.length - 1; encoded[at] === 255; at--) encoded[at] = 0;
    encoded[at]++;
  }
}

/**
 * The specification stops at a generator that is the identity, G or an earlier one. Among a million, on the smallest
 * curve, two are equal with a chance below 2^-140, and no input has a say in it. So that is not looked for.
 * @param {Group} group
 * @param {number} start The first index. -1 gives the secondary generator h.
 * @param {number} count
 * @returns {Point[]}
 */
exports.list = function (group, start, count) {
  var points = [];
  for (var index = start; index < start + count; index++) {
    var point = generator(group, index);
    if (group.points.isZero(point) || group.points.equals(point, group.points.base)) {
      throw error('ERR_POINT', 'generator ' + index + ' of ' + group.name + ' is not independent');
    }
    points.push(point);
  }
  return points;
};
