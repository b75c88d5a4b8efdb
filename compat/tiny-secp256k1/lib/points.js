'use strict';

// Points with their tag. A tweak counts as a secret: BIP 32's comes from a chain code, and ECDH passes a private key.

var secp256k1 = require('ecc28/lib/secp256k1');
var bytes = require('./bytes');
var check = require('./check');
var encoding = require('./encoding');

/** @typedef {typeof import('../index')} Api */

var Point = secp256k1.Point;
var Scalar = secp256k1.Scalar;

/**
 * @param {unknown} compressed The caller's choice, by its truth.
 * @param {Uint8Array} point Its length decides if the caller does not.
 * @returns {boolean}
 */
function wantsCompressed(compressed, point) {
  return compressed === undefined ? point.length === 33 : !!compressed;
}

/** @type {Api['__initializeContext']} */
exports.buildBaseTable = function () {
  Point.BASE.multiply(Scalar.from(1));
};

/** @type {Api['isPoint']} */
exports.isPoint = function (point) {
  return (bytes.isBytes(point, 33) || bytes.isBytes(point, 65)) && encoding.decode(point) !== null;
};

/** @type {Api['isPointCompressed']} */
exports.isPointCompressed = function (point) {
  return bytes.isBytes(point, 33) && encoding.decode(point) !== null;
};

/** @type {Api['pointFromScalar']} */
exports.pointFromScalar = function (key, compressed) {
  check.key(key);
  return secp256k1.getPublicKey(key, compressed === undefined || !!compressed);
};

/** @type {Api['pointCompress']} */
exports.pointCompress = function (point, compressed) {
  check.pointLength(point);
  return encoding.read(point).toBytes(wantsCompressed(compressed, point));
};

/** @type {Api['pointAdd']} */
exports.pointAdd = function (a, b, compressed) {
  check.pointLength(a);
  check.pointLength(b);
  return encoding.write(encoding.read(a).add(encoding.read(b)), wantsCompressed(compressed, a));
};

/** @type {Api['pointAddScalar']} */
exports.pointAddScalar = function (point, tweak, compressed) {
  check.pointLength(point);
  check.tweak(tweak);
  var sum = encoding.read(point).add(Point.BASE.multiply(Scalar.fromBytes(tweak)));
  return encoding.write(sum, wantsCompressed(compressed, point));
};

/** @type {Api['pointMultiply']} */
exports.pointMultiply = function (point, tweak, compressed) {
  check.pointLength(point);
  check.tweak(tweak);
  var product = encoding.read(point).multiply(Scalar.fromBytes(tweak));
  return encoding.write(product, wantsCompressed(compressed, point));
};
