'use strict';

var checks = require('./checks');
var ecc28 = require('ecc28/lib/api/nacl');

/** @type {(text: Uint8Array, nonce: Uint8Array, key: Uint8Array) => void} */
function check(text, nonce, key) {
  checks.types(text, nonce, key);
  checks.size(key, 32, 'key');
  checks.size(nonce, 24, 'nonce');
}

/**
 * @param {Uint8Array} message
 * @param {Uint8Array} nonce
 * @param {Uint8Array} key
 * @returns {Uint8Array} The tag, then the ciphertext.
 */
function secretbox(message, nonce, key) {
  check(message, nonce, key);
  return /** @type {Uint8Array} */ (ecc28.seal(key, nonce, message));
}

/** @type {(sealed: Uint8Array, nonce: Uint8Array, key: Uint8Array) => Uint8Array | null} */
secretbox.open = function (sealed, nonce, key) {
  check(sealed, nonce, key);
  return /** @type {Uint8Array | null} */ (ecc28.open(key, nonce, sealed));
};

secretbox.keyLength = 32;
secretbox.nonceLength = 24;
secretbox.overheadLength = 16;

exports.secretbox = secretbox;
