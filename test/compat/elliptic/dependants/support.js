'use strict';

// What the jobs share. None of it touches elliptic or ecc28.

const assert = require('node:assert/strict');
const crypto = require('node:crypto');

const JWK_NAMES = { prime256v1: 'P-256', secp384r1: 'P-384', secp521r1: 'P-521', secp256k1: 'secp256k1' };

const MAIN_CURVES = ['prime256v1', 'secp256k1'];

/** Those of a job's curves that this input is for. */
const curvesFor = ({ isOrdinary }, curves) => curves.filter((curve) => isOrdinary || MAIN_CURVES.includes(curve));

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const hex0x = (bytes) => `0x${hex(bytes)}`;

function nodeEcdh(secret, curve = 'secp256k1') {
  const ecdh = crypto.createECDH(curve);
  ecdh.setPrivateKey(secret);
  return ecdh;
}

/** Node's own key pair for a private key, as a JWK and as key objects. */
function nodePair(secret, curve = 'secp256k1') {
  const point = nodeEcdh(secret, curve).getPublicKey(),
    width = (point.length - 1) / 2;
  const [x, y, d] = [point.subarray(1, -width), point, Buffer.concat([Buffer.alloc(width), secret])].map((bytes) =>
    bytes.subarray(-width).toString('base64url')
  );
  const publicJwk = { kty: 'EC', crv: JWK_NAMES[curve], x, y },
    jwk = { ...publicJwk, d };
  const privateKey = crypto.createPrivateKey({ key: jwk, format: 'jwk' });
  return { jwk, publicJwk, privateKey, publicKey: crypto.createPublicKey(privateKey) };
}

/** The message of the error that an action must throw. */
function messageOf(action) {
  try {
    action();
  } catch (error) {
    return error.message;
  }
  return assert.fail('nothing was thrown');
}

/** What an action gives, or 'throws'. It is for errors of elliptic's own, which the drop-in may word otherwise. */
function outcomeOf(action) {
  try {
    return action();
  } catch (error) {
    return 'throws';
  }
}

/** Asserts that `verify` accepts the first value and refuses the second, by a false result or by an error. */
async function assertTellsApart(verify, good, bad) {
  assert.ok(await verify(good), 'a good signature is refused');
  const refusal = await (async () => verify(bad))().catch(() => false);
  assert.ok(!refusal, 'a bad signature is accepted');
}

module.exports = { assertTellsApart, curvesFor, hex, hex0x, messageOf, nodeEcdh, nodePair, outcomeOf };
