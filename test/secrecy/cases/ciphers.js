'use strict';

// HKDF, the ciphers and HPKE. Keys, plaintexts and associated data are all secrets here. Whether a tag holds is public.

const { CIPHERS } = require('../../cipher/reference');
const seeded = require('../../helpers/seeded');
const { HASHES, calling, fixture, pointOf, tableOf, tolerating, traced } = require('./common');

const NONCE = new Uint8Array(12).fill(9);
/** No block, a short one, a whole one, and more than AES's batch with a short one after it. */
const LENGTHS = [0, 5, 16, 135];

const derivation = HASHES.map((name) =>
  traced(
    `hash.hkdf with ${name}`,
    ({ ecc, secret }) => calling(ecc.hash, 'hkdf', ecc.hash[name], ...[40, 20, 9].map((n) => secret.bytes(n)), 70),
    { wide: name !== 'sha256' }
  )
);

const ciphers = CIPHERS.flatMap(({ name, keyLength, create }) => {
  const path = name === 'chacha20-poly1305' ? 'aead.chacha20Poly1305' : 'aead.aesGcm';
  const options = { wide: name === 'aes-128-gcm' };

  function inputs({ ecc, secret }, lengths) {
    const texts = lengths.map((length) => secret.bytes(length + 1).subarray(1));
    return { cipher: create(ecc.aead, secret.bytes(keyLength)), aad: secret.bytes(7), texts };
  }

  return [
    traced(
      `${path} of ${name}`,
      ({ ecc, secret }) => {
        const key = secret.bytes(keyLength);
        return () => create(ecc.aead, key);
      },
      { reveal: (cipher) => cipher.seal(NONCE, []) }
    ),
    traced(
      `${path}().seal of ${name}`,
      (given) => {
        const { cipher, aad, texts } = inputs(given, LENGTHS);
        return () => texts.map((text) => cipher.seal(NONCE, text, aad));
      },
      options
    ),
    traced(
      `${path}().open of ${name}`,
      (given) => {
        const { cipher, aad, texts } = inputs(given, [70]);
        return calling(cipher, 'open', NONCE, cipher.seal(NONCE, texts[0], aad), aad);
      },
      options
    ),
    traced(
      `${path}().open of ${name} with a wrong byte in the tag`,
      (given) => {
        const { cipher, aad, texts } = inputs(given, [5]);
        const sealed = cipher.seal(NONCE, texts[0], aad);
        sealed[5 + given.secret.pick([0, 15, 1, 8, 4])] ^= 0x10;
        return tolerating(calling(cipher, 'open', NONCE, sealed, aad));
      },
      options
    )
  ];
});

const LONG_NONCE = new Uint8Array(24).fill(9);
const secretbox = ({ ecc, secret }) => ecc.aead.xsalsa20Poly1305(secret.bytes(32));

const secretboxes = [
  traced('aead.xsalsa20Poly1305', ({ ecc, secret }) => calling(ecc.aead, 'xsalsa20Poly1305', secret.bytes(32)), {
    reveal: (cipher) => cipher.seal(LONG_NONCE, [])
  }),
  traced('aead.xsalsa20Poly1305().seal', (given) => {
    const cipher = secretbox(given);
    const texts = LENGTHS.map((length) => given.secret.bytes(length + 1).subarray(1));
    return () => texts.map((text) => cipher.seal(LONG_NONCE, text));
  }),
  traced('aead.xsalsa20Poly1305().open', (given) => {
    const cipher = secretbox(given);
    return calling(cipher, 'open', LONG_NONCE, cipher.seal(LONG_NONCE, given.secret.bytes(70)));
  }),
  traced('aead.xsalsa20Poly1305().open with a wrong byte in the tag', (given) => {
    const cipher = secretbox(given);
    const sealed = cipher.seal(LONG_NONCE, given.secret.bytes(5));
    sealed[given.secret.pick([0, 15, 1, 8, 4])] ^= 0x10;
    return tolerating(calling(cipher, 'open', LONG_NONCE, sealed));
  })
];

// The modes share all of their code, so every case has a psk, and the single-shot ones a sender's key too.
function hpkeCases(name) {
  const isNist = name !== 'x25519';

  function inputs({ ecc, secret }) {
    const curve = ecc[name];
    const suite = ecc.hpke.suite({ curve });
    const peer = fixture(ecc, `hpke ${name}`, () =>
      isNist ? pointOf(ecc, name).toBytes(false) : suite.keygen().publicKey
    );
    const key = isNist ? secret.key(curve) : secret.bytes(32);
    const shared = { info: secret.bytes(4), psk: secret.bytes(32), pskId: secret.bytes(3) };
    const sending = { ...shared, senderSecretKey: key };
    ecc.utils.setRandomSource(isNist ? secret.source(curve) : (length) => secret.bytes(length));
    return { ecc, secret, suite, peer, key, shared, sending, text: secret.bytes(20) };
  }

  /** A message to the secret key, whose enc and sender are the same for all secrets. */
  function received({ ecc, suite, key, shared, text }) {
    const sender = fixture(ecc, `hpke ${name} sender`, suite.keygen);
    ecc.utils.setRandomSource(seeded(5).bytes);
    const sealed = suite.seal(ecc[name].getPublicKey(key), text, { ...shared, senderSecretKey: sender.secretKey });
    return { ...sealed, options: { ...shared, senderPublicKey: sender.publicKey } };
  }

  const senderOf = ({ suite, peer, shared }) => suite.sender(peer, shared);
  const add = (title, prepare, isQuick, reveal) =>
    traced(`hpke.suite().${title} on ${name}`, (given) => prepare(inputs(given)), { wide: !isQuick, reveal });
  const exported = (context) => context.exportSecret([], 16);
  const [isFirst, isP256] = [name === 'x25519', name === 'p256'];

  return [
    add('keygen', ({ suite }) => suite.keygen, isFirst),
    add('deriveKeyPair', ({ suite, secret }) => calling(suite, 'deriveKeyPair', secret.bytes(66)), isP256),
    add('seal', ({ suite, peer, text, sending }) => calling(suite, 'seal', peer, text, sending), isFirst),
    add('sender', ({ suite, peer, shared }) => calling(suite, 'sender', peer, shared), isP256, exported),
    add('sender().seal', (made) => calling(senderOf(made), 'seal', made.text, made.key), isFirst),
    add('sender().exportSecret', (made) => calling(senderOf(made), 'exportSecret', made.text, 70), isFirst),
    add(
      'open',
      (made) => {
        const { enc, ciphertext, options } = received(made);
        return calling(made.suite, 'open', made.key, enc, ciphertext, options);
      },
      isFirst
    ),
    add(
      'recipient',
      ({ suite, key, peer, shared }) => calling(suite, 'recipient', key, peer, shared),
      isP256,
      exported
    ),
    add(
      'recipient().open',
      (made) => {
        const { enc, ciphertext, options } = received(made);
        return calling(made.suite.recipient(made.key, enc, options), 'open', ciphertext);
      },
      isFirst
    ),
    add(
      'recipient().exportSecret',
      ({ suite, key, peer, shared, text }) => calling(suite.recipient(key, peer, shared), 'exportSecret', text, 70),
      isFirst
    ),
    ...(isNist
      ? [
          add(
            'seal to a table',
            ({ ecc, suite, text, sending }) => calling(suite, 'seal', tableOf(ecc, name), text, sending),
            isP256
          )
        ]
      : [])
  ];
}

exports.CASES = [...derivation, ...ciphers, ...secretboxes, ...['x25519', 'p256', 'p384', 'p521'].flatMap(hpkeCases)];
