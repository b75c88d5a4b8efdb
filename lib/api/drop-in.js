'use strict';

// What the drop-in for elliptic needs beyond the public API, so that it repeats no scheme.
// This is not public: it may change in any release, together with compat/elliptic. Its arguments are not checked.

var boundaryOf = require('./boundary-of').boundaryOf;
var core = require('../scheme/ecdsa/core');
var createCurveApi = require('./weierstrass').createCurveApi;
var createDrbg = require('../hash/drbg').createDrbg;
var createGroup = require('../curve/weierstrass/group').createGroup;
var createKernels = require('../field/generic').createKernels;
var createSqrtVartime = require('../field/root').createSqrtVartime;
var hashes = require('../hash/registry');
var nonces = require('../scheme/ecdsa/nonces');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../../types/shared/group').Scalar} Scalar */

var RARE_CURVES = {
  p192: require('../curve/weierstrass/parameters/p192'),
  p224: require('../curve/weierstrass/parameters/p224'),
  p521: require('../curve/weierstrass/parameters/p521')
};

/**
 * @param {hashes.HashName} hashName
 * @param {Bytes} seed
 * @returns {{generate: (length: number) => Bytes}} HMAC-DRBG.
 */
exports.createDrbg = function (hashName, seed) {
  return createDrbg(hashes.get(hashName), seed);
};

/**
 * Starts one ECDSA signature, on any group, whose nonce the caller chooses.
 * @param {Scalar} secret
 * @param {Bytes} digest
 */
exports.beginSigning = function (secret, digest) {
  var boundary = boundaryOf(secret, 'secret');
  var curve = boundary.curve();
  var handles = boundary.scalars;
  var d = handles.open(secret, 'secret');
  var e = core.digestToScalar(curve, digest);
  return {
    /** @type {(hashName: hashes.HashName, extra: Bytes) => () => Scalar | null} Yields RFC 6979's nonces in turn. */
    nonces: function (hashName, extra) {
      var next = nonces.createNonces(curve, hashes.get(hashName), d, e, extra);
      return function () {
        var k = next();
        return k && handles.wrap(k);
      };
    },

    /** @type {(k: Scalar) => {r: Scalar, s: Scalar, recovery: number, hasHighS: boolean} | null} */
    signWithNonce: function (k) {
      var signature = core.signWithNonce(curve, d, e, handles.open(k, 'k'));
      if (!signature) return null;
      return {
        r: handles.wrap(signature.r),
        s: handles.wrap(signature.s),
        recovery: signature.recovery,
        hasHighS: !!core.hasHighS(curve, signature)
      };
    }
  };
};

/**
 * Verifies an ECDSA signature on any group, ed25519 included.
 * @param {import('../../types/shared/group').Point} key In the subgroup of order n.
 * @param {Bytes} digest
 * @param {Scalar} r Not zero.
 * @param {Scalar} s Not zero.
 * @returns {boolean}
 */
exports.verify = function (key, digest, r, s) {
  var boundary = boundaryOf(key, 'key');
  var curve = boundary.curve();
  var signature = { r: boundary.scalars.open(r, 'r'), s: boundary.scalars.open(s, 's'), recovery: -1 };
  var point = boundary.points.open(key, 'key');
  return core.verify(curve, signature, core.digestToScalar(curve, digest), { point: point, table: null });
};

/**
 * Expands an Ed25519 key as elliptic does, from a secret of any length. The caller changes none of the results, and
 * signs only messages that it alone holds.
 * @param {unknown} ed25519 That curve's module.
 * @param {Bytes} secret
 * @returns {{clamped: Bytes, prefix: Bytes, publicKey: Bytes, sign: (message: Bytes) => Bytes}}
 */
exports.expandEd25519 = function (ed25519, secret) {
  // A program that signs only on other curves does not load this.
  var eddsa = require('../scheme/eddsa');
  var curve = /** @type {import('../scheme/eddsa').Curve} */ (boundaryOf(ed25519, 'curve').curve());
  var key = eddsa.expandSeed(curve, secret, []);
  return {
    clamped: key.clamped,
    prefix: key.prefix,
    publicKey: eddsa.publicKeyOf(curve, key),
    sign: function (message) {
      return eddsa.sign(curve, key, message);
    }
  };
};

/**
 * Makes a copy of a built-in curve on the loops that defineCurve uses, so that a bundle need not hold its kernels.
 * @param {'p192' | 'p224' | 'p521'} name
 * @returns {ReturnType<typeof createCurveApi>}
 */
exports.withoutKernels = function (name) {
  var parameters = RARE_CURVES[name];
  return createCurveApi(parameters, function () {
    return createGroup(parameters, createKernels(parameters.p), createSqrtVartime);
  });
};
