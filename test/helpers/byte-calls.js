'use strict';

// Every public call that takes bytes. Each is a function of `as`, which gives the form in which to pass them.

const lib = require('../../lib');
const seeded = require('./seeded');

const { bn28, ed25519, hash, hashToCurve, jwe, jws, jwt, keys, oprf, p256, ristretto255, secp256k1, utils, x25519 } =
  lib;
const { schnorr } = secp256k1;

const random = seeded(10);
const [secret, other, wide, long] = [32, 32, 64, 300].map((length) => Uint8Array.from(random.bytes(length)));
const small = Uint8Array.of(...secret.slice(0, 31), 1);
const rng = (as) => (length) => as(long.slice(0, length));

function signing(name, scheme, extra) {
  const publicKey = () => scheme.getPublicKey(secret);
  const signature = () => scheme.sign(long, secret, extra?.(Uint8Array.from.bind(Uint8Array)));
  return {
    [`${name}.getPublicKey`]: (as) => scheme.getPublicKey(as(secret)),
    [`${name}.sign`]: (as) => scheme.sign(as(long), as(secret), extra?.(as)),
    [`${name}.signer`]: (as) => scheme.signer(as(secret)).sign(as(long), extra?.(as)),
    [`${name}.verify`]: (as) => scheme.verify(as(signature()), as(long), as(publicKey())),
    ...(scheme.verifyBatch && {
      [`${name}.verifyBatch`]: (as) => scheme.verifyBatch([as(signature())], [as(long)], [as(publicKey())])
    })
  };
}

function group(curve) {
  return {
    [`${curve.name}.Point.fromBytes`]: (as) => curve.Point.fromBytes(as(curve.Point.BASE.toBytes())).toBytes(),
    [`${curve.name}.Scalar.fromBytes`]: (as) => curve.Scalar.fromBytes(as(small)).toBytes(),
    [`hashToCurve on ${curve.name}`]: (as) => hashToCurve(curve, as(long), as(other)).toBytes()
  };
}

function oprfRounds(as) {
  const { oprf: base, voprf, poprf } = oprf.ristretto255;
  const pair = base.deriveKeyPair(as(secret), as(other));
  const [key, publicKey] = [() => as(pair.secretKey), () => as(pair.publicKey)];
  const first = base.blind(as(long), rng(as));
  const second = voprf.blind(as(long), rng(as));
  const proved = voprf.blindEvaluate(key(), publicKey(), as(second.blinded), rng(as));
  const partial = poprf(as(other));
  const third = partial.blind(as(long), publicKey(), rng(as));
  const last = partial.blindEvaluate(key(), as(third.blinded), rng(as));
  return [
    base.finalize(as(long), as(first.blind), as(base.blindEvaluate(key(), as(first.blinded)))),
    base.evaluate(key(), as(long)),
    voprf.finalize(...[long, second.blind, proved.evaluated, second.blinded, pair.publicKey, proved.proof].map(as)),
    partial.finalize(...[long, third.blind, last.evaluated, third.blinded, last.proof, third.tweakedKey].map(as))
  ];
}

function sealing(cipher, as) {
  const nonce = other.slice(0, 12);
  const sealed = cipher.seal(as(nonce), as(long), as(wide));
  return [sealed, cipher.open(as(nonce), as(sealed), as(wide))];
}

function hpkeRounds(curve, as) {
  const suite = lib.hpke.suite({ curve });
  const { secretKey, publicKey } = suite.deriveKeyPair(as(wide));
  const shared = () => ({ info: as(other), psk: as(secret), pskId: as(small) });
  const sending = () => ({ ...shared(), senderSecretKey: as(secretKey) });
  const receiving = () => ({ ...shared(), senderPublicKey: as(publicKey) });
  utils.setRandomSource(rng(as));
  const { enc, ciphertext } = suite.seal(as(publicKey), as(long), { ...sending(), aad: as(wide) });
  const sender = suite.sender(as(publicKey), sending());
  const recipient = suite.recipient(as(secretKey), as(enc), receiving());
  return [
    suite.open(as(secretKey), as(enc), as(ciphertext), { ...receiving(), aad: as(wide) }),
    sender.seal(as(long), as(wide)),
    recipient.open(as(ciphertext), as(wide)),
    sender.exportSecret(as(other), 40),
    recipient.exportSecret(as(other), 40)
  ];
}

function within(set, action) {
  try {
    return action();
  } finally {
    set(null);
  }
}

const recovered = () => p256.sign(long, secret, { format: 'recovered' });
const key = { curve: 'p256', secretKey: secret };

module.exports = {
  ...Object.fromEntries(['toHex', 'toBase64', 'toBase64Url'].map((name) => [name, (as) => utils[name](as(long))])),
  toUtf8: (as) => utils.toUtf8(as(utils.fromUtf8('caf\u00e9'))),
  concat: (as) => utils.concat(as(secret), as(long)),
  equal: (as) => [utils.equal(as(long), as(long)), utils.equal(as(secret), as(other))],
  seededRandom: (as) => utils.seededRandom(as(long))(100),
  setRandomSource: (as) =>
    within(utils.setRandomSource, () => {
      utils.setRandomSource(rng(as));
      return p256.keygen();
    }),
  ...Object.fromEntries(
    ['sha224', 'sha256', 'sha384', 'sha512'].flatMap((name) => [
      [name, (as) => [hash[name](as(wide)), hash[name](as(long))]],
      [`${name} as a stream`, (as) => hash[name].create().update(as(secret)).update(as(long)).digest()],
      [`HMAC with ${name}`, (as) => [wide, long].map((hmacKey) => hash.hmac(hash[name], as(hmacKey), as(long)))]
    ])
  ),
  hkdf: (as) => hash.hkdf(hash.sha256, as(long), as(secret), as(other), 70),
  ...Object.fromEntries(
    ['aesGcm', 'chacha20Poly1305'].map((name) => [name, (as) => sealing(lib.aead[name](as(secret)), as)])
  ),
  xsalsa20Poly1305(as) {
    const [cipher, nonce] = [lib.aead.xsalsa20Poly1305(as(secret)), other.slice(0, 24)];
    const sealed = cipher.seal(as(nonce), as(long));
    return [sealed, cipher.open(as(nonce), as(sealed))];
  },
  affine(as) {
    const { x, y } = lib.affine.fromPoint(p256.Point.BASE);
    return lib.affine.toPoint(p256, { x: as(x), y: as(y) }).toBytes();
  },
  'hash.use': (as) =>
    within(hash.use.bind(null, 'sha224'), () => {
      hash.use('sha224', (bytes) => as(hash.sha256(bytes).slice(0, 28)));
      return [hash.sha224(as(long)), p256.sign(as(long), as(secret), { hash: 'sha224' })];
    }),
  ...signing('p256', p256, (as) => ({ extraEntropy: as(other) })),
  ...signing('schnorr', schnorr, (as) => as(other)),
  ...signing('ed25519', ed25519),
  'p256.sign of a digest': (as) => p256.sign(as(other), as(secret), { prehash: false, format: 'der' }),
  'p256.recoverPublicKey': (as) => p256.recoverPublicKey(as(recovered()), as(long)),
  'p256.convertSignature': (as) => p256.convertSignature(as(recovered()), 'recovered', 'der'),
  'p256.ecdh': (as) => p256.ecdh(as(secret), as(p256.getPublicKey(other))),
  'x25519.getPublicKey': (as) => x25519.getPublicKey(as(secret)),
  'x25519.ecdh': (as) => x25519.ecdh(as(secret), as(other)),
  'ed25519.toX25519SecretKey': (as) => ed25519.toX25519SecretKey(as(secret)),
  'ed25519.toX25519PublicKey': (as) => ed25519.toX25519PublicKey(as(ed25519.getPublicKey(secret))),
  ...group(p256),
  ...group(ed25519),
  ...group(ristretto255),
  'ristretto255.Point.fromUniformBytes': (as) => ristretto255.Point.fromUniformBytes(as(wide)).toBytes(),
  oprf: oprfRounds,
  'hpke on x25519': (as) => within(utils.setRandomSource, () => hpkeRounds(x25519, as)),
  'hpke on p256': (as) => within(utils.setRandomSource, () => hpkeRounds(p256, as)),
  'bn28.fromBytes': (as) => bn28.fromBytes(as(long)).toString(),
  'keys.parse of a file': (as) => keys.parse(as(keys.format(key, 'pkcs8', { der: true }))),
  'keys.parse of a raw key': (as) => keys.parse(as(p256.getPublicKey(secret)), { curve: 'p256' }),
  'keys.format': (as) =>
    keys.format({ curve: 'p256', secretKey: as(secret), publicKey: as(p256.getPublicKey(secret)) }, 'jwk'),
  'jwe.encrypt': (as) => jwe.decrypt(jwe.encrypt(as(long), key), { curve: 'p256', secretKey: as(secret) }).payload,
  'jwt.verifier of a file': (as) => {
    const file = utils.fromUtf8(JSON.stringify({ keys: [keys.format(key, 'jwk')] }));
    return jwt
      .verifier(as(file), { requireExp: false })
      .verify(jwt.signer({ curve: 'p256', secretKey: as(secret) }).sign({}));
  },
  'jws.sign': (as) => jws.sign(as(long), { curve: 'ed25519', secretKey: as(secret) })
};
