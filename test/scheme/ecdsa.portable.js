'use strict';

var assert = require('chai').assert;
var refuses = require('../helpers/refuses');
var seeded = require('../helpers/seeded');
var utils = require('../../lib/utils');

var p256 = require('../../lib/p256');
var secp256k1 = require('../../lib/secp256k1');

var CURVES = [
  require('../../lib/p28224'),
  require('../../lib/p192'),
  require('../../lib/p224'),
  p256,
  require('../../lib/p384'),
  require('../../lib/p521'),
  secp256k1
];
var MESSAGE = [1, 2, 3];

function toArray(bytes) {
  return Array.prototype.slice.call(bytes);
}

function flipped(bytes, at) {
  var copy = toArray(bytes);
  copy[at] ^= 1;
  return copy;
}

function useSeededSource() {
  before(function () {
    utils.setRandomSource(seeded(8).bytes);
  });
  after(function () {
    utils.setRandomSource(null);
  });
}

CURVES.forEach(function (curve) {
  describe('ECDSA and ECDH on ' + curve.name, function () {
    var keys, signature, width, order;
    useSeededSource();
    before(function () {
      keys = curve.keygen();
      signature = toArray(curve.sign(MESSAGE, keys.secretKey));
      width = keys.secretKey.length;
      order = toArray(curve.Scalar.from(-1).toBytes());
      order[width - 1]++;
    });

    it('verify in every format, with a key or its table, and convert between formats', function () {
      var table = curve.precompute(curve.Point.fromBytes(keys.publicKey));
      var recovered = curve.sign(MESSAGE, keys.secretKey, { format: 'recovered' });
      ['compact', 'der', 'recovered'].forEach(function (format) {
        var bytes = curve.sign(MESSAGE, keys.secretKey, { format: format });
        [keys.publicKey, table].forEach(function (key) {
          assert.isTrue(curve.verify(bytes, MESSAGE, key, { format: format }));
          assert.isFalse(curve.verify(bytes, [1, 2], key, { format: format }));
          assert.isFalse(curve.verify(flipped(bytes, 0), MESSAGE, key, { format: format }));
          assert.isFalse(curve.verify(flipped(bytes, bytes.length - 1), MESSAGE, key, { format: format }));
        });
        assert.deepEqual(toArray(curve.convertSignature(recovered, 'recovered', format)), toArray(bytes));
        assert.deepEqual(toArray(curve.convertSignature(bytes, format, 'compact')), signature);
      });
      assert.deepEqual(toArray(curve.recoverPublicKey(recovered, MESSAGE)), toArray(keys.publicKey));
      refuses(
        function () {
          curve.convertSignature(signature, 'compact', 'recovered');
        },
        'ERR_FORMAT',
        /recovery byte/
      );
      refuses(function () {
        curve.recoverPublicKey([2].concat(signature), MESSAGE);
      }, 'ERR_POINT');
      refuses(function () {
        curve.recoverPublicKey([27].concat(signature), MESSAGE);
      }, 'ERR_FORMAT');
    });

    it('hedge when asked', function () {
      var hedged = curve.sign(MESSAGE, keys.secretKey, { extraEntropy: true });
      assert.notDeepEqual(toArray(hedged), signature);
      assert.isTrue(curve.verify(hedged, MESSAGE, keys.publicKey));
    });

    it('take a high s everywhere but on secp256k1', function () {
      var low = toArray(curve.sign(MESSAGE, keys.secretKey, { lowS: true }));
      var high = low.slice(0, width).concat(toArray(curve.Scalar.fromBytes(low.slice(width)).negate().toBytes()));
      assert.equal(curve.verify(high, MESSAGE, keys.publicKey), curve !== secp256k1);
      assert.isTrue(curve.verify(high, MESSAGE, keys.publicKey, { lowS: false }));
      assert.isFalse(curve.verify(high, MESSAGE, keys.publicKey, { lowS: true }));
    });

    it('agree on a secret', function () {
      var peer = curve.keygen();
      assert.deepEqual(
        toArray(curve.ecdh(keys.secretKey, peer.publicKey)),
        toArray(curve.ecdh(peer.secretKey, keys.publicKey))
      );
    });

    it('give false for r or s out of range, and refuse a key that is no point', function () {
      [order, toArray(curve.Scalar.from(0).toBytes())].forEach(function (bad) {
        assert.isFalse(curve.verify(bad.concat(signature.slice(width)), MESSAGE, keys.publicKey));
        assert.isFalse(curve.verify(signature.slice(0, width).concat(bad), MESSAGE, keys.publicKey));
        refuses(
          function () {
            curve.sign(MESSAGE, bad);
          },
          'ERR_RANGE',
          /secretKey/
        );
        refuses(
          function () {
            curve.getPublicKey(bad);
          },
          'ERR_RANGE',
          /secretKey/
        );
        refuses(
          function () {
            curve.ecdh(bad, keys.publicKey);
          },
          'ERR_RANGE',
          /secretKey/
        );
      });
      var full = toArray(curve.getPublicKey(keys.secretKey, false));
      var beyondP = toArray(keys.publicKey).map(function (value, i) {
        return i ? 255 : 2;
      });
      [[0], flipped(full, full.length - 1), [6].concat(full.slice(1)), [7].concat(full.slice(1)), beyondP].forEach(
        function (key) {
          assert.isFalse(curve.verify(signature, MESSAGE, key));
          refuses(
            function () {
              curve.ecdh(keys.secretKey, key);
            },
            'ERR_POINT',
            /publicKey/
          );
        }
      );
      refuses(
        function () {
          curve.verify(signature, MESSAGE, full.slice(1));
        },
        'ERR_LENGTH',
        /byte 04/
      );
    });

    it('throw for a wrong type, length or option, with the fix', function () {
      var der = curve.convertSignature(signature, 'compact', 'der');
      refuses(
        function () {
          curve.verify(der, MESSAGE, keys.publicKey);
        },
        'ERR_LENGTH',
        /format: 'der'/
      );
      refuses(
        function () {
          curve.sign('text', keys.secretKey);
        },
        'ERR_TYPE',
        /fromHex.*fromUtf8/
      );
      refuses(
        function () {
          curve.verify(signature, 'ab', keys.publicKey, { prehash: false });
        },
        'ERR_TYPE',
        /fromHex/
      );
      refuses(
        function () {
          curve.verify([0], MESSAGE, 'key', { format: 'der' });
        },
        'ERR_TYPE',
        /publicKey/
      );
      refuses(
        function () {
          curve.sign(MESSAGE, toArray(keys.secretKey).slice(1));
        },
        'ERR_LENGTH',
        /secretKey/
      );
      [[256], [-1], [1.5], new Array(1)].forEach(function (message) {
        refuses(function () {
          curve.sign(message, keys.secretKey);
        }, 'ERR_TYPE');
      });
      [
        { canonical: true },
        { hash: 'sha1' },
        { format: 'raw' },
        { lowS: 1 },
        { prehash: 0 },
        { extraEntropy: 'x' },
        'der'
      ].forEach(function (options) {
        refuses(function () {
          curve.sign(MESSAGE, keys.secretKey, options);
        }, 'ERR_TYPE');
      });
    });
  });
});

describe('the DER signature decoder', function () {
  it('refuses a damaged signature cleanly, or encodes it back to itself', function () {
    var random = seeded(30),
      accepted = 0,
      refused = 0;
    var original = toArray(p256.sign(MESSAGE, random.bytes(32), { format: 'der' }));
    for (var round = 0; round < 3000; round++) {
      var bytes = original.slice();
      for (var edits = 1 + random.below(3); edits > 0; edits--) {
        var at = random.pick([random.below(6), 35 + random.below(6), random.below(bytes.length + 1)]);
        var value = random.pick([
          0,
          1,
          2,
          0x20,
          0x21,
          0x30,
          0x7f,
          0x80,
          0x81,
          0xff,
          (bytes[1] + 1) & 255,
          random.below(256)
        ]);
        bytes.splice.apply(bytes, [at, random.below(2)].concat(random.below(4) ? [value] : []));
      }
      try {
        var compact = p256.convertSignature(bytes, 'der', 'compact');
      } catch (error) {
        assert.oneOf(error.code, ['ERR_FORMAT', 'ERR_RANGE']);
        if (refused++ < 300)
          assert.isFalse(p256.verify(bytes, MESSAGE, p256.Point.BASE.toBytes(false), { format: 'der' }));
        continue;
      }
      accepted++;
      assert.deepEqual(toArray(p256.convertSignature(compact, 'compact', 'der')), bytes);
    }
    assert.isAbove(Math.min(accepted, refused), 100);
  });
});

[
  ['Schnorr', secp256k1.schnorr],
  ['Ed25519', require('../../lib/ed25519')]
].forEach(function (pair) {
  var scheme = pair[1];

  describe(pair[0] + ' signatures', function () {
    var signatures = [],
      messages = [],
      publicKeys = [];
    useSeededSource();
    before(function () {
      for (var i = 0; i < 5; i++) {
        var keys = scheme.keygen();
        messages.push([i]);
        publicKeys.push(keys.publicKey);
        signatures.push(scheme.sign([i], keys.secretKey));
      }
    });

    it('verify singly and in a batch, until any one part changes', function () {
      assert.isTrue(scheme.verify(signatures[0], messages[0], publicKeys[0]));
      assert.isTrue(scheme.verifyBatch(signatures, messages, publicKeys) && scheme.verifyBatch([], [], []));
      [
        [0, 3],
        [0, 40],
        [1, 0],
        [2, 3]
      ].forEach(function (change, i) {
        var columns = [signatures.slice(), messages.slice(), publicKeys.slice()];
        columns[change[0]][i] = flipped(columns[change[0]][i], change[1]);
        assert.isFalse(scheme.verify(columns[0][i], columns[1][i], columns[2][i]));
        assert.isFalse(scheme.verifyBatch(columns[0], columns[1], columns[2]));
      });
    });

    it('verify against a table for the key', function () {
      var isSchnorr = scheme === secp256k1.schnorr,
        curve = isSchnorr ? secp256k1 : scheme;
      (isSchnorr ? [[2], [3]] : [[]]).forEach(function (prefix) {
        var table = curve.precompute(curve.Point.fromBytes(utils.concat(prefix, publicKeys[0])));
        assert.isTrue(scheme.verify(signatures[0], messages[0], table));
        assert.isTrue(scheme.verifyBatch([signatures[0]], [messages[0]], [table]));
        assert.isFalse(scheme.verify(signatures[1], messages[1], table));
      });
      refuses(
        function () {
          scheme.verify(signatures[0], messages[0], p256.precompute(p256.Point.BASE));
        },
        'ERR_TYPE',
        /another curve/
      );
    });

    it('fail in a batch when two errors would cancel', function () {
      var swapped = [0, 1].map(function (i) {
        return toArray(signatures[i])
          .slice(0, 32)
          .concat(toArray(signatures[1 - i]).slice(32));
      });
      assert.isFalse(scheme.verifyBatch(swapped, messages.slice(0, 2), publicKeys.slice(0, 2)));
    });

    it('throw for a wrong type or length', function () {
      refuses(
        function () {
          scheme.verify([1], messages[0], publicKeys[0]);
        },
        'ERR_LENGTH',
        /signature/
      );
      refuses(
        function () {
          scheme.verify(signatures[0], messages[0], [1]);
        },
        'ERR_LENGTH',
        /publicKey/
      );
      refuses(
        function () {
          scheme.verify(signatures[0], 'text', publicKeys[0]);
        },
        'ERR_TYPE',
        /fromUtf8/
      );
      refuses(
        function () {
          scheme.sign(MESSAGE, [1]);
        },
        'ERR_LENGTH',
        /secretKey/
      );
      refuses(function () {
        scheme.verifyBatch(signatures, messages, []);
      }, 'ERR_LENGTH');
      refuses(function () {
        scheme.verifyBatch(signatures, messages);
      }, 'ERR_TYPE');
    });
  });
});

describe('Schnorr signatures, after a wrong host hash has come and gone', function () {
  it('are again those that noble-curves gives', function () {
    var hash = require('../../lib/hash');
    var key = seeded(1).bytes(32);
    hash.use('sha256', function () {
      return key;
    });
    var wrong = secp256k1.schnorr.sign(MESSAGE, key, key);
    hash.use('sha256', null);
    assert.isFalse(secp256k1.schnorr.verify(wrong, MESSAGE, secp256k1.schnorr.getPublicKey(key)));
    assert.equal(
      utils.toHex(secp256k1.schnorr.sign(MESSAGE, key, key)),
      'cef8e54dea76f50f0c686babb4e77c1639cc76b0b8814555c6793b8fd7f064c4' +
        'c0eecb8a3523e30172c19eb95778aee30330eda097f920c5bc000fc79cb141f6'
    );
  });
});

describe('key generation', function () {
  afterEach(function () {
    utils.setRandomSource(null);
  });

  it('reduces 128 more bits than the order has', function () {
    var drawn = seeded(1).bytes(48);
    utils.setRandomSource(function () {
      return drawn;
    });
    assert.isTrue(p256.Scalar.fromBytes(p256.keygen().secretKey).equals(p256.Scalar.from('0x' + utils.toHex(drawn))));
  });

  it('refuses a source that gives only zeros', function () {
    utils.setRandomSource(function (length) {
      return seeded(1)
        .bytes(length)
        .map(function () {
          return 0;
        });
    });
    refuses(p256.keygen, 'ERR_NO_RANDOM', /setRandomSource/);
  });

  it('is the only step that draws on the source', function () {
    var keys = p256.keygen();
    utils.setRandomSource(function () {
      throw new Error('drawn');
    });
    assert.isTrue(p256.verify(p256.sign(MESSAGE, keys.secretKey), MESSAGE, p256.getPublicKey(keys.secretKey)));
    assert.lengthOf(p256.ecdh(keys.secretKey, keys.publicKey), 32);
  });
});
