'use strict';

// As in tweetnacl, `box` and `sign.detached` reach the functions under them through this object. So a dependant that
// wraps or replaces one of those sees the same calls.

var checks = require('./lib/checks');
var ecc28 = require('ecc28/lib/api/nacl');
var random = require('./lib/random');

exports.lowlevel = require('./lib/lowlevel');
exports.randomBytes = random.randomBytes;
exports.secretbox = require('./lib/secretbox').secretbox;
exports.scalarMult = require('./lib/scalar-mult').scalarMult;
/** @type {import('./nacl').box} */
exports.box = require('./lib/box').createBox(exports);
/** @type {import('./nacl').sign} */
exports.sign = require('./lib/sign').createSign(exports);

/**
 * @param {Uint8Array} message
 * @returns {Uint8Array} Its SHA-512.
 */
function hash(message) {
  checks.types(message);
  return /** @type {Uint8Array} */ (ecc28.sha512(message));
}
hash.hashLength = 64;
exports.hash = hash;

/**
 * Reads every byte, wherever the first difference is.
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 * @returns {boolean} True if they are equal and not empty.
 */
exports.verify = function (a, b) {
  checks.types(a, b);
  return a.length > 0 && ecc28.equal(a, b);
};

exports.setPRNG = random.setPRNG;
