'use strict';

// edwards25519 on BigInt, with little-endian integers.

const { toBytes } = require('../../helpers/integers');
const { reference } = require('../../helpers/reference-curves');

exports.curve = reference('ed25519');

exports.ORDER_8 = [
  0x1fd5b9a006394a28e933993238de4abb5c193c7013e5e238dea14646c545d14an,
  0x7a03ac9277fdc74ec6cc392cfa53202a0f67100d760b3cba4fd84d3d706a17c7n
];

/** The value of digits that have this many bits each. They may be larger, or negative. */
exports.integerOf = (digits, bits = 8n) => [...digits].reduceRight((sum, digit) => (sum << bits) + BigInt(digit), 0n);

exports.littleEndian = (value, length) => Uint8Array.from(toBytes(value, length)).reverse();
