'use strict';

// The mathematics of ECDSA, by SEC 1, section 4.1. Here d is the secret key, e the digest and k the nonce.

var bytesOf = require('../../support/bytes');
var error = require('../../support/errors').error;

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../../curve/points').Point} Point */
/** @typedef {import('../../curve/scalars').Scalar} Scalar */
/** @typedef {import('../curve').Curve} Curve */
/** @typedef {import('../curve').Curve<import('../../curve/weierstrass/group').WeierstrassGroup>} WeierstrassCurve */

/**
 * @typedef {object} Signature
 * @property {Scalar} r Not zero.
 * @property {Scalar} s Not zero.
 * @property {number} recovery Bit 0 is the parity of the y of k G, and bit 1 says that its x is r + n. -1 if unknown.
 */

/** A candidate nonce is in range about half the time or more, so only a broken hash uses up this many. */
var MAX_NONCES = 1000;

/**
 * Keeps the leftmost bits, as many as the order has. This is bits2int of RFC 6979, section 2.3.2.
 * @param {Curve} curve
 * @param {Bytes} bytes
 * @returns {Bytes} Big-endian, at full width, and below twice the order.
 */
function leftmostBits(curve, bytes) {
  var width = curve.scalars.width;
  var taken = Math.min(width, bytes.length);
  var shift = Math.max(0, 8 * taken - curve.group.scalarField.bits);
  var result = bytesOf.allocate(width);
  for (var i = 0, above = 0; i < taken; above = bytes[i++]) {
    result[width - taken + i] = (((above << 8) | bytes[i]) >> shift) & 255;
  }
  return result;
}

/**
 * @param {Curve} curve
 * @param {Bytes} digest Of any length.
 * @returns {Scalar} e
 */
exports.digestToScalar = function (curve, digest) {
  return curve.group.scalarField.fromInteger(leftmostBits(curve, digest));
};

/**
 * Undoes "r = x mod n". On a curve of prime order p < 2 n, so x is r or r + n. On ed25519 p < 8 n.
 * @param {Curve} curve
 * @param {Scalar} r
 * @param {number} wraps From 0 to 8.
 * @returns {Bytes | null} r + wraps * n at the field's width, if that is below p.
 */
function candidateX(curve, r, wraps) {
  var group = curve.group;
  var rBytes = group.scalarField.toBytes(r);
  var x = bytesOf.allocate(group.field.modulus.length);
  for (var i = x.length - 1, j = rBytes.length - 1, sum = 0; i >= 0 || j >= 0; i--, j--, sum >>= 8) {
    if (j >= 0) sum += rBytes[j] + wraps * group.scalarField.modulus[j];
    if (i >= 0) x[i] = sum & 255;
    else if (sum) return null;
  }
  return !sum && group.field.isCanonical(x) ? x : null;
}

/**
 * @param {Curve} curve
 * @param {Point} point Not the identity.
 * @returns {{r: Scalar, recovery: number}} Its x modulo n, and the two bits that lead back to it.
 */
function reducePoint(curve, point) {
  var group = curve.group;
  group.normalize([point]);
  var r = curve.scalars.reduce(group.field.toBytes(point.x));
  // The integer r is at most x, and so below p. It is therefore the same coordinate only if it is x itself.
  var isBelowOrder = group.field.equals(group.field.reduceBytes(group.scalarField.toBytes(r)), point.x);
  return { r: r, recovery: group.field.isOdd(point.y) | (2 - 2 * isBelowOrder) };
}

/**
 * Signs with one given nonce, as in SEC 1, section 4.1.3.
 * @param {Curve} curve
 * @param {Scalar} d
 * @param {Scalar} e
 * @param {Scalar} k Not zero.
 * @returns {Signature | null} Null if r or s is zero, which calls for another nonce.
 */
function signWithNonce(curve, d, e, k) {
  var scalars = curve.scalars;
  // R = k G, and r is its x modulo n.
  var reduced = reducePoint(curve, curve.baseTable().multiply(k));
  var r = reduced.r;
  // s = (e + r d) / k.
  var s = scalars.multiply(scalars.invert(k), scalars.add(e, scalars.multiply(r, d)));
  return scalars.isZero(r) | scalars.isZero(s) ? null : { r: r, s: s, recovery: reduced.recovery };
}

/**
 * @param {Curve} curve
 * @param {Scalar} d
 * @param {Scalar} e
 * @param {() => Scalar | null} nextNonce Gives null for a candidate that is out of range.
 * @returns {Signature}
 */
exports.sign = function (curve, d, e, nextNonce) {
  // A rejected candidate says nothing about the one that is used.
  for (var attempt = 0; attempt < MAX_NONCES; attempt++) {
    var k = nextNonce();
    var signature = k && signWithNonce(curve, d, e, k);
    if (signature) return signature;
  }
  throw error('ERR_ENGINE', 'the hash gives no usable nonce: check the function given to hash.use');
};

/**
 * @param {Curve} curve
 * @param {Signature} signature
 * @returns {number} 1 if s is above n / 2, else 0.
 */
function hasHighS(curve, signature) {
  // The order is odd, so 2 s modulo n is odd exactly when 2 s passes n.
  return curve.group.scalarField.isOdd(curve.scalars.add(signature.s, signature.s));
}

/**
 * (r, n - s) is the signature for the nonce -k, whose point has the same x and the other y. There is no branch, since
 * the result does not show which of the two was made.
 * @param {WeierstrassCurve} curve
 * @param {Signature} signature With its recovery bits.
 * @returns {Signature}
 */
exports.toLowS = function (curve, signature) {
  var flip = hasHighS(curve, signature);
  return { r: signature.r, s: curve.scalars.negateIf(signature.s, flip), recovery: signature.recovery ^ flip };
};

/**
 * Tries each x that is r modulo n against the point's own coordinates, which saves an inversion.
 * @param {Curve} curve
 * @param {Point} point Not the identity.
 * @param {Scalar} r
 * @returns {boolean} Whether its x is r modulo n.
 */
function hasXModuloOrder(curve, point, r) {
  var field = curve.group.field;
  for (var wraps = 0, bytes; (bytes = candidateX(curve, r, wraps)); wraps++) {
    var x = field.fromInteger(bytes);
    // On ed25519, the only curve with torsion, X = x Z. In Jacobian coordinates X = x Z^2.
    field.mul(x, x, point.z);
    if (!curve.group.hasTorsion) field.mul(x, x, point.z);
    if (field.equals(x, point.x)) return true;
  }
  return false;
}

/**
 * Verifies as in SEC 1, section 4.1.4. Recovery bits, if the signature has them, must be right too.
 * @param {Curve} curve
 * @param {Signature} signature
 * @param {Scalar} e
 * @param {import('../curve').PublicKey} key
 * @returns {boolean}
 */
exports.verify = function (curve, signature, e, key) {
  var scalars = curve.scalars;
  if (curve.points.isZero(key.point)) return false;
  // u1 = e / s and u2 = r / s.
  var inverse = scalars.invert(signature.s);
  var u1 = scalars.multiply(e, inverse);
  var u2 = scalars.multiply(signature.r, inverse);
  // R = u1 G + u2 Q must not be the identity, and its x must be r modulo n.
  var point = curve.sumWithKeyVartime(u1, u2, key);
  if (curve.points.isZero(point) || !hasXModuloOrder(curve, point, signature.r)) return false;
  return signature.recovery < 0 || reducePoint(curve, point).recovery === signature.recovery;
};

/**
 * Recovers the signer's public key, as in SEC 1, section 4.1.6.
 * @param {WeierstrassCurve} curve
 * @param {Signature} signature With its recovery bits.
 * @param {Scalar} e
 * @returns {Point | null} The key, if there is one.
 */
exports.recover = function (curve, signature, e) {
  var scalars = curve.scalars;
  // R is the point with this x and this parity of y.
  var x = candidateX(curve, signature.r, signature.recovery >> 1);
  var point = x && curve.group.liftXVartime(x, signature.recovery & 1);
  if (!point) return null;
  // Q = (s R - e G) / r.
  var inverse = scalars.invert(signature.r);
  var baseFactor = scalars.multiply(scalars.negate(e), inverse);
  var key = curve.sumWithBaseVartime(baseFactor, [point], [scalars.multiply(signature.s, inverse)]);
  return curve.points.isZero(key) ? null : key;
};

exports.leftmostBits = leftmostBits;
exports.signWithNonce = signWithNonce;
exports.hasHighS = hasHighS;
