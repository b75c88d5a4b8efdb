'use strict';

const assert = require('node:assert/strict');
const { assertTellsApart, hex, hex0x, nodeEcdh, outcomeOf } = require('../support');

exports['ethereumjs-util'] = (util, { a, b, digest }) => {
  const { v, r, s } = util.ecsign(digest, a),
    { secp256k1 } = util,
    other = secp256k1.publicKeyCreate(b);
  assert.deepEqual(util.ecrecover(digest, v, r, s), nodeEcdh(a).getPublicKey().subarray(1));
  return [
    util.toRpcSig(v, r, s),
    util.privateToAddress(a),
    util.ecrecover(b, v, r, s),
    util.importPublic(other),
    util.isValidPublic(other, true),
    util.isValidPublic(Buffer.concat([a, b])),
    outcomeOf(() => util.ecrecover(digest, 27, a, b)),
    secp256k1.privateKeyExport(a, false),
    secp256k1.ecdhUnsafe(other, a, true),
    secp256k1.privateKeyModInverse(a)
  ];
};

exports['ethereumjs-wallet'] = ({ default: Wallet, hdkey }, { a }) => {
  const wallet = Wallet.fromPrivateKey(a),
    account = hdkey.fromMasterSeed(a).derivePath("m/44'/60'/0'/0");
  const watching = hdkey.fromExtendedKey(account.publicExtendedKey());
  assert.deepEqual(wallet.getPublicKey(), nodeEcdh(a).getPublicKey().subarray(1));
  return [
    wallet.getChecksumAddressString(),
    account.privateExtendedKey(),
    watching.deriveChild(1).getWallet().getAddress()
  ];
};

exports['ethereum-cryptography/secp256k1'] = async (library, { a, b, digest }, load) => {
  const { signature, recid } = library.ecdsaSign(digest, a),
    pub = library.publicKeyCreate(a);
  const account = load('ethereum-cryptography/pure/hdkey').HDKey.fromMasterSeed(a).derive("m/44'/60'/0'/0/1");
  await assertTellsApart((signed) => library.ecdsaVerify(signature, signed, pub), digest, b);
  assert.deepEqual(library.ecdsaRecover(signature, recid, digest), pub);
  return [pub, signature, recid, library.ecdh(pub, b), account.toJSON(), account.sign(digest)];
};

// The signer of web3 1.
exports['eth-lib/lib/account'] = (account, { a, b, digest }) => {
  const { address } = account.fromPrivate(hex0x(a)),
    signature = account.sign(hex0x(digest), hex0x(a));
  assert.equal(account.recover(hex0x(digest), signature), address);
  return [
    address,
    signature,
    account.makeSigner(37)(hex0x(digest), hex0x(a)),
    account.recover(hex0x(b), signature),
    outcomeOf(() => account.recover(hex0x(digest), `${hex0x(a)}${hex(b)}1b`))
  ];
};

// Only the static helpers, since an instance is a network client.
exports.tronweb = ({ utils: { crypto, message }, address }, { a, b, digest }) => {
  const signature = message.signMessage(digest, hex(a)),
    own = address.fromPrivateKey(hex(a));
  assert.equal(message.verifyMessage(digest, signature), own);
  assert.equal(hex(crypto.getPubKeyFromPriKey([...a])), nodeEcdh(a).getPublicKey('hex'));
  return [
    own,
    signature,
    message.verifyMessage(b, signature),
    crypto.signTransaction(hex(a), { txID: hex(digest) }),
    crypto.signBytes(hex(a), [...b])
  ];
};
