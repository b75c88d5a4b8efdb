'use strict';

// Stand-ins for Node's crypto and WebCrypto, and key converters, each also checked against Node.

const assert = require('node:assert/strict');
const crypto = require('node:crypto');
const { assertTellsApart, curvesFor, hex, messageOf, nodeEcdh, nodePair } = require('../support');

const NIST = ['prime256v1', 'secp384r1', 'secp521r1'];
const NARROW = ['prime192v1', 'secp224r1'];
const CURVES = [...NARROW, ...NIST, 'secp256k1'];
const HASHES = ['sha224', 'sha256', 'sha384', 'sha512'];
const SEC1 = { type: 'sec1', format: 'pem' };
const SPKI = { type: 'spki', format: 'pem' };

exports['browserify-sign/browser'] = async (library, input) => {
  const { a, b, digest } = input;
  const sign = (hash, key) => library.createSign(hash).update(digest).sign(key);
  for (const [index, namedCurve] of curvesFor(input, CURVES).entries()) {
    const hash = HASHES[(a[31] + index) % HASHES.length],
      options = { namedCurve, privateKeyEncoding: SEC1, publicKeyEncoding: SPKI };
    const { privateKey, publicKey } = crypto.generateKeyPairSync('ec', options),
      signature = crypto.sign(hash, digest, privateKey);
    assert.ok(crypto.verify(hash, digest, publicKey, sign(hash, privateKey)));
    await assertTellsApart(
      (signed) => library.createVerify(hash).update(signed).verify(publicKey, signature),
      digest,
      b
    );
  }
  const keys = curvesFor(input, ['prime256v1', 'secp384r1', 'secp256k1']).map((curve) =>
    nodePair(a, curve).privateKey.export(SEC1)
  );
  return keys.flatMap((key) => HASHES.map((hash) => sign(hash, key)));
};

exports['create-ecdh/browser'] = (createEcdh, input) => {
  const { a, b } = input,
    format = ['uncompressed', 'compressed', 'hybrid'][a[31] % 3];
  for (const curve of curvesFor(input, CURVES)) {
    const [secret, other] = [a, b].map((key) => (NARROW.includes(curve) ? key.subarray(9) : key));
    const node = nodeEcdh(secret, curve),
      peer = nodeEcdh(other, curve).getPublicKey(),
      imported = createEcdh(curve).setPrivateKey(secret);
    assert.deepEqual(imported.getPublicKey(null, format), node.getPublicKey(null, format));
    assert.deepEqual(imported.computeSecret(peer), node.computeSecret(peer));

    const made = createEcdh(curve),
      publicKey = made.generateKeys(null, format);
    assert.deepEqual(made.computeSecret(node.getPublicKey(null, format)), node.computeSecret(publicKey));
    assert.deepEqual(nodeEcdh(made.getPrivateKey(), curve).getPublicKey(null, format), publicKey);

    peer[9] ^= 1;
    assert.throws(() => imported.computeSecret(peer), /Public key is not valid for specified curve/);
  }
  return curvesFor(input, ['ed25519', 'curve25519']).map((curve) => {
    const [imported, peer] = [a, b].map((key) => createEcdh(curve).setPrivateKey(key)),
      made = createEcdh(curve),
      publicKey = made.generateKeys();
    assert.deepEqual(made.computeSecret(imported.getPublicKey()), imported.computeSecret(publicKey));
    return [imported.getPublicKey(), imported.computeSecret(peer.getPublicKey())];
  });
};

exports['jwk-to-pem'] = (jwkToPem, input) =>
  curvesFor(input, NIST).map((curve) => {
    const { jwk, publicKey } = nodePair(input.a, curve),
      { kty, crv, d, x } = jwk;
    const pem = jwkToPem(jwk, { private: true });
    assert.equal(jwkToPem(jwk), publicKey.export(SPKI));
    assert.equal(jwkToPem({ kty, crv, d }), publicKey.export(SPKI));
    assert.deepEqual(crypto.createPrivateKey(pem).export({ format: 'jwk' }), jwk);
    return [pem, messageOf(() => jwkToPem({ kty, crv, x, y: x }))];
  });

exports['key-encoder'] = ({ default: KeyEncoder }, { a }) => {
  const encoder = new KeyEncoder('secp256k1'),
    pem = encoder.encodePrivate(hex(a), 'raw', 'pem');
  assert.deepEqual(crypto.createPrivateKey(pem).export({ format: 'jwk' }), nodePair(a).jwk);
  return [pem, encoder.encodePrivate(hex(a), 'raw', 'der'), encoder.encodePrivate(pem, 'pem', 'raw')];
};

// The package's entry point prefers the platform's own crypto, and uses this module where that fails.
exports['js-crypto-ec/dist/purejs'] = async (library, input) => {
  const { a, b, digest } = input;
  const results = [];
  for (const curve of curvesFor(input, ['prime256v1', 'secp384r1', 'secp256k1'])) {
    const crv = curve === 'secp256k1' ? 'P-256K' : nodePair(a, curve).jwk.crv;
    const own = { ...nodePair(a, curve).jwk, crv },
      peer = { ...nodePair(b, curve).publicJwk, crv };
    const signature = await library.sign(digest, own, 'SHA-256', 'der'),
      publicJwk = { ...nodePair(a, curve).publicJwk, crv };
    assert.ok(crypto.verify('sha256', digest, nodePair(a, curve).publicKey, signature));
    await assertTellsApart((signed) => library.verify(signed, signature, publicJwk, 'SHA-256', 'der'), digest, b);

    const { privateKey, publicKey } = await library.generateKey(crv);
    assert.deepEqual(await library.deriveSecret(publicKey, own), await library.deriveSecret(publicJwk, privateKey));
    results.push(signature, await library.deriveSecret(peer, own));
  }
  return results;
};
