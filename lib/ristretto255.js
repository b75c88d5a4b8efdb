'use strict';

var bytesOf = require('./support/bytes');
var createEngine = require('./comb/engine').createEngine;
var generatorComb = require('./comb/edwards25519-generator');
var handles = require('./curve/handles');
var ristretto = require('./curve/ristretto');

var made = createEngine('ristretto255', ristretto.get, generatorComb.get);

/** @type {(bytes: unknown) => object} */
made.curve.Point.fromUniformBytes = function (bytes) {
  return handles.wrap(made.engine, 'Point', ristretto.get().fromUniformBytes(bytesOf.check(bytes, 'bytes', 64)));
};

module.exports = made.curve;
