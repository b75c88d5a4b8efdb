'use strict';

// elliptic.utils.

var toHex = require('ecc28/lib/utils').toHex;
var bytesOf = require('./support/bytes');
var errors = require('./support/errors');

/** @type {(condition: unknown, message?: string) => void} */
exports.assert = function (condition, message) {
  if (!condition) throw new Error(message || 'Assertion failed');
};

/** @type {(value: unknown, encoding?: unknown) => number[]} */
exports.toArray = function (value, encoding) {
  return value ? bytesOf.toArray(bytesOf.readText(value, encoding, 'value')) : [];
};

/** @type {(value: unknown) => bytesOf.Bytes} */
exports.parseBytes = function (value) {
  return bytesOf.copierLike(value)(bytesOf.read(value, 'value'));
};

/** @type {(digits: string) => string} */
exports.zero2 = function (digits) {
  return digits.length === 1 ? '0' + digits : digits;
};

/** @type {(bytes: bytesOf.Bytes, encoding?: unknown) => string | bytesOf.Bytes} */
exports.encode = function (bytes, encoding) {
  return encoding === 'hex' ? toHex(bytes) : bytesOf.copierLike(bytes)(bytes);
};

exports.toHex = toHex;
exports.intFromLE = require('./support/integers').fromLittleEndian;

errors.refuse(exports, 'utils', ['getNAF', 'getJSF', 'cachedProperty']);
