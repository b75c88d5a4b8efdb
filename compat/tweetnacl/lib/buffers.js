'use strict';

// Copies by plain loops, since lowlevel takes any kind of array. The engines' own copying would not serve even for a
// Uint8Array: Rhino loses the offset of a subarray's subarray, and njs that of a subarray given to the constructor.

/** @typedef {{[index: number]: number, length: number}} List */

/**
 * @param {List} list
 * @param {number} at
 * @param {number} length
 * @returns {Uint8Array} A copy of these entries. Those beyond the list's end are zeros.
 */
exports.read = function (list, at, length) {
  var bytes = new Uint8Array(length);
  for (var i = 0; i < bytes.length; i++) bytes[i] = list[at + i];
  return bytes;
};

/**
 * @param {List} list
 * @param {number} at
 * @param {List} values
 * @returns {number} 0, which is NaCl's status for success.
 */
exports.write = function (list, at, values) {
  for (var i = 0; i < values.length; i++) list[at + i] = values[i];
  return 0;
};
