'use strict';

// Signed tokens and messages, each also checked against Node.

const assert = require('node:assert/strict');
const crypto = require('node:crypto');
const { assertTellsApart, curvesFor, hex, nodeEcdh, nodePair } = require('../support');

const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const raw = (key) => ({ key, dsaEncoding: 'ieee-p1363' });

function nodeJwt(alg, payload, { privateKey }) {
  const body = `${part({ alg, typ: 'JWT' })}.${part(payload)}`;
  return `${body}.${crypto.sign('sha256', Buffer.from(body), raw(privateKey)).toString('base64url')}`;
}

function assertNodeAccepts(jwt, { publicKey }) {
  const [header, payload, signature] = jwt.split('.');
  assert.ok(
    crypto.verify('sha256', Buffer.from(`${header}.${payload}`), raw(publicKey), Buffer.from(signature, 'base64url'))
  );
}

exports.jsontokens = async ({ SECP256K1Client, TokenSigner, TokenVerifier }, { a, b, digest }) => {
  const payload = { sub: hex(digest) },
    publicKey = SECP256K1Client.derivePublicKey(hex(a)),
    jwt = new TokenSigner('ES256K', hex(a)).sign(payload);
  assertNodeAccepts(jwt, nodePair(a));
  await assertTellsApart(
    (key) => new TokenVerifier('ES256K', publicKey).verify(nodeJwt('ES256K', payload, nodePair(key))),
    a,
    b
  );
  return [publicKey, jwt];
};

exports['did-jwt'] = async ({ ES256KSigner, createJWS, toEthereumAddress, verifyJWS }, { a, b, digest }) => {
  const payload = { sub: hex(digest) },
    type = 'EcdsaSecp256k1VerificationKey2019';
  const plain = await createJWS(payload, ES256KSigner(a)),
    recoverable = await createJWS(payload, ES256KSigner(a, true), { alg: 'ES256K-R' });
  const byJwk = (key) => ({ type, publicKeyJwk: nodePair(key).publicJwk }),
    byAddress = (key) => ({ type, ethereumAddress: toEthereumAddress(nodeEcdh(key).getPublicKey('hex')) });
  assertNodeAccepts(plain, nodePair(a));
  await assertTellsApart((key) => verifyJWS(nodeJwt('ES256K', payload, nodePair(a)), byJwk(key)), a, b);
  for (const jws of [plain, recoverable]) await assertTellsApart((key) => verifyJWS(jws, byAddress(key)), a, b);
  return [plain, recoverable];
};

exports['@walletconnect/utils'] = async ({ verifyP256Jwt }, { a, b, digest }) => {
  const [own, other] = [a, b].map((key) => nodePair(key, 'prime256v1')),
    jwt = nodeJwt('ES256', { id: hex(digest) }, own);
  await assertTellsApart(({ publicJwk }) => verifyP256Jwt(jwt, publicJwk), own, other);
  return verifyP256Jwt(jwt, own.publicJwk);
};

// It sizes r and s by the private field curve._bitLength.
exports['cose-js'] = async ({ sign }, input) => {
  const { a, b, digest } = input,
    algorithms = { prime256v1: 'ES256', secp384r1: 'ES384', secp521r1: 'ES512' },
    results = [];
  for (const curve of curvesFor(input, Object.keys(algorithms))) {
    const message = await sign.create({ p: { alg: algorithms[curve] }, u: {} }, digest, { key: { d: a } });
    const verify = (secret) => {
      const { x, y } = nodePair(secret, curve).jwk;
      return sign.verify(message, { key: { x: Buffer.from(x, 'base64url'), y: Buffer.from(y, 'base64url') } });
    };
    await assertTellsApart(verify, a, b);
    results.push(message);
  }
  return results;
};

// It requires elliptic/lib/elliptic/ec/signature.js, and lowers a signature's s by assigning to it.
exports['fabric-common'] = async ({ Utils }, input) => {
  const { a, b, digest } = input,
    sizes = { prime256v1: 256, secp384r1: 384 },
    results = [];
  for (const curve of curvesFor(input, Object.keys(sizes))) {
    const keysize = sizes[curve],
      suite = Utils.newCryptoSuite({ software: true, keysize, algorithm: 'EC', hash: 'SHA2' }),
      { privateKey, publicKey } = nodePair(a, curve);
    const key = suite.createKeyFromRaw(privateKey.export({ type: 'pkcs8', format: 'pem' })),
      signature = suite.sign(key, Buffer.from(suite.hash(digest), 'hex'));
    assert.ok(crypto.verify(`sha${keysize}`, digest, publicKey, signature));
    await assertTellsApart((signed) => suite.verify(key, signature, signed), digest, b);
    results.push(signature);
  }
  return results;
};
