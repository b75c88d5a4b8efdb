'use strict';

// The ceremony on noble, BigInt and OpenSSL, from Belenios's specification and the manual, with no code of lib/vote.
// It will also cheat, and sign whatever it made, so that each of our checks meets a file that only that check stops.

const crypto = require('node:crypto');
const vote = require('../../../lib/vote');
const { fingerprint, reference } = require('../reference');

const range = (count) => Array.from({ length: count }, (_, i) => i);
const json = JSON.stringify;

function forge(name) {
  // The reference takes its group from an election, whose key plays no part here.
  const group = reference(json({ group: name, public_key: JSON.parse(vote.createTrustee(name).message).key }));
  const { g, mod, times, write, read, hash, random } = group;
  const keyOf = (secret) => write(times(g, secret));
  const valueAt = (coefficients, x) => coefficients.reduceRight((sum, a) => mod(sum * BigInt(x) + a), 0n);

  function prove(secret, statement) {
    const nonce = random();
    const challenge = hash(statement + keyOf(nonce));
    return { challenge: String(challenge), response: String(mod(nonce - secret * challenge)) };
  }
  const sign = (secret, message) => prove(secret, `sigmsg|${message}|`);
  const signed = (secret, message) => ({ message, signature: sign(secret, message) });

  /**
   * Makes an outcome. `lies` has functions by the name of a part. Each takes the true value for member `liar`, and
   * gives the one to use. All that depends on it is then made from the lie.
   */
  function outcome(threshold, size, lies = {}, liar = 2) {
    const told = (part, i, value, ...more) => (i + 1 === liar && lies[part] ? lies[part](value, ...more) : value);
    const drawn = range(size).map(() => ({ sk: random(), dk: random(), f: range(threshold).map(random) }));
    const members = drawn.map((own, i) => told('secrets', i, own, drawn));
    const certs = members.map(({ sk, dk }, i) => {
      const context = told('context', i, { group: name, size, threshold, index: i + 1 });
      const content = told('cert', i, { context, verification: keyOf(sk), encryption: keyOf(dk) });
      return signed(told('certSigner', i, sk), told('certText', i, json(content)));
    });
    const points = members.map(({ f }, i) => told('points', i, f.map(keyOf)));
    const coefexps = members.map(({ sk }, i) =>
      signed(told('coefexpsSigner', i, sk), told('coefexpsText', i, json({ coefexps: points[i] })))
    );
    const signatures = members.map(({ sk }, i) =>
      sign(sk, `certs_sig|${json(told('certsSigned', i, { certs, coefexps: points[i] }))}`)
    );
    const shares = members.map((_, i) =>
      told('share', i, mod(members.reduce((s, { f }) => s + valueAt(f, i + 1), 0n)))
    );
    const keys = members.map(({ sk }, i) => {
      const key = told('key', i, keyOf(shares[i]));
      const pok = prove(told('pokSecret', i, shares[i]), `pok|${name}|${key}|`);
      return { pok, public_key: key, signature: sign(told('keySigner', i, sk), key) };
    });
    const seen = [json(certs), ...coefexps.map(({ message }) => message)].map(fingerprint);
    const endorsements = keys.map(({ public_key: key }, i) => {
      const transcript = fingerprint(
        told('endorsed', i, seen)
          .map((line) => `${line}\n`)
          .join('')
      );
      return prove(shares[i], `ecc28-threshold|1|${transcript}|${i + 1}|${key}|`);
    });
    const parameters = { threshold, certs, coefexps, signatures, verification_keys: keys };
    const secret = mod(members.reduce((sum, { f }) => sum + f[0], 0n));
    return {
      message: { format: 'ecc28-threshold', version: 1, group: name, parameters, endorsements },
      secret,
      shares
    };
  }

  const mandatory = (secret) => {
    const key = keyOf(secret);
    return { format: 'ecc28-trustee', version: 2, group: name, key, proof: prove(secret, `pok|${name}|${key}|`) };
  };

  const width = Math.ceil(group.q.toString(2).length / 8);
  const inOrder = (bytes) => (name === 'Ed25519' ? bytes.reverse() : bytes);
  const toNumber = (bytes) => BigInt(`0x${bytes.toString('hex')}`);
  const derive = (secret, label, length) =>
    Buffer.from(crypto.hkdfSync('sha256', secret, '', `ecc28-derive|1|${name}|${label}`, length));

  function fromSeed(text, label) {
    const { size, threshold, index, seed } = JSON.parse(text);
    return mod(toNumber(derive(Buffer.from(seed, 'hex'), `${size}|${threshold}|${index}|${label}`, width + 16)));
  }

  /** Gives what the owner of a seed dealt, and ways to deal it otherwise. */
  function dealer(seed, text) {
    const message = JSON.parse(text);
    const ceremony = fingerprint(json(message.certs));
    const coefficients = range(message.threshold).map((k) => fromSeed(seed, `coefficient|${ceremony}|${k}`));
    return {
      message,
      share: (to) => valueAt(coefficients, to),
      seal(to, value, { from = message.index, during = ceremony } = {}) {
        const { encryption } = JSON.parse(message.certs[to - 1].message);
        const shared = Buffer.from(times(read(encryption), fromSeed(seed, `ephemeral|${ceremony}`)).toBytes());
        const key = derive(shared, `channel|${during}|${from}|${to}|${message.ephemeral}|${encryption}`, 32);
        const cipher = crypto.createCipheriv('aes-256-gcm', key, Buffer.alloc(12));
        const plain = inOrder(Buffer.from(value.toString(16).padStart(2 * width, '0'), 'hex'));
        return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]).toString('hex');
      },
      resigned(changes) {
        const { index, coefexps, ephemeral, shares } = { ...message, ...changes };
        const statement = `ecc28-ceremony-polynomial|1|${ceremony}|${index}|${coefexps.message}|${ephemeral}|${shares}`;
        return json({ ...message, ...changes, shares_signature: sign(fromSeed(seed, 'sk'), statement) });
      },
      /** A second polynomial, as valid as the first. */
      another() {
        const [f, sk] = [coefficients.map(random), fromSeed(seed, 'sk')];
        return this.resigned({
          coefexps: signed(sk, json({ coefexps: f.map(keyOf) })),
          signature: sign(sk, `certs_sig|${json({ certs: message.certs, coefexps: f.map(keyOf) })}`),
          shares: message.shares.map((_, i) => this.seal(i + 1, valueAt(f, i + 1)))
        });
      }
    };
  }

  return { group, keyOf, outcome, mandatory, dealer };
}

module.exports = { forge };
