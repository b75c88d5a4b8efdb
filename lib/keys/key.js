'use strict';

// Every key that is read or written passes through check(), so none is invalid or has halves that disagree.

var support = require('../support/bytes');
var error = require('../support/errors').error;

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('./curves').Curve} Curve */

/**
 * @typedef {object} Key
 * @property {import('./curves').CurveName} curve
 * @property {Bytes} publicKey Uncompressed, on a Weierstrass curve.
 * @property {Bytes} [secretKey]
 */

/** @typedef {{curve: string, publicKey?: Bytes, secretKey?: Bytes}} Halves At least one of the two. */
/** @typedef {string | Bytes | Halves | {kty?: string, keys?: unknown[]} | Record<string, unknown>} KeyInput */

/**
 * @param {Curve} curve
 * @param {Bytes} bytes On a Weierstrass curve: compressed, uncompressed, hybrid (X9.62), or x and y alone.
 * @returns {Bytes} A valid public key, uncompressed.
 */
function checkPublic(curve, bytes) {
  var size = curve.size, length = support.check(bytes, 'publicKey', curve.weierstrass ? undefined : size).length;
  if (!curve.weierstrass) {
    // Any 32 bytes are an X25519 key.
    if (curve.name === 'ed25519') curve.load().Point.fromBytes(bytes);
    return support.slice(bytes, 0, size);
  }
  if (length !== size + 1 && length !== 2 * size && length !== 2 * size + 1) {
    throw error('ERR_LENGTH', 'a ' + curve.name + ' public key must be ' + (size + 1) + ', ' + 2 * size + ' or ' +
      (2 * size + 1) + ' bytes, not ' + length);
  }
  var hybrid = length > 2 * size && bytes[0] === 6 + (bytes[length - 1] & 1);
  var bare = hybrid || length === 2 * size;
  var encoded = bare ? support.join([[4], support.slice(bytes, length - 2 * size, length)]) : bytes;
  return curve.load().Point.fromBytes(encoded).toBytes(false);
}

/**
 * @param {Curve} curve
 * @param {Bytes | undefined} secretKey
 * @param {Bytes[]} publicKeys Each copy of the public half that came with it. Exactly one, without a secret key.
 * @returns {Key} With bytes of its own.
 */
exports.check = function (curve, secretKey, publicKeys) {
  if (secretKey === undefined) return { curve: curve.name, publicKey: checkPublic(curve, publicKeys[0]) };
  var publicKey = curve.weierstrass ? curve.load().getPublicKey(secretKey, false) :
    curve.load().getPublicKey(secretKey);
  publicKeys.forEach(function (given) {
    if (!support.equal(checkPublic(curve, given), publicKey)) {
      throw error('ERR_FORMAT', 'the public half of this key does not match its secret half: the key is damaged');
    }
  });
  // Of NaCl's 64-byte Ed25519 secret, this keeps the seed.
  return { curve: curve.name, publicKey: publicKey, secretKey: support.slice(secretKey, 0, curve.size) };
};
