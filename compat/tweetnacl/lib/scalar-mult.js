'use strict';

var checks = require('./checks');
var ecc28 = require('ecc28/lib/api/nacl');

/**
 * @param {Uint8Array} n
 * @param {Uint8Array} p
 * @returns {Uint8Array} X25519 of the two, which is zeros if p has small order.
 */
function scalarMult(n, p) {
  checks.types(n, p);
  checks.size(n, 32, 'n');
  checks.size(p, 32, 'p');
  return /** @type {Uint8Array} */ (ecc28.x25519(n, p));
}

/** @type {(n: Uint8Array) => Uint8Array} */
scalarMult.base = function (n) {
  checks.types(n);
  checks.size(n, 32, 'n');
  return /** @type {Uint8Array} */ (ecc28.x25519PublicKey(n));
};

scalarMult.scalarLength = 32;
scalarMult.groupElementLength = 32;

exports.scalarMult = scalarMult;
