'use strict';

// Ed25519, by RFC 8032, section 5.1. docs/signatures.md says what each mode of verification accepts.

var batch = require('./batch');
var bytesOf = require('../support/bytes');
var clamp = require('./clamp').clamp;
var error = require('../support/errors').error;
var halfSize = require('../curve/25519/half-size');
var sha512 = require('../hash/registry').get('sha512');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../curve/points').Point} Point */
/** @typedef {import('../curve/scalars').Scalar} Scalar */
/** @typedef {import('./curve').Curve<import('../curve/25519/edwards25519').EdwardsGroup>} Curve */

/**
 * @typedef {object} ExpandedKey
 * @property {Bytes} given
 * @property {Bytes} clamped
 * @property {Scalar} scalar
 * @property {Bytes} prefix
 * @property {Point} point
 * @property {Bytes | null} publicKey The point's encoding, once publicKeyOf has checked it.
 */

/**
 * @param {Curve} curve
 * @param {Bytes} head
 * @param {Bytes} message It may be long, so it is not copied.
 * @returns {Scalar} Their hash, read little-endian.
 */
function hashToScalar(curve, head, message) {
  return curve.scalars.reduce(bytesOf.reverse(sha512.create().update(head).update(message).digest()));
}

/**
 * Hashes the seed into the secret scalar, its point and the nonce's prefix: RFC 8032, section 5.1.5, steps 1 to 3.
 * @param {Curve} curve
 * @param {Bytes} seed
 * @param {Bytes} given The key as the caller has it. If it has 64 bytes, the last 32 claim to be the public key.
 * @returns {ExpandedKey}
 */
function expandSeed(curve, seed, given) {
  var digest = sha512(seed);
  var clamped = clamp(digest);
  var scalar = curve.scalars.reduce(bytesOf.reverse(clamped));
  return {
    given: given,
    clamped: clamped,
    scalar: scalar,
    prefix: bytesOf.slice(digest, 32, 64),
    point: curve.baseTable().multiply(scalar),
    publicKey: null
  };
}

/**
 * @param {Curve} curve
 * @param {Bytes} secretKey The seed, or NaCl's seed and public key.
 * @returns {ExpandedKey}
 */
function expand(curve, secretKey) {
  return expandSeed(curve, bytesOf.slice(secretKey, 0, 32), secretKey);
}

/**
 * Encodes the public key: RFC 8032, section 5.1.5, step 4. Signing under a public half that does not belong to the seed
 * would give the key away.
 * @param {Curve} curve
 * @param {ExpandedKey} key
 * @returns {Bytes} The key keeps these bytes, so whoever goes on to sign with it must not hand them out.
 */
function publicKeyOf(curve, key) {
  if (key.publicKey) return key.publicKey;
  var publicKey = curve.points.encode(key.point);
  if (key.given.length === 64 && !bytesOf.equal(publicKey, bytesOf.slice(key.given, 32, 64))) {
    throw error('ERR_POINT', 'the last 32 bytes of secretKey are not the public key of its first 32');
  }
  key.publicKey = publicKey;
  return publicKey;
}

/**
 * Signs as in RFC 8032, section 5.1.6.
 * @param {Curve} curve
 * @param {ExpandedKey} key
 * @param {Bytes} message It is hashed twice, so it must be a private copy.
 * @returns {Bytes}
 */
function sign(curve, key, message) {
  var scalars = curve.scalars;
  var r = hashToScalar(curve, key.prefix, message);
  var nonce = curve.baseTable().multiply(r);
  // R and A share an inversion.
  curve.group.normalize([nonce, key.point]);
  var nonceBytes = curve.points.encode(nonce);
  var k = hashToScalar(curve, bytesOf.join([nonceBytes, publicKeyOf(curve, key)]), message);
  return bytesOf.join([nonceBytes, scalars.encode(scalars.add(r, scalars.multiply(k, key.scalar)))]);
}

/**
 * @param {Curve} curve
 * @param {Point} p
 * @returns {boolean} True if 8 p is the identity.
 */
function hasSmallOrder(curve, p) {
  return !!curve.points.isZero(curve.points.double(p, 3));
}

/**
 * Decodes the signature and the key, and hashes them with the message: RFC 8032, section 5.1.7, steps 1 and 2. The hash
 * takes R and A as they were sent.
 * @param {Curve} curve
 * @param {batch.Signed} signed
 * @param {boolean} zip215
 * @returns {batch.Claim | null}
 */
function readClaim(curve, signed, zip215) {
  var nonceBytes = bytesOf.slice(signed.signature, 0, 32);
  var nonce = curve.group.tryDecode(nonceBytes, zip215);
  var s = curve.scalars.decode(bytesOf.slice(signed.signature, 32, 64));
  var key = signed.table ? signed.table.base : curve.group.tryDecode(signed.publicKey, zip215);
  // Anyone can sign for a key of small order.
  if (!s || !nonce || !key || (!zip215 && hasSmallOrder(curve, key))) return null;
  var e = hashToScalar(curve, bytesOf.join([nonceBytes, signed.publicKey]), signed.message);
  return { s: s, nonce: nonce, e: e, key: { point: key, table: signed.table } };
}

/**
 * Checks the equation with the cofactor, 8 s G = 8 R + 8 e A: RFC 8032, section 5.1.7, step 3.
 * @param {Curve} curve
 * @param {batch.Signed} signed
 * @param {boolean} zip215
 * @returns {boolean}
 */
function verify(curve, signed, zip215) {
  var claim = readClaim(curve, signed, zip215);
  if (!claim) return false;
  if (!claim.key.table) {
    return hasSmallOrder(curve, halfSize.multipleOfErrorVartime(claim.s, claim.nonce, claim.e, claim.key.point));
  }
  // n - e in place of -e changes only the part of small order, which the factor 8 clears.
  var nonce = curve.sumWithKeyVartime(claim.s, curve.scalars.negate(claim.e), claim.key);
  return hasSmallOrder(curve, curve.points.subtract(nonce, claim.nonce));
}

/**
 * @param {Curve} curve
 * @param {batch.Signed[]} all
 * @param {boolean} zip215
 * @returns {boolean}
 */
function verifyBatch(curve, all, zip215) {
  for (var i = 0, claims = []; i < all.length; i++) {
    var claim = readClaim(curve, all[i], zip215);
    if (!claim) return false;
    claims.push(claim);
  }
  return hasSmallOrder(curve, batch.weightedSumVartime(curve, claims));
}

exports.expandSeed = expandSeed;
exports.expand = expand;
exports.publicKeyOf = publicKeyOf;
exports.sign = sign;
exports.hasSmallOrder = hasSmallOrder;
exports.readClaim = readClaim;
exports.verify = verify;
exports.verifyBatch = verifyBatch;
