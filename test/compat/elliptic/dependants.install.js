'use strict';

// elliptic's dependants, unchanged, on the drop-in: against Node's crypto, and against themselves on elliptic.

const crypto = require('node:crypto');
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { promisify } = require('node:util');
const browserify = require('browserify');
const { assert } = require('chai');
const esbuild = require('esbuild');
const { locate, runScript } = require('../../../tools/engines');
const seeded = require('../../helpers/seeded');
const projects = require('../project');

const INSTALL_MS = 300000;
const CURVES = ['prime192v1', 'secp224r1', 'prime256v1', 'secp384r1', 'secp521r1', 'secp256k1'];
const ORDER = Buffer.from('fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141', 'hex');

const random = seeded(28);
const bytes = (length) => Buffer.from(random.bytes(length));
const hex = (value) => `0x${value.toString('hex')}`;

// Two private keys and a digest. Some start with zeros, and the last digest is above the order.
const TRIPLES = [0, 0, 0, 0, 1, 2, 31]
  .map((zeros) => [0, 1, 2].map(() => bytes(32).fill(0, 0, zeros)))
  .concat([[bytes(32), bytes(32), Buffer.alloc(32, 255)]]);

function nodeEcdh(secret, curve = 'secp256k1') {
  const ecdh = crypto.createECDH(curve);
  ecdh.setPrivateKey(secret);
  return ecdh;
}

const pemPair = (namedCurve) =>
  crypto.generateKeyPairSync('ec', {
    namedCurve,
    privateKeyEncoding: { type: 'sec1', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' }
  });

function messageOf(action) {
  try {
    action();
  } catch (error) {
    return error.message;
  }
  return assert.fail('nothing was thrown');
}

function assertOverridden(project) {
  const { packages } = JSON.parse(fs.readFileSync(project.file('package-lock.json'), 'utf8'));
  const found = Object.entries(packages).filter(([place]) => /\/(elliptic|ecc28.*)$/.test(place));
  assert.deepEqual(
    found.map(([place, { resolved }]) => [place, resolved.replace(/-[\d.]+tgz$/, '')]),
    [
      ['node_modules/ecc28', 'file:vendor/ecc28'],
      ['node_modules/elliptic', 'file:vendor/ecc28-elliptic']
    ]
  );
  for (const name of Object.keys(projects.DEPENDANTS)) {
    const manifest = createRequire(project.require.resolve(name)).resolve('elliptic/package.json');
    assert.strictEqual(JSON.parse(fs.readFileSync(manifest, 'utf8')).name, 'ecc28-elliptic', name);
  }
}

describe("elliptic's dependants", () => {
  let original, project;

  before(function () {
    this.timeout(INSTALL_MS);
    original = projects.withElliptic();
    project = projects.overridden(original, ['package.json', 'package-lock.json', 'node_modules']);
  });

  describe('get the override', function () {
    this.timeout(INSTALL_MS);

    it('in a project that had elliptic installed', () => assertOverridden(project));

    it('in a new project, again from its lock file, and for a dependant that is added later', () => {
      const fresh = projects.overridden(original, ['package.json']);
      assertOverridden(fresh);
      fresh.run('npm ci');
      assertOverridden(fresh);
      fresh.run(`npm uninstall eccrypto; npm install eccrypto@${projects.DEPENDANTS.eccrypto}`);
      assertOverridden(fresh);
    });
  });

  describe('run on ecc28:', () => {
    let calls;

    // Each test must reach the installed ecc28, which no native addon or inlined elliptic would.
    before(() => {
      for (const name of ['p256', 'secp256k1']) {
        const { Scalar } = project.require(`ecc28/${name}`),
          { from } = Scalar;
        project.require('elliptic').ec(name);
        Scalar.from = (value) => {
          calls++;
          return from(value);
        };
      }
    });

    function dependant(id, title, test) {
      it(`${id} ${title}`, async () => {
        calls = 0;
        await test(project.require(id), original.require(id));
        assert.isAbove(calls, 0);
      });
    }

    // For the secp256k1 libraries: `use` gives the same on both, for each triple.
    function same(id, use) {
      dependant(id, 'gives what it gives on elliptic', async (ours, theirs) => {
        for (const triple of TRIPLES) assert.deepEqual(await use(ours, ...triple), await use(theirs, ...triple));
      });
    }

    dependant('browserify-sign/browser', "signs for Node, and verifies Node's signatures", (library) => {
      for (const curve of CURVES) {
        const { privateKey, publicKey } = pemPair(curve);
        for (const hash of ['sha224', 'sha256', 'sha384', 'sha512']) {
          const message = bytes(50),
            signature = crypto.sign(hash, message, privateKey);
          const verify = (signed) => library.createVerify(hash).update(signed).verify(publicKey, signature);
          const made = library.createSign(hash).update(message).sign(privateKey);
          assert.isTrue(crypto.verify(hash, message, publicKey, made));
          assert.deepEqual([verify(message), verify(bytes(50))], [true, false]);
        }
      }
    });

    dependant('create-ecdh/browser', "has Node's keys and secrets", (createEcdh) => {
      for (const curve of CURVES) {
        const secret = bytes(23),
          node = nodeEcdh(secret, curve),
          imported = createEcdh(curve).setPrivateKey(secret);
        for (const format of ['uncompressed', 'compressed', 'hybrid']) {
          const made = createEcdh(curve),
            publicKey = made.generateKeys(null, format);
          assert.deepEqual(imported.getPublicKey(null, format), node.getPublicKey(null, format));
          assert.deepEqual(made.computeSecret(node.getPublicKey(null, format)), node.computeSecret(publicKey));
          assert.deepEqual(nodeEcdh(made.getPrivateKey(), curve).getPublicKey(null, format), publicKey);
        }
        const offCurve = node.getPublicKey();
        offCurve[9] ^= 1;
        assert.throws(() => imported.computeSecret(offCurve), 'Public key is not valid for specified curve');
      }
    });

    dependant('create-ecdh/browser', 'keeps a leading zero, and has the 25519 curves', (createEcdh, onElliptic) => {
      const secret = bytes(32),
        node = nodeEcdh(secret, 'prime256v1');
      let peer;
      do peer = nodeEcdh(bytes(32), 'prime256v1').getPublicKey();
      while (node.computeSecret(peer)[0]);
      assert.deepEqual(createEcdh('prime256v1').setPrivateKey(secret).computeSecret(peer), node.computeSecret(peer));
      for (const curve of ['ed25519', 'curve25519']) {
        const ours = createEcdh(curve),
          theirs = onElliptic(curve).setPrivateKey(secret);
        const publicKey = ours.generateKeys();
        assert.deepEqual(ours.computeSecret(theirs.getPublicKey()), theirs.computeSecret(publicKey));
      }
    });

    dependant('jwk-to-pem', 'writes the keys that Node reads', (jwkToPem, onElliptic) => {
      for (const curve of ['prime256v1', 'secp384r1', 'secp521r1']) {
        const { privateKey, publicKey } = pemPair(curve);
        const jwk = crypto.createPrivateKey(privateKey).export({ format: 'jwk' }),
          { kty, crv, d, x } = jwk;
        const pem = jwkToPem(jwk, { private: true }),
          offCurve = { kty, crv, x, y: x };
        assert.deepEqual([jwkToPem(jwk), jwkToPem({ kty, crv, d })], [publicKey, publicKey]);
        assert.deepEqual(crypto.createPrivateKey(pem).export({ format: 'jwk' }), jwk);
        assert.strictEqual(pem, onElliptic(jwk, { private: true }));
        assert.strictEqual(
          messageOf(() => jwkToPem(offCurve)),
          messageOf(() => onElliptic(offCurve))
        );
      }
    });

    same('secp256k1/elliptic', (library, a, b, digest) => {
      const pub = library.publicKeyCreate(a),
        other = library.publicKeyCreate(b, false);
      const { signature, recid } = library.ecdsaSign(digest, a),
        negated = library.publicKeyNegate(pub);
      const noncefn = (message, key, algorithm, data, attempt) => (attempt ? b : ORDER);
      assert.deepEqual(Buffer.from(other), nodeEcdh(b).getPublicKey());
      assert.isTrue(library.ecdsaVerify(signature, digest, pub));
      return [
        pub,
        signature,
        recid,
        negated,
        library.ecdsaSign(digest, a, { data: b }),
        library.ecdsaSign(digest, a, { noncefn }),
        library.ecdsaVerify(signature, digest, other),
        library.ecdsaRecover(signature, recid, digest),
        library.publicKeyConvert(pub, false),
        library.publicKeyCombine([pub, other, pub]),
        library.publicKeyTweakAdd(pub, b),
        library.publicKeyTweakAdd(pub, Buffer.alloc(32)),
        library.publicKeyTweakMul(pub, b),
        library.publicKeyVerify(Buffer.concat([Buffer.of(2), b])),
        library.ecdh(other, a),
        library.ecdh(other, a, { hashfn: (x, y) => Buffer.concat([x, y]) }, Buffer.alloc(64)),
        library.privateKeyTweakAdd(Buffer.from(a), b),
        library.privateKeyTweakMul(Buffer.from(a), b),
        library.privateKeyNegate(Buffer.from(a)),
        library.signatureNormalize(Buffer.concat([a, b])),
        library.signatureImport(library.signatureExport(signature)),
        messageOf(() => library.publicKeyCombine([pub, negated])),
        messageOf(() => library.ecdsaRecover(signature, 2, digest))
      ];
    });

    same('./node_modules/eccrypto/node_modules/secp256k1/elliptic', (library, a, b, digest) => {
      const pub = library.publicKeyCreate(a),
        other = library.publicKeyCreate(b, false);
      const { signature, recovery } = library.sign(digest, a);
      assert.isTrue(library.verify(digest, signature, pub));
      return [
        pub,
        other,
        signature,
        library.recover(digest, signature, recovery),
        library.publicKeyTweakAdd(pub, b),
        library.publicKeyTweakMul(pub, b),
        library.publicKeyCombine([pub, other]),
        library.ecdh(other, a)
      ];
    });

    same('@ethersproject/signing-key', ({ SigningKey, computePublicKey, recoverPublicKey }, a, b, digest) => {
      const key = new SigningKey(a),
        other = computePublicKey(b, true),
        signature = key.signDigest(digest);
      assert.strictEqual(key.computeSharedSecret(other), hex(nodeEcdh(a).computeSecret(nodeEcdh(b).getPublicKey())));
      assert.strictEqual(recoverPublicKey(digest, signature), hex(nodeEcdh(a).getPublicKey()));
      return [
        { ...key },
        signature,
        key._addPoint(other),
        computePublicKey(other),
        computePublicKey(key.publicKey, true)
      ];
    });

    same('tiny-secp256k1/js', (library, a, b, digest) => {
      const pub = library.pointFromScalar(a),
        other = library.pointFromScalar(b, false),
        zero = Buffer.alloc(32);
      const signature = library.sign(digest, a);
      assert.deepEqual(other, nodeEcdh(b).getPublicKey());
      assert.isTrue(library.verify(digest, pub, signature, true));
      return [
        pub,
        signature,
        library.signWithEntropy(digest, a, b),
        library.verify(digest, other, signature),
        library.isPoint(Buffer.concat([Buffer.of(3), b])),
        library.pointAdd(pub, other),
        library.pointAdd(pub, pub),
        library.pointAdd(pub, Buffer.concat([Buffer.of(pub[0] ^ 1), pub.subarray(1)])),
        library.pointAddScalar(pub, b),
        library.pointCompress(pub, false),
        library.pointMultiply(other, a),
        library.pointMultiply(pub, zero),
        library.privateAdd(a, b),
        library.privateSub(a, b)
      ];
    });

    same('eccrypto/browser', async (library, a, b, digest) => {
      const pub = library.getPublic(a),
        signature = await library.sign(a, digest);
      const box = await library.encrypt(pub, digest, { ephemPrivateKey: b, iv: digest.subarray(0, 16) });
      assert.deepEqual(pub, nodeEcdh(a).getPublicKey());
      assert.deepEqual(await library.decrypt(a, box), digest);
      assert.isNull(await library.verify(library.getPublicCompressed(a), digest, signature));
      const refusal = await library.verify(pub, bytes(32), signature).catch((error) => error.message);
      return [signature, box, refusal, await library.derive(b, pub), await library.sign(a, digest.subarray(0, 20))];
    });
  });

  describe('reach other engines:', () => {
    it('browserify-sign and create-ecdh through browserify, in PhantomJS', async () => {
      const pair = pemPair('secp256k1'),
        secret = bytes(32),
        peer = nodeEcdh(bytes(32), 'prime256v1');
      const input = { ...pair, secret: secret.toString('hex'), peer: peer.getPublicKey('hex') };
      fs.writeFileSync(project.file('input.json'), JSON.stringify(input));
      fs.copyFileSync(path.join(__dirname, 'consumers/page.js'), project.file('page.js'));
      const bundler = browserify(project.file('page.js'), { basedir: project.folder });
      const source = String(await promisify(bundler.bundle).call(bundler));
      assert.include(source, 'ecc28-elliptic does not support');

      // browserify's own Buffer needs isView.
      const prelude = 'console.log = print; ArrayBuffer.isView = function (x) { return x instanceof Uint8Array; };';
      const output = JSON.parse((await runScript('phantomjs', prelude + source)).at(-1));
      assert.strictEqual(output.shared, peer.computeSecret(nodeEcdh(secret, 'prime256v1').getPublicKey(), null, 'hex'));
      assert.isTrue(output.isValid);
      assert.isTrue(crypto.createVerify('sha256').update('hello').verify(pair.publicKey, output.signature, 'hex'));
    });

    it('elliptic itself, in Node 4 and by a named import', () => {
      const expected = original.require('elliptic').ec('p256').sign([1], '02').toDER('hex');
      const print = "console.log(ec('p256').sign([1], '02').toDER('hex'));";
      fs.writeFileSync(project.file('old.js'), `var ec = require('elliptic').ec; ${print}`);
      fs.writeFileSync(project.file('new.mjs'), `import { ec } from 'elliptic'; ${print}`);
      assert.strictEqual(project.run(`"${locate('node4')}" old.js; node new.mjs`), `${expected}\n${expected}\n`);
    });

    it('@ethersproject/signing-key in a bundle, only with the alias', () => {
      const name = '@ethersproject/signing-key';
      const hasDropIn = (alias) =>
        'node_modules/elliptic/index.js' in
        esbuild.buildSync({
          stdin: { contents: `export * from '${name}';`, resolveDir: project.folder },
          absWorkingDir: project.folder,
          alias,
          bundle: true,
          write: false,
          metafile: true
        }).metafile.inputs;
      assert.deepEqual([hasDropIn({}), hasDropIn({ [name]: `${name}/lib/index.js` })], [false, true]);
    });
  });
});
