'use strict';

// All of tweetnacl's `lowlevel`, in an object of its own. Replacing one of its members changes no other. Each crypto_
// function copies its inputs before it writes any output, so its arguments may overlap.

var SIZES = {
  crypto_secretbox_KEYBYTES: 32,
  crypto_secretbox_NONCEBYTES: 24,
  crypto_secretbox_ZEROBYTES: 32,
  crypto_secretbox_BOXZEROBYTES: 16,
  crypto_scalarmult_BYTES: 32,
  crypto_scalarmult_SCALARBYTES: 32,
  crypto_box_PUBLICKEYBYTES: 32,
  crypto_box_SECRETKEYBYTES: 32,
  crypto_box_BEFORENMBYTES: 32,
  crypto_box_NONCEBYTES: 24,
  crypto_box_ZEROBYTES: 32,
  crypto_box_BOXZEROBYTES: 16,
  crypto_sign_BYTES: 64,
  crypto_sign_PUBLICKEYBYTES: 32,
  crypto_sign_SECRETKEYBYTES: 64,
  crypto_sign_SEEDBYTES: 32,
  crypto_hash_BYTES: 64
};

/** @type {Record<string, unknown>[]} */
var parts = [require('./symmetric'), require('./public-key'), SIZES, require('./field'), require('./points')];

/** @type {Record<string, unknown>} */
var lowlevel = {};
parts.forEach(function (part) {
  Object.keys(part).forEach(function (name) {
    lowlevel[name] = part[name];
  });
});

module.exports = lowlevel;
