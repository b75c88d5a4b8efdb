'use strict';

// The main job of each of tweetnacl's dependants. A job takes the project's `require`, makes no request, and gives
// results that depend only on its inputs and on what tweetnacl's generator yields.

const crypto = require('node:crypto');
const fs = require('node:fs');
const { createRequire } = require('node:module');
const vm = require('node:vm');
const { assert } = require('chai');
const esbuild = require('esbuild');
const { hex } = require('../../helpers/integers');

const digest = (text) => crypto.createHash('sha256').update(text).digest();
const [SEED, OTHER_SEED] = ['one', 'two'].map(digest);
const MESSAGE = Buffer.from('The same bytes, on either package.');
const NONCE = digest('nonce').subarray(0, 24);

/** SEED as a key file. */
const PEM = crypto
  .createPrivateKey({
    key: Buffer.concat([Buffer.from('302e020100300506032b657004220420', 'hex'), SEED]),
    format: 'der',
    type: 'pkcs8'
  })
  .export({ format: 'pem', type: 'pkcs8' });

function sealedBox(require, seal, open) {
  const pair = require('tweetnacl').box.keyPair.fromSecretKey(SEED);
  const sealed = seal(MESSAGE, pair.publicKey);
  assert.strictEqual(hex(open(sealed, pair.publicKey, pair.secretKey)), hex(MESSAGE));
  return hex(sealed);
}

/** By `NAME@VERSION`. */
module.exports = {
  'sshpk@1.18.0'(require) {
    const sshpk = require('sshpk');
    const key = sshpk.parsePrivateKey(PEM, 'pem');
    const signer = key.createSign('sha512');
    signer.update(MESSAGE);
    const signature = signer.sign();
    const verifier = key.toPublic().createVerify('sha512');
    verifier.update(MESSAGE);
    assert.isTrue(verifier.verify(signature));
    assert.isTrue(crypto.verify(null, MESSAGE, PEM, signature.toBuffer('raw')));
    const exchanged = key.derive('curve25519');
    return [signature.toString('ssh'), hex(exchanged.createDH().computeSecret(exchanged.toPublic()))];
  },

  'bcrypt-pbkdf@1.0.2'(require) {
    const key = Buffer.alloc(48);
    require('bcrypt-pbkdf').pbkdf(MESSAGE, MESSAGE.length, NONCE, NONCE.length, key, key.length, 2);
    return hex(key);
  },

  'ssh2@1.17.0'(require) {
    const { parseKey } = require('ssh2').utils;
    const file = require('sshpk').parsePrivateKey(PEM, 'pem').toString('openssh', { passphrase: 'right' });
    const key = parseKey(file, 'right');
    assert.instanceOf(parseKey(file, 'wrong'), Error);
    return hex(key.sign(MESSAGE));
  },

  'ed2curve@0.3.0'(require) {
    const pair = require('ed2curve').convertKeyPair(require('tweetnacl').sign.keyPair.fromSeed(SEED));
    assert.deepEqual(require('tweetnacl').scalarMult.base(pair.secretKey), pair.publicKey);
    return [pair.publicKey, pair.secretKey].map(hex);
  },

  'tweetnacl-auth@1.0.1'(require) {
    const tag = hex(require('tweetnacl-auth').full(MESSAGE, SEED));
    assert.strictEqual(tag, crypto.createHmac('sha512', SEED).update(MESSAGE).digest('hex'));
    return tag;
  },

  'tweetsodium@0.0.5'(require) {
    return sealedBox(require, require('tweetsodium').seal, require('tweetsodium').sealOpen);
  },

  'tweetnacl-sealedbox-js@1.2.0'(require) {
    return sealedBox(require, require('tweetnacl-sealedbox-js').seal, require('tweetnacl-sealedbox-js').open);
  },

  'sodium-browserify-tweetnacl@0.2.6'(require) {
    const sodium = require('sodium-browserify-tweetnacl');
    const [pair, other] = [sodium.crypto_sign_seed_keypair(SEED), sodium.crypto_box_keypair()];
    const secretKey = sodium.crypto_sign_ed25519_sk_to_curve25519(pair.secretKey);
    return [
      sodium.crypto_sign(MESSAGE, pair.secretKey),
      sodium.crypto_box_easy(MESSAGE, NONCE, other.publicKey, secretKey)
    ].map(hex);
  },

  // Its build has a copy of tweetnacl in it, so this takes its source.
  'ristretto255@0.1.2'(require) {
    const file = require.resolve('ristretto255/src/ristretto255.js');
    const { code } = esbuild.transformSync(fs.readFileSync(file, 'utf8'), { format: 'cjs' });
    const module = {};
    vm.compileFunction(code, ['module', 'require'])(module, createRequire(file));
    const group = module.exports.default;
    const [k, point] = [group.scalar.getRandom(), group.fromHash(Buffer.concat([SEED, OTHER_SEED]))];
    const product = group.scalarMult(k, point);
    assert.deepEqual(group.scalarMult(group.scalar.invert(k), product), point);
    return [product, group.sub(product, group.scalarMultBase(group.scalar.negate(k)))].map(hex);
  },

  async '@solana/web3.js@1.41.10'(require) {
    const { Keypair, PublicKey, SystemProgram, Transaction } = require('@solana/web3.js');
    const [from, to] = [SEED, OTHER_SEED].map((seed) => Keypair.fromSeed(seed));
    const transaction = new Transaction({ recentBlockhash: to.publicKey.toBase58(), feePayer: from.publicKey });
    transaction.add(SystemProgram.transfer({ fromPubkey: from.publicKey, toPubkey: to.publicKey, lamports: 28 }));
    transaction.sign(from);
    assert.isTrue(transaction.verifySignatures());
    const areOnCurve = Array.from({ length: 64 }, (_, i) => PublicKey.isOnCurve(digest(`${i}`)));
    assert.includeMembers(areOnCurve, [true, false]);
    const [address, bump] = await PublicKey.findProgramAddress([NONCE], to.publicKey);
    return [hex(transaction.serialize()), areOnCurve, address.toBase58(), bump];
  },

  'stellar-base@8.2.2'(require) {
    const { Account, Keypair, Networks, Operation, TransactionBuilder } = require('stellar-base');
    const pair = Keypair.fromRawEd25519Seed(SEED);
    const options = { fee: '100', networkPassphrase: Networks.TESTNET };
    const transaction = new TransactionBuilder(new Account(pair.publicKey(), '1'), options)
      .addOperation(Operation.createAccount({ destination: Keypair.random().publicKey(), startingBalance: '28' }))
      .setTimeout(0)
      .build();
    transaction.sign(pair);
    assert.isTrue(pair.verify(transaction.hash(), transaction.signatures[0].signature()));
    return transaction.toXDR();
  },

  'algosdk@2.11.0'(require) {
    const algosdk = require('algosdk');
    const { addr, sk } = algosdk.mnemonicToSecretKey(algosdk.mnemonicFromSeed(SEED));
    const suggestedParams = {
      fee: 1,
      firstRound: 1,
      lastRound: 9,
      genesisID: 'a',
      genesisHash: SEED.toString('base64')
    };
    const payment = { from: addr, to: addr, amount: 28, suggestedParams };
    assert.isTrue(algosdk.verifyBytes(MESSAGE, algosdk.signBytes(MESSAGE, sk), addr));
    return hex(algosdk.makePaymentTxnWithSuggestedParamsFromObject(payment).signTxn(sk));
  },

  'near-api-js@2.1.4'(require) {
    const pair = require('near-api-js').KeyPair.fromRandom('ed25519');
    const { signature } = pair.sign(MESSAGE);
    assert.isTrue(pair.verify(MESSAGE, signature));
    return [pair.toString(), hex(signature)];
  },

  'nkeys.js@1.1.0'(require) {
    const { createUser, createCurve, fromPublic } = require('nkeys.js');
    const [user, one, other] = [createUser(), createCurve(), createCurve()];
    const [signature, sealed] = [user.sign(MESSAGE), one.seal(MESSAGE, other.getPublicKey())];
    assert.isTrue(fromPublic(user.getPublicKey()).verify(MESSAGE, signature));
    assert.strictEqual(hex(other.open(sealed, one.getPublicKey())), hex(MESSAGE));
    return [signature, sealed].map(hex);
  },

  'ed25519-hd-key@1.3.0'(require) {
    const { derivePath, getPublicKey } = require('ed25519-hd-key');
    return hex(getPublicKey(derivePath("m/44'/501'/0'", hex(SEED)).key));
  },

  '@ton/crypto@3.3.0'(require) {
    const ton = require('@ton/crypto');
    const pair = ton.keyPairFromSeed(SEED);
    const [signature, sealed] = [ton.sign(MESSAGE, pair.secretKey), ton.sealBox(MESSAGE, NONCE, SEED)];
    assert.isTrue(ton.signVerify(MESSAGE, signature, pair.publicKey));
    assert.deepEqual([ton.openBox(sealed, NONCE, SEED), ton.openBox(sealed, NONCE, OTHER_SEED)], [MESSAGE, null]);
    return [signature, sealed].map(hex);
  },

  '@tonconnect/protocol@2.4.0'(require) {
    const { SessionCrypto } = require('@tonconnect/protocol');
    const [app, wallet] = [new SessionCrypto(), new SessionCrypto()];
    const sealed = app.encrypt('hello', wallet.keyPair.publicKey);
    assert.strictEqual(wallet.decrypt(sealed, app.keyPair.publicKey), 'hello');
    return hex(sealed);
  },

  'eth-sig-util@3.0.1'(require) {
    const { getEncryptionPublicKey, encrypt, decrypt } = require('eth-sig-util');
    const sealed = encrypt(getEncryptionPublicKey(hex(SEED)), { data: 'hello' }, 'x25519-xsalsa20-poly1305');
    assert.strictEqual(decrypt(sealed, hex(SEED)), 'hello');
    return sealed;
  },

  'pusher@5.3.4'(require) {
    const Pusher = require('pusher');
    const pusher = new Pusher({
      appId: '1',
      key: 'a',
      secret: 'b',
      encryptionMasterKeyBase64: SEED.toString('base64')
    });
    // The event is handed back in place of being sent.
    const offline = {
      config: pusher.config,
      channelSharedSecret: pusher.channelSharedSecret,
      post: ({ body }) => body
    };
    const event = require('pusher/lib/events').trigger(offline, ['private-encrypted-a'], 'b', { c: 1 });
    assert.match(event.data, /ciphertext/);
    return event;
  },

  'discord-interactions@3.4.0'(require) {
    const publicKey = crypto.createPublicKey(PEM).export({ format: 'der', type: 'spki' }).subarray(-32);
    const signature = crypto.sign(null, Buffer.from('28{}'), PEM);
    const verdicts = ['28', '29'].map((time) =>
      require('discord-interactions').verifyKey('{}', hex(signature), time, hex(publicKey))
    );
    assert.deepEqual(verdicts, [true, false]);
    return verdicts;
  }
};
