'use strict';

// A trace lists every kernel call with the identity of each operand, numbered in order of appearance, and
// the length of every scanned table. A branch on a secret would change the calls, and an index by a secret
// would change the operands. Equal traces are the algorithmic property that we claim; time is not measured.

const crypto = require('node:crypto');
const { assert } = require('chai');
const instrumented = require('../helpers/instrumented');
const seeded = require('../helpers/seeded');
const { reference } = require('../helpers/reference-curves');
const { byteLength, edgy, toBytes } = require('../helpers/integers');

let record = () => {};

function tracingField(kernels, createField) {
  const traced = { ...kernels };
  for (const name of ['add', 'sub', 'scale', 'combine', 'scan', 'mul', 'sqr']) {
    traced[name] = (...operands) => {
      record(name, operands.filter(Array.isArray));
      kernels[name](...operands);
    };
  }
  return createField(traced);
}

function trace(action) {
  const numbers = new Map();
  const steps = [];
  record = (name, operands) => {
    for (const operand of operands) if (!numbers.has(operand)) numbers.set(operand, numbers.size);
    steps.push(`${name} ${operands.map((operand) => `${numbers.get(operand)}:${operand.length}`)}`);
  };
  action();
  record = () => {};
  assert.isAbove(steps.length, 5);
  return { digest: crypto.createHash('sha256').update(steps.join('\n')).digest('hex'), arrays: numbers.size };
}

/** The first call is left out: it builds what the curve builds once. */
function countTraces(secrets, action) {
  action(secrets[0]);
  return new Set(secrets.map((secret) => trace(() => action(secret)).digest)).size;
}

describe('traces of field operations and table reads', () => {
  const groups = ['p28224', 'p256', 'secp256k1', 'ed25519', 'ristretto255'];
  const lib = instrumented([...groups, 'x25519', 'oprf', 'elgamal'], tracingField);
  const random = seeded(3);
  const message = random.bytes(32);
  const seeds = [Array(32).fill(0), Array(32).fill(255), ...Array.from({ length: 6 }, () => random.bytes(32))];

  for (const name of groups) {
    const curve = lib[name];
    const { n } = reference(name === 'ristretto255' ? 'ed25519' : name);
    const values = [1n, 2n, 3n, n - 1n, n - 2n, n >> 1n, ...Array.from({ length: 6 }, () => edgy(random, n - 1n) + 1n)];
    const scalars = () => [0n, ...values].map((value) => curve.Scalar.from(value));
    const point = () => curve.Point.fromBytes(curve.Point.BASE.double().toBytes());

    it(`${name}: are equal for all secret scalars, and differ for the Vartime functions`, () => {
      for (const subject of [curve.Point.BASE, point(), curve.precompute(point(), { tables: 3, teeth: 4 })]) {
        assert.equal(
          countTraces(scalars(), (k) => subject.multiply(k)),
          1
        );
        assert.isAbove(
          countTraces(scalars(), (k) => subject.multiplyVartime(k)),
          1
        );
      }
    });

    it(`${name}: are equal in scalar arithmetic, point addition and encryption`, () => {
      const [p, table] = [point(), curve.precompute(point())];
      assert.equal(
        countTraces(scalars().slice(1), (k) => k.invert().multiply(k).add(k).negate().toBytes()),
        1
      );
      const others = [p, p.negate(), curve.Point.ZERO, curve.Point.BASE].map((other) => other.negate().negate());
      assert.equal(
        countTraces(others, (other) => p.add(other)),
        1
      );
      assert.equal(
        countTraces([0, 1, 2, 4294967295], (m) => lib.elgamal.encrypt(table, m)),
        1
      );
    });

    if (!curve.ecdh) continue;
    it(`${name}: are equal in key generation, signing and ECDH`, () => {
      const keys = values.map((value) => toBytes(value, byteLength(n)));
      const peer = point().toBytes();
      assert.equal(
        countTraces(keys, (key) => curve.getPublicKey(key)),
        1
      );
      assert.equal(
        countTraces(keys, (key) => curve.sign(message, key, { lowS: true, format: 'recovered' })),
        1
      );
      assert.equal(
        countTraces(keys, (key) => curve.ecdh(key, peer)),
        1
      );
      if (curve.schnorr)
        assert.equal(
          countTraces(keys, (key) => curve.schnorr.sign(message, key)),
          1
        );
    });
  }

  it('show that the loop of the comb makes no element: 225 rounds touch as many as 3', () => {
    const { Point, Scalar, precompute } = lib.p28224;
    const k = Scalar.from(7);
    // Not counting the packed tables.
    const arrays = (tables, teeth) => {
      const table = precompute(Point.BASE, { tables, teeth });
      return trace(() => table.multiply(k)).arrays - tables;
    };
    assert.isAtMost(arrays(1, 1), arrays(15, 5));
  });

  it('are equal in Ed25519 signing and in X25519', () => {
    assert.equal(
      countTraces(seeds, (seed) => lib.ed25519.sign(message, seed)),
      1
    );
    assert.equal(
      countTraces(seeds, (seed) => lib.x25519.getPublicKey(seed)),
      1
    );
    assert.equal(
      countTraces(seeds, (seed) => lib.x25519.ecdh(seed, message)),
      1
    );
  });

  for (const name of ['ristretto255', 'p256']) {
    it(`OPRF on ${name}: are equal in blinding and unblinding, for all inputs and blinds`, () => {
      const { oprf } = lib.oprf[name];
      const evaluated = oprf.generateKeyPair().publicKey;
      assert.equal(
        countTraces(seeds, (input) => oprf.finalize(input, oprf.blind(input).blind, evaluated)),
        1
      );
    });
  }
});
