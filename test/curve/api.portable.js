'use strict';

var assert = require('chai').assert;
var refuses = require('../helpers/refuses');
var seeded = require('../helpers/seeded');
var utils = require('../../lib/utils');

var CURVES = [
  require('../../lib/p28224'),
  require('../../lib/p192'),
  require('../../lib/p224'),
  require('../../lib/p256'),
  require('../../lib/p384'),
  require('../../lib/p521'),
  require('../../lib/secp256k1'),
  require('../../lib/ed25519'),
  require('../../lib/ristretto255')
];

CURVES.forEach(function (curve, index) {
  describe(curve.name + ' points and scalars', function () {
    var Point = curve.Point,
      Scalar = curve.Scalar,
      random = seeded(index);
    var other = CURVES[(index + 1) % CURVES.length];

    function scalar() {
      return Scalar.from('0x' + utils.toHex(random.bytes(70)));
    }

    it('obey the group laws, also once the engine has optimised the code', function () {
      for (var round = 0; round < 8; round++) {
        var a = scalar(),
          b = scalar(),
          p = Point.BASE.multiply(a),
          q = Point.BASE.multiplyVartime(b);
        assert.isTrue(p.add(q).equals(Point.BASE.multiply(a.add(b))));
        assert.isTrue(p.multiply(b).equals(q.multiplyVartime(a)));
        assert.isTrue(p.multiply(a.invert()).equals(Point.BASE));
        assert.isTrue(Point.multiScalarVartime([p, q], [b, a.negate()]).isZero());
        assert.isTrue(p.add(p).equals(p.double()) && p.subtract(p).isZero() && p.add(Point.ZERO).equals(p));
        assert.isFalse(p.equals(p.negate()) || p.equals(Point.ZERO) || p.isZero());
        assert.isTrue(Point.fromBytes(p.toBytes()).equals(p) && Point.fromBytes(q.toBytes(false)).equals(q));
        assert.isTrue(Scalar.fromBytes(a.toBytes()).equals(a));
      }
    });

    it('handle zero', function () {
      assert.isTrue(Point.BASE.multiply(Scalar.from(0)).isZero() && Point.ZERO.multiply(scalar()).isZero());
      assert.isTrue(Point.fromBytes(Point.ZERO.toBytes()).isZero() && Point.ZERO.double().equals(Point.ZERO));
      refuses(
        function () {
          Scalar.from(0).invert();
        },
        'ERR_RANGE',
        /no inverse/
      );
    });

    it('refuse values of another curve or type', function () {
      refuses(
        function () {
          Point.BASE.add(other.Point.BASE);
        },
        'ERR_TYPE',
        /another curve/
      );
      refuses(
        function () {
          Point.BASE.multiply(other.Scalar.from(1));
        },
        'ERR_TYPE',
        /another curve/
      );
      refuses(
        function () {
          Scalar.from(other.Scalar.from(1));
        },
        'ERR_TYPE',
        /another curve/
      );
      refuses(
        function () {
          Point.BASE.multiply(5);
        },
        'ERR_TYPE',
        /Scalar\.from/
      );
      refuses(function () {
        Point.BASE.equals(null);
      }, 'ERR_TYPE');
      refuses(function () {
        Point.BASE.toBytes('no');
      }, 'ERR_TYPE');
      refuses(function () {
        return new Point();
      }, 'ERR_TYPE');
      refuses(
        function () {
          Point.fromBytes('02ab');
        },
        'ERR_TYPE',
        /fromHex.*fromUtf8/
      );
      refuses(function () {
        Point.fromBytes([2, 3]);
      }, 'ERR_LENGTH');
      refuses(function () {
        Scalar.fromBytes([1]);
      }, 'ERR_LENGTH');
      refuses(function () {
        Point.multiScalarVartime([Point.BASE], []);
      }, 'ERR_LENGTH');
      refuses(
        function () {
          Point.multiScalarVartime(new Array(1), [scalar()]);
        },
        'ERR_TYPE',
        /points\[0\]/
      );
    });

    it('refuse what is not an integer', function () {
      [1.5, NaN, Infinity, 9007199254740992].forEach(function (value) {
        refuses(
          function () {
            Scalar.from(value);
          },
          'ERR_RANGE',
          /safe integer/
        );
      });
      ['', '-', '0x', '12a', '1e3', '0xg', '1 2', '--1', '0x-1', '0x0x1'].forEach(function (text) {
        refuses(function () {
          Scalar.from(text);
        }, 'ERR_FORMAT');
      });
      [null, undefined, true, [1], {}].forEach(function (value) {
        refuses(function () {
          Scalar.from(value);
        }, 'ERR_TYPE');
      });
      refuses(function () {
        Scalar.from(new Array(10002).join('1'));
      }, 'ERR_LIMIT');
    });

    it('decode a damaged encoding cleanly or not at all', function () {
      var refused = 0;
      for (var round = 0; round < 60; round++) {
        var compressed = round % 2 === 0,
          bytes = Array.prototype.slice.call(Point.BASE.toBytes(compressed));
        bytes[random.pick([0, bytes.length - 1, random.below(bytes.length)])] = random.below(256);
        if (round % 10 === 0) bytes.length = random.below(bytes.length);
        try {
          var decoded = Point.fromBytes(bytes);
        } catch (error) {
          assert.oneOf(error.code, ['ERR_POINT', 'ERR_LENGTH']);
          refused++;
          continue;
        }
        assert.equal(utils.toHex(decoded.toBytes(compressed)), utils.toHex(bytes));
      }
      assert.isAbove(refused, 15);
    });
  });
});
