'use strict';

// The signers of XRP Ledger, Cosmos, EOSIO, Tezos, Hedera, Nervos and Zilliqa.

const assert = require('node:assert/strict');
const { assertTellsApart, hex, hex0x, nodeEcdh, outcomeOf } = require('../support');

exports['ripple-keypairs'] = async (library, { a, b, digest }, load) => {
  const results = [
    library.deriveNodeAddress(
      load('ripple-address-codec').encodeNodePublic(nodeEcdh(a).getPublicKey(null, 'compressed'))
    )
  ];
  for (const algorithm of ['ecdsa-secp256k1', 'ed25519']) {
    const pair = library.deriveKeypair(library.generateSeed({ entropy: a.subarray(16), algorithm })),
      signature = library.sign(hex(digest), pair.privateKey);
    await assertTellsApart((signed) => library.verify(hex(signed), signature, pair.publicKey), digest, b);
    results.push(pair, signature, library.deriveAddress(pair.publicKey));
  }
  return results;
};

exports['@cosmjs/crypto'] = async ({ Secp256k1, Slip10, Slip10Curve, stringToPath }, { a, b, digest }) => {
  const pair = await Secp256k1.makeKeypair(a),
    signature = await Secp256k1.createSignature(digest, a),
    short = Secp256k1.compressPubkey(pair.pubkey);
  await assertTellsApart((signed) => Secp256k1.verifySignature(signature, signed, short), digest, b);
  assert.deepEqual(Secp256k1.recoverPubkey(signature, digest), Secp256k1.uncompressPubkey(short));
  for (const fill of [0, 255])
    await assert.rejects(Secp256k1.makeKeypair(Buffer.alloc(32, fill)), /not a valid secp256k1 private key/);
  return [
    pair,
    short,
    signature.toFixedLength(),
    Slip10.derivePath(Slip10Curve.Secp256k1, a, stringToPath("m/44'/118'/0'/0/0"))
  ];
};

// It signs again with another `pers` until r and s both fill their bytes.
exports['eosjs/dist/eosjs-key-conversions'] = async (library, { a, b, digest }, load) => {
  const { KeyType } = load('eosjs/dist/eosjs-numeric'),
    { JsSignatureProvider } = load('eosjs/dist/eosjs-jssig'),
    results = [];
  for (const type of [KeyType.k1, KeyType.r1]) {
    const key = new library.PrivateKey({ type, data: a }, library.constructElliptic(type)),
      publicKey = key.getPublicKey(),
      signature = key.sign(digest);
    const made = library.generateKeyPair(type, { secureEnv: true, ecOptions: { entropy: b } });
    await assertTellsApart((signed) => signature.verify(signed, publicKey), digest, b);
    assert.equal(signature.recover(digest).toString(), publicKey.toString());
    assert.ok(key.isValid() && publicKey.isValid());
    const request = { chainId: hex(b), requiredKeys: [publicKey.toString()], serializedTransaction: digest };
    results.push(
      [publicKey, signature, key.sign(digest, false), made.privateKey, made.publicKey].map(String),
      await new JsSignatureProvider([key.toString()]).sign(request)
    );
  }
  return results;
};

// It makes an empty key pair, and assigns its `priv`.
exports['@taquito/signer'] = async ({ ECDSA, InMemorySigner, Path }, { a, b, digest }, load) => {
  const { b58cencode, prefix, verifySignature } = load('@taquito/utils'),
    results = [];
  for (const [curve, kind] of Object.entries({ secp256k1: 'spsk', p256: 'p2sk' })) {
    const signer = new InMemorySigner(b58cencode(a, prefix[kind])),
      publicKey = await signer.publicKey(),
      signature = await signer.sign(hex(digest));
    await assertTellsApart((signed) => verifySignature(hex(signed), publicKey, signature.prefixSig), digest, b);
    results.push(
      publicKey,
      signature,
      ECDSA.PrivateKey.fromSeed(a, curve).derivePath(Path.fromString("44'/1729'/0/1")).bytes()
    );
  }
  return results;
};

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
