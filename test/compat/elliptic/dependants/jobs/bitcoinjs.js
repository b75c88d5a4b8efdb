'use strict';

// These reach elliptic through secp256k1 or tiny-secp256k1 1.

const assert = require('node:assert/strict');
const { assertTellsApart, hex } = require('../support');

const PATH = "m/44'/0'/0'/0";

exports.hdkey = async (HDKey, { a, b, digest }) => {
  const account = HDKey.fromMasterSeed(a).derive(PATH),
    signature = account.deriveChild(1).sign(digest);
  const watching = HDKey.fromExtendedKey(account.publicExtendedKey).deriveChild(1);
  await assertTellsApart((signed) => watching.verify(signed, signature), digest, b);
  return [account.toJSON(), watching.publicKey, signature];
};

exports.bip32 = async (bip32, { a, b, digest }) => {
  const account = bip32.fromPrivateKey(a, b).derivePath(PATH),
    signature = account.derive(1).sign(digest);
  const watching = bip32.fromBase58(account.neutered().toBase58()).derive(1);
  await assertTellsApart((signed) => watching.verify(signed, signature), digest, b);
  return [account.toBase58(), watching.publicKey, signature, account.sign(digest, true), bip32.fromSeed(a).identifier];
};

exports['bitcoinjs-lib'] = async ({ ECPair, Psbt, payments }, { a, b, digest }) => {
  const [own, other] = [a, b].map((key) => ECPair.fromPrivateKey(key));
  const [from, to] = [own, other].map(({ publicKey }) => payments.p2wpkh({ pubkey: publicKey }));
  const psbt = new Psbt()
    .addInput({ hash: hex(digest), index: 0, witnessUtxo: { script: from.output, value: 9000 } })
    .addOutput({ address: to.address, value: 8000 })
    .signInput(0, own);
  assert.ok(psbt.validateSignaturesOfAllInputs());
  await assertTellsApart((key) => key.verify(digest, own.sign(digest)), own, other);
  return [from.address, own.toWIF(), psbt.finalizeAllInputs().extractTransaction().toHex()];
};

exports['bitcoinjs-message'] = async (library, { a, b, digest }, load) => {
  const { ECPair, payments } = load('bitcoinjs-lib');
  const { address } = payments.p2pkh({ pubkey: ECPair.fromPrivateKey(a).publicKey }),
    signature = library.sign(hex(digest), a, true);
  await assertTellsApart((signed) => library.verify(hex(signed), address, signature), digest, b);
  return [signature, library.sign(hex(digest), a, true, { segwitType: 'p2wpkh', extraEntropy: b })];
};
