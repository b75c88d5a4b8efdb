'use strict';

// Curves of the caller's own, beside elliptic.
var assert = require('chai').assert;
var elliptic = require('elliptic');
var refuses = require('../../helpers/refuses');
var seeded = require('../../helpers/seeded');
var size = require('../../helpers/size');
var dropIn = require('./drop-in');
var pairs = require('./pairs');

var BN = pairs.BN4;

// The order of StarkNet's curve has 252 bits, so a nonce is shifted. brainpoolP256r1 is from RFC 5639.
var CURVES = {
  stark: {
    p: '08000000 00000011 00000000 00000000 00000000 00000000 00000000 00000001',
    a: '1',
    b: '6f21413efbe40de150e596d72f7a8c5609ad26c15c915c1f4cdfcb99cee9e89',
    n: '800000000000010ffffffffffffffffb781126dcae7b2321e66a241adc64d2f',
    g: [
      '1ef15c18599971b7beced415a40f0c7deacfd9b0d1819e03d723d8bc943cfca',
      '5668060aa49730b7be4801df46ec62de53ecd11abe43a32873000c36e8dc1f'
    ]
  },
  brainpool: {
    p: 'a9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377',
    a: '7d5a0975fc2c3057eef67530417affe7fb8055c126dc5c6ce94a4b44f330b5d9',
    b: '26dc5c6ce94a4b44f330b5d9bbd77cbf958416295cf7e1ce6bccdc18ff8c07b6',
    n: 'a9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7',
    g: [
      '8bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262',
      '547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997'
    ]
  }
};

function definitionOf(name, changes) {
  var definition = { type: 'short', prime: null, gRed: false, hash: elliptic.curves.p256.hash };
  [CURVES[name], changes || {}].forEach(function (members) {
    Object.keys(members).forEach(function (key) {
      definition[key] = members[key];
    });
  });
  return definition;
}

describe("the drop-in, on a curve of the caller's own,", function () {
  var contexts = {};

  function context(library, name) {
    var key = name + (library === dropIn);
    return contexts[key] || (contexts[key] = new library.ec(new library.curves.PresetCurve(definitionOf(name))));
  }

  size.narrow(Object.keys(CURVES), ['brainpool']).forEach(function (name) {
    it("has elliptic's keys, signatures and points on " + name, function () {
      var random = seeded(14),
        secret = random.bytes(32),
        entropy = random.bytes(24),
        digests = [random.bytes(19), random.bytes(40), 'abc', ''];
      pairs.agree(function (library) {
        var ec = context(library, name),
          curve = ec.curve,
          key = ec.keyFromPrivate(secret),
          peer = ec.genKeyPair({ entropy: entropy }),
          signature = key.sign(digests[0], { canonical: true, pers: 'text' });
        return [
          [curve.type, curve.p, curve.n, curve.a, curve.b, curve._bitLength, curve instanceof library.curve.short],
          [peer.getPrivate(), key.getPublic(true, 'hex'), key.validate(), key.derive(peer.getPublic())],
          [curve.pointFromX(key.getPublic().getX(), true), curve.decodePoint(key.getPublic('array')).add(ec.g)],
          [signature, ec.recoverPubKey(digests[0], signature, signature.recoveryParam)],
          [key.verify(digests[0], signature), peer.verify(digests[0], signature)],
          digests.map(function (digest) {
            return key.sign(digest);
          })
        ];
      });
    });
  });

  if (size.isFull) {
    it("keeps elliptic's nonce where it is not RFC 6979's", function () {
      // For the key 1, this digest's first candidate starts with a zero byte.
      var digest = 774;
      var ec = context(dropIn, 'stark'),
        signature = ec.sign(digest, '01');
      var nonce = signature.r.addn(digest).mul(signature.s.invm(ec.n)).umod(ec.n);
      assert.strictEqual(nonce.bitLength(), 248);
      assert.strictEqual(signature.toDER('hex'), context(elliptic, 'stark').sign(digest, '01').toDER('hex'));
    });
  }

  it('is found by a name that the caller gives it, and can be extended', function () {
    function Mine() {
      dropIn.curve.short.call(this, definitionOf('brainpool', { p: new BN(CURVES.brainpool.p, 16) }));
    }
    Mine.prototype = Object.create(dropIn.curve.short.prototype);
    var expected = context(elliptic, 'brainpool').g.dbl().encode('hex');
    assert.strictEqual(new Mine().g.dbl().encode('hex'), expected);

    dropIn.curves.mine = new dropIn.curves.PresetCurve(definitionOf('brainpool', { hash: undefined }));
    var key = new dropIn.ec('mine').keyFromPrivate('02');
    delete dropIn.curves.mine;
    assert.strictEqual(key.getPublic('hex'), expected);
    refuses(key.sign.bind(key, [1]), 'ERR_TYPE', /this hash/);
    refuses(key.derive.bind(key, context(dropIn, 'brainpool').g), 'ERR_TYPE', /custom curve \d+, not custom curve \d+/);
  });

  it('refuses a definition that is wrong, or that has a cofactor', function () {
    [
      [{ n: undefined }, 'ERR_TYPE', /without its order n/],
      [{ type: 'edwards' }, 'ERR_TYPE', /unless type is 'short'/],
      [{ p: 0 }, 'ERR_RANGE', /^p must be a prime/],
      [{ a: '0x01' }, 'ERR_FORMAT', /^a must be hex/],
      [{ b: '05' }, 'ERR_POINT', /not on the curve/],
      [{ n: '65' }, 'ERR_RANGE', /cofactor/]
    ].forEach(function (row) {
      refuses(
        function () {
          return new dropIn.curves.PresetCurve(definitionOf('brainpool', row[0]));
        },
        row[1],
        row[2]
      );
    });
  });
});
