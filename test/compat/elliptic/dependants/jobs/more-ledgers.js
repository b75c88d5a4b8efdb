'use strict';

// The signers of Hedera, Nervos and Zilliqa.

const assert = require('node:assert/strict');
const { assertTellsApart, hex, hex0x, nodeEcdh, outcomeOf } = require('../support');

exports['@hashgraph/cryptography'] = async ({ PrivateKey, PublicKey }, { a, b, digest }, load) => {
  const key = PrivateKey.fromBytesECDSA(a),
    signature = key.sign(digest),
    publicKey = PublicKey.fromBytesECDSA(key.publicKey.toBytesDer());
  await assertTellsApart((signed) => publicKey.verify(signed, signature), digest, b);
  const bip32 = load('./node_modules/@hashgraph/cryptography/lib/primitive/bip32.cjs');
  return [
    key.toStringDer(),
    publicKey.toStringRaw(),
    publicKey.toEthereumAddress(),
    signature,
    await bip32.derive(a, b, 1)
  ];
};

exports['@nervosnetwork/ckb-sdk-utils'] = async ({ ECPair, privateKeyToAddress }, { a, b, digest }) => {
  const pair = new ECPair(hex0x(a)),
    signature = pair.sign(hex0x(digest));
  await assertTellsApart((signed) => pair.verify(signed, signature), digest, b);
  assert.equal(pair.publicKey, hex0x(nodeEcdh(a).getPublicKey(null, 'compressed')));
  return [pair.privateKey, signature, pair.signRecoverable(digest), privateKeyToAddress(hex0x(a), {})];
};

// Its Schnorr signatures are randomised, so trySign takes b as the nonce.
exports['@zilliqa-js/crypto'] = async (library, { a, b, digest }, load) => {
  const { schnorr } = library,
    { BN } = load('@zilliqa-js/util'),
    publicKey = Buffer.from(library.getPubKeyFromPrivateKey(hex(a)), 'hex');
  const fixed = schnorr.trySign(digest, new BN(b), new BN(a), publicKey);
  for (const signature of [fixed, schnorr.sign(digest, a, publicKey)]) {
    await assertTellsApart((signed) => schnorr.verify(signed, signature, publicKey), digest, b);
  }
  assert.ok(library.verifyPrivateKey(schnorr.generatePrivateKey()));
  return [
    library.getAddressFromPrivateKey(hex(a)),
    library.compressPublicKey(nodeEcdh(b).getPublicKey('hex')),
    fixed.r.toString(),
    fixed.s.toString(),
    outcomeOf(() => library.verifyPrivateKey('00'.repeat(32)))
  ];
};
