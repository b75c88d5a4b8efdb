'use strict';

// Runs the same calls on the drop-in and on elliptic, and compares what comes back.
var assert = require('chai').assert;
var elliptic = require('elliptic');
var dropIn = require('./drop-in');

// BNs are marked, so that one cannot pass for hex or for bytes.
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (!value || typeof value !== 'object') return value;
  if (value.words) return 'BN ' + (value.red ? 'red ' + value.fromRed().toString(16) : value.toString(16));
  if (value.toDER) return plain(['signature', value.r, value.s, value.recoveryParam, value.toDER()]);
  if (value.isInfinity) return 'point ' + (value.isInfinity() ? 'at infinity' : value.encode('hex'));
  return JSON.stringify(value);
}

exports.agree = function (calls) {
  assert.deepEqual(plain(calls(dropIn)), plain(calls(elliptic)));
};

// elliptic builds a table for each new context.
exports.context = function (library, name) {
  var made = library === dropIn ? ours : theirs;
  return made[name] || (made[name] = new library.ec(name));
};
var ours = {},
  theirs = {};

exports.plain = plain;
exports.SHORT = ['p192', 'p224', 'p256', 'p384', 'p521', 'secp256k1'];
exports.BN4 = elliptic.curves.p256.n.constructor;
exports.BN5 = require('bn.js');
