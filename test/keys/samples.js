'use strict';

// Keys for tests, made from a seed so that none is kept in the repository.

var keys = require('../../lib/keys');
var seeded = require('../helpers/seeded');

var SIZES = { p28224: 29, p192: 24, p224: 28, p256: 32, p384: 48, p521: 66, secp256k1: 32, ed25519: 32, x25519: 32 };

exports.CURVES = Object.keys(SIZES);

// The secret starts with a zero byte, which a writer must keep.
exports.key = function (curve, seed) {
  return keys.parse({ curve: curve, secretKey: [0].concat(seeded(seed || 1).bytes(SIZES[curve] - 1)) });
};

exports.publicHalf = function (key) {
  return { curve: key.curve, publicKey: key.publicKey };
};
