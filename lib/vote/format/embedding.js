'use strict';

// Encodes a non-homomorphic answer as a point, and reads it back. Belenios's specification calls these of_ints and
// to_ints.

var bytes = require('../../support/bytes');
var error = require('../../support/errors').error;
var hex = require('../../support/hex');

/** @typedef {import('./group').Group} Group */
/** @typedef {import('./group').Point} Point */

var PADDING_BITS = 14;

/**
 * @param {Group} group
 * @returns {number} How many one-byte values fit in a point. The padding takes two bytes. A SEC 1 point also loses its
 *   prefix byte, and the coordinate's top byte so that the coordinate stays below the field's prime.
 */
exports.capacity = function (group) {
  return group.pointLength - (group.edwards ? 2 : 4);
};

/**
 * The values are the bytes of an integer v. The point is the first in the group whose coordinate
 * (y on Ed25519, else x) is v * 2^14 + e for e = 0, 1, ..., with the other coordinate even. The
 * format fixes this search, whose length depends on the values.
 * @param {Group} group
 * @param {number[]} values At most capacity(group) integers, each from 0 to 255.
 * @returns {Point}
 */
exports.toPointVartime = function (group, values) {
  var encoded = bytes.allocate(group.pointLength);
  var last = encoded.length - 1;
  values.forEach(function (value, i) {
    var at = last - values.length + i;
    encoded[at - 1] |= value >> 2;
    encoded[at] = (value << 6) & 255;
  });
  if (!group.edwards) encoded[0] = 2;
  for (var padding = 0; padding < 1 << PADDING_BITS; padding++) {
    encoded[last - 1] = (encoded[last - 1] & 0xc0) | (padding >> 8);
    encoded[last] = padding & 255;
    var point = group.tryDecode(group.reorder(encoded));
    if (point && group.points.isTorsionFreeVartime(point)) return point;
  }
  throw error('ERR_RANGE', 'no point encodes these choices'); // The chance is at most (15/16)^16384.
};

/**
 * A voter can encrypt any point, so every point has values: the `count` bytes above the coordinate's padding. They are
 * valid if no higher bit is set and the other coordinate is even. The padding need not be the least, since another
 * changes no value. On Ed25519 the identity is valid, and is what all zeros give. SEC 1's identity is not.
 * @param {Group} group
 * @param {string} pointText A public point of the group.
 * @param {number} count At most capacity(group).
 * @returns {{values: number[], isValid: boolean}}
 */
exports.toValues = function (group, pointText, count) {
  var isShort = pointText === '00';
  var encoded = isShort ? bytes.allocate(group.pointLength) : hex.decode(pointText, 'the point');
  var first = encoded.length - 2 - count;
  var values = [];
  for (var at = first; at < first + count; at++) values.push(((encoded[at] << 2) | (encoded[at + 1] >> 6)) & 255);
  // What is left is the parity, which is Ed25519's top bit or SEC 1's prefix, and the bits above the values.
  encoded[first] &= 0xc0;
  var stray = encoded[0] ^ (group.edwards ? 0 : 2);
  for (at = 1; at <= first; at++) stray |= encoded[at];
  return { values: values, isValid: stray === 0 };
};
