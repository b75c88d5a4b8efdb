'use strict';

// Dependants replace methods of elliptic's objects. That must change no other method.
var assert = require('chai').assert;
var dropIn = require('./drop-in');
var pairs = require('./pairs');

/** Each function that an object has from its prototypes, with the prototype that holds it. */
function methodsOf(object) {
  var found = [];
  for (
    var holder = Object.getPrototypeOf(object);
    holder !== Object.prototype;
    holder = Object.getPrototypeOf(holder)
  ) {
    found = found.concat(Object.getOwnPropertyNames(holder).map(describeIn(holder)));
  }
  return found.filter(function (method) {
    return typeof method.value === 'function' && method.name !== 'constructor';
  });
}

function describeIn(holder) {
  return function (name) {
    return { holder: holder, name: name, value: Object.getOwnPropertyDescriptor(holder, name).value };
  };
}

/** An object of each class, and the arguments for those of its methods that take any. */
function samples() {
  var ec = new dropIn.ec('secp256k1'),
    key = ec.keyFromPrivate('05'),
    point = ec.g.dbl(),
    signature = key.sign([1]);
  var eddsa = new dropIn.eddsa('ed25519'),
    pair = eddsa.keyFromSecret('05'),
    signed = pair.sign([1]);
  var xy = [point.getX(), point.getY()],
    seed = { entropy: new Array(25).join('a') },
    sum = [2, ec.g, 3];
  return [
    [
      point,
      { mul: [3], mulAdd: sum, jmulAdd: sum, add: [ec.g], mixedAdd: [ec.g], dblp: [2], eq: [ec.g], eqXToP: [xy[0]] }
    ],
    [
      ec.curve,
      {
        point: xy,
        jpoint: xy.concat(1),
        pointFromX: [xy[0]],
        pointFromJSON: [xy],
        decodePoint: [point.encode()],
        validate: [point]
      }
    ],
    [
      ec,
      {
        keyPair: [{ priv: '02', pub: point }],
        keyFromPrivate: ['02'],
        keyFromPublic: [point],
        genKeyPair: [seed],
        sign: [[1], '05'],
        verify: [[1], signature, key],
        recoverPubKey: [[1], signature, signature.recoveryParam],
        getKeyRecoveryParam: [[1], signature.toDER(), ec.g.mul(5)]
      }
    ],
    [
      key,
      {
        getPublic: ['hex'],
        derive: [point],
        sign: [[1]],
        verify: [[1], signature],
        _importPrivate: ['05'],
        _importPublic: [ec.g.mul(5)]
      }
    ],
    [signature, {}],
    [
      eddsa,
      {
        keyFromSecret: ['05'],
        keyFromPublic: [eddsa.g],
        makeSignature: [{ R: signed.R(), S: signed.S() }],
        sign: [[1], '05'],
        verify: [[1], signed, pair],
        hashInt: [[1]],
        encodePoint: [eddsa.g],
        decodePoint: [pair.pubBytes()],
        encodeInt: [5],
        decodeInt: [[5]],
        isPoint: [eddsa.g]
      }
    ],
    [pair, { sign: [[1]], verify: [[1], signed] }],
    [signed, {}]
  ];
}

var LACKING = /^(diffAdd|pointFromY|_truncateToN)$/;

/** Calls every method of every sample. */
function callAll(all, methods) {
  return all.map(function (sample, i) {
    return methods[i]
      .filter(function (method) {
        return !LACKING.test(method.name);
      })
      .map(function (method) {
        return method.value.apply(sample[0], sample[1][method.name] || []);
      });
  });
}

describe("the drop-in's methods", function () {
  it('give the same results when all the others throw', function () {
    var all = samples(),
      fresh = samples(),
      results;
    var methods = all.map(function (sample) {
      return methodsOf(sample[0]);
    });
    var every = Array.prototype.concat.apply([], methods);
    every.forEach(function (method) {
      method.holder[method.name] = function () {
        throw new Error('the package called ' + method.name);
      };
    });
    try {
      results = callAll(fresh, methods);
      results.push([fresh[0][0].x, fresh[0][0].inf, fresh[3][0].priv]);
    } finally {
      every.forEach(function (method) {
        method.holder[method.name] = method.value;
      });
    }
    var expected = callAll(all, methods).concat([[all[0][0].x, false, all[3][0].priv]]);
    assert.deepEqual(pairs.plain(results), pairs.plain(expected));
  });

  it('of a short curve are on a prototype that curve.point() has, and that the 25519 curves do not', function () {
    var ec = new dropIn.ec('secp256k1'),
      prototype = Object.getPrototypeOf(ec.curve.point());
    assert.isFalse(ec.curve.point().validate());
    assert.strictEqual(Object.getPrototypeOf(ec.g.mul(2)), prototype);
    assert.strictEqual(Object.getPrototypeOf(dropIn.curves.p256.g), prototype);
    assert.isFalse(Object.prototype.isPrototypeOf.call(prototype, dropIn.curves.ed25519.g));
    assert.isFalse(Object.prototype.isPrototypeOf.call(prototype, dropIn.curves.curve25519.g));
  });
});
