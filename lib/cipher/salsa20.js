'use strict';

// Salsa20, by Bernstein's specification, with HSalsa20 and XSalsa20 from his "Extending the Salsa20 nonce". The state
// stays in local variables, so the quarter rounds are written out. Sums are cut to 32 bits as in chacha20.js.

var wordsOf = require('./words');

/** @typedef {import('./words').Words} Words */

/** These spell "expand 32-byte k". */
var SIGMA = wordsOf.of([0x61707865, 0x3320646e, 0x79622d32, 0x6b206574]);

/**
 * @param {Words} key 8 words.
 * @param {Words} input Its first 4 words are read: a nonce and a counter of 2 words each, or HSalsa20's input.
 * @param {Words} constant 4 words.
 * @returns {Words} The 16 words that the rounds start from.
 */
function expand(key, input, constant) {
  var state = wordsOf.allocate(16);
  for (var i = 0; i < 4; i++) {
    state[5 * i] = constant[i];
    state[1 + i] = key[i];
    state[6 + i] = input[i];
    state[11 + i] = key[4 + i];
  }
  return state;
}

/**
 * Adds the key stream to words, in place. The counter's upper word never changes, so a stream must stay
 * below 2^32 blocks.
 * @param {Words} state That of the first block. It is not changed.
 * @param {Words} words A multiple of 16 of them.
 * @returns {void}
 */
function addKeyStream(state, words) {
  var s0 = state[0],
    s1 = state[1],
    s2 = state[2],
    s3 = state[3],
    s4 = state[4],
    s5 = state[5],
    s6 = state[6],
    s7 = state[7],
    s8 = state[8],
    s9 = state[9],
    s10 = state[10],
    s11 = state[11],
    s12 = state[12],
    s13 = state[13],
    s14 = state[14],
    s15 = state[15];
  for (var at = 0, end = words.length, sum; at < end; at += 16, s8 = (s8 + 1) | 0) {
    var x0 = s0,
      x1 = s1,
      x2 = s2,
      x3 = s3,
      x4 = s4,
      x5 = s5,
      x6 = s6,
      x7 = s7,
      x8 = s8,
      x9 = s9,
      x10 = s10,
      x11 = s11,
      x12 = s12,
      x13 = s13,
      x14 = s14,
      x15 = s15;
    // prettier-ignore
    for (var round = 0; round < 20; round += 2) {
      // The four columns.
      sum = (x0 + x12) | 0; x4 ^= (sum << 7) | (sum >>> 25);
      sum = (x4 + x0) | 0; x8 ^= (sum << 9) | (sum >>> 23);
      sum = (x8 + x4) | 0; x12 ^= (sum << 13) | (sum >>> 19);
      sum = (x12 + x8) | 0; x0 ^= (sum << 18) | (sum >>> 14);

      sum = (x5 + x1) | 0; x9 ^= (sum << 7) | (sum >>> 25);
      sum = (x9 + x5) | 0; x13 ^= (sum << 9) | (sum >>> 23);
      sum = (x13 + x9) | 0; x1 ^= (sum << 13) | (sum >>> 19);
      sum = (x1 + x13) | 0; x5 ^= (sum << 18) | (sum >>> 14);

      sum = (x10 + x6) | 0; x14 ^= (sum << 7) | (sum >>> 25);
      sum = (x14 + x10) | 0; x2 ^= (sum << 9) | (sum >>> 23);
      sum = (x2 + x14) | 0; x6 ^= (sum << 13) | (sum >>> 19);
      sum = (x6 + x2) | 0; x10 ^= (sum << 18) | (sum >>> 14);

      sum = (x15 + x11) | 0; x3 ^= (sum << 7) | (sum >>> 25);
      sum = (x3 + x15) | 0; x7 ^= (sum << 9) | (sum >>> 23);
      sum = (x7 + x3) | 0; x11 ^= (sum << 13) | (sum >>> 19);
      sum = (x11 + x7) | 0; x15 ^= (sum << 18) | (sum >>> 14);

      // The four rows.
      sum = (x0 + x3) | 0; x1 ^= (sum << 7) | (sum >>> 25);
      sum = (x1 + x0) | 0; x2 ^= (sum << 9) | (sum >>> 23);
      sum = (x2 + x1) | 0; x3 ^= (sum << 13) | (sum >>> 19);
      sum = (x3 + x2) | 0; x0 ^= (sum << 18) | (sum >>> 14);

      sum = (x5 + x4) | 0; x6 ^= (sum << 7) | (sum >>> 25);
      sum = (x6 + x5) | 0; x7 ^= (sum << 9) | (sum >>> 23);
      sum = (x7 + x6) | 0; x4 ^= (sum << 13) | (sum >>> 19);
      sum = (x4 + x7) | 0; x5 ^= (sum << 18) | (sum >>> 14);

      sum = (x10 + x9) | 0; x11 ^= (sum << 7) | (sum >>> 25);
      sum = (x11 + x10) | 0; x8 ^= (sum << 9) | (sum >>> 23);
      sum = (x8 + x11) | 0; x9 ^= (sum << 13) | (sum >>> 19);
      sum = (x9 + x8) | 0; x10 ^= (sum << 18) | (sum >>> 14);

      sum = (x15 + x14) | 0; x12 ^= (sum << 7) | (sum >>> 25);
      sum = (x12 + x15) | 0; x13 ^= (sum << 9) | (sum >>> 23);
      sum = (x13 + x12) | 0; x14 ^= (sum << 13) | (sum >>> 19);
      sum = (x14 + x13) | 0; x15 ^= (sum << 18) | (sum >>> 14);
    }
    words[at] ^= x0 + s0;
    words[at + 1] ^= x1 + s1;
    words[at + 2] ^= x2 + s2;
    words[at + 3] ^= x3 + s3;
    words[at + 4] ^= x4 + s4;
    words[at + 5] ^= x5 + s5;
    words[at + 6] ^= x6 + s6;
    words[at + 7] ^= x7 + s7;
    words[at + 8] ^= x8 + s8;
    words[at + 9] ^= x9 + s9;
    words[at + 10] ^= x10 + s10;
    words[at + 11] ^= x11 + s11;
    words[at + 12] ^= x12 + s12;
    words[at + 13] ^= x13 + s13;
    words[at + 14] ^= x14 + s14;
    words[at + 15] ^= x15 + s15;
  }
}

/**
 * HSalsa20 is the rounds without the final addition of the state, so this takes that off again. Its result is the words
 * in the places of the constant and the input.
 * @param {Words} key 8 words.
 * @param {Words} input Its first 4 words are read.
 * @param {Words} constant SIGMA, in every standard use.
 * @returns {Words} 8 words.
 */
function hsalsa20(key, input, constant) {
  var block = wordsOf.allocate(16),
    result = wordsOf.allocate(8);
  addKeyStream(expand(key, input, constant), block);
  for (var i = 0; i < 4; i++) {
    result[i] = (block[5 * i] - constant[i]) | 0;
    result[4 + i] = (block[6 + i] - input[i]) | 0;
  }
  return result;
}

/**
 * @param {Words} key 8 words.
 * @param {Words} nonce 2 words for Salsa20, or 6 for XSalsa20, whose first 4 go into a new key.
 * @returns {Words} The state of the stream's block 0.
 */
exports.start = function (key, nonce) {
  var input = wordsOf.allocate(4);
  input[0] = nonce[nonce.length - 2];
  input[1] = nonce[nonce.length - 1];
  return expand(nonce.length === 6 ? hsalsa20(key, nonce, SIGMA) : key, input, SIGMA);
};

exports.SIGMA = SIGMA;
exports.addKeyStream = addKeyStream;
exports.hsalsa20 = hsalsa20;
