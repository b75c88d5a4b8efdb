'use strict';

// Short Weierstrass curves: y^2 = x^3 + a x + b.

var BN = require('bn.js');
var concat = require('ecc28/lib/utils').concat;
var coordinates = require('./coordinates');
var nullIfNoPoint = require('../support/errors').nullIfNoPoint;

/**
 * p and b follow from the generator, so they cannot disagree with ecc28's.
 * @param {import('./types').Ecdsa} group
 * @param {number | BN} a The coefficient of x.
 * @param {'k256' | 'p224' | 'p192'} [primeName] Where bn.js has a faster reduction for p.
 * @returns {import('./types').Form}
 */
exports.createForm = function (group, a, primeName) {
  var base = coordinates.of(group.Point.BASE);
  var p = new BN(base[1]).add(new BN(coordinates.of(group.Point.BASE.negate())[1])),
    red = BN.red(primeName || p);
  var x = new BN(base[0]).toRed(red),
    y = new BN(base[1]).toRed(red),
    redA = new BN(a).umod(p).toRed(red);

  return {
    type: 'short',
    group: group,
    ecdsa: group,
    p: p,
    red: red,
    constants: { a: redA, b: y.redSqr().redSub(x.redSqr().redAdd(redA).redMul(x)) },
    toCoordinates: coordinates.of,
    fromCoordinates: coordinates.toElement.bind(null, group),
    liftX: function (xBytes, parity) {
      return nullIfNoPoint(function () {
        return group.Point.fromBytes(concat([2 + parity], xBytes));
      });
    },
    isInSubgroup: function () {
      return true;
    }
  };
};
