'use strict';

// elliptic's points. Every point shows itself as affine, so the same objects stand for elliptic's Jacobian points.

var BN = require('bn.js');
var errors = require('../support/errors');
var integers = require('../support/integers');
var read = require('./read');
var State = require('./state');

/** @typedef {import('./types').Element} Element */

/**
 * @constructor
 * @param {State} state
 */
function Point(state) {
  this.curve = state.curve;
  this.type = state.curve._form.type === 'short' ? 'affine' : 'projective';
  this._state = state;
}

/**
 * As in elliptic, each kind of curve has its own prototype, so a method that a caller puts on one leaves the others be.
 * @returns {new (state: State) => Point}
 */
function createKind() {
  /**
   * @this {Point}
   * @param {State} state
   */
  function Kind(state) {
    Point.call(this, state);
  }
  Kind.prototype = Object.create(Point.prototype, { constructor: { value: Kind, writable: true } });
  return /** @type {ReturnType<typeof createKind>} */ (/** @type {unknown} */ (Kind));
}

var kinds = { short: createKind(), edwards: createKind(), mont: createKind() };

/**
 * @param {State} state
 * @returns {Point}
 */
function wrap(state) {
  return new kinds[state.curve._form.type](state);
}

/**
 * @param {Point} point
 * @param {Element} element
 * @returns {Point} On the same curve.
 */
function beside(point, element) {
  return wrap(new State(point._state.curve, element));
}

/**
 * @param {Point} point
 * @param {unknown} other
 * @returns {State}
 */
function readOther(point, other) {
  return read.point(point._state.curve, other, 'point');
}

/**
 * @param {Point} point
 * @param {string} method
 * @returns {State} The point's.
 */
function withY(point, method) {
  if (point._state.curve._form.type !== 'mont') return point._state;
  throw errors.unsupported('point.' + method + ' on curve25519, which has only x');
}

/**
 * @param {unknown} k It may be secret.
 * @returns {Point}
 */
Point.prototype.mul = function (k) {
  return beside(this, this._state.times(k));
};

/**
 * Callers use it for commitments as well as to verify, so both scalars count as secret.
 * @param {unknown} k
 * @param {unknown} other
 * @param {unknown} otherK
 * @returns {Point} k * this + otherK * other
 */
Point.prototype.mulAdd = Point.prototype.jmulAdd = function (k, other, otherK) {
  return beside(this, withY(this, 'mulAdd').times(k).add(readOther(this, other).times(otherK)));
};

/**
 * @param {unknown} other
 * @returns {Point}
 */
Point.prototype.add = Point.prototype.mixedAdd = function (other) {
  return beside(this, withY(this, 'add').open().add(readOther(this, other).open()));
};

/** @returns {Point} */
Point.prototype.neg = function () {
  return beside(this, withY(this, 'neg').open().negate());
};

/** @returns {Point} */
Point.prototype.dbl = function () {
  return beside(this, this._state.open().double());
};

/**
 * @param {number} count
 * @returns {Point} 2^count * this
 */
Point.prototype.dblp = function (count) {
  for (var element = this._state.open(), i = 0; i < count; i++) element = element.double();
  return beside(this, element);
};

/** @returns {Point} */
Point.prototype.trpl = function () {
  var element = this._state.open();
  return beside(this, element.double().add(element));
};

/**
 * @param {unknown} other
 * @returns {boolean}
 */
Point.prototype.eq = function (other) {
  return this._state.equals(readOther(this, other));
};

/**
 * @param {unknown} r
 * @returns {boolean} Whether x is r plus a multiple of n.
 */
Point.prototype.eqXToP = function (r) {
  var state = this._state;
  if (!state.hasCoordinates()) return false;
  var excess = new BN(state.affine()[0]).isub(integers.toBN(r, 'x'));
  return !excess.isNeg() && excess.umod(state.curve._scalars.order).isZero();
};

/** @returns {boolean} */
Point.prototype.validate = function () {
  return !!this._state.tryElement();
};

/** @returns {boolean} */
Point.prototype.isInfinity = function () {
  return this._state.isZero();
};

/** @returns {BN} */
Point.prototype.getX = function () {
  return new BN(this._state.affine()[0]);
};

/** @returns {BN} */
Point.prototype.getY = function () {
  return new BN(withY(this, 'getY').affine()[1]);
};

/**
 * @param {unknown} [encoding]
 * @param {unknown} [compact]
 * @returns {string | number[]}
 */
Point.prototype.encode = function (encoding, compact) {
  return this._state.encode(encoding, compact);
};

/**
 * @param {unknown} [compact]
 * @returns {string | number[]} Always an array.
 */
Point.prototype._encode = function (compact) {
  return this._state.encode(null, compact);
};

/**
 * @param {unknown} [encoding]
 * @returns {string | number[]}
 */
Point.prototype.encodeCompressed = function (encoding) {
  return this._state.encode(encoding, true);
};

/** @returns {(string | null)[]} */
Point.prototype.toJSON = function () {
  return this._state.toJSON();
};

/** @returns {string} */
Point.prototype.inspect = function () {
  return this._state.describe();
};

/** @returns {Point} The point itself: the generator already has its table, and coordinates are always affine. */
Point.prototype.precompute = function () {
  return this;
};
Point.prototype.normalize = Point.prototype.toJ = Point.prototype.toP = Point.prototype.precompute;

/**
 * x and y are in the curve's reduction context. Assigning one moves the point, which is then checked again.
 * @param {number} index
 * @returns {PropertyDescriptor & ThisType<Point>}
 */
function coordinate(index) {
  return {
    enumerable: true,
    get: function () {
      var state = this._state;
      var bytes = state.hasCoordinates() ? state.affine()[index] : null;
      return bytes && new BN(bytes).toRed(state.curve._form.red);
    },
    set: function (value) {
      var state = index ? withY(this, 'y') : this._state;
      var coordinates = state.affine().slice();
      coordinates[index] = read.coordinate(state.curve, value, 'xy'.charAt(index));
      this._state = new State(state.curve, null, coordinates);
    }
  };
}

Object.defineProperties(Point.prototype, {
  x: coordinate(0),
  y: coordinate(1),
  z: /** @type {PropertyDescriptor & ThisType<Point>} */ ({
    get: function () {
      return new BN(+this._state.hasCoordinates()).toRed(this._state.curve._form.red);
    },
    set: function (z) {
      var xy = this._state.affine();
      this._state = read.projective(this._state.curve, xy[0], xy[1] || 0, z);
    }
  }),
  inf: { get: Point.prototype.isInfinity }
});

errors.refuse(Point.prototype, 'point', ['diffAdd']);

exports.Point = Point;
exports.kinds = kinds;
exports.wrap = wrap;
