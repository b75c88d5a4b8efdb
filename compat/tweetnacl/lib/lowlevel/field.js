'use strict';

// tweetnacl's helpers for the field of 2^255 - 19. Callers mix them with their own code on the limbs, so sums and
// differences work limb by limb with no carry, as they expect. Products are ecc28's.

var ecc28 = require('ecc28/lib/api/nacl');
var limbs = require('./limbs');
var write = require('../buffers').write;

/** @typedef {limbs.Gf} Gf */

/** @type {(values?: Gf) => Float64Array} A new gf, which starts with these limbs. */
function gf(values) {
  var made = new Float64Array(16);
  if (values) write(made, 0, values);
  return made;
}

/** @type {(out: Gf, a: Gf, b: Gf) => void} */
function multiply(out, a, b) {
  var r = limbs.toElement(a);
  ecc28.field25519().field.mul(r, r, limbs.toElement(b));
  limbs.writeElement(out, r);
}

exports.gf = gf;

/** The d of the curve's equation, -121665 / 121666. */
exports.D = gf([
  0x78a3, 0x1359, 0x4dca, 0x75eb, 0xd8ab, 0x4141, 0x0a4d, 0x0070, 0xe898, 0x7779, 0x4079, 0x8cc7, 0xfe73, 0x2b6f,
  0x6cee, 0x5203
]);

/** @type {(out: import('../buffers').List, a: Gf) => void} Writes the residue as 32 little-endian bytes. */
exports.pack25519 = function (out, a) {
  write(out, 0, ecc28.field25519().encode(limbs.toElement(limbs.carried(a))));
};

exports.unpack25519 = limbs.unpack;
exports.M = multiply;

/** @type {(out: Gf, a: Gf, b: Gf) => void} */
exports.A = function (out, a, b) {
  for (var i = 0; i < 16; i++) out[i] = a[i] + b[i];
};

/** @type {(out: Gf, a: Gf) => void} */
exports.S = function (out, a) {
  multiply(out, a, a);
};

/** @type {(out: Gf, a: Gf, b: Gf) => void} */
exports.Z = function (out, a, b) {
  for (var i = 0; i < 16; i++) out[i] = a[i] - b[i];
};

/** @type {(out: Gf, a: Gf) => void} Raises to (p - 5) / 8 = 2^252 - 3, whose 252 bits are all set but the second. */
exports.pow2523 = function (out, a) {
  for (var bits = [1, 0]; bits.length < 252;) bits.push(1);
  limbs.writeElement(out, ecc28.power(ecc28.field25519().field, limbs.toElement(a), bits));
};

/** @type {(out: Gf, a: Gf) => void} */
exports.set25519 = function (out, a) {
  for (var i = 0; i < 16; i++) out[i] = a[i] | 0;
};
