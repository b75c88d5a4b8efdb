'use strict';

// A curve as the ballot format sees it: how its points and scalars are written and read.

var bytes = require('../../support/bytes');
var error = require('../../support/errors').error;
var unless = require('../../support/errors').unless;
var hex = require('../../support/hex');
var decimal = require('./decimal');
var decimalToBytes = require('../../support/decimal').toBytes;
var digest = require('./digest');
var shape = require('./shape');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../../scheme/curve').Curve} Curve */
/** @typedef {import('../../curve/points').Point} Point */
/** @typedef {import('../../curve/scalars').Scalar} Scalar */
/** @typedef {import('../../comb/comb').Comb} Table */
/** @typedef {(name: unknown) => Group} FindGroup */

// This pattern matches what is wrong instead of what is right, because MuJS cannot match a long run of digits.
var NOT_DECIMAL = /^$|^0.|\D/;
var HEX = /^[0-9a-f]*$/;

/**
 * @constructor
 * @param {string} name As an election spells it.
 * @param {Curve} curve
 */
function Group(name, curve) {
  this.name = name;
  this.curve = curve;
  /** Ed25519 has little-endian bytes, which the format reverses, and points outside the group. */
  this.edwards = name === 'Ed25519';
  this.points = curve.points;
  this.scalars = curve.scalars;
  this.minusOne = curve.scalars.negate(curve.scalars.one);
  this.pointLength = curve.points.encode(curve.points.base).length;
  this.largestScalar = this.scalarText(this.minusOne);
}

/**
 * @param {Bytes} encoded
 * @returns {Bytes} The bytes, turned from the curve's order to big-endian, or back.
 */
Group.prototype.reorder = function (encoded) {
  return this.edwards ? bytes.reverse(encoded) : encoded;
};

/**
 * @param {Bytes} encoded A public point in the curve's standard encoding.
 * @returns {string}
 */
Group.prototype.encodedText = function (encoded) {
  return hex.encode(this.reorder(encoded));
};

/**
 * @param {Point[]} points
 * @returns {string[]} Their texts, at the cost of one inversion.
 */
Group.prototype.pointTexts = function (points) {
  return this.points.encodeAll(points).map(this.encodedText, this);
};

/**
 * @param {Point} point
 * @returns {string}
 */
Group.prototype.pointText = function (point) {
  return this.encodedText(this.points.encode(point));
};

/**
 * @param {Scalar} scalar Public.
 * @returns {string}
 */
Group.prototype.scalarText = function (scalar) {
  return decimal.fromBytesVartime(this.reorder(this.scalars.encode(scalar)));
};

/**
 * @param {unknown} text
 * @param {string} name
 * @returns {string} The text, if it is spelt like a point. "00" is SEC 1's identity.
 */
Group.prototype.checkPointText = function (text, name) {
  if (text === '00' && !this.edwards) return text;
  if (typeof text !== 'string' || text.length !== 2 * this.pointLength || !HEX.test(text)) {
    throw error('ERR_FORMAT', name + ' must be ' + 2 * this.pointLength + ' lower-case hex digits');
  }
  return text;
};

/**
 * @param {unknown} text
 * @param {string} name
 * @returns {string} The text, if it is the one spelling of a number below the order.
 */
Group.prototype.checkScalarText = function (text, name) {
  var largest = this.largestScalar;
  if (typeof text !== 'string' || NOT_DECIMAL.test(text)) {
    throw error('ERR_FORMAT', name + ' must be a string of decimal digits with no leading zero');
  }
  if (text.length > largest.length || (text.length === largest.length && text > largest)) {
    throw error('ERR_RANGE', name + ' must be below the group order');
  }
  return text;
};

/**
 * @param {string} text It must have passed checkScalarText.
 * @returns {Scalar}
 */
Group.prototype.parseScalar = function (text) {
  return this.scalars.reduce(decimalToBytes(text));
};

/**
 * @param {unknown} text
 * @param {string} name
 * @returns {Scalar}
 */
Group.prototype.readScalar = function (text, name) {
  return this.parseScalar(this.checkScalarText(text, name));
};

/**
 * @param {Point} point
 * @param {number} factor Public, from 0 to 2^53. It is short, so doubling and adding costs less than a table would.
 * @returns {Point}
 */
Group.prototype.multiplySmallVartime = function (point, factor) {
  var bits = factor.toString(2);
  var product = factor ? point : this.points.zero;
  for (var i = 1; i < bits.length; i++) {
    product = this.points.double(product, 1);
    if (bits.charAt(i) === '1') product = this.points.add(product, point);
  }
  return product;
};

/**
 * @param {Bytes} encoded In the curve's standard encoding.
 * @returns {Point | null} Null unless it is a point of the curve.
 */
Group.prototype.tryDecode = function (encoded) {
  var decode = this.points.decode;
  return unless(['ERR_POINT', 'ERR_LENGTH'], function () {
    return decode(encoded, 'the point');
  });
};

/**
 * @param {unknown} text
 * @param {string} name
 * @returns {Point} A point on the curve. On Ed25519 the caller must still check that it is in the prime-order group.
 */
Group.prototype.readCurvePoint = function (text, name) {
  var encoded = this.reorder(hex.decode(this.checkPointText(text, name), name));
  var point = this.tryDecode(encoded);
  if (!point) throw error('ERR_POINT', name + ' is not a point of ' + this.name);
  return point;
};

/**
 * @param {string} name
 * @returns {Error}
 */
Group.prototype.outside = function (name) {
  return error('ERR_POINT', name + ' is outside the prime-order group');
};

/**
 * @param {unknown} text
 * @param {string} name
 * @returns {Point} In the prime-order group.
 */
Group.prototype.readPoint = function (text, name) {
  var point = this.readCurvePoint(text, name);
  // An election on another curve does not load Ed25519's field.
  if (!this.edwards || this.points.isZero(point) || require('./subgroup').isMultipleOfEightVartime(point)) return point;
  throw this.outside(name);
};

/**
 * @param {unknown} text
 * @param {string} name
 * @returns {Point} In the prime-order group, and not its identity.
 */
Group.prototype.readKey = function (text, name) {
  var point = this.readPoint(text, name);
  if (this.points.isZero(point)) throw error('ERR_POINT', name + ' is the identity');
  return point;
};

/**
 * @param {string} statement ASCII.
 * @returns {Scalar} The hash H of Belenios's specification: SHA-256, read as big-endian, modulo the order.
 */
Group.prototype.challenge = function (statement) {
  return this.scalars.reduce(digest.of(statement));
};

/**
 * @param {number} count
 * @returns {Scalar[]} Secret, and none of them zero.
 */
Group.prototype.randomScalars = function (count) {
  return this.scalars.random(count);
};

/**
 * @param {Scalar} k A secret.
 * @returns {Point} k G
 */
Group.prototype.multiplyBase = function (k) {
  return this.curve.baseTable().multiply(k);
};

/**
 * @param {Record<string, () => Curve>} curves Loaders, by the name that an election uses.
 * @returns {FindGroup}
 */
function finder(curves) {
  var names = Object.keys(curves);
  /** @type {Group[]} */
  var groups = [];
  return function (name) {
    var index = names.indexOf(/** @type {string} */ (name));
    if (index < 0) {
      throw error('ERR_FORMAT', 'the group ' + shape.quote(name) + ' is not supported: use ' + names.join(', '));
    }
    if (!groups[index]) groups[index] = new Group(names[index], curves[names[index]]());
    return groups[index];
  };
}

exports.Group = Group;
exports.finder = finder;
