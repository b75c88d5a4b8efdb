'use strict';

// Short Weierstrass curves of the caller's own, which ecc28's defineCurve checks.

var errors = require('../support/errors');
var integers = require('../support/integers');
var Curve = require('./curve');
var short = require('./short').createForm;

/** @typedef {{type?: unknown, p?: unknown, a?: unknown, b?: unknown, n?: unknown, g?: unknown}} Definition */

var definedCount = 0;

/**
 * elliptic.curve.short, which callers also extend. Its hints for speed (prime, beta, lambda and basis) are not read.
 * @this {Curve}
 * @param {Definition} definition Each integer is hex, a number, bytes or a BN.
 */
function Short(definition) {
  if (!definition || !definition.n || !definition.g) {
    throw errors.unsupported('curve.short without its order n and its generator g');
  }
  /** @type {unknown[]} */
  var g = typeof definition.g === 'string' ? JSON.parse(definition.g) : definition.g;
  var p = integers.toBN(definition.p, 'p');
  if (p.ltn(1)) throw errors.error('ERR_RANGE', 'p must be a prime');

  /** @type {(value: unknown, name: string) => import('bn.js')} As in elliptic, it is taken modulo p. */
  function element(value, name) {
    return integers.toBN(value, name).umod(p);
  }

  var name = 'custom curve ' + ++definedCount,
    a = element(definition.a, 'a');
  var group = require('ecc28/lib/define-curve')({
    name: name,
    p: p.toString(),
    a: a.toString(),
    b: element(definition.b, 'b').toString(),
    n: integers.toBN(definition.n, 'n').toString(),
    gx: element(g[0], 'x of g').toString(),
    gy: element(g[1], 'y of g').toString()
  });
  var form = short(group, a);
  form.isCustom = true;
  Curve.call(this, name, form);
}

Short.prototype = Object.create(Curve.prototype, { constructor: { value: Short, writable: true } });

exports.Short = Short;
