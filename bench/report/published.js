'use strict';

// What the manual publishes. The report draws its tables from these lists, and bench/publish.js measures them.
const path = require('node:path');
const { browsers } = require('../../tools/engines');
const plan = require('../runner/plan');

const NODE = ['node'];
const JITS = ['node', 'phantomjs'];
const THREE = ['node', 'phantomjs', 'duktape'];
const FOUR = ['node', 'chromium', 'phantomjs', 'duktape'];

// A row is its label, the name of its case, and the engines that it is measured in.
const COMPARISONS = {
  peers: [
    ['p28224: secret scalar × G', 'p28224 secret scalar times G', FOUR],
    ['P-256: sign', 'p256 sign', FOUR],
    ['P-256: verify', 'p256 verify', FOUR],
    ['P-256: ECDH', 'p256 ecdh', FOUR],
    ['secp256k1: sign', 'secp256k1 sign', FOUR],
    ['secp256k1: verify', 'secp256k1 verify', FOUR],
    ['Ed25519: sign from the seed', 'ed25519 sign', FOUR],
    ['Ed25519: verify', 'ed25519 verify', FOUR],
    ['X25519', 'x25519 ecdh', FOUR],
    ['SHA-256, 64 kB', 'sha256 64 kB', FOUR],
    ['SHA-512, 64 kB', 'sha512 64 kB', FOUR],
    ['ChaCha20-Poly1305, 64 kB', 'chacha20-poly1305 seal 64 kB', THREE],
    ['AES-256-GCM, 64 kB', 'aes-256-gcm seal 64 kB', THREE],
    ['HPKE on X25519: seal 1 kB', 'hpke seal 1 kB, x25519', THREE],
    ['HPKE on P-256: seal 1 kB', 'hpke seal 1 kB, p256', THREE],
    ['Ballot of 250 candidates', 'p28224 ballot, prepare and finish', JITS],
    ['2,048-bit product', 'bn28 multiply 2048', THREE],
    ['Load, then one P-256 signature', 'start-up to the first p256 signature', THREE]
  ],

  released: [
    ['256 secret multiplications: 13 × 6 table against 3 × 7', 'p28224 table, 256 secret multiplications', THREE],
    ['Loading the 13 × 6 table on trust, against building it', 'p28224 table, trusted load', THREE],
    ['Loading and checking it, against building it', 'p28224 table, checked load', THREE],
    ['Ballot of 250 candidates', 'p28224 ballot, against the release', JITS]
  ],

  'more-peers': [
    ['P-256: public key', 'p256 public key', THREE],
    ['P-256: sum of 1,024 multiples', 'p256 multi-scalar, 1,024 points', THREE],
    ['secp256k1: public key', 'secp256k1 public key', THREE],
    ['secp256k1: ECDH', 'secp256k1 ecdh', THREE],
    ['Schnorr: sign', 'schnorr sign', NODE],
    ['Schnorr: verify', 'schnorr verify', NODE],
    ['P-384: sign', 'p384 sign', NODE],
    ['P-384: verify', 'p384 verify', NODE],
    ['P-521: sign', 'p521 sign', NODE],
    ['P-521: verify', 'p521 verify', NODE],
    ['OPRF round on ristretto255', 'oprf round, ristretto255', NODE],
    ['HPKE on X25519: open 1 kB', 'hpke open 1 kB, x25519', THREE],
    ['HPKE on P-256: open 1 kB', 'hpke open 1 kB, p256', THREE],
    ['HPKE on P-256: seal 1 kB to a table', 'hpke seal 1 kB to a table, p256', THREE],
    ['Drop-in for elliptic, secp256k1: sign', 'drop-in secp256k1 sign', JITS],
    ['Drop-in for elliptic, secp256k1: verify', 'drop-in secp256k1 verify', JITS],
    ['Drop-in for elliptic, P-256: sign', 'drop-in p256 sign', JITS],
    ['Drop-in for elliptic, P-256: verify', 'drop-in p256 verify', JITS],
    ['Drop-in for tweetnacl: sign', 'drop-in tweetnacl sign 1 kB', NODE],
    ['Drop-in for tweetnacl: verify', 'drop-in tweetnacl verify 1 kB', NODE],
    ['Drop-in for tweetnacl: box', 'drop-in tweetnacl box 1 kB', NODE],
    ['Drop-in for tweetnacl: secretbox', 'drop-in tweetnacl secretbox 1 kB', NODE],
    ['Drop-in for tweetnacl: secretbox.open', 'drop-in tweetnacl secretbox.open 1 kB', NODE],
    ['Drop-in for tweetnacl: hash', 'drop-in tweetnacl hash 1 kB', NODE],
    ['bn28: 256-bit product', 'bn28 multiply 256', NODE],
    ['bn28: 2,048-bit division', 'bn28 divide 2048', THREE],
    ['bn28: 2,048-bit modPow', 'bn28 modPow 2048', JITS],
    ['bn28: the same, 64-bit exponent', 'bn28 modPow 2048, 64-bit exponent', ['duktape']],
    ['Ballot: finish', 'p28224 ballot, finish against prepare', JITS],
    ['Ballot: verify', 'p28224 ballot, verify against prepare', NODE]
  ]
};

const WASM = 'libsecp256k1, WebAssembly';
const NATIVE = 'libsecp256k1, native';

// In Node. A row is its label, the name of its case, and the contender to show.
const BESIDE = {
  compiled: [
    ['Ed25519: sign with a signer', 'ed25519 signer against libsodium', 'libsodium'],
    ['Ed25519: verify', 'ed25519 verify against libsodium', 'libsodium'],
    ['X25519', 'x25519 ecdh against libsodium', 'libsodium'],
    ['secp256k1: sign', 'secp256k1 sign', WASM],
    ['secp256k1: verify', 'secp256k1 verify', WASM],
    ['secp256k1: sign', 'secp256k1 sign', NATIVE],
    ['secp256k1: verify', 'secp256k1 verify', NATIVE],
    ['2,048-bit product', 'bn28 multiply 2048', 'BigInt'],
    ['Make an Ed25519 ballot, whole process', 'ed25519 ballot, make, whole process', 'belenios-tool'],
    ['Verify it, whole process', 'ed25519 ballot, verify, whole process', 'belenios-tool']
  ],

  archives: [
    ['Shuffle 1,000 ranked ballots', 'ed25519 election of 1000 ballots, shuffle', 'belenios-tool'],
    ['Verify that shuffle', 'ed25519 election of 1000 ballots, verify the shuffle', 'belenios-tool'],
    ['Verify the whole archive', 'ed25519 election of 1000 ballots, verify the archive', 'belenios-tool']
  ],

  'more-beside': [
    ['secp256k1: public key', 'secp256k1 public key', WASM],
    ['secp256k1: ECDH', 'secp256k1 ecdh', WASM],
    ['Schnorr: sign', 'schnorr sign', WASM],
    ['Schnorr: verify', 'schnorr verify', WASM],
    ['Drop-in for tiny-secp256k1: sign', 'drop-in tiny-secp256k1 sign', 'tiny-secp256k1'],
    ['Drop-in for tiny-secp256k1: verify', 'drop-in tiny-secp256k1 verify', 'tiny-secp256k1'],
    ['Drop-in for tiny-secp256k1: signSchnorr', 'drop-in tiny-secp256k1 signSchnorr', 'tiny-secp256k1'],
    ['Drop-in for tiny-secp256k1: verifySchnorr', 'drop-in tiny-secp256k1 verifySchnorr', 'tiny-secp256k1'],
    ['secp256k1: public key', 'secp256k1 public key', NATIVE],
    ['secp256k1: ECDH', 'secp256k1 ecdh', NATIVE],
    ['bn28: 256-bit product', 'bn28 multiply 256', 'BigInt'],
    ['bn28: 2,048-bit division', 'bn28 divide 2048', 'BigInt'],
    ['bn28: 2,048-bit modPow', 'bn28 modPow 2048', 'BigInt'],
    ['Ed25519: sign from the seed', 'ed25519 sign', 'ed25519-ts on JSBI'],
    ['Ed25519: verify', 'ed25519 verify', 'ed25519-ts on JSBI']
  ]
};

// The README's rows: a label, and one or two of the cases above.
const HEADLINES = [
  ['p28224: secret scalar × G', ['p28224 secret scalar times G']],
  ['P-256: sign, verify', ['p256 sign', 'p256 verify']],
  ['secp256k1: sign, verify', ['secp256k1 sign', 'secp256k1 verify']],
  ['Ed25519: sign, verify', ['ed25519 sign', 'ed25519 verify']]
];

const PROFILES = [
  ['P-256: sign', 'profile of p256 sign'],
  ['Ed25519: sign with a signer', 'profile of ed25519 signer against libsodium'],
  ['Ed25519: verify', 'profile of ed25519 verify'],
  ['Ballot of 250 candidates', 'profile of p28224 ballot, prepare and finish']
];

const TABLE_SHAPES = [
  { tables: 2, teeth: 6 },
  { tables: 13, teeth: 6 }
].map((shape) => ({ shape, name: `p28224 table of ${shape.tables} x ${shape.teeth}, build or load` }));

// The paper's headline varies most from one start of PhantomJS to the next, so its figure is the lowest of several.
const LOWEST_OF = { engine: 'phantomjs', name: 'p28224 secret scalar times G', runs: 5 };

const ELECTION_SCALE = 'ed25519 election, time and memory';

const PAPER_SUITES = path.join(__dirname, '../paper/suites');

/** Every measurement that the manual needs, once each, as { engine, name, isPaper }. */
function measurements() {
  const wanted = [
    ...Object.values(COMPARISONS).flatMap((rows) => rows.map(([, name, engines]) => [name, engines])),
    ...[...Object.values(BESIDE).flat(), ...PROFILES].map(([, name]) => [name, NODE]),
    ...TABLE_SHAPES.map(({ name }) => [name, THREE]),
    [ELECTION_SCALE, NODE]
  ];
  const own = new Map(
    wanted.flatMap(([name, engines]) =>
      engines.map((engine) => [`${engine} ${name}`, { engine, name, isPaper: false }])
    )
  );
  const paper = browsers.flatMap((engine) =>
    plan.jobs(PAPER_SUITES, engine, {}).flatMap(({ names }) => names.map((name) => ({ engine, name, isPaper: true })))
  );
  return [...own.values(), ...paper];
}

module.exports = {
  THREE,
  FOUR,
  COMPARISONS,
  BESIDE,
  HEADLINES,
  PROFILES,
  TABLE_SHAPES,
  LOWEST_OF,
  ELECTION_SCALE,
  measurements
};
