'use strict';

// Where the drop-in parts from elliptic. docs/elliptic.md lists these.
var assert = require('chai').assert;
var elliptic = require('elliptic');
var hash = require('../../../lib/hash');
var utils = require('../../../lib/utils');
var refuses = require('../../helpers/refuses');
var seeded = require('../../helpers/seeded');
var size = require('../../helpers/size');
var dropIn = require('./drop-in');
var pairs = require('./pairs');

var BN = pairs.BN5;

describe('the drop-in, unlike elliptic,', function () {
  var ec, key, eddsa;

  before(function () {
    ec = new dropIn.ec('secp256k1');
    key = ec.keyFromPrivate('c0ffee');
    eddsa = new dropIn.eddsa('ed25519');
  });

  if (size.isFull) {
    it('follows RFC 6979 for a nonce with leading zeros', function () {
      var ours = pairs.context(dropIn, 'p521'),
        theirs = pairs.context(elliptic, 'p521');
      // Step h of the RFC for the private key 1, with HMAC-SHA-512.
      function nonceFor(digest) {
        var seed = new BN(1).toArray('be', 66).concat(new BN(digest).toArray('be', 66));
        var k = new BN(0).toArray('be', 64),
          v = k.map(function () {
            return 1;
          });
        [0, 1].forEach(function (separator) {
          k = hash.hmac(hash.sha512, k, utils.concat(v, [separator], seed));
          v = hash.hmac(hash.sha512, k, v);
        });
        v = hash.hmac(hash.sha512, k, v);
        return new BN(utils.concat(v, hash.hmac(hash.sha512, k, v))).ushrn(1024 - 521);
      }
      for (var digest = 1; nonceFor(digest).bitLength() > 513; digest++);
      var r = ours.g.mul(nonceFor(digest)).getX().toString(16);
      assert.strictEqual(ours.sign(digest, '01').r.toString(16), r);
      assert.notStrictEqual(theirs.sign(digest, '01').r.toString(16), r);
    });
  }

  it('uses a nonce from k as it is given, and gives up on a k that has none', function () {
    var wide = pairs.context(dropIn, 'p521'),
      nonce = wide.n.subn(5);
    assert.isTrue(
      wide
        .sign([1], '01', {
          k: function () {
            return nonce;
          }
        })
        .r.eq(wide.g.mul(nonce).getX())
    );
    refuses(
      function () {
        key.sign([1], {
          k: function () {
            return 0;
          }
        });
      },
      'ERR_RANGE',
      /^k must/
    );
    refuses(
      function () {
        key.sign([1], { k: new BN(5) });
      },
      'ERR_TYPE',
      /^k must be a function/
    );
  });

  it('makes canonical signatures on ed25519 that verify', function () {
    var ours = pairs.context(dropIn, 'ed25519'),
      theirs = pairs.context(elliptic, 'ed25519');
    var pair = theirs.keyFromPrivate('01'),
      digests = [[1], [2], [3], [4], [5], [6]];
    digests.forEach(function (digest) {
      var signature = ours.sign(digest, '01', { canonical: true });
      assert.isTrue(signature.s.lte(ours.nh) && pair.verify(digest, signature));
    });
    assert.isFalse(
      digests.every(function (digest) {
        return pair.verify(digest, pair.sign(digest, { canonical: true }));
      })
    );
  });

  it('heeds options that follow an encoding of null', function () {
    assert.strictEqual(key.sign([1], null, { pers: [1] }).toDER('hex'), key.sign([1], { pers: [1] }).toDER('hex'));
  });

  it('recovers the key from a digest that is longer than n', function () {
    var digest = seeded(1).bytes(64),
      signature = key.sign(digest);
    assert.isTrue(ec.recoverPubKey(digest, signature, signature.recoveryParam).eq(key.getPublic()));
    assert.isTrue(ec.recoverPubKey(new BN(digest), signature, signature.recoveryParam).eq(key.getPublic()));
  });

  it('multiplies the generator by a negative number, and reads back the JSON of a point on P-256', function () {
    var g = pairs.context(dropIn, 'p256').g;
    assert.isTrue(ec.g.mul(new BN(-5)).eq(ec.g.mul(5).neg()));
    assert.isTrue(g.curve.pointFromJSON(JSON.stringify(g.dbl())).eq(g.dbl()));
  });

  pairs.SHORT.concat('ed25519').forEach(function (name) {
    it('computes nothing with a point that is off ' + name, function () {
      var context = pairs.context(dropIn, name),
        g = context.g,
        curve = context.curve,
        moved = g.dbl();
      var pair = context.keyFromPrivate('01'),
        signature = pair.sign([1]);
      moved.x = moved.x.redAdd(curve.one);
      [moved, curve.point(g.getX(), g.getY().addn(1)), curve.point(curve.p, 1)].forEach(function (point) {
        assert.isFalse(point.validate());
        assert.isFalse(context.verify([1], signature, point));
        [
          function () {
            point.mul(2);
          },
          function () {
            point.add(g);
          },
          function () {
            g.add(point);
          },
          function () {
            point.dbl();
          },
          function () {
            point.neg();
          },
          function () {
            g.mulAdd(1, point, 1);
          },
          function () {
            point.encode('hex', true);
          },
          function () {
            pair.derive(point);
          }
        ].forEach(function (action) {
          refuses(action, 'ERR_POINT', /not on/);
        });
      });
      assert.isFalse(context.verify([1], signature, g.mul(0)));
      refuses(
        function () {
          pair.derive(g.mul(0));
        },
        'ERR_POINT',
        /order n/
      );
    });
  });

  it('derives nothing from a point of the twist or outside the subgroup', function () {
    var edwards = pairs.context(dropIn, 'ed25519'),
      montgomery = pairs.context(dropIn, 'curve25519');
    var mixed = edwards.g.add(edwards.curve.pointFromY(0, false)),
      y = mixed.y,
      one = edwards.curve.one;
    var pair = montgomery.keyFromPrivate('05'),
      p = montgomery.curve.p;
    refuses(
      function () {
        edwards.keyFromPrivate('05').derive(mixed);
      },
      'ERR_POINT',
      /order n/
    );
    assert.isFalse(edwards.verify([1], edwards.sign([1], '01'), mixed));
    [0, 1, 2, p.subn(1), p.addn(9), one.redAdd(y).redMul(one.redSub(y).redInvm())].forEach(function (x) {
      assert.isFalse(montgomery.keyFromPublic({ x: x }).validate().result);
      refuses(function () {
        pair.derive({ x: x });
      }, 'ERR_POINT');
    });
    assert.isTrue(pair.derive({ x: 9 }).eq(pair.getPublic().getX()));
  });

  it('refuses text that is not hex, and lists that are not bytes', function () {
    var pair = eddsa.keyFromSecret('01');
    ['hello', '0x0102', '-1'].forEach(function (text) {
      refuses(
        function () {
          key.sign(text);
        },
        'ERR_FORMAT',
        /^msg must be hex/
      );
      refuses(
        function () {
          pair.sign(text);
        },
        'ERR_FORMAT',
        /^message must be hex/
      );
      assert.notInclude(
        refuses(
          function () {
            ec.keyFromPrivate(text);
          },
          'ERR_FORMAT',
          /^priv/
        ).message,
        text
      );
    });
    [[256], [-1], [1.5], ['1'], new Array(1), null, undefined, {}, true].forEach(function (value) {
      refuses(
        function () {
          key.sign(value);
        },
        'ERR_TYPE',
        /^msg/
      );
      refuses(
        function () {
          pair.sign(value);
        },
        'ERR_TYPE',
        /^message/
      );
      refuses(
        function () {
          ec.keyFromPrivate(value);
        },
        'ERR_TYPE',
        /^priv/
      );
    });
    [-1, new BN(-1), 1.5, NaN, Infinity, 1e16].forEach(function (value) {
      refuses(
        function () {
          key.sign(value);
        },
        'ERR_RANGE',
        /^msg/
      );
    });
    refuses(
      function () {
        ec.keyFromPrivate('1f', 10);
      },
      'ERR_FORMAT',
      /decimal/
    );
    refuses(
      function () {
        ec.recoverPubKey('ab', key.sign('ab'), 0);
      },
      'ERR_FORMAT',
      /decimal/
    );
    refuses(
      function () {
        key.sign(ec.n.ushln(8), { msgBitLength: 256 });
      },
      'ERR_RANGE',
      /msgBitLength/
    );
  });

  it('names what is wrong with a key or a signature', function () {
    var encoded = key.getPublic('array'),
      signature = key.sign([1]),
      other = pairs.context(dropIn, 'p256');
    refuses(
      function () {
        ec.keyFromPublic(encoded.slice(1));
      },
      'ERR_LENGTH',
      /missing byte 04/
    );
    refuses(function () {
      ec.keyFromPublic([7 - (encoded[64] % 2)].concat(encoded.slice(1)));
    }, 'ERR_POINT');
    refuses(function () {
      ec.curve.pointFromX(5);
    }, 'ERR_POINT');
    refuses(
      function () {
        ec.keyFromPublic({ x: '01' });
      },
      'ERR_TYPE',
      /both x and y/
    );
    refuses(
      function () {
        ec.g.mul(0).encode();
      },
      'ERR_POINT',
      /infinity/
    );
    refuses(
      function () {
        ec.sign([1], ec.n);
      },
      'ERR_RANGE',
      /0 modulo n/
    );
    refuses(function () {
      ec.keyFromPublic(encoded).sign([1]);
    }, 'ERR_STATE');
    refuses(
      function () {
        other.sign([1], key);
      },
      'ERR_TYPE',
      /for secp256k1, not p256/
    );
    refuses(
      function () {
        other.g.add(ec.g);
      },
      'ERR_TYPE',
      /on secp256k1, not p256/
    );
    refuses(
      function () {
        key.verify([1], { r: signature.r });
      },
      'ERR_TYPE',
      /without r or s/
    );
    refuses(function () {
      ec.recoverPubKey([1], signature, 4);
    }, 'ERR_RANGE');
    refuses(function () {
      ec.recoverPubKey([1], { r: 0, s: 1 }, 0);
    }, 'ERR_RANGE');
    refuses(function () {
      ec.getKeyRecoveryParam([2], signature.toDER(), key.getPublic());
    }, 'ERR_VERIFY');
    refuses(function () {
      ec.genKeyPair({ entropy: [1] });
    }, 'ERR_LENGTH');
    refuses(
      function () {
        return new dropIn.ec('toString');
      },
      'ERR_TYPE',
      /Unknown curve toString/
    );
    refuses(function () {
      eddsa.keyFromSecret('');
    }, 'ERR_LENGTH');
    refuses(
      function () {
        eddsa.verify([1], [1], eddsa.g);
      },
      'ERR_LENGTH',
      /64 bytes/
    );
    refuses(function () {
      eddsa.keyFromPublic(eddsa.g).sign([1]);
    }, 'ERR_STATE');
  });

  it('returns false for every changed DER signature, and for a key that does not decode', function () {
    var random = seeded(2),
      der = key.sign([1]).toDER(),
      zeros = new BN(0).toArray('be', 31);
    var changed = [[], der.concat(0), [48, 129].concat(der.slice(1))];
    changed.push([48, der[1] + 1, 2, der[3] + 1, 0].concat(der.slice(4)));
    der.forEach(function (byte, at) {
      changed.push(der.slice(0, at), der.slice(0, at).concat(byte ^ (1 << random.below(8)), der.slice(at + 1)));
    });
    changed.forEach(function (bytes) {
      assert.isFalse(key.verify([1], bytes), utils.toHex(bytes));
    });
    assert.isTrue(ec.verify([1], der, key.getPublic('hex')));
    assert.isFalse(ec.verify([1], der, [2].concat(zeros, 5)));
    assert.isFalse(eddsa.verify([1], eddsa.sign([1], '01'), [2].concat(zeros)));
  });

  it('refuses an Ed25519 key of small order, for which anyone can sign', function () {
    var identity = eddsa.encodePoint(eddsa.g.mul(0)),
      signature = identity.concat(eddsa.encodeInt(0));
    assert.isTrue(new elliptic.eddsa('ed25519').verify([1], signature, identity));
    assert.isFalse(eddsa.verify([1], signature, identity));
  });

  it('refuses projective coordinates that are no point', function () {
    var curve = pairs.context(dropIn, 'ed25519').curve;
    refuses(curve.point.bind(curve, 5, 7, 0), 'ERR_POINT', /z must not be 0/);
    refuses(curve.point.bind(curve, curve.p, 2, 2), 'ERR_POINT', /x must be below p/);
  });

  it("refuses to work with another generator than the curve's", function () {
    var moved = new dropIn.ec('secp256k1'),
      signature = key.sign([1]);
    moved.g = ec.curve.decodePoint(ec.g.encode());
    assert.isTrue(moved.verify([1], signature, key));
    moved.g = ec.g.dbl();
    var pair = moved.keyFromPrivate('01');
    [pair.getPublic.bind(pair), pair.sign.bind(pair, [1]), moved.verify.bind(moved, [1], signature, key)].forEach(
      function (action) {
        refuses(action, 'ERR_TYPE', /another generator/);
      }
    );
  });

  it('reads the DER of the largest curve that can be defined', function () {
    var Signature = key.sign([1]).constructor,
      large = new Array(129).join('8f');
    var der = new Signature({ r: large, s: large }).toDER();
    assert.deepEqual([der.length, new Signature(der).s.toString(16)], [268, large]);
  });

  it('keeps the halves of a key pair together', function () {
    var pair = ec.keyFromPrivate('01');
    pair.getPublic();
    pair._importPrivate('02');
    assert.isTrue(pair.getPublic().eq(ec.g.dbl()));
    pair.priv = new BN(1);
    assert.isTrue(pair.getPublic().eq(ec.g));
    assert.deepEqual(ec.keyPair({ priv: '02', pub: ec.g }).validate(), {
      result: false,
      reason: 'Public key does not match the private key'
    });
  });

  it('shows no secret, and keeps no array of the caller', function () {
    var secret = [0xc0, 0xff, 0xee],
      both = [ec.keyFromPrivate(secret), eddsa.keyFromSecret(secret)];
    secret[0] = 0;
    both[1].getSecret()[0] = 0;
    assert.deepEqual([both[0].getPrivate('hex'), both[1].getSecret('hex')], ['c0ffee', 'c0ffee']);
    assert.notMatch(JSON.stringify(both) + both[0].inspect(), /c0ffee|192,255,238|"30":255/);
  });

  it("makes keys from ecc28's random source", function () {
    function keyFrom(seed) {
      utils.setRandomSource(seeded(seed).bytes);
      try {
        return ec.genKeyPair().getPrivate('hex') + utils.toHex(dropIn.rand(4));
      } finally {
        utils.setRandomSource(null);
      }
    }
    assert.strictEqual(keyFrom(1), keyFrom(1));
    assert.notStrictEqual(keyFrom(1), keyFrom(2));
  });

  it('throws by name for what it lacks', function () {
    var edwards = pairs.context(dropIn, 'ed25519'),
      montgomery = pairs.context(dropIn, 'curve25519');
    var actions = {
      'curve.short': function () {
        return new dropIn.curve.short({});
      },
      'curves.PresetCurve': function () {
        return new dropIn.curves.PresetCurve({});
      },
      'curve.edwards': function () {
        return new dropIn.curve.edwards({});
      },
      'curves other than': function () {
        return new dropIn.ec(elliptic.curves.p256);
      },
      'this hash': function () {
        new dropIn.ec({ curve: 'p256', hash: 'sha1' }).sign([1], '01');
      },
      'utils.getNAF': function () {
        dropIn.utils.getNAF();
      },
      'curve.pointFromY on secp256k1': function () {
        ec.curve.pointFromY(1);
      },
      'point.add on curve25519': function () {
        montgomery.g.add(montgomery.g);
      },
      'ECDSA on curve25519': function () {
        montgomery.sign([1], '01');
      },
      'key recovery on ed25519': function () {
        edwards.recoverPubKey([1], edwards.sign([1], '01'), 0);
      },
      'eddsa on p256': function () {
        return new dropIn.eddsa('p256');
      },
      'a private key in a string': function () {
        ec.keyFromPrivate('AQ==', 'base64');
      }
    };
    Object.keys(actions).forEach(function (name) {
      assert.include(refuses(actions[name], 'ERR_TYPE').message, 'ecc28-elliptic does not support ' + name);
    });
  });
});
