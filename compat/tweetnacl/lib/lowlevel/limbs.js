'use strict';

// Between tweetnacl's `gf` and ecc28's elements modulo p = 2^255 - 19. A gf has 16 signed limbs in radix 2^16, and an
// element 9 in radix 2^28, with no Montgomery factor. Both start with the least significant. The loops depend on those
// sizes alone.

var ecc28 = require('ecc28/lib/api/nacl');

/** @typedef {import('../buffers').List} Gf */

var RADIX = 268435456;
/** Adding and then subtracting this rounds to a multiple of RADIX. */
var ROUND = ecc28.digits.ROUND * RADIX;

/**
 * Modulo p, 2^256 is 38. The first pass leaves a first limb below 2^43, and the second leaves every limb below 2^17.
 * @param {Gf} a Its limbs are integers up to 2^52 in size, as tweetnacl's pack25519 takes them.
 * @returns {number[]} The same number in small limbs.
 */
exports.carried = function (a) {
  for (var r = [], i = 0; i < 16; i++) r.push(a[i]);
  for (var step = 0; step < 32; step++) {
    var at = step % 16,
      carry = Math.floor(r[at] / 65536);
    r[at] -= carry * 65536;
    r[(at + 1) % 16] += at === 15 ? 38 * carry : carry;
  }
  return r;
};

/**
 * @param {Gf} a Its limbs are integers up to 2^26 in size. tweetnacl's own product is inexact well before that.
 * @returns {ecc28.Element} A new element, of magnitude 1.
 */
exports.toElement = function (a) {
  var field = ecc28.field25519().field,
    r = field.create();
  // A weight is at most 2^24 when it is used, so each sum stays below 2^51.
  for (var k = 0, i = 0, sum = 0, weight = 1; k < 8; k++, weight /= RADIX) {
    for (; weight < RADIX; weight *= 65536) sum += a[i++] * weight;
    var carry = sum + ROUND - ROUND;
    r[k] = sum - carry;
    sum = carry / RADIX;
  }
  // 8 limbs of 28 bits are 14 of 16. The top limb is below 2^43, a magnitude that reduce takes.
  r[8] = sum + a[14] + a[15] * 65536;
  field.reduce(r, r);
  return r;
};

/**
 * @param {Gf} out Receives limbs from 0 to 2^16 - 1.
 * @param {ArrayLike<number>} bytes 32 of them, little-endian. The top bit is left out.
 * @returns {void}
 */
function unpack(out, bytes) {
  for (var i = 0; i < 16; i++) out[i] = bytes[2 * i] + (bytes[2 * i + 1] << 8);
  out[15] &= 0x7fff;
}

/** @type {(out: Gf, a: ecc28.Element) => void} Writes the residue from 0 to p - 1. */
exports.writeElement = function (out, a) {
  unpack(out, ecc28.field25519().encode(a));
};

exports.unpack = unpack;
