'use strict';

// Wallets get no provider, so they only sign.

const assert = require('node:assert/strict');
const { hex0x, nodeEcdh, outcomeOf } = require('../support');

const PATH = "m/44'/60'/0'/0/1";

const transaction = (b, data) => ({ to: hex0x(b.subarray(12)), nonce: 1, gasLimit: 50000, value: 7, chainId: 1, data });

exports['@ethersproject/signing-key'] = ({ SigningKey, computePublicKey, recoverPublicKey }, { a, b, digest }) => {
  const key = new SigningKey(a),
    other = computePublicKey(b, true),
    signature = key.signDigest(digest);
  assert.equal(key.computeSharedSecret(other), hex0x(nodeEcdh(a).computeSecret(nodeEcdh(b).getPublicKey())));
  assert.equal(recoverPublicKey(digest, signature), hex0x(nodeEcdh(a).getPublicKey()));
  return [{ ...key }, signature, key._addPoint(other), computePublicKey(other), computePublicKey(key.publicKey, true)];
};

exports['@ethersproject/wallet'] = async ({ Wallet, verifyMessage }, { a, b, digest }, load) => {
  const wallet = new Wallet(a),
    signature = await wallet.signMessage(digest),
    signed = await wallet.signTransaction({ ...transaction(b, digest), type: 2, maxFeePerGas: 9 });
  const account = load('@ethersproject/hdnode').HDNode.fromSeed(a).derivePath(PATH);
  assert.equal(verifyMessage(digest, signature), wallet.address);
  assert.equal(load('@ethersproject/transactions').parse(signed).from, wallet.address);
  return [
    wallet.address,
    signature,
    signed,
    verifyMessage(b, signature),
    account.extendedKey,
    account.neuter().derivePath('2/3').address
  ];
};

exports['ethers-4'] = async ({ Wallet, utils }, { a, b, digest }) => {
  const wallet = new Wallet(a),
    key = new utils.SigningKey(a),
    other = utils.computePublicKey(b, true);
  const signature = await wallet.signMessage(digest),
    signed = await wallet.sign(transaction(b, digest)),
    account = utils.HDNode.fromSeed(a).derivePath(PATH);
  assert.equal(utils.verifyMessage(digest, signature), wallet.address);
  assert.equal(utils.parseTransaction(signed).from, wallet.address);
  assert.equal(key.computeSharedSecret(other), hex0x(nodeEcdh(a).computeSecret(nodeEcdh(b).getPublicKey())));
  return [
    { ...key.keyPair },
    key.signDigest(digest),
    signature,
    signed,
    utils.verifyMessage(b, signature),
    account.extendedKey,
    account.neuter().derivePath('2/3').address,
    outcomeOf(() => utils.computePublicKey(Buffer.concat([Buffer.of(2), b]))),
    outcomeOf(() => utils.recoverAddress(digest, { r: hex0x(a), s: hex0x(b), v: 27 }))
  ];
};
