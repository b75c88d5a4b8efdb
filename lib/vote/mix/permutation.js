'use strict';

// A secret permutation, which is never held as a list of indexes. Random keys are sorted by a network whose comparisons
// depend on their number alone, and the permutation is the list of which comparisons swapped. Doing the same swaps on
// other data applies it, and doing them backwards applies its inverse.
//
// The keys are independent and alike, so if no two are equal, every order has exactly the same chance.

var bytes = require('../../support/bytes');
var error = require('../../support/errors').error;
var randomBytes = require('../../support/random').bytes;

/** @typedef {import('../../support/bytes').Bytes} Bytes */

/**
 * Compares each i with i + distance, where i & bit is `match`. No place is in two of these pairs.
 * @typedef {{bit: number, match: number, distance: number}} Layer
 */

/**
 * @typedef {object} Permutation
 * @property {number} count
 * @property {(Layer & {swaps: Bytes})[]} layers Bit i of `swaps` is set if i and i + distance change places.
 */

/** Of a million keys of this many bytes, two are equal with a chance below 2^-88. */
var KEY_LENGTH = 16;

/**
 * Batcher's merge exchange, which sorts any number of keys: Knuth's Algorithm 5.2.2 M.
 * @param {number} count
 * @returns {Layer[]} t (t + 1) / 2 of them, where 2^t is the least power of two from count up.
 */
function network(count) {
  var layers = [];
  for (var size = 1; size < count;) size *= 2;
  for (var bit = size >> 1; bit > 0; bit >>= 1) {
    layers.push({ bit: bit, match: 0, distance: bit });
    for (var q = size >> 1; q > bit; q >>= 1) layers.push({ bit: bit, match: bit, distance: q - bit });
  }
  return layers;
}

/**
 * The network takes a third of the steps on words of three bytes, which every engine holds as small integers.
 * @param {Bytes} column
 * @param {number} width The bytes in an entry.
 * @returns {number[]} Each entry's words, most significant first. The first of them may be short.
 */
function toWords(column, width) {
  var words = [];
  for (var at = 0; at < column.length;) {
    for (var left = width, word = 0; left-- > 0;) {
      word = (word << 8) | column[at++];
      if (left % 3 > 0) continue;
      words.push(word);
      word = 0;
    }
  }
  return words;
}

/**
 * @param {number[]} words
 * @param {number} count The entries.
 * @param {number} width The bytes in each.
 * @returns {Bytes}
 */
function toColumn(words, count, width) {
  var column = bytes.allocate(count * width);
  for (var at = 0, k = 0; at < column.length;) {
    for (var left = width; left-- > 0;) {
      column[at++] = (words[k] >> (8 * (left % 3))) & 255;
      if (left % 3 === 0) k++;
    }
  }
  return column;
}

/**
 * @param {number[]} words
 * @param {number} size The words in an entry.
 * @param {number} i
 * @param {number} j
 * @returns {number} 1 if entry i is less than entry j, else 0.
 */
function isLess(words, size, i, j) {
  for (var k = size - 1, borrow = 0; k >= 0; k--) borrow = (words[i * size + k] - words[j * size + k] - borrow) >>> 31;
  return borrow;
}

/**
 * @param {number[]} words
 * @param {number} size The words in an entry.
 * @param {number} i
 * @param {number} j
 * @param {number} flag 1 to swap the entries i and j, or 0 to leave them.
 * @returns {void}
 */
function swapIf(words, size, i, j, flag) {
  for (var a = i * size, b = j * size, end = a + size, mask = 0 - flag; a < end; a++, b++) {
    var difference = (words[a] ^ words[b]) & mask;
    words[a] ^= difference;
    words[b] ^= difference;
  }
}

/**
 * @param {number} count
 * @returns {Permutation} Uniformly random.
 */
exports.draw = function (count) {
  var keys = toWords(randomBytes(count * KEY_LENGTH), KEY_LENGTH),
    size = Math.ceil(KEY_LENGTH / 3);
  var layers = network(count).map(function (layer) {
    var swaps = bytes.allocate((count + 7) >> 3);
    for (var i = 0, j = layer.distance; j < count; i++, j++) {
      if ((i & layer.bit) !== layer.match) continue;
      var flag = isLess(keys, size, j, i);
      swapIf(keys, size, i, j, flag);
      swaps[i >> 3] |= flag << (i & 7);
    }
    return { bit: layer.bit, match: layer.match, distance: layer.distance, swaps: swaps };
  });
  for (var at = 1, isRising = 1; at < count; at++) isRising &= isLess(keys, size, at - 1, at);
  if (!isRising) throw error('ERR_NO_RANDOM', 'the random source repeats: give setRandomSource a secure one');
  return { count: count, layers: layers };
};

/**
 * @param {number} count
 * @param {Permutation['layers']} layers
 * @param {Bytes} column Of `count` entries of one width.
 * @returns {Bytes} A new column.
 */
function replay(count, layers, column) {
  if (count === 0) return column;
  var width = column.length / count,
    size = Math.ceil(width / 3);
  var words = toWords(column, width);
  layers.forEach(function (layer) {
    for (var i = 0, j = layer.distance; j < count; i++, j++) {
      if ((i & layer.bit) === layer.match) swapIf(words, size, i, j, (layer.swaps[i >> 3] >> (i & 7)) & 1);
    }
  });
  return toColumn(words, count, width);
}

/**
 * @param {Permutation} permutation
 * @param {Bytes} column In the order of the shuffle's input.
 * @returns {Bytes} In the order of its output.
 */
exports.apply = function (permutation, column) {
  return replay(permutation.count, permutation.layers, column);
};

/**
 * @param {Permutation} permutation
 * @param {Bytes} column In the order of the shuffle's output.
 * @returns {Bytes} In the order of its input.
 */
exports.undo = function (permutation, column) {
  return replay(permutation.count, permutation.layers.slice().reverse(), column);
};
