'use strict';

// The shuffle of the Belenios specification, followed to the letter on noble and BigInt, with nothing from lib/vote.
// Its prover will also cheat, so that each of our checks meets a proof that only that check stops.

const { createHash, randomBytes, randomInt } = require('node:crypto');
const { ed25519 } = require('@noble/curves/ed25519.js');
const { weierstrass } = require('@noble/curves/abstract/weierstrass.js');
const { fingerprint } = require('../reference');

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const range = (count) => [...Array(count).keys()];

function pointType(name) {
  if (name === 'Ed25519') return ed25519.Point;
  const parameters = require(`../../../lib/curve/weierstrass/parameters/${name}`);
  const integer = (text) =>
    text.startsWith('-') ? integer(parameters.p) - integer(text.slice(1)) : BigInt(`0x${text}`);
  const [p, n, a, b, Gx, Gy] = ['p', 'n', 'a', 'b', 'gx', 'gy'].map((key) => integer(parameters[key]));
  return weierstrass({ p, n, a, b, Gx, Gy, h: 1n });
}

module.exports = function reference(electionText) {
  const election = JSON.parse(electionText);
  const isEdwards = election.group === 'Ed25519';
  const Point = pointType(election.group);
  const [g, q, phi] = [Point.BASE, Point.Fn.ORDER, fingerprint(electionText)];
  const mod = (k) => ((k % q) + q) % q;
  const order = (bytes) => (isEdwards ? bytes.reverse() : bytes);
  const write = (point) => (!isEdwards && point.is0() ? '00' : order(Buffer.from(point.toBytes())).toString('hex'));
  const read = (text) => (text === '00' ? Point.ZERO : Point.fromBytes(order(Buffer.from(text, 'hex'))));
  const times = (point, k) => point.multiplyUnsafe(mod(k));
  const total = (points) => points.reduce((sum, point) => sum.add(point), Point.ZERO);
  const weighted = (points, scalars) => total(points.map((point, i) => times(point, scalars[i])));
  const dot = (a, b) => a.reduce((sum, k, i) => sum + k * b[i], 0n);
  const hash = (text) => BigInt(`0x${sha256(text)}`);
  const random = () => mod(BigInt(`0x${randomBytes(90).toString('hex')}`));
  const pk = read(election.public_key);

  function generator(i) {
    const { BITS, BYTES } = Point.Fp;
    for (let x = hash(`ggen|${i}`) >> BigInt(Math.max(2, 257 - BITS)); ; x++) {
      const digits = x.toString(16).padStart(2 * BYTES, '0');
      try {
        return isEdwards ? read(digits).double().double().double() : read(`02${digits}`);
      } catch {
        continue;
      }
    }
  }

  const listed = (texts) => texts.map((text) => `${text},`).join('');
  const strC = (e, e2, c) => listed([...e, ...e2].flatMap(({ alpha, beta }) => [alpha, beta])) + listed(c);
  const part = (ciphertexts, name) => ciphertexts.map((ciphertext) => read(ciphertext[name]));

  function challenges(count, str) {
    const H = sha256(`shuffle-challenges|${phi}|${str}`);
    return range(count).map((i) => mod(hash(H + sha256(`${i}`))));
  }

  const challenge = (t, str, chain) =>
    mod(hash(`shuffle-challenge|${phi}|${listed(t.flat())}${str}${listed(chain)}${write(pk)}`));

  // The names of the equations that fail. Membership of the group is not looked at.
  function failures(e, e2, [t, s, cTexts, chainTexts]) {
    const [s1, s2, s3, s4] = s.slice(0, 4).map(BigInt);
    const [sHat, sPrime] = s.slice(4).map((list) => list.map(BigInt));
    const [h, hs, cs] = [generator(-1), range(e.length).map(generator), cTexts.map(read)];
    const str = strC(e, e2, cTexts);
    const [u, c] = [challenges(e.length, str), challenge(t, str, chainTexts)];
    const chain = [h, ...chainTexts.map(read)];
    const product = u.reduce((a, b) => mod(a * b), 1n);
    const t4 = (name, base) =>
      total([times(weighted(part(e, name), u), -c), times(base, -s4), weighted(part(e2, name), sPrime)]);
    const equations = [
      ['t1', t[0], weighted([total(cs).subtract(total(hs)), g], [-c, s1])],
      ['t2', t[1], weighted([chain.at(-1).subtract(times(h, product)), g], [-c, s2])],
      ['t3', t[2], weighted([weighted(cs, u), g, ...hs], [-c, s3, ...sPrime])],
      ['t4,1', t[3][0], t4('beta', pk)],
      ['t4,2', t[3][1], t4('alpha', g)],
      ...t[4].map((text, i) => [`t-hat[${i}]`, text, weighted([chain[i + 1], g, chain[i]], [-c, sHat[i], sPrime[i]])])
    ];
    return equations.filter(([, text, point]) => text !== write(point)).map(([name]) => name);
  }

  // For cheating, `add` has a point to add to each named one before anything is hashed, `masks` sets r', and `sources`
  // says which input each output encrypts again, whatever the permutation is.
  function shuffle(e, { add = {}, masks = e.map(random), sources } = {}) {
    const N = e.length;
    const publish = (name, point) => write(point.add(add[name] ?? Point.ZERO));
    const left = range(N);
    const psi = range(N).map(() => left.splice(randomInt(left.length), 1)[0]);
    const alphas = (sources ?? psi).map((j) => read(e[j].alpha).add(times(g, masks[j])));
    const betas = (sources ?? psi).map((j) => read(e[j].beta).add(times(pk, masks[j])));
    const e2 = range(N).map((i) => ({
      alpha: publish(`alpha[${i}]`, alphas[i]),
      beta: publish(`beta[${i}]`, betas[i])
    }));
    const [h, hs] = [generator(-1), range(N).map(generator)];
    const [r, rHat, wHat, wPrime] = range(4).map(() => e.map(random));
    const w = range(4).map(random);
    const cs = range(N).map((j) => publish(`c[${j}]`, times(g, r[j]).add(hs[psi.indexOf(j)])));
    const str = strC(e, e2, cs);
    const u = challenges(N, str);
    const uPrime = psi.map((j) => u[j]);
    const chain = [h];
    uPrime.forEach((k, i) => chain.push(weighted([g, chain[i]], [rHat[i], k])));
    const chainTexts = chain.slice(1).map((point, i) => publish(`c-hat[${i}]`, point));
    const t = [
      publish('t1', times(g, w[0])),
      publish('t2', times(g, w[1])),
      publish('t3', weighted([g, ...hs], [w[2], ...wPrime])),
      [
        publish('t4,1', weighted([pk, ...betas], [-w[3], ...wPrime])),
        publish('t4,2', weighted([g, ...alphas], [-w[3], ...wPrime]))
      ],
      range(N).map((i) => publish(`t-hat[${i}]`, weighted([g, chain[i]], [wHat[i], wPrime[i]])))
    ];
    const c = challenge(t, str, chainTexts);
    const v = range(N).map((i) => uPrime.slice(i + 1).reduce((a, b) => mod(a * b), 1n));
    const secrets = [r.reduce((a, b) => a + b, 0n), dot(rHat, v), dot(r, u), dot(masks, u)];
    const answer = (nonces, list) => list.map((k, i) => `${mod(nonces[i] + c * k)}`);
    const s = [...answer(w, secrets), answer(wHat, rHat), answer(wPrime, uPrime)];
    return { ciphertexts: [e2], proofs: [[t, s, cs, chainTexts]] };
  }

  return { g, q, pk, read, write, times, generator, failures, shuffle };
};
