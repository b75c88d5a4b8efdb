'use strict';

// Calls of every function, for the engines in which tiny-secp256k1 cannot run. The answers are its own, which
// same.test.js checks. This file is ES5.

var utils = require('../../../lib/utils');

var ZERO = '0000000000000000000000000000000000000000000000000000000000000000';
var ORDER = 'fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141';
var NO_X = '0000000000000000000000000000000000000000000000000000000000000005';
var KEY = '2c70e12b7a0646f92279f427c7b38e7334d8e5389cff167a1dc30e73f826b683';
var NEGATED = 'd38f1ed485f9b906dd860bd8384c718b85d5f7ae124989c1a20f5018d80f8abe';
var TWEAK = '3982f19bef1615bccfbb05e321c10e1d4cba3df0e841c2e41eeb6016347653c3';
var HASH = 'd04b98f48e8f8bcc15c6ae5ac050801cd6dcfd428fb5f9e65c4e16e7807340fa';
var X = 'df42306e8672b7812987479140df7e71f8af65e58fb17909d9787a3351a89377';
var Y = '159c8cad9ad22a85306901958c642356c5574e4c0f248796e964a30ad9716555';
var TWEAKED = 'cc9e1f48bd0de4a688baee590855c78956f72a32ec57273cef4eaa18debb8390';
var R = '88e2ed26a4faad617d992b2311a78e68a7919cae4d646568c14d825c881f88a0';
var S = '3aafb96cf2d0932b0b21cb70628cc71cdc8cfa9052f607b685e645f1e418625e';
var HIGH_S = 'c55046930d2f6cd4f4de348f9d7338e1de21e2565c52988539ec189aec1ddee3';
var SMALL_R = '0000000000000000000000000000000000000000000000000000000000000002';
var SCHNORR_R = '7e96cf522ebdf85bdd934c32418460fece12c264a24e48b896b48b37dd2468a2';
var SCHNORR_S = 'ac7666efadb18b6916434956f1e838b9c1d4aa27655661c30bf42939568e03c4';
var POINT = '03' + X;

// A function, its arguments with bytes in hex, and what it gives or throws.
var ANSWERS = [
  ['__initializeContext', [], 'undefined'],
  ['isPrivate', [KEY], 'true'],
  ['isPrivate', [ZERO], 'false'],
  ['isPrivate', [ORDER], 'false'],
  ['isPrivate', [null], 'false'],
  ['privateAdd', [KEY, TWEAK], '65f3d2c7691c5cb5f234fa0ae9749c90819323298540d95e3cae6e8a2c9d0a46'],
  ['privateAdd', [KEY, NEGATED], 'null'],
  ['privateAdd', [KEY, ORDER], 'TypeError: Expected Tweak'],
  ['privateSub', [KEY, TWEAK], 'f2edef8f8af0313c52beee44a5f28054a2cd842e6405f3d1beaa0cea93e6a401'],
  ['privateSub', [KEY, ZERO], KEY],
  ['privateNegate', [KEY], NEGATED],
  ['privateNegate', [ZERO], 'TypeError: Expected Private'],
  ['isPoint', ['07' + X + Y], 'true'],
  ['isPoint', ['06' + X + Y], 'false'],
  ['isPoint', [X], 'false'],
  ['isPointCompressed', [POINT], 'true'],
  ['isPointCompressed', ['02' + NO_X], 'false'],
  ['pointFromScalar', [KEY], POINT],
  ['pointCompress', [POINT, false], '04' + X + Y],
  ['pointCompress', [X], 'TypeError: Expected Point'],
  ['pointAdd', [POINT, '04' + X + Y], '020df982d9cc29006f2e447fc62bafba0077ff0dfe516af5071525849a85611a68'],
  ['pointAdd', ['02' + X, '03' + X], 'null'],
  ['pointAddScalar', [POINT, TWEAK], '0215d89516ab24fbbb5f541d31c0aa6dfaf74479e4dc27e1ecc9ca41737d61fb51'],
  ['pointAddScalar', [POINT, NEGATED], 'null'],
  [
    'pointMultiply',
    ['04' + X + Y, TWEAK],
    '044e188d45a5038eaaf81b172385ab4b2a26fae478fab06fc4d9b4c78b6876dccf' +
      'c4a7d4ab7da1b069bddd7adfc98bec50dc33a0af97a18bc238c6cae607087557'
  ],
  ['pointMultiply', [POINT, ZERO], 'null'],
  ['isXOnlyPoint', [X], 'true'],
  ['isXOnlyPoint', [NO_X], 'false'],
  ['xOnlyPointFromScalar', [KEY], X],
  ['xOnlyPointFromPoint', ['04' + X + Y], X],
  ['xOnlyPointAddTweak', [X, TWEAK], 'parity 1 xOnlyPubkey ' + TWEAKED],
  ['xOnlyPointAddTweakCheck', [X, TWEAK, TWEAKED, 1], 'true'],
  ['xOnlyPointAddTweakCheck', [X, TWEAK, TWEAKED, 2], 'TypeError: Expected Parity (1 | 0)'],
  ['sign', [HASH, KEY], R + S],
  [
    'sign',
    [ORDER, KEY, TWEAK],
    '256aa11445e7d4b71e40026b42c45e8daa277a0a8f281d1794147fe407e90391' +
      '022d49952c36c4d4796e1a30ea8c245abd83795bbbde1bb29682e2690aba60c0'
  ],
  ['sign', [HASH + '00', KEY], 'TypeError: Expected Hash'],
  ['signRecoverable', [HASH, KEY], 'recoveryId 0 signature ' + R + S],
  ['verify', [HASH, POINT, R + HIGH_S], 'true'],
  ['verify', [HASH, POINT, R + HIGH_S, true], 'false'],
  ['verify', [HASH, '02' + NO_X, R + S], 'TypeError: Expected Point'],
  ['verify', [HASH, POINT, R + ORDER], 'TypeError: Expected Signature'],
  ['recover', [HASH, R + S, 0], '04' + X + Y],
  ['recover', [HASH, SMALL_R + S, 3, true], '0357348fdb13444fc34ac5a370ed90b0bee9468de49429965910558e37bf63040d'],
  ['recover', [HASH, R + S, 2], 'TypeError: Bad Recovery Id'],
  ['signSchnorr', [HASH, KEY], SCHNORR_R + SCHNORR_S],
  ['signSchnorr', [HASH, KEY, null], 'TypeError: Expected Extra Data (32 bytes)'],
  ['verifySchnorr', [HASH, X, SCHNORR_R + SCHNORR_S], 'true'],
  ['verifySchnorr', [HASH, X, SCHNORR_R + S], 'false']
];

function show(value) {
  if (!value || typeof value !== 'object') return String(value);
  if (value.length) return utils.toHex(value);
  return Object.keys(value)
    .sort()
    .map(function (name) {
      return name + ' ' + show(value[name]);
    })
    .join(' ');
}

function outcomeOf(fn, args) {
  try {
    return show(fn.apply(null, args));
  } catch (error) {
    return error.name + ': ' + error.message;
  }
}

module.exports = function (ecc, check) {
  ANSWERS.forEach(function (answer, row) {
    var args = answer[1].map(function (arg) {
      return typeof arg === 'string' ? utils.fromHex(arg) : arg;
    });
    check(answer[0] + ' in row ' + row, outcomeOf(ecc[answer[0]], args), answer[2]);
  });
};
