'use strict';

// Reads a point in each of the forms that elliptic takes.

var BN = require('bn.js');
var bytesOf = require('../support/bytes');
var error = require('../support/errors').error;
var unsupported = require('../support/errors').unsupported;
var integers = require('../support/integers');
var State = require('./state');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('./curve')} Curve */

/**
 * @param {Curve} curve
 * @param {unknown} value
 * @param {string} name
 * @returns {Bytes} As wide as p.
 */
function coordinate(curve, value, name) {
  var bytes = bytesOf.fit(integers.read(value, name, curve._width), curve._width);
  if (!bytes) throw error('ERR_POINT', 'invalid point: ' + name + ' is too long for ' + curve._name);
  return bytes;
}

/**
 * @param {Curve} curve
 * @param {unknown} x Null, with y, for the point at infinity.
 * @param {unknown} y It is not read on curve25519.
 * @returns {State}
 */
function affine(curve, x, y) {
  if (x === null && y === null) return new State(curve, curve._form.group.Point.ZERO);
  var coordinates = [coordinate(curve, x, 'x')];
  if (curve._form.type !== 'mont') coordinates.push(coordinate(curve, y, 'y'));
  return new State(curve, null, coordinates);
}

/**
 * @param {Curve} curve
 * @param {unknown} x
 * @param {unknown} y
 * @param {unknown} z The point is (x / z^2, y / z^3) on a short curve, and (x / z, y / z) on the others.
 * @returns {State}
 */
function projective(curve, x, y, z) {
  if (z === undefined || z === null) return affine(curve, x, y);
  var form = curve._form;
  /** @type {(value: unknown, name: string) => ReturnType<BN['toRed']>} */
  var toRed = function (value, name) {
    var number = new BN(coordinate(curve, value, name));
    if (number.gte(form.p)) throw error('ERR_POINT', 'invalid point: ' + name + ' must be below p');
    return number.toRed(form.red);
  };
  var denominator = toRed(z, 'z');
  if (denominator.eqn(1)) return affine(curve, x, y);
  if (denominator.isZero() && form.type === 'edwards') throw error('ERR_POINT', 'invalid point: z must not be 0');
  if (denominator.isZero()) return affine(curve, null, null);
  var inverse = denominator.redInvm(),
    isShort = form.type === 'short';
  var forX = isShort ? inverse.redSqr() : inverse;
  return affine(curve, toRed(x, 'x').redMul(forX), toRed(y, 'y').redMul(isShort ? forX.redMul(inverse) : inverse));
}

/**
 * @param {Curve} curve
 * @param {import('./types').Element | null} element
 * @returns {State}
 */
function lifted(curve, element) {
  if (!element) throw error('ERR_POINT', 'invalid point: none on ' + curve._name + ' has this coordinate');
  return new State(curve, element);
}

/**
 * Decodes a point as in SEC 1, section 2.3.4, or in the hybrid form of X9.62. On curve25519 the encoding is x alone.
 * @param {Curve} curve
 * @param {unknown} value Bytes or hex.
 * @returns {State}
 */
function encoded(curve, value) {
  var bytes = bytesOf.read(value, 'point'),
    width = curve._width,
    length = bytes.length,
    tag = bytes[0];
  if (curve._form.type === 'mont') return affine(curve, bytes, 0);
  if (length !== 1 + width && length !== 1 + 2 * width) {
    var lengths = 1 + width + ' or ' + (1 + 2 * width) + ' bytes, not ' + length;
    var fix = length === 2 * width ? ': put the missing byte 04 before x and y' : '';
    throw error('ERR_LENGTH', 'Unknown point format: it must be ' + lengths + fix);
  }
  var x = bytesOf.toArray(bytes, 1, 1 + width),
    y = bytesOf.toArray(bytes, 1 + width);
  if (!y.length && (tag === 2 || tag === 3)) return lifted(curve, curve._form.liftX(x, tag & 1));
  if (y.length && (tag === 4 || tag === 6 + (y[width - 1] & 1))) return new State(curve, null, [x, y]);
  throw error('ERR_POINT', 'Unknown point format: the first byte does not fit the rest');
}

/**
 * @param {unknown} value
 * @returns {State | null} Null unless the value is one of our points.
 */
function stateOf(value) {
  var state = Object(value)._state;
  return state instanceof State ? state : null;
}

/**
 * @param {Curve} curve
 * @param {unknown} value A point, ours or elliptic's; an object with x and y; or an encoding.
 * @param {string} name
 * @returns {State}
 */
function point(curve, value, name) {
  var state = stateOf(value);
  if (state) {
    if (state.curve !== curve) throw error('ERR_TYPE', name + ' is on ' + state.curve._name + ', not ' + curve._name);
    return state;
  }
  if (typeof value === 'string' || bytesOf.isList(value)) return encoded(curve, value);
  /** @type {{x?: unknown, y?: unknown, getX?: Function, getY: Function, isInfinity: Function}} */
  var given = Object(value);
  var hasY = curve._form.type !== 'mont';
  if (typeof given.getX === 'function') {
    return given.isInfinity() ? affine(curve, null, null) : affine(curve, given.getX(), hasY && given.getY());
  }
  if (given.x !== undefined && (!hasY || given.y !== undefined)) return affine(curve, given.x, hasY && given.y);
  throw error('ERR_TYPE', name + ' must be a point, its encoding, or an object with both x and y');
}

/**
 * Every multiplication uses the curve's own generator, so a context that has been given another must not go on.
 * @param {{curve: Curve, g: unknown}} context
 * @returns {Curve}
 */
exports.curveOf = function (context) {
  var curve = context.curve,
    base = curve._form.group.Point.BASE,
    g = point(curve, context.g, 'g');
  if (g.element === base || g.equals(new State(curve, base))) return curve;
  throw unsupported("another generator than the curve's: define a curve with that g");
};

exports.coordinate = coordinate;
exports.affine = affine;
exports.projective = projective;
exports.lifted = lifted;
exports.encoded = encoded;
exports.stateOf = stateOf;
exports.point = point;
