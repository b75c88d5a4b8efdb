'use strict';

// edwards25519: -x^2 + y^2 = 1 + d x^2 y^2.

var BN = require('bn.js');
var bytesOf = require('../support/bytes');
var coordinates = require('./coordinates');
var nullIfNoPoint = require('../support/errors').nullIfNoPoint;
var fromBN = require('../support/integers').fromBN;

/** @typedef {import('./types').Element} Element */
/** @typedef {import('../support/bytes').Bytes} Bytes */

var WIDTH = 32;

/**
 * @param {import('./types').Group} group ecc28's ed25519.
 * @returns {import('./types').Form & {liftY: (y: Bytes, parity: number) => Element | null}}
 */
exports.createForm = function (group) {
  var p = new BN(1).iushln(255).isubn(19),
    red = BN.red('p25519');
  /** @type {(value: Bytes | number) => ReturnType<BN['toRed']>} */
  var toRed = function (value) {
    return new BN(value).toRed(red);
  };

  /** @type {(y: Bytes, parity: number) => Element | null} */
  function liftY(y, parity) {
    if (y[0] > 127) return null;
    var bytes = bytesOf.reverse(y);
    bytes[WIDTH - 1] |= parity << 7;
    return nullIfNoPoint(function () {
      return group.Point.fromBytes(bytes);
    });
  }

  /**
   * With i^2 = -1, (x, y) is on the curve exactly when (i y, i x) is. So ecc28 finds y by decoding the other point.
   * @type {(x: Bytes, parity: number) => Element | null}
   */
  function liftX(x, parity) {
    var i = toRed(2).redPow(p.ushrn(2));
    var other = liftY(fromBN(toRed(x).redMul(i), WIDTH), 0);
    if (!other) return null;
    var y = toRed(coordinates.of(other)[0]).redMul(i);
    if (y.isOdd() !== !!parity) y = y.redNeg();
    return y.isOdd() === !!parity ? coordinates.toElement(group, [x, fromBN(y, WIDTH)]) : null;
  }

  return {
    type: 'edwards',
    group: group,
    ecdsa: null,
    p: p,
    red: red,
    constants: { a: toRed(1).redNeg(), c: toRed(1), d: toRed(121665).redMul(toRed(121666).redInvm()).redNeg() },
    toCoordinates: coordinates.of,
    fromCoordinates: coordinates.toElement.bind(null, group),
    liftX: liftX,
    liftY: liftY,
    isInSubgroup: function (element) {
      var point = /** @type {Element & {isTorsionFree: () => boolean}} */ (element);
      return point === group.Point.BASE || point.isTorsionFree();
    }
  };
};
