'use strict';

// A user's program: it derives a wallet, makes addresses, and spends from them. It prints what it made as JSON.

const { BIP32Factory } = require('bip32');
const bitcoin = require('bitcoinjs-lib');
const { ECPairFactory } = require('ecpair');
const ecc = require('tiny-secp256k1');

// Each of the three runs its own known answers on the module that it is given.
bitcoin.initEccLib(ecc);
const bip32 = BIP32Factory(ecc);
const ECPair = ECPairFactory(ecc);

const { Psbt, opcodes, payments } = bitcoin;
// Release 7 of bitcoinjs-lib counts in BigInts.
const satoshis = process.argv[2] === 'bigint' ? BigInt : Number;
const LEAF_VERSION = 0xc0;

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const xOnly = ({ publicKey }) => publicKey.subarray(1);

function isValid(publicKey, hash, signature) {
  if (publicKey.length === 32) return ecc.verifySchnorr(hash, publicKey, signature);
  return ECPair.fromPublicKey(publicKey).verify(hash, signature);
}

function spend(payment, signer, fields) {
  const psbt = new Psbt()
    .addInput({
      hash: Buffer.alloc(32, 7),
      index: 0,
      witnessUtxo: { script: payment.output, value: satoshis(50000) },
      ...fields
    })
    .addOutput({ address: payment.address, value: satoshis(49000) })
    .signInput(0, signer);
  const valid = psbt.validateSignaturesOfInput(0, isValid);
  return { address: payment.address, valid, transaction: psbt.finalizeAllInputs().extractTransaction().toHex() };
}

function spendByKeyPath(node, signer) {
  const tapInternalKey = xOnly(node);
  const tweaked = signer.tweak(bitcoin.crypto.taggedHash('TapTweak', tapInternalKey));
  return spend(payments.p2tr({ internalPubkey: tapInternalKey }), tweaked, { tapInternalKey });
}

function spendByScriptPath(internal, signer) {
  const [output, other] = [signer, internal].map((key) => bitcoin.script.compile([xOnly(key), opcodes.OP_CHECKSIG]));
  const payment = payments.p2tr({
    internalPubkey: xOnly(internal),
    scriptTree: [{ output }, { output: other }],
    redeem: { output, redeemVersion: LEAF_VERSION }
  });
  const leaf = { leafVersion: LEAF_VERSION, script: output, controlBlock: payment.witness.at(-1) };
  return spend(payment, signer, { tapLeafScript: [leaf] });
}

const root = bip32.fromSeed(Buffer.alloc(64, 28));
const account = root.derivePath("m/86'/0'/0'");

const made = [0, 1, 2, 3, 4, 5].map((index) => {
  const node = account.derive(0).derive(index);
  const pair = ECPair.fromWIF(node.toWIF());
  return {
    tag: node.publicKey[0],
    xprv: node.toBase58(),
    xpub: node.neutered().toBase58(),
    watchOnlyXpub: account.neutered().derive(0).derive(index).toBase58(),
    uncompressed: hex(ECPair.fromPrivateKey(node.privateKey, { compressed: false }).publicKey),
    // To find a low r, it signs again with a counter as the extra data.
    lowR: hex(pair.sign(bitcoin.crypto.sha256(node.publicKey), true)),
    spends: [
      spend(payments.p2wpkh({ pubkey: node.publicKey }), pair),
      spendByKeyPath(node, node),
      spendByKeyPath(node, pair),
      spendByScriptPath(root, node)
    ]
  };
});

console.log(JSON.stringify(made));
