'use strict';

// These define their own curve: StarkNet's with curves.PresetCurve, and SM2 as a subclass of curve.short.

const assert = require('node:assert/strict');
const { assertTellsApart, hex } = require('../support');

// StarkNet signs numbers below 2^251, and pads one of 63 digits so that elliptic's truncation restores it.
const felt = (bytes) => (BigInt(`0x${hex(bytes)}`) % 2n ** 251n).toString(16);

exports.starknet = async ({ Signer, ec, hash }, { a, b, digest, isOrdinary }) => {
  const pair = ec.getKeyPair(`0x${felt(a)}`),
    [message, other] = [digest, b].map((bytes) => `0x${felt(bytes)}`);
  const signature = ec.sign(pair, message),
    publicKey = ec.getKeyPairFromPublicKey(`0x${pair.getPublic('hex')}`),
    made = ec.genKeyPair();
  await assertTellsApart((signed) => ec.verify(publicKey, signed, signature), message, other);
  await assertTellsApart((key) => ec.verify(key, message, ec.sign(made, message)), made, publicKey);
  const call = { contractAddress: other, entrypoint: 'transfer', calldata: ['1'] },
    details = { walletAddress: message, chainId: '0x534e5f4d41494e', nonce: 1, maxFee: 9, version: 1 };
  return [
    ec.getStarkKey(pair),
    signature,
    hash.pedersen([message, other]),
    // A transaction takes some twenty Pedersen hashes.
    isOrdinary && (await new Signer(pair).signTransaction([call], details))
  ];
};

exports['@toruslabs/starkware-crypto'] = async (library, { a, b, digest, isOrdinary }) => {
  const { ec, pedersen, sign, verify } = library;
  const pair = ec.keyFromPrivate(felt(a), 'hex'),
    signature = sign(pair, felt(digest)),
    publicKey = ec.keyFromPublic(pair.getPublic(true, 'hex'), 'hex');
  await assertTellsApart((signed) => verify(publicKey, felt(signed), signature), digest, b);

  // On this curve, elliptic departs from RFC 6979 for about one nonce in 256, so it takes many signatures to meet one.
  const series = Array.from({ length: isOrdinary ? 200 : 0 }, (unused, count) =>
    sign(pair, count.toString(16)).toDER('hex')
  );
  return [
    publicKey.getPublic('hex'),
    signature.toDER('hex'),
    signature.recoveryParam,
    series,
    pedersen([felt(a), felt(b)]),
    library.grindKey(hex(a), ec.n),
    library.getTransferMsgHash('7', 1, 2, `0x${felt(a)}`, 3, `0x${felt(b)}`, 4)
  ];
};

exports['sm.js'] = async ({ sm2: { SM2KeyPair, genKeyPair } }, { a, b, digest }, load) => {
  // Its nonces come from a generator with a fixed seed and from this function, so that they now repeat.
  load('sm.js/lib/utils').random = () => hex(b);
  const pair = new SM2KeyPair(null, hex(a)),
    { r, s } = pair.sign([...digest]);
  for (const mode of ['compress', 'mix', 'plain']) {
    const publicKey = new SM2KeyPair(pair.pubToBytes(mode));
    await assertTellsApart((signed) => publicKey.verify([...signed], r, s), digest, b);
  }
  assert.throws(() => new SM2KeyPair(`04${hex(a)}${hex(b)}`), /not on curve/);
  return [pair.toString(), pair.pubToString('compress'), r, s, genKeyPair().toString()];
};
