'use strict';

// elliptic's `ec.curve`: the parameters as BNs, and the ways to make a point.

var BN = require('bn.js');
var unsupported = require('../support/errors').unsupported;
var read = require('./read');
var Scalars = require('./scalars');
var State = require('./state');
var wrap = require('./point').wrap;

/** @typedef {InstanceType<typeof import('./point').Point>} Point */

/**
 * @constructor
 * @param {string} name
 * @param {import('./types').Form} form
 */
function Curve(name, form) {
  this._name = name;
  this._form = form;
  this._width = form.p.byteLength();
  this._scalars = new Scalars(form.group, form.type !== 'short');
  // Dependants read this one.
  this._bitLength = this._scalars.bits;
  this.type = form.type;
  this.p = form.p.clone();
  this.n = this._scalars.order.clone();
  this.red = form.red;
  this.zero = new BN(0).toRed(form.red);
  this.one = new BN(1).toRed(form.red);
  this.two = new BN(2).toRed(form.red);
  this.a = form.constants.a;
  this.b = form.constants.b;
  this.c = form.constants.c;
  this.d = form.constants.d;
  /** @type {Point} */
  this.g = wrap(new State(this, form.group.Point.BASE));
}

/** @returns {string} Only the name, since a curve and its points refer to each other in a cycle. */
Curve.prototype.toJSON = function () {
  return this._name;
};

/**
 * @param {Curve} curve
 * @param {unknown} x
 * @param {unknown} y On curve25519 this is z.
 * @param {unknown} z It counts on ed25519 alone.
 * @returns {Point}
 */
function pointOf(curve, x, y, z) {
  var type = curve._form.type;
  // elliptic reads a missing number as 0, and callers make such a point to get at its prototype.
  if (x === undefined && y === undefined) return wrap(read.affine(curve, 0, 0));
  return wrap(type === 'short' ? read.affine(curve, x, y) : read.projective(curve, x, y, type === 'mont' ? y : z));
}

/**
 * @param {unknown} [x] Null, with y, for the point at infinity.
 * @param {unknown} [y] On curve25519 this is z, the denominator of x.
 * @param {unknown} [z] On ed25519, the denominator of x and y.
 * @returns {Point}
 */
Curve.prototype.point = function (x, y, z) {
  return pointOf(this, x, y, z);
};

/**
 * @param {unknown} x
 * @param {unknown} y
 * @param {unknown} z
 * @returns {Point} The point with these Jacobian coordinates.
 */
Curve.prototype.jpoint = function (x, y, z) {
  return wrap(read.projective(this, x, y, z));
};

/**
 * @param {unknown} x
 * @param {unknown} [isOdd] The parity of y.
 * @returns {Point}
 */
Curve.prototype.pointFromX = function (x, isOdd) {
  return wrap(read.lifted(this, this._form.liftX(read.coordinate(this, x, 'x'), isOdd ? 1 : 0)));
};

/**
 * @param {unknown} y
 * @param {unknown} [isOdd] The parity of x.
 * @returns {Point}
 */
Curve.prototype.pointFromY = function (y, isOdd) {
  if (!this._form.liftY) throw unsupported('curve.pointFromY on ' + this._name);
  return wrap(read.lifted(this, this._form.liftY(read.coordinate(this, y, 'y'), isOdd ? 1 : 0)));
};

/**
 * @param {string | unknown[]} json
 * @returns {Point}
 */
Curve.prototype.pointFromJSON = function (json) {
  var parts = typeof json === 'string' ? JSON.parse(json) : json;
  return pointOf(this, parts[0], parts[1], parts[2]);
};

/**
 * @param {unknown} value Bytes or hex.
 * @returns {Point}
 */
Curve.prototype.decodePoint = function (value) {
  return wrap(read.encoded(this, value));
};

/**
 * @param {unknown} point
 * @returns {boolean}
 */
Curve.prototype.validate = function (point) {
  var state = read.stateOf(point) || read.point(this, point, 'point');
  return state.curve === this && !!state.tryElement();
};

module.exports = Curve;
