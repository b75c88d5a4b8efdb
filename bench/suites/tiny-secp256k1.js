'use strict';

// The same calls on ecc28-tiny-secp256k1 and on tiny-secp256k1, which is libsecp256k1 in WebAssembly. The key varies.
var common = require('../cases/common');

function operations(ecc) {
  return {
    sign: function (input) {
      return ecc.sign(input.message, input.secret);
    },
    verify: function (input) {
      return ecc.verify(input.message, input.point, input.signature);
    },
    signSchnorr: function (input) {
      return ecc.signSchnorr(input.message, input.secret, input.tweak);
    },
    verifySchnorr: function (input) {
      return ecc.verifySchnorr(input.message, input.x, input.schnorr);
    },
    recover: function (input) {
      return ecc.recover(input.message, input.signature, input.recoveryId, true);
    },
    pointFromScalar: function (input) {
      return ecc.pointFromScalar(input.secret);
    },
    pointAddScalar: function (input) {
      return ecc.pointAddScalar(input.point, input.tweak);
    },
    pointMultiply: function (input) {
      return ecc.pointMultiply(input.point, input.tweak);
    },
    privateAdd: function (input) {
      return ecc.privateAdd(input.secret, input.tweak);
    }
  };
}

var LIBRARIES = [
  {
    name: 'ecc28-tiny-secp256k1',
    setup: function () {
      return operations(require('../../compat/tiny-secp256k1'));
    }
  },
  { name: 'tiny-secp256k1', peer: 'tiny-secp256k1', setup: operations }
];

function signed(random, env) {
  var curve = env.ecc28.secp256k1;
  var input = { secret: common.bytes(random, 32), message: common.bytes(random, 32), tweak: common.bytes(random, 32) };
  var recoverable = curve.sign(input.message, input.secret, { prehash: false, format: 'recovered' });
  input.recoveryId = recoverable[0];
  input.signature = curve.convertSignature(recoverable, 'recovered', 'compact');
  input.point = curve.getPublicKey(input.secret);
  input.x = curve.schnorr.getPublicKey(input.secret);
  input.schnorr = curve.schnorr.sign(input.message, input.secret, input.tweak);
  return input;
}

function maybeForged(random, env) {
  return common.maybeForged(random, signed(random, env));
}

function caseFor(operation, floor) {
  var verifies = /^verify/.test(operation);
  return {
    name: 'drop-in tiny-secp256k1 ' + operation,
    engines: ['node'],
    floor: floor,
    input: verifies ? maybeForged : signed,
    expected: verifies ? common.isValid : undefined,
    contenders: common.contenders(LIBRARIES, operation)
  };
}

module.exports = [
  caseFor('sign', { node: 1 }),
  caseFor('verify', { node: 1 }),
  caseFor('signSchnorr', { node: 1 }),
  caseFor('verifySchnorr', { node: 1 }),
  caseFor('recover'),
  caseFor('pointFromScalar'),
  caseFor('pointAddScalar'),
  caseFor('pointMultiply'),
  caseFor('privateAdd')
];
