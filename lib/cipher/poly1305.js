'use strict';

// Poly1305 (RFC 8439 section 2.5) in doubles. The sum h has four signed limbs in radix 2^32, so a word of the message
// is added to a limb as it is. Modulo p = 2^130 - 5, the number 2^128 is 5/4. Clamping leaves the limbs of r below 2^28
// and the upper three divisible by 4, so a product that passes 2^128 takes the integer s = 5 r / 4 in the place of r.
//
// Every step is exact. A limb of h is below 2^35 in size when it is multiplied, and each r and s, below 5 * 2^26, is
// split into a low part below 2^14 and a high part that is a multiple of 2^14. So a column's low sum is below 2^51, and
// its high sum is a multiple of 2^14 below 5 * 2^63. Its carry is at most 10 * 2^30, or 12.5 * 2^30 from the top column
// into the first. With the column's own rest and the next word, a lower limb comes to about (2 + 12.5 + 4) * 2^30 at
// most, and the top limb, which also takes the padding bit, to about (8 + 10 + 8) * 2^30. Both are below 2^35 again.

var wordsOf = require('./words');

/** @typedef {import('./words').Words} Words */

var TWO_32 = 4294967296;
var TWO_34 = 4 * TWO_32;
/** (x + ROUND_32) - ROUND_32 is the multiple of 2^32 nearest to x. */
var ROUND_32 = 6755399441055744 * TWO_32;
var ROUND_34 = 4 * ROUND_32;
var LOW_BITS = 0x3fff;

/**
 * For each block, h = (h + block) r.
 * @param {number[]} h It is changed in place.
 * @param {Words} key
 * @param {Words} words
 * @param {number} start The first word to take.
 * @param {number} end A multiple of 4 words after start.
 * @param {number} padding What is added to the top limb of each block: 2^32, or 0 for a block that holds its own.
 * @returns {void}
 */
function absorb(h, key, words, start, end, padding) {
  var r0 = key[0] & 0x0fffffff,
    r1 = key[1] & 0x0ffffffc,
    r2 = key[2] & 0x0ffffffc,
    r3 = key[3] & 0x0ffffffc;
  var s1 = r1 + (r1 >> 2),
    s2 = r2 + (r2 >> 2),
    s3 = r3 + (r3 >> 2);
  var r0Low = r0 & LOW_BITS,
    r1Low = r1 & LOW_BITS,
    r2Low = r2 & LOW_BITS,
    r3Low = r3 & LOW_BITS,
    s1Low = s1 & LOW_BITS,
    s2Low = s2 & LOW_BITS,
    s3Low = s3 & LOW_BITS;
  var r0High = r0 - r0Low,
    r1High = r1 - r1Low,
    r2High = r2 - r2Low,
    r3High = r3 - r3Low,
    s1High = s1 - s1Low,
    s2High = s2 - s2Low,
    s3High = s3 - s3Low;
  var round32 = ROUND_32,
    round34 = ROUND_34,
    down = 1 / TWO_32,
    around = 5 / TWO_34;
  var h0 = h[0],
    h1 = h[1],
    h2 = h[2],
    h3 = h[3];
  for (var at = start; at < end; at += 4) {
    h0 += words[at] >>> 0;
    h1 += words[at + 1] >>> 0;
    h2 += words[at + 2] >>> 0;
    h3 += (words[at + 3] >>> 0) + padding;

    var low0 = h0 * r0Low + h1 * s3Low + (h2 * s2Low + h3 * s1Low),
      high0 = h0 * r0High + h1 * s3High + (h2 * s2High + h3 * s1High),
      low1 = h0 * r1Low + h1 * r0Low + (h2 * s3Low + h3 * s2Low),
      high1 = h0 * r1High + h1 * r0High + (h2 * s3High + h3 * s2High),
      low2 = h0 * r2Low + h1 * r1Low + (h2 * r0Low + h3 * s3Low),
      high2 = h0 * r2High + h1 * r1High + (h2 * r0High + h3 * s3High),
      low3 = h0 * r3Low + h1 * r2Low + (h2 * r1Low + h3 * r0Low),
      high3 = h0 * r3High + h1 * r2High + (h2 * r1High + h3 * r0High);

    // high + low may be off by 2^13. It only chooses the carry, which is then taken away exactly.
    var carry0 = high0 + low0 + round32 - round32,
      carry1 = high1 + low1 + round32 - round32,
      carry2 = high2 + low2 + round32 - round32,
      carry3 = high3 + low3 + round34 - round34;
    h0 = high0 - carry0 + low0 + carry3 * around;
    h1 = high1 - carry1 + low1 + carry0 * down;
    h2 = high2 - carry2 + low2 + carry1 * down;
    h3 = high3 - carry3 + low3 + carry2 * down;
  }
  h[0] = h0;
  h[1] = h1;
  h[2] = h2;
  h[3] = h3;
}

/**
 * @param {number[]} h
 * @param {number} addend
 * @returns {number} (h + addend) / 2^130, rounded down.
 */
function overflowOf(h, addend) {
  for (var i = 0, carry = addend; i < 3; i++) carry = Math.floor((h[i] + carry) / TWO_32);
  return Math.floor((h[3] + carry) / TWO_34);
}

/**
 * @param {number[]} h It is changed.
 * @param {Words} key
 * @returns {Words} (h mod p) plus the key's second half, modulo 2^128.
 */
function finish(h, key) {
  // Adding 4 p makes h positive.
  h[0] -= 20;
  h[3] += 4 * TWO_34;
  // With q = h / 2^130 rounded down, h - q p lies from 0 to 2 p, and it reaches p if 5 more would reach 2^130.
  var quotient = overflowOf(h, 5 * overflowOf(h, 0) + 5);
  // Modulo 2^128, taking p away is adding 5.
  var tag = wordsOf.allocate(4);
  for (var i = 0, carry = 5 * quotient; i < 4; i++) {
    var sum = h[i] + (key[4 + i] >>> 0) + carry;
    // The word is brought into the signed range first, because old engines convert a larger double more slowly.
    var word = sum - Math.floor(sum / TWO_32 + 0.5) * TWO_32;
    tag[i] = word | 0;
    carry = Math.floor(sum / TWO_32);
  }
  return tag;
}

/**
 * @param {Words} key 8 words, for this one message.
 * @param {Words} words
 * @param {number} start The word at which the message starts.
 * @param {number} length Its length in bytes.
 * @returns {Words} The tag.
 */
exports.poly1305 = function (key, words, start, length) {
  var h = [0, 0, 0, 0];
  var rest = length % 16,
    end = start + (length - rest) / 4;
  absorb(h, key, words, start, end, TWO_32);
  if (rest) {
    // A short last block ends in a byte of 1.
    var last = wordsOf.allocate(4);
    for (var i = 0; 4 * i < rest; i++) last[i] = words[end + i];
    wordsOf.clearFrom(last, rest);
    absorb(h, key, wordsOf.load(last, rest, [1], 1), 0, 4, 0);
  }
  return finish(h, key);
};
