'use strict';

// Ed25519's verification as NaCl has it. It is apart from eddsa.js, which every user of Ed25519 loads.

var readClaim = require('./eddsa').readClaim;

/**
 * Checks s G = R + e A without the cofactor, as RFC 8032, section 5.1.7, step 3 allows. The key may have a part of
 * small order, so e must stay the integer below n that it is: the key is negated in its place, and half-size.js does
 * not apply.
 * @param {import('./eddsa').Curve} curve
 * @param {import('./batch').Signed} signed
 * @returns {boolean}
 */
exports.verifyVartime = function (curve, signed) {
  var claim = readClaim(curve, signed, false);
  if (!claim) return false;
  var nonce = curve.sumWithBaseVartime(claim.s, [curve.points.negate(claim.key.point)], [claim.e]);
  return !!curve.points.equals(nonce, claim.nonce);
};
