'use strict';

var assert = require('chai').assert;
var refuses = require('../helpers/refuses');
var seeded = require('../helpers/seeded');

var ed25519 = require('../../lib/ed25519');
var elgamal = require('../../lib/elgamal');
var hashToCurve = require('../../lib/hash-to-curve');
var oprf = require('../../lib/oprf');
var p256 = require('../../lib/p256');
var p28224 = require('../../lib/p28224');
var ristretto255 = require('../../lib/ristretto255');
var utils = require('../../lib/utils');
var x25519 = require('../../lib/x25519');

describe('protocols', function () {
  before(function () {
    utils.setRandomSource(seeded(12).bytes);
  });
  after(function () {
    utils.setRandomSource(null);
  });

  [p28224, p256, require('../../lib/secp256k1'), ed25519, ristretto255].forEach(function (curve) {
    it('ElGamal on ' + curve.name + ' adds, re-randomises and decrypts, with a key or its table', function () {
      var keys = elgamal.keygen(curve),
        table = curve.precompute(keys.publicKey);
      var total = elgamal.encrypt(keys.publicKey, 0);
      assert.equal(elgamal.decrypt(keys.secretKey, total, 0), 0);
      [1, 0, 1, 120].forEach(function (value) {
        total = elgamal.add(total, elgamal.encrypt(table, value));
      });
      var fresh = elgamal.rerandomize(table, total);
      assert.isFalse(fresh.alpha.equals(total.alpha));
      [122, 123, 143, 144, 5000].forEach(function (max) {
        assert.equal(elgamal.decrypt(keys.secretKey, fresh, max), 122);
      });
      refuses(
        function () {
          elgamal.decrypt(keys.secretKey, fresh, 121);
        },
        'ERR_RANGE',
        /raise max/
      );
      refuses(
        function () {
          elgamal.decrypt(curve.Scalar.random(), fresh, 200);
        },
        'ERR_RANGE',
        /key/
      );

      var r = curve.Scalar.from(9),
        known = elgamal.encrypt(table, 4, r);
      assert.isTrue(known.alpha.equals(curve.Point.BASE.multiplyVartime(r)));
      assert.isTrue(
        known.beta.equals(curve.Point.multiScalarVartime([keys.publicKey, curve.Point.BASE], [r, curve.Scalar.from(4)]))
      );
    });
  });

  it('ElGamal refuses bad input', function () {
    var keys = elgamal.keygen(p28224),
      ciphertext = elgamal.encrypt(keys.publicKey, 1);
    refuses(
      function () {
        elgamal.encrypt(keys.publicKey, -1);
      },
      'ERR_RANGE',
      /value/
    );
    refuses(
      function () {
        elgamal.encrypt(keys.publicKey, '1');
      },
      'ERR_TYPE',
      /value/
    );
    refuses(
      function () {
        elgamal.encrypt(keys.publicKey.toBytes(), 1);
      },
      'ERR_TYPE',
      /publicKey/
    );
    refuses(
      function () {
        elgamal.encrypt(p28224.Point.ZERO, 1);
      },
      'ERR_POINT',
      /identity/
    );
    refuses(
      function () {
        elgamal.encrypt(keys.publicKey, 1, p28224.Scalar.from(0));
      },
      'ERR_RANGE',
      /randomness/
    );
    refuses(
      function () {
        elgamal.add(ciphertext, elgamal.encrypt(p256.Point.BASE, 1));
      },
      'ERR_TYPE',
      /another curve/
    );
    refuses(function () {
      elgamal.add(null, ciphertext);
    }, 'ERR_TYPE');
    refuses(
      function () {
        elgamal.decrypt(keys.secretKey, ciphertext);
      },
      'ERR_TYPE',
      /max/
    );
    refuses(
      function () {
        elgamal.keygen(x25519);
      },
      'ERR_TYPE',
      /curve/
    );
  });

  it('X25519 agrees on a secret, and refuses a zero one', function () {
    var a = x25519.keygen(),
      b = x25519.keygen(),
      zeros = ristretto255.Point.ZERO.toBytes();
    assert.equal(
      utils.toHex(x25519.ecdh(a.secretKey, b.publicKey)),
      utils.toHex(x25519.ecdh(b.secretKey, a.publicKey))
    );
    refuses(function () {
      x25519.ecdh(a.secretKey, zeros);
    }, 'ERR_POINT');
    refuses(
      function () {
        x25519.ecdh(a.secretKey, [9]);
      },
      'ERR_LENGTH',
      /publicKey/
    );
    refuses(
      function () {
        x25519.getPublicKey('key');
      },
      'ERR_TYPE',
      /fromHex/
    );
  });

  it('hashToCurve gives valid points that depend on the tag, and refuses bad input', function () {
    [p256, ed25519, ristretto255].forEach(function (curve) {
      var point = hashToCurve(curve, [], [1]);
      assert.isTrue(curve.Point.fromBytes(point.toBytes()).equals(point));
      assert.isFalse(point.equals(hashToCurve(curve, [], [2])));
    });
    assert.isTrue(hashToCurve(ed25519, [5], [1]).isTorsionFree());
    refuses(
      function () {
        hashToCurve(p28224, [], [1]);
      },
      'ERR_TYPE',
      /p256/
    );
    refuses(
      function () {
        hashToCurve('p256', [], [1]);
      },
      'ERR_TYPE',
      /curve/
    );
    refuses(
      function () {
        hashToCurve(p256, [], 'tag');
      },
      'ERR_TYPE',
      /fromUtf8/
    );
    refuses(
      function () {
        hashToCurve(p256, [], []);
      },
      'ERR_LENGTH',
      /dst/
    );
  });

  [oprf.ristretto255, oprf.p256].forEach(function (suite) {
    var input = [1, 2, 3];

    it(suite.name + ': a round gives what the server computes directly', function () {
      var keys = suite.oprf.generateKeyPair(),
        request = suite.oprf.blind(input);
      var output = suite.oprf.finalize(input, request.blind, suite.oprf.blindEvaluate(keys.secretKey, request.blinded));
      assert.equal(utils.toHex(output), utils.toHex(suite.oprf.evaluate(keys.secretKey, input)));
    });

    it(suite.name + ': a proof for another key, element or info fails', function () {
      var voprf = suite.voprf,
        keys = voprf.generateKeyPair(),
        other = voprf.generateKeyPair(),
        request = voprf.blind(input);
      var reply = voprf.blindEvaluate(keys.secretKey, keys.publicKey, request.blinded);
      function finalize(evaluated, publicKey, proof) {
        return function () {
          return voprf.finalize(input, request.blind, evaluated, request.blinded, publicKey, proof);
        };
      }
      assert.equal(
        utils.toHex(finalize(reply.evaluated, keys.publicKey, reply.proof)()),
        utils.toHex(voprf.evaluate(keys.secretKey, input))
      );
      refuses(finalize(reply.evaluated, other.publicKey, reply.proof), 'ERR_VERIFY');
      refuses(finalize(other.publicKey, keys.publicKey, reply.proof), 'ERR_VERIFY');
      ['00', 'ff'].forEach(function (digits) {
        refuses(finalize(reply.evaluated, keys.publicKey, utils.fromHex(new Array(65).join(digits))), 'ERR_VERIFY');
      });
      refuses(finalize(reply.evaluated, keys.publicKey, [1]), 'ERR_LENGTH', /proof/);

      var tweaked = suite.poprf([1]).blind(input, keys.publicKey),
        answer = suite.poprf([2]).blindEvaluate(keys.secretKey, tweaked.blinded);
      refuses(function () {
        suite
          .poprf([1])
          .finalize(input, tweaked.blind, answer.evaluated, tweaked.blinded, answer.proof, tweaked.tweakedKey);
      }, 'ERR_VERIFY');
    });

    it(suite.name + ': bad elements, scalars and sizes are refused', function () {
      refuses(
        function () {
          suite.oprf.blind(input, function (length) {
            return utils.fromHex(new Array(length + 1).join('00'));
          });
        },
        'ERR_NO_RANDOM',
        /rng/
      );
      refuses(
        function () {
          suite.voprf.blindEvaluate(
            suite.voprf.generateKeyPair().secretKey,
            suite.voprf.generateKeyPair().publicKey,
            suite.voprf.blind(input).blinded
          );
        },
        'ERR_POINT',
        /not the public key/
      );
      var keys = suite.oprf.generateKeyPair(),
        zeros = utils.fromHex(new Array(keys.publicKey.length + 1).join('00'));
      refuses(
        function () {
          suite.oprf.blindEvaluate(keys.secretKey, zeros);
        },
        'ERR_POINT',
        /blinded/
      );
      refuses(
        function () {
          suite.oprf.finalize(input, ristretto255.Point.ZERO.toBytes(), keys.publicKey);
        },
        'ERR_RANGE',
        /blind/
      );
      refuses(
        function () {
          suite.oprf.blind(seeded(1).bytes(65536));
        },
        'ERR_LIMIT',
        /input/
      );
      refuses(
        function () {
          suite.oprf.blind('password');
        },
        'ERR_TYPE',
        /fromUtf8/
      );
      refuses(
        function () {
          suite.oprf.deriveKeyPair([1], []);
        },
        'ERR_LENGTH',
        /seed/
      );
      refuses(function () {
        suite.voprf.blindEvaluateBatch(keys.secretKey, keys.publicKey, []);
      }, 'ERR_LENGTH');
      refuses(
        function () {
          suite.voprf.finalizeBatch([null], keys.publicKey, zeros);
        },
        'ERR_TYPE',
        /evaluated/
      );
    });
  });
});
