'use strict';

// The generator behind randomBytes and new keys. setPRNG replaces it for this package alone, never for ecc28.

var ecc28 = require('ecc28/lib/api/nacl');

/** @typedef {(target: Uint8Array, length: number) => void} Generator It fills the start of target. */

/** @type {Generator} */
function fromEcc28(target, length) {
  // Given an array for a length, randomBytes would otherwise hand back a copy of it as random.
  if (typeof length !== 'number' || !(length >= 0)) throw new TypeError('the number of random bytes must be a number');
  var bytes = ecc28.randomBytes(Math.floor(length));
  if (!bytes) throw new Error('no PRNG');
  for (var i = 0; i < bytes.length; i++) {
    target[i] = bytes[i];
    bytes[i] = 0;
  }
}

var generator = fromEcc28;

/** @type {Generator} */
function fill(target, length) {
  generator(target, length);
}

/** @type {(length: number) => Uint8Array} */
exports.randomBytes = function (length) {
  var bytes = new Uint8Array(length);
  fill(bytes, length);
  return bytes;
};

/** @type {(replacement: Generator) => void} */
exports.setPRNG = function (replacement) {
  generator = replacement;
};

exports.fill = fill;
