'use strict';

/**
 * Repeatable test inputs from Marsaglia's xorshift128. Not for keys.
 * @param {number} seed
 */
module.exports = function seeded(seed) {
  var x = 123456789 ^ seed,
    y = 362436069,
    z = 521288629,
    w = 88675123;

  function uint32() {
    var t = x ^ (x << 11);
    x = y;
    y = z;
    z = w;
    w = w ^ (w >>> 19) ^ t ^ (t >>> 8);
    return w >>> 0;
  }
  /** @param {number} limit */
  function below(limit) {
    return Math.floor((uint32() / 4294967296) * limit);
  }
  /** @param {number} length */
  function bytes(length) {
    var result = [];
    while (result.length < length) result.push(uint32() >>> 24);
    return result;
  }
  /** @type {<T>(list: ArrayLike<T>) => T} */
  function pick(list) {
    return list[below(list.length)];
  }

  for (var i = 0; i < 16; i++) uint32();
  return { uint32: uint32, below: below, bytes: bytes, pick: pick };
};
