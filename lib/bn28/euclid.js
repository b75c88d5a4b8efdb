'use strict';

// Euclid's algorithm in Lehmer's form (Knuth, The Art of Computer Programming, 4.5.2, Algorithm L): runs of steps are
// found from the top 48 bits in doubles, and applied to the whole numbers at once.

var divide = require('./division').divide;
var multiply = require('./karatsuba').multiply;
var natural = require('./natural');

/** @typedef {import('./natural').Limbs} Limbs */

/**
 * @param {Limbs} a
 * @param {Limbs} b At most a.
 * @returns {number[]} [p, q, r, s], each at most 2^23 in size, such that some steps turn (a, b) into
 *   (p a + q b, r a + s b). q is 0 if not even one step is certain, and s is negative after an odd number.
 */
function leadingSteps(a, b) {
  var start = Math.max(0, natural.bitLength(a) - 48);
  var x = natural.bitsAt(a, start + 24, 24) * 0x1000000 + natural.bitsAt(a, start, 24);
  var y = natural.bitsAt(b, start + 24, 24) * 0x1000000 + natural.bitsAt(b, start, 24);
  var p = 1, q = 0, r = 0, s = 1;
  while (y + r !== 0 && y + s !== 0) {
    // The true quotient lies between these two.
    var quotient = Math.floor((x + p) / (y + r));
    if (quotient !== Math.floor((x + q) / (y + s))) break;
    var nextR = p - quotient * r, nextS = q - quotient * s, nextY = x - quotient * y;
    if (Math.abs(nextS) > 0x800000) break;
    p = r; q = s; x = y;
    r = nextR; s = nextS; y = nextY;
  }
  return [p, q, r, s];
}

/**
 * @param {Limbs} m
 * @param {Limbs} x At most m.
 * @param {boolean} invert Whether to find the inverse too.
 * @returns {{gcd: Limbs, inverse: Limbs}} If asked for, and if 0 < x < m, inverse * x = gcd modulo m.
 */
function euclid(m, x, invert) {
  // Modulo m, a = -u x and b = v x after an even number of steps. Each step flips both signs.
  var a = m, b = x;
  var u = natural.ZERO, v = invert ? natural.ONE : natural.ZERO;
  var odd = false;
  while (b.length > 0) {
    var steps = leadingSteps(a, b);
    var oldA = a, oldU = u;
    if (steps[1] === 0) {
      var division = divide(a, b);
      a = b;
      b = division.remainder;
      u = v;
      v = natural.add(oldU, multiply(division.quotient, v));
      odd = !odd;
    } else {
      a = natural.combine(oldA, steps[0], b, steps[1]);
      b = natural.combine(oldA, steps[2], b, steps[3]);
      u = natural.combine(oldU, Math.abs(steps[0]), v, Math.abs(steps[1]));
      v = natural.combine(oldU, Math.abs(steps[2]), v, Math.abs(steps[3]));
      if (steps[3] < 0) odd = !odd;
    }
  }
  return { gcd: a, inverse: odd || u.length === 0 ? u : natural.subtract(m, u) };
}

exports.euclid = euclid;
