'use strict';

// The differences that docs/tweetnacl.md lists, and the hard cases in which there is none. package.test.js has those
// that need a host of their own.

const { createHash } = require('node:crypto');
const { execFileSync } = require('node:child_process');
const { assert } = require('chai');
const sodium = require('libsodium-wrappers');
const tweetnacl = require('tweetnacl');
const { ed25519 } = require('../../../lib');
const { unhex } = require('../../helpers/integers');
const refuses = require('../../helpers/refuses');
const seeded = require('../../helpers/seeded');
const size = require('../../helpers/size');
const { affine, newPoint, packed } = require('./calls');
const dropIn = require('./drop-in');
const { curve, ORDER_8, integerOf, littleEndian } = require('./edwards');

const random = seeded(103);
const bytes = (length) => Uint8Array.from(random.bytes(length));
const join = (...parts) => Uint8Array.from(Buffer.concat(parts));
const encode = (point) => unhex(curve.encode(point));

/** Gives what a function finds on the drop-in, and then on tweetnacl. */
const onBoth = (action) => [dropIn, tweetnacl].map(action);

/** Gives the verdict of each package, and checks that its three ways to verify agree. */
const verdicts = (message, signature, publicKey) =>
  onBoth((nacl) => {
    const isValid = nacl.sign.detached.verify(message, signature, publicKey);
    if (nacl === tweetnacl) return isValid;
    const signed = join(signature, message);
    assert.strictEqual(nacl.sign.open(signed, publicKey) !== null, isValid);
    assert.strictEqual(nacl.lowlevel.crypto_sign_open([], signed, signed.length, publicKey) >= 0, isValid);
    return isValid;
  });

/** Runs a script in a new Node, with `nacl` and `utils`, and gives what it returns. */
function inNewNode(body) {
  const script = `const nacl = require('./drop-in'), { utils } = require('../../../lib');
    console.log(JSON.stringify((() => { ${body} })()));`;
  return JSON.parse(execFileSync(process.execPath, ['-e', script], { cwd: __dirname }));
}

describe('the drop-in for tweetnacl', () => {
  const pair = dropIn.sign.keyPair.fromSeed(bytes(32));
  const message = bytes(80);

  before(() => sodium.ready);

  describe('in verifying,', () => {
    it('refuses a signature whose s is not reduced', () => {
      const signature = dropIn.sign.detached(message, pair.secretKey);
      assert.deepEqual(verdicts(message, signature, pair.publicKey), [true, true]);
      signature.set(littleEndian(integerOf(signature.subarray(32)) + curve.n, 32), 32);
      assert.deepEqual(verdicts(message, signature, pair.publicKey), [false, true]);
    });

    // With s = 1 and R = G, the equation holds whenever e A is the identity.
    const forgery = join(encode(curve.g), littleEndian(1n, 32));

    for (const [kind, key] of Object.entries({
      'the identity': encode(curve.zero),
      'a point of order 8': encode(ORDER_8),
      'the identity with y = p + 1': littleEndian(curve.p + 1n, 32),
      'the identity with its sign bit set': littleEndian(2n ** 255n + 1n, 32)
    })) {
      it(`refuses ${kind} as a key, for which anyone can sign`, () => {
        const challenge = (text) => integerOf(dropIn.hash(join(encode(curve.g), key, text))) % curve.n;
        const text = Array.from({ length: 99 }, () => bytes(4)).find((each) => challenge(each) % 8n === 0n);
        assert.deepEqual(verdicts(text, forgery, key), [false, true]);
      });
    }

    it("gives tweetnacl's and libsodium's verdict, without the cofactor, where the key or R has mixed order", () => {
      const [a, r] = [5n, 9n];
      const key = encode(curve.add(curve.multiply(a, curve.g), ORDER_8));
      const seen = new Set();
      for (let round = 0; round < size.choose(8, 200) || seen.size < 2; round++) {
        const nonce = encode(curve.add(curve.multiply(r, curve.g), curve.multiply(BigInt(round % 8), ORDER_8)));
        const text = bytes(4);
        const e =
          integerOf(
            createHash('sha512')
              .update(join(nonce, key, text))
              .digest()
          ) % curve.n;
        const signature = join(nonce, littleEndian((r + e * a) % curve.n, 32));
        const expected = (e + BigInt(round)) % 8n === 0n;
        assert.deepEqual(verdicts(text, signature, key), [expected, expected]);
        assert.strictEqual(sodium.crypto_sign_verify_detached(signature, text, key), expected);
        assert.isTrue(ed25519.verify(signature, text, key), 'with the cofactor');
        seen.add(expected);
      }
    });

    it('takes the identity as R in its one canonical form, as tweetnacl does', () => {
      for (const [y, expected] of [
        [1n, true],
        [curve.p + 1n, false],
        [2n ** 255n + 1n, false]
      ]) {
        const [nonce, key] = [littleEndian(y, 32), encode(curve.g)];
        const s = integerOf(dropIn.hash(join(nonce, key, message))) % curve.n;
        assert.deepEqual(verdicts(message, join(nonce, littleEndian(s, 32)), key), [expected, expected]);
      }
    });
  });

  it('refuses to sign with a key whose halves disagree, where tweetnacl gives the key away', () => {
    const wrong = join(pair.secretKey.subarray(0, 32), bytes(32));
    const [one, other] = [pair.secretKey, wrong].map((key) => tweetnacl.sign.detached(message, key));
    assert.deepEqual(one.subarray(0, 32), other.subarray(0, 32), 'one nonce');
    assert.notDeepEqual(one, other);
    const out = new Uint8Array(144);
    for (const sign of [dropIn.sign, dropIn.sign.detached, (m, key) => dropIn.lowlevel.crypto_sign(out, m, 80, key)]) {
      refuses(() => sign(message, wrong), 'ERR_POINT', /last 32 bytes of secretKey/);
    }
    assert.deepEqual(out, new Uint8Array(144));
  });

  it('refuses to encrypt or authenticate more than 2^30 bytes', () => {
    // Memory that is never touched costs nothing.
    const [huge, nonce, key] = [new Uint8Array(2 ** 30 + 17), bytes(24), bytes(32)];
    refuses(() => dropIn.secretbox(huge, nonce, key), 'ERR_LIMIT');
    refuses(() => dropIn.box.open(huge, nonce, key, key), 'ERR_LIMIT');
    refuses(() => dropIn.lowlevel.crypto_stream([], 0, huge.length, nonce, key), 'ERR_LIMIT');
  });

  it("gives a box's result a buffer of its own length", () => {
    const [nonce, key] = [bytes(24), bytes(32)];
    const offsets = onBoth((nacl) => {
      const sealed = nacl.secretbox(message, nonce, key);
      return [sealed, nacl.secretbox.open(sealed, nonce, key)].map((each) => each.buffer.byteLength - each.length);
    });
    assert.deepEqual(offsets, [
      [0, 0],
      [16, 32]
    ]);
  });

  it('takes Buffers, and gives plain Uint8Arrays that share no memory with them', () => {
    const [secretKey, signed] = [pair.secretKey, dropIn.sign(message, pair.secretKey)].map((each) => Buffer.from(each));
    const results = [
      ...Object.values(dropIn.sign.keyPair.fromSecretKey(secretKey)),
      ...Object.values(dropIn.box.keyPair.fromSecretKey(secretKey.subarray(0, 32))),
      dropIn.sign.open(signed, secretKey.subarray(32)),
      dropIn.sign.detached(signed, secretKey)
    ];
    for (const result of results) {
      assert.strictEqual(result.constructor, Uint8Array);
      assert.strictEqual(result.buffer.byteLength, result.length);
    }
  });

  it("draws from ecc28's source until setPRNG, which changes nothing in ecc28, and serves all four builds", () => {
    const drawn = inNewNode(`
      const fresh = new Set([0, 1, 2].map(() => utils.toHex(nacl.randomBytes(70000).subarray(-16)))).size;
      utils.setRandomSource((length) => new Uint8Array(length).fill(1));
      const before = nacl.randomBytes(1)[0];
      require('../../../compat/tweetnacl/nacl.js').setPRNG((target) => target.fill(2));
      return [fresh, before, nacl.randomBytes(1)[0], utils.randomBytes(1)[0]];`);
    assert.deepEqual(drawn, [3, 1, 2, 1]);
    assert.notStrictEqual(require('tweetnacl/nacl.js'), require('tweetnacl/nacl-fast.js'));
  });

  describe('in lowlevel,', () => {
    it('opens a signed message in place, which tweetnacl takes for forged', () => {
      const results = onBoth((nacl) => {
        const signed = nacl.sign(message, pair.secretKey);
        return [nacl.lowlevel.crypto_sign_open(signed, signed, signed.length, pair.publicKey), signed.subarray(0, 80)];
      });
      assert.deepEqual(results[0], [80, message]);
      assert.strictEqual(results[1][0], -1);
    });

    it('encrypts rightly when the output starts inside the input', () => {
      const [nonce, key, expected] = [bytes(24), bytes(32), new Uint8Array(80)];
      tweetnacl.lowlevel.crypto_stream_xor(expected, 0, message, 0, 80, nonce, key);
      const [ours, theirs] = onBoth(({ lowlevel }) => {
        const shared = join(message, bytes(1));
        lowlevel.crypto_stream_xor(shared, 1, shared, 0, 80, nonce, key);
        return shared.subarray(1);
      });
      assert.deepEqual(ours, expected);
      assert.notDeepEqual(theirs, expected);
    });

    it("takes a plaintext's first 32 bytes as zeros, where tweetnacl makes a box that nobody can open", () => {
      const [nonce, key] = [bytes(24), bytes(32)];
      const opened = onBoth(({ lowlevel }) => {
        const sealed = new Uint8Array(80);
        lowlevel.crypto_secretbox(sealed, message, 80, nonce, key);
        return tweetnacl.secretbox.open(sealed.subarray(16), nonce, key);
      });
      assert.deepEqual(opened, [message.subarray(32), null]);
    });

    it('uses no argument as scratch space', () => {
      const untouched = onBoth((nacl) => {
        const { lowlevel } = nacl;
        const [point, digits, out] = [newPoint(lowlevel), Float64Array.from(message.subarray(16)), new Uint8Array(144)];
        lowlevel.scalarbase(point, message);
        const before = [point, digits, out.subarray(80)].map(String);
        lowlevel.scalarmult(newPoint(lowlevel), point, message);
        lowlevel.modL([], digits);
        lowlevel.crypto_sign_open(out, nacl.sign(message, pair.secretKey), 144, pair.publicKey);
        return [point, digits, out.subarray(80)].map((each, i) => String(each) === before[i]);
      });
      assert.deepEqual(untouched, [
        [true, true, true],
        [false, false, false]
      ]);
    });

    it('gives the same numbers and points in other limbs and coordinates', () => {
      const [ours, theirs] = onBoth(({ lowlevel }) => {
        const [product, point] = [lowlevel.gf(), newPoint(lowlevel)];
        lowlevel.M(product, lowlevel.gf([2]), lowlevel.gf([...Array(15).fill(0), 0x4000]));
        lowlevel.scalarbase(point, message);
        return {
          limbs: [product, point[2]].map((each) => integerOf(each, 16n)),
          values: [packed(lowlevel, product), affine(lowlevel, point)]
        };
      });
      assert.deepEqual(ours.values, theirs.values);
      assert.deepEqual(ours.limbs, [19n, 1n]);
      assert.strictEqual(theirs.limbs[0], 2n ** 255n);
      assert.notStrictEqual(theirs.limbs[1], 1n);
    });
  });
});
