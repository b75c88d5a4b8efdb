'use strict';

// Between ecc28's points and the pair [x, y].

var affine = require('ecc28/lib/affine');
var nullIfNoPoint = require('../support/errors').nullIfNoPoint;
var toArray = require('../support/bytes').toArray;

/** @typedef {import('./types').Element} Element */
/** @typedef {import('../support/bytes').Bytes} Bytes */

/**
 * @param {Element} element
 * @returns {Bytes[]}
 */
exports.of = function (element) {
  var coordinates = affine.fromPoint(element);
  return [toArray(coordinates.x), toArray(coordinates.y)];
};

/**
 * @param {import('./types').Group} group
 * @param {Bytes[]} pair
 * @returns {Element | null} Null if the pair is off the curve.
 */
exports.toElement = function (group, pair) {
  return nullIfNoPoint(function () {
    return affine.toPoint(group, { x: pair[0], y: pair[1] });
  });
};
