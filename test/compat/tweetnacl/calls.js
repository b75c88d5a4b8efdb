/* global Uint8Array, Float64Array */
'use strict';

// Calls that must give the same on the drop-in as on tweetnacl. Each takes either one, and bytes(length) for inputs.
// This is ES5, since the browsers and the interpreters run it.

var seeded = require('../../helpers/seeded');

var LENGTHS = [0, 1, 15, 16, 31, 32, 33, 63, 64, 65, 111, 112, 128, 300];

function fromHex(text) {
  var bytes = new Uint8Array(text.length / 2);
  for (var i = 0; i < bytes.length; i++) bytes[i] = parseInt(text.substr(2 * i, 2), 16);
  return bytes;
}

/** Text that shows a result's type and contents. */
function show(value) {
  var parts = [];
  // To Rhino, every typed array is an instance of Uint8Array.
  if (value && value.BYTES_PER_ELEMENT === 8) return 'doubles ' + Array.prototype.join.call(value);
  if (value instanceof Uint8Array) {
    for (var i = 0; i < value.length; i++) parts.push((256 + value[i]).toString(16).slice(1));
    return '<' + parts.join('') + '>';
  }
  if (Array.isArray(value)) return '[' + value.map(show).join() + ']';
  if (!value || typeof value !== 'object') return typeof value + ' ' + value;
  return Object.keys(value)
    .sort()
    .map(function (key) {
      return key + ': ' + show(value[key]);
    })
    .join();
}

function outcome(action) {
  try {
    return action();
  } catch (error) {
    return 'throws ' + error.name + ': ' + error.message;
  }
}

/** A copy of a part. Some engines go wrong in copying or cutting a subarray by their own means. */
function part(bytes, start, end) {
  var copy = new Uint8Array(Math.max(end - start, 0));
  for (var i = start; i < end; i++) copy[i - start] = bytes[i];
  return copy;
}

function changed(bytes, at) {
  var copy = part(bytes, 0, bytes.length);
  if (copy.length > 0) copy[at] ^= 1;
  return copy;
}

function newPoint(low) {
  return [low.gf(), low.gf(), low.gf(), low.gf()];
}

function packed(low, a) {
  var bytes = new Uint8Array(32);
  low.pack25519(bytes, a);
  return bytes;
}

/** x, y and x y, as a dependant finds them: 1 / Z is (Z^(2^252 - 3))^8 Z^3. */
function affine(low, p) {
  var inverse = low.gf();
  low.pow2523(inverse, p[2]);
  for (var i = 0; i < 3; i++) low.S(inverse, inverse);
  for (i = 0; i < 3; i++) low.M(inverse, inverse, p[2]);
  return [p[0], p[1], p[3]].map(function (coordinate) {
    var r = low.gf();
    low.M(r, coordinate, inverse);
    return packed(low, r);
  });
}

/** The u of order 2, 4 and 8, p - 1, p and p + 1, and then two that are not reduced. */
var ODD_U = [
  '0000000000000000000000000000000000000000000000000000000000000000',
  '0100000000000000000000000000000000000000000000000000000000000000',
  'e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800',
  'ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f',
  'edffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f',
  'eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f',
  'f6ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f',
  'ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff'
];

var CALLS = {
  secretbox: function (nacl, bytes) {
    return LENGTHS.map(function (length) {
      var key = bytes(32),
        nonce = bytes(24),
        sealed = nacl.secretbox(bytes(length), nonce, key);
      var tried = [sealed, changed(sealed, 0), changed(sealed, sealed.length - 1), sealed.subarray(0, 15), bytes(0)];
      return tried.map(function (each) {
        return [each, nacl.secretbox.open(each, nonce, key)];
      });
    });
  },

  box: function (nacl, bytes) {
    var alice = nacl.box.keyPair.fromSecretKey(bytes(32)),
      bob = nacl.box.keyPair.fromSecretKey(bytes(32));
    var nonce = bytes(24),
      sealed = nacl.box(bytes(70), nonce, bob.publicKey, alice.secretKey),
      key = nacl.box.before(alice.publicKey, bob.secretKey);
    return [
      [alice, bob, sealed, key, nacl.box.after(bytes(5), nonce, key), nacl.box.open.after(sealed, nonce, key)],
      nacl.box.open(sealed, nonce, alice.publicKey, bob.secretKey),
      nacl.box.open(sealed, nonce, bob.publicKey, bob.secretKey)
    ];
  },

  scalarMult: function (nacl, bytes) {
    return [nacl.scalarMult(bytes(32), bytes(32)), nacl.scalarMult.base(bytes(32))];
  },

  'points of small order, and unreduced ones': function (nacl, bytes) {
    var products = ODD_U.map(function (u) {
      return nacl.scalarMult(bytes(32), fromHex(u));
    });
    return [products, nacl.box(bytes(3), bytes(24), fromHex(ODD_U[2]), bytes(32))];
  },

  sign: function (nacl, bytes) {
    var pair = nacl.sign.keyPair.fromSeed(bytes(32)),
      signed = nacl.sign(bytes(150), pair.secretKey);
    var opened = [signed, changed(signed, 33), changed(signed, 99), signed.subarray(0, 63)].map(function (each) {
      return nacl.sign.open(each, pair.publicKey);
    });
    return [pair, signed, opened, nacl.sign.keyPair.fromSecretKey(bytes(64))];
  },

  'sign.detached': function (nacl, bytes) {
    var pair = nacl.sign.keyPair.fromSeed(bytes(32)),
      signature = nacl.sign.detached(bytes(0), pair.secretKey);
    return [
      [signature, nacl.sign.open(signature, pair.publicKey)],
      nacl.sign.detached.verify(bytes(0), signature, pair.publicKey),
      nacl.sign.detached.verify(bytes(0), changed(signature, 0), pair.publicKey),
      nacl.sign.detached.verify(bytes(0), signature, changed(pair.publicKey, 0))
    ];
  },

  'hash and verify': function (nacl, bytes) {
    return LENGTHS.map(function (length) {
      var a = bytes(length);
      var others = [part(a, 0, length), changed(a, 0), changed(a, length - 1), part(a, 1, length)];
      return [nacl.hash(a)].concat(others.map(nacl.verify.bind(null, a)));
    });
  },

  setPRNG: function (nacl, bytes) {
    var low = nacl.lowlevel,
      asked = [],
      keys = [bytes(32), bytes(32), bytes(32), bytes(64)];
    nacl.setPRNG(function (target, length) {
      asked.push([target.length, length]);
      for (var i = 0; i < length; i++) target[i] = bytes(1)[0];
    });
    var statuses = [low.crypto_box_keypair(keys[0], keys[1]), low.crypto_sign_keypair(keys[2], keys[3])];
    return [nacl.randomBytes(5), nacl.randomBytes(0), nacl.box.keyPair(), nacl.sign.keyPair(), statuses, keys, asked];
  },

  'wrong types and sizes, in each pair of places': function (nacl, bytes) {
    var wrong = [[1, 2], 'text', undefined, bytes(27).buffer, bytes(31), bytes(65)];
    // A size of 0 is that of a message, which has no wrong one.
    return [
      [nacl.secretbox, 0, 24, 32],
      [nacl.secretbox.open, 0, 24, 32],
      [nacl.scalarMult, 32, 32],
      [nacl.scalarMult.base, 32],
      [nacl.box.before, 32, 32],
      [nacl.box.keyPair.fromSecretKey, 32],
      [nacl.sign, 0, 64],
      [nacl.sign.open, 0, 32],
      [nacl.sign.detached, 0, 64],
      [nacl.sign.detached.verify, 0, 64, 32],
      [nacl.sign.keyPair.fromSecretKey, 64],
      [nacl.sign.keyPair.fromSeed, 32],
      [nacl.hash, 0],
      [nacl.verify, 0, 0]
    ].map(function (row) {
      var sizes = row.slice(1),
        outcomes = [];
      sizes.forEach(function (size, i) {
        wrong.slice(0, size ? 6 : 4).forEach(function (value) {
          for (var j = 0; j < sizes.length; j++) {
            var given = sizes.map(bytes);
            given[j] = bytes(3);
            given[i] = value;
            outcomes.push(outcome(Function.prototype.apply.bind(row[0], null, given)));
          }
        });
      });
      return outcomes;
    });
  },

  'wrong arguments of box, whose keys are checked first': function (nacl, bytes) {
    return [nacl.box, nacl.box.open].map(function (call) {
      return [
        outcome(call.bind(null, [1], bytes(23), bytes(31), bytes(31))),
        outcome(call.bind(null, [1], bytes(23), bytes(32), bytes(31))),
        outcome(call.bind(null, bytes(1), bytes(23), bytes(32), bytes(32)))
      ];
    });
  },

  "lowlevel's streams, tags and hashes": function (nacl, bytes) {
    var low = nacl.lowlevel;
    return [0, 1, 64, 150].map(function (length) {
      var key = bytes(32),
        nonce = bytes(24),
        text = bytes(length + 3);
      var out = [180, 180, 180, 180, 40, 20, 70].map(bytes);
      var statuses = [
        low.crypto_stream(out[0], 1, length, nonce, key),
        low.crypto_stream_xor(out[1], 2, text, 3, length, nonce, key),
        low.crypto_stream_salsa20(out[2], 3, length, nonce, key),
        low.crypto_stream_salsa20_xor(out[3], 4, out[3], 4, length, nonce, key),
        low.crypto_core_hsalsa20(out[4], nonce, key, bytes(16)),
        low.crypto_onetimeauth(out[5], 2, text, 1, length, key),
        low.crypto_onetimeauth_verify(out[5], 2, text, 1, length, key),
        low.crypto_onetimeauth_verify(out[5], 1, text, 1, length, key),
        low.crypto_hash(out[6], Array.prototype.slice.call(text), length),
        low.crypto_verify_16(key, 1, changed(key, 17), 1),
        low.crypto_verify_16(key, 1, changed(key, 16), 1),
        low.crypto_verify_32(out[4], 1, changed(out[4], 33), 1),
        low.crypto_verify_32(out[4], 1, changed(out[4], 32), 1)
      ];
      return [statuses, out];
    });
  },

  "lowlevel's boxes": function (nacl, bytes) {
    var low = nacl.lowlevel,
      key = bytes(32),
      nonce = bytes(24),
      point = bytes(32),
      padded = new Uint8Array(90);
    for (var i = 32; i < 90; i++) padded[i] = bytes(1)[0];
    var out = [95, 95, 95, 95, 95, 95, 33, 33, 33].map(bytes);
    var statuses = [
      low.crypto_secretbox(out[0], padded, 90, nonce, key),
      low.crypto_secretbox_open(out[1], out[0], 90, nonce, key),
      low.crypto_secretbox_open(out[2], out[0], 89, nonce, key),
      low.crypto_secretbox_open(out[2], out[0], 31, nonce, key),
      low.crypto_secretbox(out[2], padded, 31, nonce, key),
      low.crypto_box_afternm(out[3], padded, 32, nonce, key),
      low.crypto_box(out[4], padded, 90, nonce, point, key),
      low.crypto_box_open(out[5], out[4], 90, nonce, point, key),
      low.crypto_box_beforenm(out[6], point, key),
      low.crypto_scalarmult(out[7], key, point),
      low.crypto_scalarmult_base(out[8], key),
      low.crypto_secretbox(padded, padded, 90, nonce, key)
    ];
    return [statuses, out, padded];
  },

  "lowlevel's signatures": function (nacl, bytes) {
    var low = nacl.lowlevel,
      publicKey = bytes(32),
      secretKey = bytes(64);
    var out = [110, 104, 104].map(bytes);
    var statuses = [
      low.crypto_sign_keypair(publicKey, secretKey, true),
      low.crypto_sign(out[0], bytes(50), 40, secretKey),
      low.crypto_sign_open(out[1], out[0], 104, publicKey),
      low.crypto_sign_open(out[2], changed(out[0], 70), 104, publicKey),
      low.crypto_sign_open(out[2], out[0], 63, publicKey)
    ];
    return [statuses, publicKey, secretKey, out[0], part(out[1], 0, 40), part(out[2], 0, 40)];
  },

  "lowlevel's field": function (nacl, bytes) {
    var low = nacl.lowlevel,
      gf = low.gf;
    var r = [gf(), gf(), gf(), gf(), gf(), gf(), gf(), gf()];
    low.unpack25519(r[0], bytes(32));
    low.unpack25519(r[1], fromHex(ODD_U[7]));
    low.A(r[2], r[0], r[1]);
    low.Z(r[3], r[0], r[1]);
    low.set25519(r[4], r[3]);
    low.M(r[5], r[2], r[3]);
    low.S(r[6], r[3]);
    low.pow2523(r[7], r[2]);
    return [low.D, low.L, gf([1, -2]), r.slice(0, 5), r.map(packed.bind(null, low))];
  },

  "lowlevel's scalars and points": function (nacl, bytes) {
    var low = nacl.lowlevel,
      x = new Float64Array(64),
      residue = new Uint8Array(32);
    for (var i = 0; i < 64; i++) x[i] = (bytes(1)[0] - 150) * 8191;
    low.modL(residue, x);
    var p = newPoint(low),
      q = newPoint(low);
    low.scalarbase(p, bytes(32));
    var seen = [residue, affine(low, p)];
    low.add(p, p);
    seen.push(affine(low, p));
    low.scalarmult(q, p, bytes(32));
    return [seen, affine(low, q)];
  }
};

exports.NAMES = Object.keys(CALLS).sort();

/** Runs the calls of this name, and gives their results as text. Those of setPRNG leave a seeded generator behind. */
exports.run = function (nacl, name, seed) {
  var random = seeded(seed);
  return show(
    CALLS[name](nacl, function (length) {
      // The bytes are a part of a larger buffer, as a Node Buffer's are.
      return new Uint8Array(random.bytes(length + 5)).subarray(3, length + 3);
    })
  );
};

exports.affine = affine;
exports.fromHex = fromHex;
exports.newPoint = newPoint;
exports.packed = packed;
exports.show = show;
