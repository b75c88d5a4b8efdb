'use strict';

// What one of elliptic's points holds: an ecc28 element, its coordinates, or both. Each is worked out from the other
// when it is needed. Coordinates that are off the curve can be held, so that validate() can say so, but they never
// become an element.
//
// Callers replace methods of points, keys and curves, as bitcore-lib does. So the package calls none of those itself,
// and works on states.

var toHex = require('ecc28/lib/utils').toHex;
var bytesOf = require('../support/bytes');
var error = require('../support/errors').error;
var integers = require('../support/integers');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('./curve')} Curve */
/** @typedef {import('./types').Element} Element */

/**
 * @constructor
 * @param {Curve} curve
 * @param {Element | null} element
 * @param {Bytes[] | null} [coordinates] At least one of the two is given.
 */
function State(curve, element, coordinates) {
  this.curve = curve;
  this.element = element;
  this.coordinates = coordinates || null;
}

/** @returns {Element | null} Null if the point is off the curve. */
State.prototype.tryElement = function () {
  if (!this.element) this.element = this.curve._form.fromCoordinates(/** @type {Bytes[]} */ (this.coordinates));
  return this.element;
};

/** @returns {Element} */
State.prototype.open = function () {
  var element = this.tryElement();
  if (!element) throw error('ERR_POINT', 'invalid point: it is not on ' + this.curve._name);
  return element;
};

/** @returns {boolean} */
State.prototype.isZero = function () {
  return !!this.tryElement() && this.open().isZero();
};

/** @returns {boolean} False for the identity, except on the Edwards curve, where it is (0, 1). */
State.prototype.hasCoordinates = function () {
  return !!this.coordinates || this.curve._form.type === 'edwards' || !this.open().isZero();
};

/** @returns {Bytes[]} The coordinates, which may not be on the curve. */
State.prototype.affine = function () {
  if (!this.hasCoordinates()) throw error('ERR_POINT', 'the point at infinity has no coordinates');
  return this.coordinates || (this.coordinates = this.curve._form.toCoordinates(this.open()));
};

/**
 * @param {State} other On the same curve.
 * @returns {boolean}
 */
State.prototype.equals = function (other) {
  var a = this.tryElement(),
    b = other.tryElement();
  // Off the curve, a point is only its coordinates.
  if (!a || !b) return !a && !b && String(this.affine()) === String(other.affine());
  return a.equals(b) || (this.curve._form.type === 'mont' && a.equals(b.negate()));
};

/**
 * Outside the subgroup k cannot be reduced modulo n. With k = 8 q + r, 8 P is inside it, and k P = q (8 P) + r P.
 * @param {Curve} curve
 * @param {Element} element
 * @param {Bytes} k
 * @returns {Element}
 */
function multiplyWithTorsion(curve, element, k) {
  // Shifting k right by three bits gives q, and the bits that fall out last are r.
  for (var q = [], r = 0, i = 0; i < k.length; r = k[i++] & 7) q.push((r << 5) | (k[i] >> 3));
  var scalars = curve._scalars;
  return element
    .double()
    .double()
    .double()
    .multiply(scalars.reduce(q))
    .add(element.multiply(scalars.reduce([r])));
}

/**
 * @param {unknown} k It may be secret.
 * @returns {Element}
 */
State.prototype.times = function (k) {
  var curve = this.curve,
    element = this.open(),
    bytes = integers.readMagnitude(k, 'k', curve._scalars.width);
  var product = curve._form.isInSubgroup(element)
    ? element.multiply(curve._scalars.reduce(bytes))
    : multiplyWithTorsion(curve, element, bytes);
  return integers.isNegative(k) ? product.negate() : product;
};

/**
 * Encodes as in SEC 1, section 2.3.3, which elliptic also applies to ed25519. On curve25519 the encoding is x alone.
 * @param {unknown} encoding
 * @param {unknown} isCompressed
 * @returns {string | number[]}
 */
State.prototype.encode = function (encoding, isCompressed) {
  // Compressed, a point that is off the curve could turn into another that is on it.
  this.open();
  var bytes = bytesOf.toArray(this.affine()[0]),
    y = this.affine()[1];
  if (y) bytes = isCompressed ? [2 + (y[y.length - 1] & 1)].concat(bytes) : [4].concat(bytes, bytesOf.toArray(y));
  return bytesOf.encode(bytes, encoding);
};

/** @returns {(string | null)[]} The coordinates in hex. */
State.prototype.toJSON = function () {
  return this.hasCoordinates() ? this.affine().map(toHex) : [null, null];
};

/** @returns {string} */
State.prototype.describe = function () {
  if (this.isZero()) return '<EC Point Infinity>';
  var hex = this.toJSON();
  return '<EC Point x: ' + hex[0] + (hex[1] ? ' y: ' + hex[1] : '') + '>';
};

module.exports = State;
