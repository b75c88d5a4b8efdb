'use strict';

// HMAC-DRBG (SP 800-90A, 10.1.2) for what ecc28's own signing does not cover: keys from `entropy`, and ECDSA's nonces
// on ed25519.

var hashes = require('ecc28/lib/hash');
var utils = require('ecc28/lib/utils');
var toArray = require('../support/bytes').toArray;

/** @typedef {import('../support/bytes').Bytes} Bytes */

/**
 * @param {import('../support/hashes').HashName} hashName
 * @param {Bytes} seed
 * @param {number} length
 * @returns {() => Bytes} Gives the next `length` bytes.
 */
exports.createDrbg = function (hashName, seed, length) {
  var hash = hashes[hashName], zeros = toArray(hash([])).map(function () { return 0; });
  /** @type {Bytes} */
  var key = zeros;
  /** @type {Bytes} */
  var v = zeros.map(function () { return 1; });

  /** @type {(separator: number, input: Bytes) => void} */
  function update(separator, input) {
    key = hashes.hmac(hash, key, utils.concat(v, [separator], input));
    v = hashes.hmac(hash, key, v);
  }

  update(0, seed);
  update(1, seed);
  return function () {
    /** @type {Bytes} */
    var output = [];
    while (output.length < length) {
      v = hashes.hmac(hash, key, v);
      output = utils.concat(output, v);
    }
    update(0, []);
    return toArray(output, 0, length);
  };
};
