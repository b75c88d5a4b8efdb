'use strict';

// tweetnacl's helpers for edwards25519. A point is four gf, the extended coordinates X, Y, Z and T that ecc28 uses too.
// A scalar is 32 little-endian bytes, with no clamping.

var buffers = require('../buffers');
var ecc28 = require('ecc28/lib/api/nacl');
var limbs = require('./limbs');

/** @typedef {buffers.List} List */
/** @typedef {limbs.Gf[]} Coordinates */

/** @type {(p: Coordinates) => ecc28.Point} */
function toPoint(p) {
  var toElement = limbs.toElement;
  return { x: toElement(p[0]), y: toElement(p[1]), z: toElement(p[2]), t: toElement(p[3]), isAffine: false };
}

/** @type {(out: Coordinates, p: ecc28.Point) => void} */
function writePoint(out, p) {
  [p.x, p.y, p.z, p.t].forEach(function (coordinate, i) {
    limbs.writeElement(out[i], coordinate);
  });
}

/**
 * A product's coordinates as they come are blinded, and so differ from call to call.
 * @type {(out: Coordinates, p: ecc28.Point) => void}
 */
function writeAffine(out, p) {
  ecc28.curve().group.normalize([p]);
  writePoint(out, p);
}

/** @type {(bytes: List, at: number, length: number) => ecc28.Element} These little-endian bytes, modulo the order. */
function toScalar(bytes, at, length) {
  var bigEndian = new Uint8Array(length);
  for (var i = 0; i < length; i++) bigEndian[length - 1 - i] = bytes[at + i];
  return ecc28.curve().scalars.reduce(bigEndian);
}

/** The generator's order, 2^252 + 27742317777372353535851937790883648493, as little-endian bytes. */
exports.L = new Float64Array([
  0xed, 0xd3, 0xf5, 0x5c, 0x1a, 0x63, 0x12, 0x58, 0xd6, 0x9c, 0xf7, 0xa2, 0xde, 0xf9, 0xde, 0x14, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0x10
]);

/** @type {(p: Coordinates, q: Coordinates) => void} Adds q to p. */
exports.add = function (p, q) {
  writePoint(p, ecc28.curve().points.add(toPoint(p), toPoint(q)));
};

/**
 * @param {List} out Receives the residue modulo L, as 32 little-endian bytes.
 * @param {List} x 64 signed digits in radix 256, each below 2^40 in size.
 * @returns {void}
 */
exports.modL = function (out, x) {
  var scalars = ecc28.curve().scalars,
    bytes = new Uint8Array(69);
  for (var digits = [], i = 0; i < 64; i++) digits.push(x[i]);
  // A negative value v comes in two's complement, and flipping those bits gives -v - 1.
  var mask = ecc28.digits.toBytes(bytes, digits, 256),
    isNegative = mask & 1;
  for (i = 0; i < bytes.length; i++) bytes[i] ^= mask;
  var size = scalars.add(scalars.reduce(bytes), scalars.fromNumber(isNegative));
  buffers.write(out, 0, scalars.encode(scalars.negateIf(size, isNegative)));
};

/**
 * q may have a part of small order, so the scalar cannot be reduced modulo L. Each of its halves is below L as it is.
 * @type {(out: Coordinates, q: Coordinates, scalar: List) => void}
 */
exports.scalarmult = function (out, q, scalar) {
  var points = ecc28.curve().points,
    base = toPoint(q);
  var lower = points.multiply(base, toScalar(scalar, 0, 16)),
    upper = points.multiply(base, toScalar(scalar, 16, 16));
  writeAffine(out, points.add(lower, points.double(upper, 128)));
};

/** @type {(out: Coordinates, scalar: List) => void} */
exports.scalarbase = function (out, scalar) {
  var table = ecc28.curve().baseTable();
  writeAffine(out, table.multiply(toScalar(scalar, 0, 32)));
};
