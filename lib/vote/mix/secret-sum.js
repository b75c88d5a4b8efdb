'use strict';

// A sum of public points times secret scalars, by Straus's method in a fixed sequence. As in curve/multiply/
// variable-base.js, each window of signed bits is an odd digit, whose multiple is found by reading the whole table.
// Voters choose these points, so two may be equal or opposite, and every addition is the complete one.

var signedBits = require('../../curve/multiply/signed-bits');

/** @typedef {import('../../curve/group').Group} Law */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('../format/group').Scalar} Scalar */

/** One bit more would save fewer additions than its table takes. */
var WIDTH = 4;
/** This many points share one run of doublings. More would save little, and their tables would not fit a cache. */
var BATCH = 128;

/**
 * @param {Law} law
 * @param {Point[]} points At least one, and none the identity.
 * @param {Scalar[]} scalars
 * @returns {Point}
 */
function sumBatch(law, points, scalars) {
  var length = WIDTH * Math.ceil(law.scalarField.bits / WIDTH);
  var tables = law.oddMultiples(points, 1 << (WIDTH - 1)).map(function (table) {
    return table.map(law.field.pack);
  });
  // Every point has the generator's order, so an even k becomes n - k, whose product is then subtracted.
  var recoded = scalars.map(function (k) {
    return signedBits.recode(law, k, length, law.generator);
  });
  var sum = law.create(),
    entry = law.scanned;
  for (var top = length - WIDTH, at = top; at >= 0; at -= WIDTH) {
    if (at < top) law.double(sum, WIDTH);
    for (var k = 0; k < tables.length; k++) {
      var bits = recoded[k].bits,
        negative = 1 - bits[at + WIDTH - 1];
      for (var i = 0, index = 0; i < WIDTH - 1; i++) index |= (bits[at + i] ^ negative) << i;
      law.field.scan(entry, tables[k], index);
      law.addEntry(sum, entry, 1 - 2 * (negative ^ recoded[k].isEven));
      if (at === top && k === 0) signedBits.blind(law, sum);
    }
  }
  return sum;
}

/**
 * @param {Law} law
 * @param {Point[]} points Public, and in the prime-order group.
 * @param {Scalar[]} scalars Secret, one for each.
 * @returns {Point} A new point, the sum of the products.
 */
exports.sum = function (law, points, scalars) {
  /** @type {(item: unknown, i: number) => boolean} */
  var counts = function (item, i) {
    return !law.isIdentity(points[i]);
  };
  var terms = points.filter(counts),
    factors = scalars.filter(counts);
  var total = law.create();
  for (var at = 0; at < terms.length; at += BATCH) {
    law.add(total, sumBatch(law, terms.slice(at, at + BATCH), factors.slice(at, at + BATCH)));
  }
  return total;
};
