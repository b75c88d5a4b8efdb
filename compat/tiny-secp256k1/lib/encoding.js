'use strict';

// Between ecc28's points and the forms that libsecp256k1 reads and writes. A point that is decoded is public.

var secp256k1 = require('ecc28/lib/secp256k1');
var utils = require('ecc28/lib/utils');
var check = require('./check');

/** @typedef {typeof secp256k1.Point.BASE} Point */

/**
 * @template T
 * @param {() => T} action
 * @returns {T | null} Null if it throws ERR_POINT.
 */
function nullIfNoPoint(action) {
  try {
    return action();
  } catch (thrown) {
    // Safari 10 loses this catch if it inlines the function below a tail call. A regular expression stops it inlining.
    if (!/^ERR_POINT$/.test(/** @type {{code: string}} */ (thrown).code)) throw thrown;
    return null;
  }
}

/**
 * X9.62's hybrid form is the uncompressed one with the tag 6 or 7, whose last bit repeats that of y.
 * @param {Uint8Array} point
 * @returns {Uint8Array} A hybrid point with the tag 4, which ecc28 reads. Anything else as it is.
 */
function withoutHybridTag(point) {
  if (point.length !== 65 || point[0] !== (6 | (point[64] & 1))) return point;
  var uncompressed = utils.concat(point);
  uncompressed[0] = 4;
  return uncompressed;
}

/**
 * @param {Uint8Array} point 32, 33 or 65 bytes.
 * @returns {Point | null} Null unless they are a point with its tag.
 */
function decode(point) {
  if (point.length === 32) return null;
  return nullIfNoPoint(function () {
    return secp256k1.Point.fromBytes(withoutHybridTag(point));
  });
}

/**
 * @param {Uint8Array} point 32, 33 or 65 bytes.
 * @returns {Point}
 */
exports.read = function (point) {
  var decoded = decode(point);
  if (!decoded) throw check.refusal('point');
  return decoded;
};

/**
 * @param {Uint8Array} x 32 bytes.
 * @returns {Uint8Array} The compressed point that an x-only key stands for.
 */
exports.withEvenY = function (x) {
  return utils.concat([2], x);
};

/**
 * @param {Point} point
 * @param {boolean} compressed
 * @returns {Uint8Array | null} Null for the identity, which ecc28 writes as one byte.
 */
exports.write = function (point, compressed) {
  var encoded = point.toBytes(compressed);
  return encoded.length === 1 ? null : encoded;
};

exports.nullIfNoPoint = nullIfNoPoint;
exports.withoutHybridTag = withoutHybridTag;
exports.decode = decode;
