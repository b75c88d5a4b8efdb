'use strict';

// Conversions between bn28 integers and the digit arrays of the experiments. None of this is timed.
var bn28 = require('../../lib/bn28');

exports.random = function (random, bits) {
  var top = bn28.leftShift(bn28.BigInt(1), bn28.BigInt(bits - 1));
  return bn28.add(top, bn28.asUintN(bits - 1, bn28.fromBytes(random.bytes(Math.ceil(bits / 8)))));
};

// Least significant first, as small integers.
exports.toDigits = function (integer, bits, count) {
  var digits = [];
  for (var i = 0; i < count; i++) {
    digits[i] = bn28.toNumber(bn28.asUintN(bits, bn28.signedRightShift(integer, bn28.BigInt(i * bits)))) | 0;
  }
  return digits;
};

// The digits may have either sign.
exports.fromDigits = function (digits, bits) {
  return digits.reduceRight(function (integer, digit) {
    return bn28.add(bn28.leftShift(integer, bn28.BigInt(bits)), bn28.BigInt(digit));
  }, bn28.BigInt(0));
};
