'use strict';

var constants = require('./constants');

/** @type {number[] | undefined} */
var rounds;

/**
 * The compression function of SHA-224 and SHA-256: FIPS 180-4 section 6.2.2.
 * @param {number[]} state 8 words, updated in place.
 * @param {number[] | Int32Array} w The block in words 0 to 15. The rest of the schedule is written after it.
 * @returns {void}
 */
exports.compress = function (state, w) {
  var k = rounds || (rounds = constants.read(constants.ROUNDS, 0, 2, 64));
  var a = state[0], b = state[1], c = state[2], d = state[3], e = state[4], f = state[5], g = state[6], h = state[7];
  var i, x, y;
  for (i = 16; i < 64; i++) {
    x = w[i - 15];
    y = w[i - 2];
    w[i] = (((x >>> 7 | x << 25) ^ (x >>> 18 | x << 14) ^ x >>> 3) + w[i - 16] | 0) +
      (((y >>> 17 | y << 15) ^ (y >>> 19 | y << 13) ^ y >>> 10) + w[i - 7] | 0) | 0;
  }
  for (i = 0; i < 64; i++) {
    x = (((e >>> 6 | e << 26) ^ (e >>> 11 | e << 21) ^ (e >>> 25 | e << 7)) + (g ^ e & (f ^ g)) | 0) +
      ((k[i] + w[i] | 0) + h | 0) | 0;
    y = ((a >>> 2 | a << 30) ^ (a >>> 13 | a << 19) ^ (a >>> 22 | a << 10)) + (a & b | c & (a | b)) | 0;
    h = g; g = f; f = e; e = d + x | 0;
    d = c; c = b; b = a; a = x + y | 0;
  }
  state[0] = state[0] + a | 0; state[1] = state[1] + b | 0; state[2] = state[2] + c | 0; state[3] = state[3] + d | 0;
  state[4] = state[4] + e | 0; state[5] = state[5] + f | 0; state[6] = state[6] + g | 0; state[7] = state[7] + h | 0;
};
