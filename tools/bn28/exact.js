'use strict';

// Expressions that carry their worst case. A term's value is a multiple of `grain`, a power of two, and is at most
// `max` in size. A double holds it exactly if max <= grain * 2^53, and no term that fails this can be made.

const LIMB = 1n << 28n;

function term(code, max, grain = 1n) {
  if (max > grain << 53n) throw new Error(`could be inexact, at up to ${bits(max)}: ${code}`);
  return { code, max, grain };
}

const bits = (max) => `2^${(Math.ceil(Math.log2(Number(max)) * 100) / 100).toFixed(2)}`;
const named = (name, value) => ({ ...value, code: name });
const product = (a, b) => term(`${a.code} * ${b.code}`, a.max * b.max, a.grain * b.grain);

// Every partial sum is within the bound of the whole, and is a multiple of the finest grain.
function sum(terms) {
  return term(
    terms.map(({ code }) => code).join(' + '),
    terms.reduce((total, { max }) => total + max, 0n),
    terms.reduce((finest, { grain }) => (grain < finest ? grain : finest), terms[0].grain)
  );
}

// Doubles from 2^(52+k) to 2^(53+k) are 2^k apart, so adding 3 * 2^(51+k) rounds a smaller value to a multiple of 2^k.
const rounder = (k) => String(3n << BigInt(51 + k));

// Splits a variable into its nearest multiple of 2^k, to be kept in `name`, and the rest.
function split(value, k, name) {
  const step = 1n << BigInt(k);
  if (value.max > step << 51n) throw new Error(`too large to round to 2^${k}: ${value.code}`);
  return {
    rounded: term(`${value.code} + ${rounder(k)} - ${rounder(k)}`, value.max + step / 2n, step),
    rest: term(`(${value.code} - ${name})`, step / 2n)
  };
}

module.exports = { LIMB, term, bits, named, product, sum, rounder, split };
