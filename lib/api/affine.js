'use strict';

// A point's affine coordinates as bytes, and a point from them.

var boundaryOf = require('./boundary-of').boundaryOf;
var check = require('../support/bytes').check;
var error = require('../support/errors').error;

/** @typedef {import('../support/bytes').Bytes} Bytes */

/**
 * @param {import('./handles').Boundary} boundary
 * @returns {import('../curve/group').Group}
 */
function groupOf(boundary) {
  // One of its elements stands for four points, and which of them is held must not show.
  if (boundary.name === 'ristretto255') throw error('ERR_TYPE', 'ristretto255 has no coordinates: use toBytes');
  return boundary.curve().group;
}

/**
 * @param {unknown} point
 * @returns {{x: Bytes, y: Bytes}} Big-endian, as wide as p.
 */
exports.fromPoint = function (point) {
  var boundary = boundaryOf(point, 'point');
  var group = groupOf(boundary);
  var p = boundary.points.open(point, 'point');
  // On ed25519 z is never zero: the identity is (0, 1).
  if (group.field.isZero(p.z)) throw error('ERR_POINT', 'the point at infinity has no coordinates');
  group.normalize([p]);
  return { x: group.field.toBytes(p.x), y: group.field.toBytes(p.y) };
};

/**
 * @param {unknown} curve
 * @param {unknown} coordinates As fromPoint gives them.
 * @returns {import('../../types/shared/group').Point}
 */
exports.toPoint = function (curve, coordinates) {
  var boundary = boundaryOf(curve, 'curve');
  var group = groupOf(boundary);
  var field = group.field;
  var given = /** @type {{x?: unknown, y?: unknown}} */ (Object(coordinates));

  /** @type {(name: 'x' | 'y') => import('../field/kernels').Element} */
  function read(name) {
    var bytes = check(given[name], 'coordinates.' + name, field.modulus.length);
    if (!field.isCanonical(bytes)) throw error('ERR_POINT', 'coordinates.' + name + ' must be below p');
    return field.fromInteger(bytes);
  }

  var x = read('x');
  var y = read('y');
  if (!group.isOnCurve(x, y)) throw error('ERR_POINT', 'coordinates are not those of a point on ' + boundary.name);
  return boundary.points.wrap(group.fromAffine(x, y));
};
