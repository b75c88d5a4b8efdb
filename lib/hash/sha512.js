'use strict';

var constants = require('./constants');

/** @type {number[] | undefined} */
var rounds;

/**
 * @param {number[]} state
 * @param {number} at
 * @param {number} high
 * @param {number} low
 * @returns {void}
 */
function add(state, at, high, low) {
  var sum = (state[at + 1] >>> 0) + (low >>> 0);
  state[at] = state[at] + high + (sum / 0x100000000 | 0) | 0;
  state[at + 1] = sum | 0;
}

/**
 * The compression function of SHA-384 and SHA-512: FIPS 180-4 section 6.4.2.
 * @param {number[]} state 16 words, updated in place.
 * @param {number[] | Int32Array} w The block in words 0 to 31. The rest of the schedule is written after it.
 * @returns {void}
 */
exports.compress = function (state, w) {
  var k = rounds || (rounds = constants.read(constants.ROUNDS, 0, 1, 160));
  var ah = state[0], al = state[1], bh = state[2], bl = state[3], ch = state[4], cl = state[5];
  var dh = state[6], dl = state[7], eh = state[8], el = state[9], fh = state[10], fl = state[11];
  var gh = state[12], gl = state[13], hh = state[14], hl = state[15];
  var i, xh, xl, yh, yl, low;
  for (i = 32; i < 160; i += 2) {
    xh = w[i - 30]; xl = w[i - 29]; yh = w[i - 4]; yl = w[i - 3];
    low = (((xl >>> 1 | xh << 31) ^ (xl >>> 8 | xh << 24) ^ (xl >>> 7 | xh << 25)) >>> 0) +
      (((yl >>> 19 | yh << 13) ^ (yh >>> 29 | yl << 3) ^ (yl >>> 6 | yh << 26)) >>> 0) +
      (w[i - 13] >>> 0) + (w[i - 31] >>> 0);
    w[i] = ((xh >>> 1 | xl << 31) ^ (xh >>> 8 | xl << 24) ^ xh >>> 7) +
      ((yh >>> 19 | yl << 13) ^ (yl >>> 29 | yh << 3) ^ yh >>> 6) + w[i - 14] + w[i - 32] + (low / 0x100000000 | 0) | 0;
    w[i + 1] = low | 0;
  }
  for (i = 0; i < 160; i += 2) {
    xl = (((el >>> 14 | eh << 18) ^ (el >>> 18 | eh << 14) ^ (eh >>> 9 | el << 23)) >>> 0) +
      ((gl ^ el & (fl ^ gl)) >>> 0) + (hl >>> 0) + (k[i + 1] >>> 0) + (w[i + 1] >>> 0);
    xh = ((eh >>> 14 | el << 18) ^ (eh >>> 18 | el << 14) ^ (el >>> 9 | eh << 23)) +
      (gh ^ eh & (fh ^ gh)) + hh + k[i] + w[i];
    yl = (((al >>> 28 | ah << 4) ^ (ah >>> 2 | al << 30) ^ (ah >>> 7 | al << 25)) >>> 0) +
      ((al & bl | cl & (al | bl)) >>> 0) + xl;
    yh = ((ah >>> 28 | al << 4) ^ (al >>> 2 | ah << 30) ^ (al >>> 7 | ah << 25)) + (ah & bh | ch & (ah | bh)) + xh;
    xl += dl >>> 0;
    hh = gh; hl = gl; gh = fh; gl = fl; fh = eh; fl = el;
    eh = dh + xh + (xl / 0x100000000 | 0) | 0; el = xl | 0;
    dh = ch; dl = cl; ch = bh; cl = bl; bh = ah; bl = al;
    ah = yh + (yl / 0x100000000 | 0) | 0; al = yl | 0;
  }
  add(state, 0, ah, al); add(state, 2, bh, bl); add(state, 4, ch, cl); add(state, 6, dh, dl);
  add(state, 8, eh, el); add(state, 10, fh, fl); add(state, 12, gh, gl); add(state, 14, hh, hl);
};
