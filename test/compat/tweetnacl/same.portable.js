'use strict';

// What the drop-in does just as tweetnacl does.

var assert = require('chai').assert;
var tweetnacl = require('tweetnacl');
var randomBytes = require('../../../lib/utils').randomBytes;
var size = require('../../helpers/size');
var calls = require('./calls');
var dropIn = require('./drop-in');

var fromHex = calls.fromHex;

/** Every member under a value, with its kind. */
function outline(value) {
  if (typeof value === 'number' || value instanceof Float64Array) return calls.show(value);
  var members = { kind: typeof value };
  Object.keys(value).forEach(function (name) {
    members[name] = outline(value[name]);
  });
  return members;
}

describe('the drop-in, beside tweetnacl,', function () {
  after(function () {
    [dropIn, tweetnacl].forEach(function (nacl) {
      nacl.setPRNG(function (target, length) {
        target.set(randomBytes(length));
      });
    });
  });

  it('has the same members and constants', function () {
    assert.deepEqual(outline(dropIn), outline(tweetnacl));
    assert.strictEqual(dropIn.box.after, dropIn.secretbox);
    assert.strictEqual(dropIn.box.open.after, dropIn.secretbox.open);
  });

  calls.NAMES.forEach(function (name) {
    it('agrees on ' + name, function () {
      for (var seed = 0; seed < size.choose(1, 4); seed++) {
        assert.strictEqual(calls.run(dropIn, name, seed), calls.run(tweetnacl, name, seed));
      }
    });
  });

  it("gives RFC 8032's first signature and RFC 7748's shared secret", function () {
    var pair = dropIn.sign.keyPair.fromSeed(
      fromHex('9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60')
    );
    assert.strictEqual(
      calls.show(dropIn.sign(new Uint8Array(0), pair.secretKey)),
      '<e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155' +
        '5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b>'
    );
    var shared = dropIn.scalarMult(
      fromHex('77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a'),
      fromHex('de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f')
    );
    assert.strictEqual(calls.show(shared), '<4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742>');
  });

  it('makes the same calls to members that a dependant has wrapped', function () {
    var seen = [dropIn, tweetnacl].map(function (nacl) {
      var called = [],
        sign = nacl.sign,
        open = nacl.box.open;
      var places = [
        [nacl.secretbox, 'open'],
        [nacl.box, 'before'],
        [nacl.lowlevel, 'crypto_sign'],
        [nacl, 'secretbox'],
        [nacl, 'sign'],
        [nacl, 'hash'],
        [nacl, 'randomBytes']
      ];
      var originals = places.map(function (place) {
        var original = place[0][place[1]];
        place[0][place[1]] = function () {
          called.push(place[1]);
          return original.apply(null, arguments);
        };
        place[0][place[1]].open = original.open;
        return original;
      });
      try {
        var pair = nacl.box.keyPair(),
          nonce = new Uint8Array(24);
        open(nacl.box(nonce, nonce, pair.publicKey, pair.secretKey), nonce, pair.publicKey, pair.secretKey);
        sign.detached(nonce, sign.keyPair().secretKey);
      } finally {
        places.forEach(function (place, i) {
          place[0][place[1]] = originals[i];
        });
      }
      return called;
    });
    assert.deepEqual(seen[0], ['before', 'secretbox', 'before', 'open', 'sign']);
    assert.deepEqual(seen[0], seen[1]);
  });
});
