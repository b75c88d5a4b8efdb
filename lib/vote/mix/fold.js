'use strict';

/**
 * As `items.reduce(combine)`, which MuJS refuses when there is only one item.
 * @template T
 * @param {T[]} items At least one.
 * @param {(a: T, b: T) => T} combine
 * @returns {T}
 */
exports.fold = function (items, combine) {
  var result = items[0];
  for (var i = 1; i < items.length; i++) result = combine(result, items[i]);
  return result;
};
