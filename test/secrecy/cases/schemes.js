'use strict';

// Keys, signatures, key agreement and hashing to a curve.

const crypto = require('node:crypto');
const { byteLength, toBytes, toInteger } = require('../../helpers/integers');
const { orderOf } = require('../secrets');
const { WEIERSTRASS, calling, curveOf, pointOf, traced } = require('./common');

const MESSAGE = Buffer.from('a public message');
const DEFAULT_HASHES = { p384: 'sha384', p521: 'sha512' };

/** How many candidates section 3.2 of RFC 6979 rejects before it finds the nonce. */
function countRejected({ n, hash, key, digest, extra }) {
  const [bits, width] = [n.toString(2).length, byteLength(n)];
  const leftBits = (bytes) => toInteger(bytes) >> BigInt(Math.max(0, 8 * bytes.length - bits));
  const mac = (k, ...parts) => crypto.createHmac(hash, k).update(Buffer.concat(parts)).digest();
  const seed = Buffer.concat([key, toBytes(leftBits(digest) % n, width), extra]);
  let k = Buffer.alloc(mac('').length, 0);
  let v = Buffer.alloc(k.length, 1);
  const update = (...parts) => (v = mac((k = mac(k, v, ...parts)), v));
  update(Buffer.of(0), seed);
  update(Buffer.of(1), seed);
  for (let rejected = 0; ; rejected++) {
    const blocks = Array.from({ length: Math.ceil(width / v.length) }, () => (v = mac(k, v)));
    if (leftBits(Buffer.concat(blocks)) < n) return rejected;
    update(Buffer.of(0));
  }
}

/** Signs the first message for which this key's nonce comes after `rejected` candidates. */
function signing(group, words, options, { rejected = 0, wide = false, bySigner = false } = {}) {
  function prepare({ ecc, secret, accepts }) {
    const curve = curveOf(ecc, group);
    const [n, key] = [orderOf(curve), secret.key(curve)];
    const hash = options.hash ?? DEFAULT_HASHES[group] ?? 'sha256';
    const extra = options.extraEntropy ? secret.bytes(key.length) : Buffer.alloc(0);
    const given = options.extraEntropy === 'bytes' ? { ...options, extraEntropy: extra } : options;
    ecc.utils.setRandomSource(() => extra);
    for (;;) {
      const message = Buffer.from(secret.random.bytes(32));
      const digest = options.prehash === false ? message : crypto.createHash(hash).update(message).digest();
      if (!accepts('rejected nonces') || countRejected({ n, hash, key, digest, extra }) === rejected) {
        return bySigner
          ? calling(curve.signer(key), 'sign', message, given)
          : calling(curve, 'sign', message, key, given);
      }
    }
  }
  return traced(`${group}${bySigner ? '.signer()' : ''}.sign ${words}`, prepare, { wide });
}

const BY_PUBLIC_KEY = { reveal: (signer) => signer.publicKey };

function weierstrass(group) {
  const variant = { wide: !['p28224', 'p256', 'secp256k1'].includes(group) };
  const withKey = (name, method, rest, options) =>
    traced(
      name,
      ({ ecc, secret }) => {
        const curve = curveOf(ecc, group);
        return calling(curve, method, secret.key(curve), ...rest(ecc));
      },
      options
    );
  return [
    traced(`${group}.keygen`, ({ ecc, secret }) => {
      const curve = curveOf(ecc, group);
      ecc.utils.setRandomSource(secret.source(curve));
      return calling(curve, 'keygen');
    }),
    withKey(`${group}.getPublicKey`, 'getPublicKey', () => []),
    withKey(`${group}.getPublicKey uncompressed`, 'getPublicKey', () => [false], variant),
    withKey(`${group}.ecdh`, 'ecdh', (ecc) => [pointOf(ecc, group).toBytes()]),
    withKey(`${group}.signer`, 'signer', () => [], BY_PUBLIC_KEY),
    signing(group, 'with a low s', { lowS: true }, { bySigner: true }),
    signing(group, 'compact', {}, variant),
    signing(group, 'in DER', { format: 'der', extraEntropy: true }, variant),
    signing(group, 'recovered, with a low s', { format: 'recovered', lowS: true }),
    signing(group, 'recovered, with any s', { format: 'recovered', lowS: false }, { wide: true }),
    signing(group, 'a digest, with given entropy', { prehash: false, extraEntropy: 'bytes' }, { wide: true }),
    signing(group, 'with a short hash', { hash: 'sha224', lowS: true }, { wide: true }),
    signing(group, 'with a long hash', { hash: 'sha512' }, { wide: true })
  ];
}

function keygen(path, ownerOf) {
  return traced(`${path}.keygen`, ({ ecc, secret }) => {
    ecc.utils.setRandomSource(secret.source(ecc.secp256k1));
    return calling(ownerOf(ecc), 'keygen');
  });
}

const schnorr = [
  keygen('secp256k1.schnorr', (ecc) => ecc.secp256k1.schnorr),
  traced('secp256k1.schnorr.getPublicKey', ({ ecc: { secp256k1 }, secret }) =>
    calling(secp256k1.schnorr, 'getPublicKey', secret.key(secp256k1))
  ),
  traced('secp256k1.schnorr.sign', ({ ecc: { secp256k1 }, secret }) =>
    calling(secp256k1.schnorr, 'sign', MESSAGE, secret.key(secp256k1))
  ),
  traced(
    'secp256k1.schnorr.signer',
    ({ ecc: { secp256k1 }, secret }) => calling(secp256k1.schnorr, 'signer', secret.key(secp256k1)),
    BY_PUBLIC_KEY
  ),
  traced('secp256k1.schnorr.signer().sign', ({ ecc: { secp256k1 }, secret }) =>
    calling(secp256k1.schnorr.signer(secret.key(secp256k1)), 'sign', MESSAGE)
  ),
  traced('secp256k1.schnorr.sign with given randomness', ({ ecc: { secp256k1 }, secret }) =>
    calling(secp256k1.schnorr, 'sign', MESSAGE, secret.key(secp256k1), secret.bytes(32))
  )
];

const ED25519_KEYS = {
  'a seed': ({ secret }) => secret.bytes(32),
  'a seed and its public key': ({ ecc, secret }) => {
    const seed = secret.bytes(32);
    return Buffer.concat([seed, ecc.ed25519.getPublicKey(seed)]);
  }
};

const curve25519 = [
  keygen('ed25519', (ecc) => ecc.ed25519),
  ...Object.entries(ED25519_KEYS).flatMap(([form, keyOf]) => [
    traced(`ed25519.getPublicKey of ${form}`, (given) => calling(given.ecc.ed25519, 'getPublicKey', keyOf(given))),
    traced(`ed25519.sign with ${form}`, (given) => calling(given.ecc.ed25519, 'sign', MESSAGE, keyOf(given))),
    traced(`ed25519.signer of ${form}`, (given) => calling(given.ecc.ed25519, 'signer', keyOf(given)), BY_PUBLIC_KEY),
    traced(`ed25519.signer().sign with ${form}`, (given) =>
      calling(given.ecc.ed25519.signer(keyOf(given)), 'sign', MESSAGE)
    ),
    traced(`ed25519.toX25519SecretKey of ${form}`, (given) =>
      calling(given.ecc.ed25519, 'toX25519SecretKey', keyOf(given))
    )
  ]),
  keygen('x25519', (ecc) => ecc.x25519),
  traced('x25519.getPublicKey', ({ ecc, secret }) => calling(ecc.x25519, 'getPublicKey', secret.bytes(32))),
  traced('x25519.ecdh', ({ ecc, secret }) => calling(ecc.x25519, 'ecdh', secret.bytes(32), Buffer.alloc(32, 9)))
];

const hashing = [
  ...['p256', 'p384', 'p521', 'secp256k1', 'ed25519', 'ristretto255'].map((group) =>
    traced(`hashToCurve on ${group}`, ({ ecc, secret, accepts }) => {
      const input = secret.bytes(accepts('length of a message') ? 20 : secret.pick([20, 21]));
      return calling(ecc, 'hashToCurve', ecc[group], input, MESSAGE);
    })
  ),
  traced('ristretto255.Point.fromUniformBytes', ({ ecc, secret }) =>
    calling(ecc.ristretto255.Point, 'fromUniformBytes', secret.bytes(64))
  )
];

/**
 * The drop-in for elliptic shifts a candidate nonce unless its first byte is zero, which it is here for one secret
 * in eight. On p28224 a candidate is in range if its first bit is clear.
 */
function ellipticNonce({ ecc, host, secret }) {
  const Scalars = host.require('compat/elliptic/lib/curve/scalars.js');
  const { asElliptic } = host.require('compat/elliptic/lib/ec/nonces.js');
  const [key, digest] = [secret.key(ecc.p28224), new Uint8Array(29)];
  const isWanted = (first) => (secret.number % 8 === 1 ? first === 0 : first > 0 && first < 128);
  for (;;) {
    const extra = secret.random.bytes(4);
    if (isWanted(ecc.dropIn.createDrbg('sha256', ecc.utils.concat(key, digest, extra)).generate(1)[0])) {
      const scalars = new Scalars(ecc.p28224, false);
      return () => asElliptic(scalars, 'sha256', key, digest, extra)().toBytes();
    }
  }
}

const dropIn = [
  traced("dropIn.createDrbg().generate for elliptic's own nonces", ellipticNonce),
  traced('dropIn.createDrbg', ({ ecc, secret }) => calling(ecc.dropIn, 'createDrbg', 'sha256', secret.bytes(40)), {
    reveal: (drbg) => drbg.generate(32)
  }),
  traced('dropIn.createDrbg().generate', ({ ecc, secret }) =>
    calling(ecc.dropIn.createDrbg('sha512', secret.bytes(40)), 'generate', 66)
  ),
  traced(
    'dropIn.beginSigning',
    ({ ecc, secret }) => calling(ecc.dropIn, 'beginSigning', secret.scalar(ecc.p256), MESSAGE),
    { reveal: (begun) => begun.nonces('sha256', [])().toBytes() }
  ),
  traced('dropIn.beginSigning().nonces', ({ ecc, secret }) => {
    const begun = ecc.dropIn.beginSigning(secret.scalar(ecc.secp256k1), MESSAGE);
    return () => begun.nonces('sha256', [])().toBytes();
  }),
  ...['p256', 'ed25519'].map((group) =>
    traced(`dropIn.beginSigning().signWithNonce on ${group}`, ({ ecc, secret }) => {
      const k = secret.scalar(ecc[group]);
      const begun = ecc.dropIn.beginSigning(k.negate(), MESSAGE);
      return () => begun.signWithNonce(k).s.toBytes();
    })
  ),
  traced(
    'dropIn.expandEd25519',
    ({ ecc, secret }) => calling(ecc.dropIn, 'expandEd25519', ecc.ed25519, secret.bytes(40)),
    BY_PUBLIC_KEY
  ),
  traced('dropIn.expandEd25519().sign', ({ ecc, secret }) =>
    calling(ecc.dropIn.expandEd25519(ecc.ed25519, secret.bytes(40)), 'sign', MESSAGE)
  )
];

exports.CASES = [
  ...dropIn,
  ...WEIERSTRASS.flatMap(weierstrass),
  // Half of all candidates are rejected on p28224, so the trace of a second attempt can be compared as well.
  signing('p28224', 'at the second attempt', {}, { rejected: 1 }),
  ...schnorr,
  ...curve25519,
  ...hashing
];
