'use strict';

// The S-box, GHASH and Poly1305 against their definitions, on keys and blocks that no AEAD would derive by chance.

const fs = require('node:fs');
const { createRequire } = require('node:module');
const vm = require('node:vm');
const { assert } = require('chai');
const { substitute } = require('../../lib/cipher/aes-sbox');
const { ghash } = require('../../lib/cipher/ghash');
const { poly1305 } = require('../../lib/cipher/poly1305');
const wordsOf = require('../../lib/cipher/words');
const { hex, toBytes, toInteger } = require('../helpers/integers');
const seeded = require('../helpers/seeded');
const size = require('../helpers/size');

const random = seeded(1305);
const toWords = (bytes) => wordsOf.load(wordsOf.allocate((bytes.length + 3) >> 2), 0, bytes, bytes.length);
const tagHex = (words) => hex(wordsOf.store(new Uint8Array(16), 0, words, 0, 16));
const blocksOf = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / 16) }, (_, i) => bytes.slice(16 * i, 16 * i + 16));

/** Words that are mostly all ones, all zeros or nearly so. */
function extreme(length) {
  const words = ['ffffffff', 'ffffffff', '00000000', 'ffffff7f', '00000080'].map((word) => Buffer.from(word, 'hex'));
  const bytes = [];
  while (bytes.length < length) bytes.push(...random.pick([...words, random.bytes(4)]));
  return bytes.slice(0, length);
}

describe('the circuit of the S-box', () => {
  const times = (a, b) => (b ? (b & 1 ? a : 0) ^ times((a << 1) ^ (a >> 7 ? 0x11b : 0), b >> 1) : 0);
  const planesOf = (byte) => Int32Array.from({ length: 8 }, (_, i) => -((byte >> i) & 1));

  it('is inversion and then the affine map, on all 256 bytes', () => {
    const all = [...Array(256).keys()];
    for (const byte of all) {
      const inverse = all.find((other) => times(byte, other) === 1) ?? 0;
      const expected = [0, 1, 2, 3, 4].reduce((sum, by) => sum ^ ((inverse * 0x101) >> (8 - by)), 0x63);
      const planes = planesOf(byte);
      substitute(planes, 0);
      assert.deepEqual(planes, planesOf(expected));
    }
  });
});

describe('GHASH', () => {
  /** Algorithm 1 of SP 800-38D. */
  function multiply(x, v) {
    let z = 0n;
    for (let bit = 127n; bit >= 0n; bit--) {
      if ((x >> bit) & 1n) z ^= v;
      v = (v >> 1n) ^ (v & 1n ? 0xe1n << 120n : 0n);
    }
    return z;
  }

  function assertAgrees(key, message) {
    const expected = blocksOf(message).reduce((y, block) => multiply(y ^ toInteger(block), toInteger(key)), 0n);
    assert.equal(tagHex(ghash(toWords(key), toWords(message), message.length / 4)), hex(toBytes(expected, 16)));
  }

  it('is right where every column of a product is full', () => assertAgrees(Array(16).fill(255), Array(64).fill(255)));

  it('is right for pairs of single bits', () => {
    const single = (bit) => [...toBytes(1n << BigInt(bit), 16)];
    for (let pair = 0; pair < 128 * 128; pair += size.choose(131, 1))
      assertAgrees(single(pair >> 7), single(pair & 127));
  });

  it('is right for extreme keys and blocks', () => {
    for (let round = 0; round < size.choose(100, 5000); round++) assertAgrees(extreme(16), extreme(16 * (round % 4)));
  });
});

describe('Poly1305', () => {
  const P = 2n ** 130n - 5n;
  const read = (bytes) => toInteger([...bytes].reverse());
  const write = (value) => [...toBytes(value, 16)].reverse();

  function assertAgrees(key, message) {
    const r = read(key.slice(0, 16)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
    const sum = blocksOf(message).reduce((h, block) => ((h + read([...block, 1])) * r) % P, 0n);
    const expected = write((sum + read(key.slice(16))) % 2n ** 128n);
    // Bytes after the message must not count.
    assert.equal(
      tagHex(poly1305(toWords(key), toWords([...message, 255, 255, 255]), 0, message.length)),
      hex(expected)
    );
  }

  it('is right at every length to 300, with all-ones and with random keys and blocks', () => {
    for (let length = 0; length <= 300; length++) {
      assertAgrees(Array(32).fill(255), Array(length).fill(255));
      assertAgrees(random.bytes(32), random.bytes(length));
    }
  });

  it('is right for extreme keys and blocks', () => {
    for (let round = 0; round < size.choose(300, 50000); round++) assertAgrees(extreme(32), extreme(random.below(200)));
  });

  it('reduces sums of either sign that its bounds allow, but that no search for a message would reach', () => {
    const file = require.resolve('../../lib/cipher/poly1305');
    const source = `${fs.readFileSync(file, 'utf8')}; return finish;`;
    const finish = vm.compileFunction(source, ['exports', 'require'])({}, createRequire(file));
    for (const top of [-2n, -1n, 0n, 1n, 2n]) {
      for (let low = -12n; low <= 12n; low++) {
        const expected = (((top << 130n) + low + 3n * P) % P) % 2n ** 128n;
        assert.equal(tagHex(finish([Number(low), 0, 0, Number(top << 34n)], new Int32Array(8))), hex(write(expected)));
      }
    }
  });

  it('is right where the sum lies next to a multiple of p, of 2^130 or of 2^129', () => {
    // With r = 1 the sum is that of the blocks, each with its 2^128.
    for (const [count, edge] of [
      [1, 2n ** 129n],
      [3, P],
      [3, 2n ** 130n],
      [5, 2n * P],
      [5, 3n * 2n ** 129n]
    ]) {
      for (let offset = -12n; offset <= 12n; offset++) {
        const total = edge + offset - BigInt(count) * 2n ** 128n;
        const share = total / BigInt(count);
        const blocks = [total - share * BigInt(count - 1), ...Array(count - 1).fill(share)];
        if (blocks[0] >= 2n ** 128n) continue;
        for (const s of [0n, 2n ** 128n - 1n]) assertAgrees([...write(1n), ...write(s)], blocks.flatMap(write));
      }
    }
  });
});
