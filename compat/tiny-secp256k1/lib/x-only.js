'use strict';

// BIP 340's keys, which are the x of a point with an even y, and BIP 341's tweaks of them.

var secp256k1 = require('ecc28/lib/secp256k1');
var utils = require('ecc28/lib/utils');
var bytes = require('./bytes');
var check = require('./check');
var encoding = require('./encoding');
var points = require('./points');

/** @typedef {typeof import('../index')} Api */

/** @type {Api['isXOnlyPoint']} */
function isXOnlyPoint(x) {
  return bytes.isBytes(x, 32) && encoding.decode(encoding.withEvenY(x)) !== null;
}

/** @type {Api['xOnlyPointFromScalar']} */
exports.xOnlyPointFromScalar = function (key) {
  check.key(key);
  return secp256k1.schnorr.getPublicKey(key);
};

/** @type {Api['xOnlyPointFromPoint']} */
exports.xOnlyPointFromPoint = function (point) {
  if (!points.isPoint(point)) throw check.refusal('point');
  return bytes.slice(point, 1, 33);
};

/** @type {Api['xOnlyPointAddTweak']} */
function xOnlyPointAddTweak(x, tweak) {
  check.xOnlyLength(x);
  var sum = points.pointAddScalar(encoding.withEvenY(x), tweak);
  return sum && { parity: /** @type {0 | 1} */ (sum[0] & 1), xOnlyPubkey: bytes.slice(sum, 1, 33) };
}

/** @type {Api['xOnlyPointAddTweakCheck']} */
exports.xOnlyPointAddTweakCheck = function (x, tweak, tweaked, parity) {
  check.xOnlyLength(x);
  check.xOnlyLength(tweaked);
  check.tweak(tweak);
  check.parity(parity);
  // A claimed key that is no point is an error only if a parity comes with it. Without one, it is just wrong.
  if (parity !== undefined && !isXOnlyPoint(tweaked)) throw check.refusal('point');
  var sum = xOnlyPointAddTweak(x, tweak);
  return sum !== null && utils.equal(sum.xOnlyPubkey, tweaked) && (parity === undefined || parity === sum.parity);
};

exports.isXOnlyPoint = isXOnlyPoint;
exports.xOnlyPointAddTweak = xOnlyPointAddTweak;
