'use strict';

// The same calls on ecc28-tweetnacl and on tweetnacl's fast build, on 1 kB, with the keys varying.
var common = require('../cases/common');

var LENGTH = 1024;

function operationsOf(nacl) {
  return {
    sign: function (input) {
      return nacl.sign.detached(input.message, input.secretKey);
    },
    verify: function (input) {
      return nacl.sign.detached.verify(input.message, input.signature, input.publicKey);
    },
    box: function (input) {
      return nacl.box(input.message, input.nonce, input.publicKey, input.key);
    },
    secretbox: function (input) {
      return nacl.secretbox(input.message, input.nonce, input.key);
    },
    'secretbox.open': function (input) {
      return nacl.secretbox.open(input.sealed, input.nonce, input.key);
    },
    hash: function (input) {
      return nacl.hash(input.message);
    }
  };
}

var LIBRARIES = [
  {
    name: 'ecc28-tweetnacl',
    setup: function () {
      return operationsOf(require('../../compat/tweetnacl'));
    }
  },
  { name: 'tweetnacl', peer: 'tweetnacl', setup: operationsOf }
];

function plain(random) {
  return { message: common.bytes(random, LENGTH), nonce: common.bytes(random, 24), key: common.bytes(random, 32) };
}

function sealed(random, env) {
  var input = plain(random);
  input.sealed = env.ecc28.aead.xsalsa20Poly1305(input.key).seal(input.nonce, input.message);
  return input;
}

function withRecipient(random, env) {
  var input = plain(random);
  input.publicKey = env.ecc28.x25519.getPublicKey(random.bytes(32));
  return input;
}

function signed(random, env) {
  var input = plain(random),
    ed25519 = env.ecc28.ed25519;
  input.publicKey = ed25519.getPublicKey(input.key);
  input.secretKey = env.ecc28.utils.concat(input.key, input.publicKey);
  input.signature = ed25519.sign(input.message, input.key);
  return input;
}

function maybeForged(random, env) {
  return common.maybeForged(random, signed(random, env));
}

function caseFor(operation, floor, input, expected) {
  return {
    name: 'drop-in tweetnacl ' + operation + ' 1 kB',
    floor: { node: floor },
    input: input,
    expected: expected,
    contenders: common.contenders(LIBRARIES, operation)
  };
}

module.exports = [
  caseFor('sign', 10, signed),
  caseFor('verify', 10, maybeForged, common.isValid),
  caseFor('box', 2.5, withRecipient),
  caseFor('secretbox', 0.9, plain),
  caseFor('secretbox.open', 0.9, sealed),
  caseFor('hash', 0.9, plain)
];
