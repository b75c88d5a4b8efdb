'use strict';

// The batched proof of RFC 9497, section 2.2: one k has B = k G, and D[i] = k C[i] for every i.

var bytesOf = require('../../support/bytes');
var errors = require('../../support/errors');
var framed = require('./context').framed;
var toBytesMany = require('../../curve/internals').toBytesMany;
var utf8 = require('../../support/utf8');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('./context').Context} Context */

/**
 * @param {object[]} points
 * @returns {Bytes[]}
 */
function frameAll(points) {
  return toBytesMany(points).map(function (bytes) {
    return framed(bytes, 'element');
  });
}

/**
 * The weights of ComputeComposites.
 * @param {Context} context
 * @param {Bytes} framedB
 * @param {object[]} c
 * @param {object[]} d
 * @returns {object[]}
 */
function weights(context, framedB, c, d) {
  var seed = framed(context.hash(bytesOf.join([framedB, framed(context.tag('Seed-'), 'tag')])), 'seed');
  var encoded = frameAll(c.concat(d));
  return c.map(function (point, i) {
    return context.hashToScalar([seed, [i >> 8, i & 255], encoded[i], encoded[c.length + i], utf8.encode('Composite')]);
  });
}

/**
 * @param {Context} context
 * @param {Bytes} framedB
 * @param {object[]} points M, Z, t2 and t3.
 * @returns {any}
 */
function challenge(context, framedB, points) {
  return context.hashToScalar([framedB].concat(frameAll(points), [utf8.encode('Challenge')]));
}

/**
 * GenerateProof.
 * @param {Context} context
 * @param {any} k
 * @param {object} b
 * @param {object[]} c
 * @param {object[]} d
 * @param {unknown} rng
 * @returns {Bytes}
 */
exports.generate = function (context, k, b, c, d, rng) {
  var Point = context.curve().Point,
    framedB = frameAll([b])[0],
    r = context.randomScalar(rng);
  var m = Point.multiScalarVartime(c, weights(context, framedB, c, d));
  var e = challenge(context, framedB, [m, m.multiply(k), Point.BASE.multiply(r), m.multiply(r)]);
  return bytesOf.join([e.toBytes(), r.subtract(e.multiply(k)).toBytes()]);
};

/**
 * VerifyProof. Throws ERR_VERIFY.
 * @param {Context} context
 * @param {any} b
 * @param {object[]} c
 * @param {object[]} d
 * @param {unknown} proof
 * @returns {void}
 */
exports.verify = function (context, b, c, d, proof) {
  var curve = context.curve(),
    Point = curve.Point,
    bytes = bytesOf.check(proof, 'proof', 64);
  var scalars = errors.unless('ERR_RANGE', function () {
    return [0, 32].map(function (at) {
      return curve.Scalar.fromBytes(bytesOf.slice(bytes, at, at + 32));
    });
  });
  if (scalars) {
    var e = scalars[0],
      s = scalars[1],
      framedB = frameAll([b])[0],
      w = weights(context, framedB, c, d);
    var m = Point.multiScalarVartime(c, w),
      z = Point.multiScalarVartime(d, w);
    var t2 = Point.BASE.multiplyVartime(s).add(b.multiplyVartime(e)),
      t3 = Point.multiScalarVartime([m, z], [s, e]);
    if (challenge(context, framedB, [m, z, t2, t3]).equals(e)) return;
  }
  throw errors.error('ERR_VERIFY', 'the proof does not hold: the server did not use this key on these elements');
};
