'use strict';

// The package's entry points: NAME in require('ecc28/NAME'), and the file lib/NAME.js.

const curves = ['p28224', 'p192', 'p224', 'p256', 'p384', 'p521', 'secp256k1', 'ed25519', 'x25519', 'ristretto255'];

const entries = [
  'bn28',
  'utils',
  'hash',
  'aead',
  ...curves,
  'affine',
  'hash-to-curve',
  'oprf',
  'elgamal',
  'hpke',
  'vote',
  'keys',
  'jws',
  'jwt',
  'jwe',
  'for-curves',
  'define-curve'
];

/** @type {Record<string, string[]>} What dist/ecc28-NAME.min.js holds besides utils and hash, by NAME. */
const smallBundles = {
  ...Object.fromEntries(curves.map((curve) => [curve, [curve]])),
  'tokens-p256': ['p256', 'for-curves'],
  'hpke-x25519': ['x25519', 'hpke', 'aead']
};

/** @type {(name: string) => string} An entry point's name in require('ecc28') and in the global. */
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

module.exports = { curves, entries, smallBundles, camelCase };
