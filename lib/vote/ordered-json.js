'use strict';

/**
 * Compact JSON with its fields in a given order. The format fixes that order and ES5 does not: MuJS sorts names.
 * @param {any} value Plain data. A field that is undefined is left out.
 * @param {string[]} order Of the fields of every object within the value. Any others come first.
 * @returns {string}
 */
function stringify(value, order) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) {
    return '[' + value.map(function (entry) { return stringify(entry, order); }).join(',') + ']';
  }
  return '{' + Object.keys(value)
    .filter(function (field) { return value[field] !== undefined; })
    .sort(function (a, b) { return order.indexOf(a) - order.indexOf(b); })
    .map(function (field) { return JSON.stringify(field) + ':' + stringify(value[field], order); })
    .join(',') + '}';
}

exports.stringify = stringify;
