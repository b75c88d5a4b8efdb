'use strict';

// bitcore-lib and its forks take over the prototype of elliptic's points, and replace validate, getX and getY on it.

const assert = require('node:assert/strict');
const { assertTellsApart, hex, messageOf, nodeEcdh, outcomeOf } = require('../support');

const privateKey = ({ PrivateKey }, bytes) => new PrivateKey(hex(bytes));

function points({ PublicKey, crypto: { BN, Point } }, { a, b }) {
  const [p, q] = [a, b].map((bytes) => Point.getG().mul(BN.fromBuffer(bytes)));
  const sum = p.add(q),
    encoded = nodeEcdh(a).getPublicKey('hex');
  assert.ok(sum instanceof Point);
  assert.ok(new PublicKey(encoded).point.eq(p));
  assert.equal(sum.validate(), sum);
  return [
    Point.pointToCompressed(sum),
    p.getY().toBuffer({ size: 32 }),
    JSON.stringify(new PublicKey(encoded)),
    PublicKey.isValid(`02${hex(b)}`),
    PublicKey.isValid(`04${hex(a)}${hex(b)}`),
    messageOf(() => new Point(p.getX(), q.getY())),
    messageOf(() => p.add(p.neg()).validate()),
    outcomeOf(() => Point.fromX(true, BN.fromBuffer(b)).getY().toString())
  ];
}

function wallet({ HDPrivateKey, HDPublicKey }, { a }) {
  const account = HDPrivateKey.fromSeed(a).deriveChild("m/44'/0'"),
    watching = new HDPublicKey(account.xpubkey).deriveChild(1);
  assert.equal(watching.xpubkey, account.deriveChild(1).xpubkey);
  return [account.xprivkey, watching.publicKey.toAddress().toString()];
}

async function signatures(bitcore, { a, b, digest }) {
  const { ECDSA } = bitcore.crypto,
    key = privateKey(bitcore, a),
    signature = ECDSA.sign(digest, key);
  await assertTellsApart((signed) => ECDSA.verify(signed, signature, key.publicKey), digest, b);
  return signature.toString();
}

// Verifying a message recovers its key. The nonce is fixed so that signatures compare, and because bitcore-lib 8 cannot
// read its own signature, on elliptic too, when a random one gives r or s a leading zero.
async function message(bitcore, Message, { a, b, digest }) {
  bitcore.crypto.Random.getRandomBuffer = () => bitcore.crypto.Hash.sha256(b);
  const key = privateKey(bitcore, a),
    signature = new Message(hex(digest)).sign(key);
  await assertTellsApart((signed) => new Message(hex(signed)).verify(key.toAddress(), signature), digest, b);
  return signature;
}

function payment(bitcore, { a, b, digest }, ...signing) {
  const [key, other] = [a, b].map((bytes) => privateKey(bitcore, bytes)),
    script = bitcore.Script.buildPublicKeyHashOut(key.toAddress());
  const transaction = new bitcore.Transaction()
    .from({ txId: hex(digest), outputIndex: 0, script, satoshis: 9000 })
    .to(other.toAddress(), 8000);
  return transaction.sign(key, ...signing).serialize();
}

async function common(bitcore, input) {
  return [points(bitcore, input), wallet(bitcore, input), await signatures(bitcore, input), payment(bitcore, input)];
}

exports['bitcore-lib'] = async (bitcore, input) => [
  await common(bitcore, input),
  await message(bitcore, bitcore.Message, input)
];

exports.bsv = async (bsv, input, load) => [await common(bsv, input), await message(bsv, load('bsv/message'), input)];

exports['bitcore-lib-cash'] = async (bitcore, input) => {
  const { Schnorr } = bitcore.crypto,
    key = privateKey(bitcore, input.a),
    signature = Schnorr.sign(input.b, key, 'big');
  await assertTellsApart((signed) => Schnorr.verify(signed, signature, key.publicKey, 'big'), input.b, input.a);
  return [await common(bitcore, input), signature.toString(), payment(bitcore, input, undefined, 'schnorr')];
};

// BIP 340 and Taproot read a point's fields, and call bitcore's own methods on the BNs that they find there.
exports['bitcore-lib-10'] = async (bitcore, input) => {
  const { a, b, digest } = input,
    { Schnorr } = bitcore.crypto,
    key = privateKey(bitcore, a);
  const xOnly = nodeEcdh(a).getPublicKey().subarray(1, 33);

  // On elliptic too, it fails its own check of a signature if the key's x has a leading zero.
  const signature = outcomeOf(() => Schnorr.sign(key, digest, b));
  if (xOnly[0]) await assertTellsApart((signed) => Schnorr.verify(xOnly, signed, signature), digest, b);
  return [
    await common(bitcore, input),
    await message(bitcore, bitcore.Message, input),
    signature,
    outcomeOf(() => Schnorr.verify(key.publicKey, digest, signature)),
    key.publicKey.createTapTweak(b),
    key.createTapTweak(b),
    key.toAddress('livenet', 'taproot').toString()
  ];
};
