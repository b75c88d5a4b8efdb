'use strict';

// What the drop-in does just as elliptic does.
var assert = require('chai').assert;
var elliptic = require('elliptic');
var toHex = require('../../../lib/utils').toHex;
var seeded = require('../../helpers/seeded');
var size = require('../../helpers/size');
var dropIn = require('./drop-in');
var pairs = require('./pairs');

var agree = pairs.agree,
  context = pairs.context,
  BN4 = pairs.BN4,
  BN5 = pairs.BN5;
var SHORT = size.narrow(pairs.SHORT, ['secp256k1']);

describe('the drop-in, beside elliptic,', function () {
  var random;

  beforeEach(function () {
    random = seeded(6);
  });

  SHORT.concat('ed25519', 'curve25519').forEach(function (name) {
    it('has the parameters, keys and shared secrets of ' + name, function () {
      var a = random.bytes(70),
        b = random.bytes(20),
        entropy = random.bytes(24);
      agree(function (library) {
        var ec = context(library, name),
          curve = ec.curve,
          key = ec.keyFromPrivate(a),
          peer = ec.keyFromPrivate(b);
        var imported = ec.keyFromPublic(peer.getPublic(true, 'hex'), 'hex');
        return [
          ec.n,
          ec.nh,
          ec.g,
          ec.hash.outSize,
          curve.type,
          curve.p,
          curve.n,
          curve.a,
          curve.b,
          curve.c,
          curve.d,
          curve.one,
          ec.g.type,
          library.curves[name].n,
          key.pub,
          key.getPrivate(),
          key.priv,
          key.getPrivate('hex'),
          peer.getPrivate('hex'),
          key.getPublic(),
          key.pub,
          key.getPublic('array'),
          key.getPublic(true, true),
          imported.getPrivate(),
          imported.validate(),
          key.derive(imported.getPublic()),
          peer.derive(key.getPublic()),
          peer.getPublic().mul(key.getPrivate()).mul(peer.getPrivate()).getX(),
          ec.g.dbl().eq(ec.g.mul(new BN4(2))),
          ec.genKeyPair({ entropy: entropy }).getPrivate(),
          ec.genKeyPair({ entropy: toHex(entropy), entropyEnc: 'hex', pers: 'é€' }).getPrivate()
        ];
      });
    });
  });

  SHORT.concat('ed25519').forEach(function (name) {
    it('signs and verifies on ' + name, function () {
      var secret = random.bytes(32),
        digests = [random.bytes(20), [0, 0].concat(random.bytes(78))];
      var nonce = new BN4(random.bytes(23)),
        isShort = name !== 'ed25519';
      agree(function (library) {
        var ec = context(library, name),
          key = ec.keyFromPrivate(secret),
          pub = key.getPublic('array');
        var options = [undefined, { canonical: isShort, pers: secret }];
        return digests.map(function (digest, i) {
          var signature = ec.sign(digest, secret, options[i]);
          assert.isTrue(key.verify(digest, signature));
          return [
            signature,
            key.sign(digest, {
              canonical: isShort && !i,
              k: function () {
                return nonce.clone();
              }
            }),
            ec.verify(digest, signature.toDER(), pub),
            key.verify(digest, { r: signature.r, s: ec.n.sub(signature.s) }),
            key.verify([1].concat(digest), signature)
          ];
        });
      });
    });

    it('does arithmetic on ' + name, function () {
      var j = new BN4(random.bytes(16)),
        k = new BN4(random.bytes(16));
      agree(function (library) {
        var ec = context(library, name),
          curve = ec.curve,
          p = ec.g.mul(j),
          zero = p.add(p.neg());
        return [
          p.add(ec.g),
          p.add(p),
          p.dbl(),
          p.dblp(3),
          p.neg(),
          ec.g.mulAdd(k, p, j),
          zero,
          zero.add(p),
          zero.dbl(),
          ec.g.mul(new BN4(0)),
          ec.g.mul(ec.n),
          p.eq(ec.g),
          p.eq(p.neg()),
          p.getX(),
          p.getY(),
          p.x,
          p.y,
          p.validate(),
          curve.validate(p),
          p._encode(true),
          p.encodeCompressed('hex'),
          p.encode(),
          zero.isInfinity(),
          curve.point(p.getX(), p.getY()),
          curve.pointFromX(p.getX(), true),
          curve.pointFromX(p.getX(), false),
          curve.decodePoint([6 + p.getY().isOdd()].concat(p.encode().slice(1)))
        ];
      });
    });
  });

  SHORT.forEach(function (name) {
    it('recovers keys on ' + name, function () {
      var secret = random.bytes(24),
        digest = random.bytes(24);
      agree(function (library) {
        var ec = context(library, name),
          signature = ec.sign(digest, secret, { canonical: true });
        return [
          ec.recoverPubKey(digest, signature, 1 - signature.recoveryParam),
          ec.getKeyRecoveryParam(digest, signature.toDER(), ec.keyFromPrivate(secret).getPublic())
        ];
      });
    });
  });

  it('recovers from an integer, from decimal text, and from an x above n', function () {
    agree(function (library) {
      var ec = context(library, 'secp256k1'),
        wide = context(library, 'p521'),
        signature = ec.sign([1, 2], '07');
      return [
        ec.recoverPubKey('258', signature, 0),
        ec.recoverPubKey(new BN4(258), signature.toDER('hex'), 1, 'hex'),
        ec.recoverPubKey([1], { r: '02', s: '05' }, 2),
        wide.recoverPubKey(wide.n.subn(9), wide.sign([1], '07'), 0)
      ];
    });
  });

  it('reads private keys, digests and options in each form', function () {
    var long = [0, 0].concat(random.bytes(40)),
      order = elliptic.curves.secp256k1.n;
    agree(function (library) {
      var ec = context(library, 'secp256k1'),
        key = ec.keyFromPrivate('102'),
        attempts = [];
      var keys = [[258], ['258', 10], ['01 02', 'hex'], [[1, 2], 'bytes'], [order.addn(258)], [key], ['00']];
      var digests = ['0102', '102', 258, '', [], toHex(long), toHex(long).slice(1), new BN4(long), order.toArray()];
      var options = [
        { pers: 'ab' },
        { pers: 'ab', persEnc: 'hex' },
        { pers: 'é€' },
        { pers: '' },
        { other: 1 },
        {
          k: function (attempt) {
            attempts.push(attempt);
            return [new BN4(0), new BN4(1), order.subn(1), order.clone(), new BN4(long)][attempt];
          }
        }
      ];
      return [
        keys.map(function (given) {
          return ec.keyFromPrivate(given[0], given[1]).getPrivate('hex');
        }),
        digests.map(function (digest) {
          return key.sign(digest);
        }),
        options.map(function (chosen) {
          return ec.sign([1], '0102', 'hex', chosen);
        }),
        attempts,
        key.sign([1], 'base64'),
        key.sign(new BN4(long), { msgBitLength: 336 }),
        key.verify(new BN4(long), key.sign(long), { msgBitLength: 336 })
      ];
    });
  });

  it('reads public keys and signatures in each form', function () {
    agree(function (library) {
      var ec = context(library, 'p256'),
        key = ec.keyFromPrivate('0102'),
        point = key.getPublic();
      var signature = key.sign([9]),
        x = point.getX(),
        y = point.getY(),
        r = signature.r,
        s = signature.s;
      var keys = [
        point,
        { x: x, y: y },
        { x: point.x, y: point.y },
        { x: x.toString(16), y: y.toString(16) },
        { x: x.toArray('be', 33), y: y.toArray() },
        ec.curve.pointFromJSON(JSON.stringify([x, y]))
      ];
      var signatures = [
        signature.toDER('hex'),
        { r: r.toString(16), s: s.toString(16) },
        { r: '00', s: s },
        { r: r.toArray(), s: s.toArray() },
        { r: r.add(ec.n), s: s },
        { r: r, s: s.add(ec.n) },
        { r: r, s: s.neg() }
      ];
      return [
        keys.map(function (pub) {
          return ec.keyFromPublic(pub).getPublic();
        }),
        point.inspect(),
        signatures.map(function (value) {
          return ec.verify([9], value, key.getPublic('hex'), 'hex');
        }),
        new signature.constructor(signature.toDER())
      ];
    });
  });

  it("reads a private key with an enc of 'le'", function () {
    var bytes = [0].concat(random.bytes(30), 0);
    [bytes, new Uint8Array(bytes), random.bytes(5), random.bytes(70), 66051, new BN4(bytes)].forEach(function (priv) {
      agree(function (library) {
        var ec = context(library, 'secp256k1');
        return [
          ec.keyFromPrivate(priv, 'le').getPrivate(),
          ec.keyPair({ priv: priv, privEnc: 'le' }).getPrivate(),
          ec.sign([1], priv, 'le'),
          ec.sign([1], priv, 'le', { canonical: true }),
          ec.keyFromPrivate(priv, 'be').priv
        ];
      });
    });
  });

  it('compares points that are off the curve', function () {
    ['p256', 'ed25519', 'curve25519'].forEach(function (name) {
      agree(function (library) {
        var ec = context(library, name),
          off = ec.curve.point('02', '01');
        return [
          off.eq(ec.g),
          ec.g.eq(off),
          off.eq(ec.curve.point('02', '01')),
          off.eq(ec.curve.point('03', '01')),
          off.eq(ec.g.mul(new BN4(0)))
        ];
      });
    });
  });

  it('gives bytes back in the class that they came in', function () {
    var secret = random.bytes(32),
      pub = new elliptic.eddsa('ed25519').keyFromSecret(secret).getPublic();
    var makers = [
      function (bytes) {
        return bytes;
      },
      function (bytes) {
        return new Uint8Array(bytes);
      }
    ];
    /* global Buffer */
    if (typeof Buffer === 'function')
      makers.push(function (bytes) {
        return Buffer.from(bytes);
      });
    makers.forEach(function (make) {
      agree(function (library) {
        var eddsa = new library.eddsa('ed25519'),
          key = eddsa.keyFromSecret(make(secret));
        var peer = eddsa.keyFromPublic(make(pub));
        return [
          key.getSecret(),
          key.secret(),
          key.getPublic(),
          peer.getPublic(),
          peer.pubBytes(),
          library.utils.parseBytes(make(pub)),
          library.utils.encode(make(pub))
        ].map(function (bytes) {
          return [bytes.constructor === make([]).constructor, toHex(bytes)];
        });
      });
    });
  });

  it('gives the same reasons for bad keys', function () {
    agree(function (library) {
      var ec = context(library, 'p256'),
        edwards = context(library, 'ed25519');
      return [
        ec.keyFromPrivate('00').validate(),
        ec.keyFromPublic({ x: '01', y: '01' }).validate(),
        edwards.keyFromPublic({ x: '01', y: '01' }).validate(),
        edwards.keyFromPublic(edwards.g.add(edwards.curve.pointFromY('00', true)).encode()).validate()
      ];
    });
  });

  it('multiplies points outside the subgroup by the whole scalar', function () {
    var scalars = [new BN4(random.bytes(32)), new BN4(random.bytes(40)), elliptic.curves.ed25519.n, new BN4(7)];
    agree(function (library) {
      var ec = context(library, 'ed25519'),
        small = ec.curve.pointFromY('00', false);
      return scalars.map(function (k) {
        return [small.mul(k), ec.g.add(small).mul(k)];
      });
    });
  });

  it('lets a caller move a point, and replace the halves of a key', function () {
    agree(function (library) {
      var ec = context(library, 'secp256k1'),
        point = ec.g.mul(new BN4(5));
      var key = ec.genKeyPair({ entropy: ec.n.toArray() });
      point.y = point.y.redNeg();
      key._importPrivate('abc');
      var before = key.getPublic();
      key._importPublic(point.encode());
      return [point, point.add(ec.g), before, key.getPublic(), key.getPrivate(), ec.g.mul('0a')];
    });
  });

  it('takes another SHA-2 for the nonces, and has the hash and the utilities', function () {
    agree(function (library) {
      var ec = library.ec({ curve: library.curves.p256, hash: elliptic.curves.p521.hash }),
        utils = library.utils;
      return [
        ec.sign([1], '02'),
        new library.ec(library.curves.p224).n,
        Object.keys(library.curves).sort(),
        context(library, 'p384').hash().update('é').update('0a', 'hex').update([1]).digest('hex'),
        context(library, 'p256').hash().digest(),
        utils.toArray('abc', 'hex'),
        utils.toArray('é€'),
        utils.toArray(),
        utils.toHex([1, 171]),
        utils.encode([1], 'hex'),
        utils.zero2('a'),
        utils.parseBytes('01'),
        utils.intFromLE([1, 2])
      ];
    });
  });

  it('does EdDSA, with a secret of any length', function () {
    [32, 32, 2, 64].forEach(function (length, i) {
      var secret = random.bytes(length),
        message = random.bytes(70 * i);
      agree(function (library) {
        var eddsa = new library.eddsa('ed25519'),
          key = eddsa.keyFromSecret(i & 1 ? toHex(secret) : secret);
        var signature = key.sign(message),
          pub = eddsa.keyFromPublic(key.getPublic('hex'), 'hex');
        return [
          signature.toHex(),
          signature.toBytes(),
          signature.R(),
          signature.S(),
          signature.Rencoded(),
          key.getPublic(),
          key.getSecret('hex'),
          key.secret(),
          key.priv(),
          key.privBytes(),
          key.messagePrefix(),
          pub.pub(),
          eddsa.sign(toHex(message), secret).toHex(),
          pub.verify(message, signature.toHex()),
          eddsa.verify(message, { R: signature.R(), S: signature.S() }, key.pub()),
          pub.verify(message.concat(0), signature),
          eddsa.hashInt(message, 'é'),
          eddsa.isPoint(pub.pub()),
          eddsa.encodePoint(eddsa.g.mul(key.priv())),
          eddsa.decodeInt(eddsa.encodeInt(signature.S()))
        ];
      });
    });
  });

  it('takes numbers of bn.js 4 and 5, points and signatures of elliptic, and typed arrays', function () {
    assert.notStrictEqual(BN4, BN5);
    var ec = context(dropIn, 'p256'),
      theirs = context(elliptic, 'p256'),
      bytes = random.bytes(31);
    var key = theirs.keyFromPrivate(bytes),
      signature = key.sign(bytes);
    [new BN4(bytes), new BN5(bytes), new Uint8Array([7].concat(bytes)).subarray(1)].forEach(function (value) {
      assert.strictEqual(ec.sign(value, value).toDER('hex'), signature.toDER('hex'));
      assert.strictEqual(ec.g.mul(value).encode('hex'), key.getPublic('hex'));
      assert.isTrue(ec.verify(value, signature, key.getPublic()));
    });
    assert.isTrue(key.verify(bytes, ec.sign(bytes, bytes)));
  });

  it('takes and gives Jacobian and projective points', function () {
    var z = new BN4(random.bytes(20));
    agree(function (library) {
      var ec = context(library, 'secp256k1'),
        curve = ec.curve,
        edwards = context(library, 'ed25519').curve,
        montgomery = context(library, 'curve25519').curve;
      var p = ec.g.mul(7),
        redZ = z.toRed(curve.red),
        scaled = curve.jpoint(p.x.redMul(redZ.redSqr()), p.y.redMul(redZ.redSqr().redMul(redZ)), redZ);
      var sum = p.jmulAdd(z, ec.g, z.addn(1)),
        x = sum.toP().getX();
      return [
        [scaled.toP(), scaled.eq(p.toJ()), scaled.trpl().toP(), scaled.mixedAdd(ec.g).toP()],
        [sum.toP(), sum.eqXToP(x), sum.eqXToP(x.addn(1)), curve.jpoint(null, null, null).isInfinity()],
        edwards.point(edwards.g.getX().mul(z).umod(edwards.p), edwards.g.getY().mul(z).umod(edwards.p), z).getX(),
        montgomery.point(z.muln(9), z).getX()
      ];
    });
  });

  it('multiplies a point outside the subgroup of ed25519 by every residue modulo 8', function () {
    var k = new BN4(random.bytes(size.choose(2, 40)));
    agree(function (library) {
      var curve = context(library, 'ed25519').curve,
        torsion = curve.pointFromY('05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826', false);
      return [0, 1, 2, 3, 4, 5, 6, 7].map(function (r) {
        return curve.g.add(torsion).mul(k.addn(r));
      });
    });
  });

  it('finds the points of ed25519 that have an x', function () {
    agree(function (library) {
      var curve = context(library, 'ed25519').curve;
      return [0, 1, 2, 3, 4, 5, curve.g.getX()].map(function (x) {
        return [false, true].map(function (isOdd) {
          try {
            return curve.pointFromX(x, isOdd).encode('hex');
          } catch (error) {
            return 'none';
          }
        });
      });
    });
  });
});
