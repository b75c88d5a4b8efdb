'use strict';

// Whether a public point of Ed25519 is in the prime-order group, by two powers in the field. Multiplying it by the
// order takes five times as long, and a shuffle has five points for each ballot.
//
// The curve is cyclic of order 8 n, so the group is that of the multiples of 8. Take the point (u, v) on the Montgomery
// curve v^2 = u^3 + A u^2 + u, where u = (1 + y) / (1 - y) and v = c u / x with c^2 = -(A + 2).
//
// 1. It is a multiple of 2 exactly when u is a square w^2. It is then the image of Q = (X, 2 w X), with
//    X = A + 2 u - 2 v / w, under the isogeny of degree 2 from Y^2 = X (X - A - 2) (X - A + 2).
// 2. That curve's points of even order form Z2 x Z4, and the isogeny's kernel is (0, 0). So the image is a multiple of
//    8 exactly when Q is in the kernel of a character of order 4 that is 1 at (0, 0).
// 3. The Tate pairing with a point S of order 4 is such a character, where 2 S = (A + 2, 0) and the tangent at S has
//    the slope k = 2 + sqrt(A + 2). It is f^((p - 1) / 4), for f = (Y - k (X - A - 2))^2 / (X - A - 2).
//
// With N = x X, D = x (X - A - 2) and L = 2 w N - k D, f is L^2 / (x D), which is L^2 (x D)^3 over a fourth power.
// That is zero only for points of small order. Of those, the identity alone is in the group.

var digits = require('../../field/digits');
var field25519 = require('../../curve/25519/field25519');
var lazy = require('../../support/objects').lazy;
var power = require('../../field/power').power;

/** @typedef {import('../../curve/points').Point} Point */

var constants = lazy(function () {
  var field = field25519.get().field;
  return {
    a: field.fromHex('076d06'),
    aPlusTwo: field.fromHex('076d08'),
    c: field.fromHex('0f26edf460a006bbd27b08dc03fc4f7ec5a1d3d14b7d1a82cc6e04aaff457e06'),
    slope: field.fromHex('141b0b6806563d503de05885280b59109ca5ee38d7b56c9c165db7106377bbda'),
    // p is 1 modulo 4, so these are the bits of (p - 1) / 4.
    quarter: digits.toBits(field.modulus, field.bits).slice(2)
  };
});

/**
 * @param {Point} point Affine, and not the identity.
 * @returns {boolean}
 */
exports.isMultipleOfEightVartime = function (point) {
  var shared = field25519.get(),
    field = shared.field,
    known = constants();
  var product = shared.expressions.product,
    combination = shared.expressions.combination;
  var half = shared.sqrtRatio(combination(field.one, 1, point.y, 1), combination(field.one, 1, point.y, -1));
  if (!half.isSquare) return false;
  var w = half.root,
    x = point.x;
  var n = combination(product(combination(known.a, 1, product(w, w), 2), x), 1, product(known.c, w), -2); // [3]
  var d = combination(n, 1, product(known.aPlusTwo, x), -1); // [4]
  var l = combination(product(w, n), 2, product(known.slope, d), -1); // [3]
  var xd = product(x, d),
    lxd = product(l, xd);
  return field.equals(power(field, product(product(lxd, lxd), xd), known.quarter), field.one) === 1;
};
