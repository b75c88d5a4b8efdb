'use strict';

// A column is a list of scalars or of compressed points, each at full width, end to end in one run of bytes. It takes
// a quarter of the memory of the values, and passes to another thread as one copy. Its entries may be secrets.

var bytes = require('../../support/bytes');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('../format/group').Scalar} Scalar */

/** Random scalars are drawn this many at a time, so that few are ever held as limbs. */
var DRAW = 1024;

/**
 * @param {Group} group
 * @param {Scalar[]} scalars
 * @returns {Bytes}
 */
function ofScalars(group, scalars) {
  return bytes.join(scalars.map(group.curve.group.scalarField.toBytes));
}

/**
 * @param {Group} group
 * @param {Bytes} column
 * @returns {Scalar[]}
 */
exports.toScalars = function (group, column) {
  var field = group.curve.group.scalarField,
    width = group.scalars.width;
  var scalars = [];
  for (var at = 0; at < column.length; at += width)
    scalars.push(field.fromInteger(bytes.slice(column, at, at + width)));
  return scalars;
};

/**
 * @param {Group} group
 * @param {Bytes} column Of scalars.
 * @param {number} start
 * @param {number} end
 * @returns {Bytes} The column of those from start up to end.
 */
exports.slice = function (group, column, start, end) {
  return bytes.slice(column, start * group.scalars.width, end * group.scalars.width);
};

/**
 * @param {Group} group
 * @param {number} count
 * @returns {Bytes} A column of secret random scalars.
 */
exports.random = function (group, count) {
  var parts = [];
  for (var at = 0; at < count; at += DRAW)
    parts.push(ofScalars(group, group.randomScalars(Math.min(DRAW, count - at))));
  return bytes.join(parts);
};

/**
 * @param {Group} group
 * @param {Point[]} points
 * @returns {Bytes} SEC 1's identity, which is one zero byte, is filled up with zeros.
 */
exports.ofPoints = function (group, points) {
  var column = bytes.allocate(points.length * group.pointLength);
  group.points.encodeAll(points).forEach(function (encoded, i) {
    for (var j = 0, at = i * group.pointLength; j < encoded.length; j++) column[at + j] = encoded[j];
  });
  return column;
};

/**
 * @param {Group} group
 * @param {Bytes} column Of public points.
 * @returns {string[]}
 */
exports.toPointTexts = function (group, column) {
  var texts = [];
  for (var at = 0; at < column.length; at += group.pointLength) {
    var isShort = !group.edwards && column[at] === 0;
    texts.push(group.encodedText(bytes.slice(column, at, at + (isShort ? 1 : group.pointLength))));
  }
  return texts;
};

exports.ofScalars = ofScalars;
