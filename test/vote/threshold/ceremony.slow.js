'use strict';

const { assert } = require('chai');
const utils = require('../../../lib/utils');
const vote = require('../../../lib/vote');
const { mod, modInverse } = require('../../helpers/integers');
const { NAMES, reference } = require('../../helpers/reference-curves');
const refuses = require('../../helpers/refuses');
const { pick } = require('../fixtures');
const { forge } = require('./forge');
const { hold } = require('./hold');

const json = JSON.stringify;
const electionOf = (trustees) => vote.createElection({ name: 'Test', questions: [pick(2, 0, 1)], trustees });
const subsetsOf = (list) => list.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

function edited(text, change) {
  const copy = JSON.parse(text);
  change(copy);
  return json(copy);
}

describe('vote: the shares of a ceremony', () => {
  const SIZES = [
    ...['Ed25519', ...NAMES].map((group) => [group, 2, 3]),
    ['p192', 1, 2],
    ['p192', 3, 3],
    ['p192', 4, 7]
  ];
  for (const [group, threshold, size] of SIZES) {
    it(`give the key from any ${threshold} of ${size} on ${group}, and not from fewer`, () => {
      const curve = reference(group.toLowerCase());
      const inOrder = (hex) => (group === 'Ed25519' ? Buffer.from(hex, 'hex').reverse().toString('hex') : hex);
      const { message, secrets } = hold(group, threshold, size);
      const points = secrets.map((text, i) => [BigInt(i + 1), BigInt(`0x${inOrder(JSON.parse(text).secret)}`)]);
      const term = (set, [x, y]) =>
        set.reduce((product, [z]) => (z === x ? product : product * z * modInverse(mod(z - x, curve.n), curve.n)), y);
      const atZero = (set) =>
        mod(
          set.reduce((sum, point) => sum + term(set, point), 0n),
          curve.n
        );
      const secret = atZero(points);
      assert.strictEqual(
        inOrder(curve.encode(curve.multiply(secret, curve.g))),
        JSON.parse(electionOf([message])).public_key
      );
      for (const set of subsetsOf(points)) assert.strictEqual(atZero(set) === secret, set.length >= threshold);
    });
  }
});

for (const group of ['Ed25519', 'p28224']) {
  describe(`vote: a share on ${group}`, () => {
    const { dealer, group: reference } = forge(group);
    let held, second;
    const accept = (polynomial, member = 1) =>
      vote.acceptShares(held.seeds[member - 1], held.polynomials.with(1, polynomial), held.fingerprint);
    const withShare = (sealed) => second.resigned({ shares: second.message.shares.with(0, sealed) });

    before(() => {
      held = hold(group, 2, 3);
      second = dealer(held.seeds[1], held.polynomials[1]);
    });

    it('is sealed as OpenSSL seals it', () => {
      assert.deepEqual(
        second.message.shares,
        [1, 2, 3].map((to) => second.seal(to, second.share(to)))
      );
      assert.strictEqual(accept(second.resigned({})).secret, held.secrets[0]);
    });

    it('names its sender if it is wrong, and harms no other member', () => {
      const bad = withShare(second.seal(1, reference.mod(second.share(1) + 1n)));
      const pattern = /^message 2: member 2's polynomial: the share for member 1 does not match .* Member 2 signed it/;
      refuses(() => accept(bad), 'ERR_VERIFY', pattern);
      assert.strictEqual(accept(bad, 3).secret, held.secrets[2]);
    });

    it('is bound to the ceremony, the sender and the recipient, and is below the order', () => {
      const share = second.share(1);
      const SEALED = [
        second.seal(1, share, { during: 'another' }),
        second.seal(1, share, { from: 3 }),
        second.seal(3, share),
        second.seal(1, reference.q)
      ];
      for (const sealed of SEALED) {
        refuses(() => accept(withShare(sealed)), 'ERR_VERIFY', /member 2's polynomial: .* cannot be decrypted/);
      }
    });

    it('is not blamed on its sender if it was changed on the way', () => {
      const changed = edited(held.polynomials[1], (message) => message.shares.reverse());
      refuses(() => accept(changed), 'ERR_VERIFY', /2's polynomial: the signature of the shares does not hold$/);
    });

    it('needs a sound ephemeral key, and its own shape', () => {
      const ephemeral = reference.write(reference.zero);
      refuses(() => accept(second.resigned({ ephemeral })), 'ERR_POINT', /2's .* ephemeral key is the identity/);
      refuses(() => accept(withShare('00')), 'ERR_FORMAT', /2's polynomial: the share for member 1 must be/);
      const shares = second.message.shares.slice(1);
      refuses(() => accept(second.resigned({ shares })), 'ERR_FORMAT', /2's polynomial: shares must be a list of 3/);
      if (group !== 'Ed25519') return;
      const small = second.resigned({ ephemeral: `7f${'f'.repeat(60)}ec` });
      refuses(() => accept(small), 'ERR_POINT', /ephemeral key is outside the prime-order group/);
    });
  });
}

describe('vote: the steps of a ceremony', () => {
  const GROUP = 'p28224';
  const join = (changes) => vote.joinCeremony({ group: GROUP, threshold: 2, size: 3, index: 2, ...changes });
  let held, foreign;
  const deal = (texts, options) => vote.dealShares(held.seeds[0], texts, options);
  const accept = (texts, print = held.fingerprint) => vote.acceptShares(held.seeds[0], texts, print);
  const conclude = (polynomials, keys) => vote.concludeCeremony([...polynomials, ...keys]);

  before(() => {
    [held, foreign] = [hold(GROUP, 2, 3), hold(GROUP, 2, 3)];
  });

  afterEach(() => utils.setRandomSource(null));

  it('give the same texts again, in any order and spacing, and draw nothing after joining', () => {
    const again = (texts) => texts.toReversed().map((text) => `\ufeff${json(JSON.parse(text), null, 1)}\r\n`);
    utils.setRandomSource(() => assert.fail('a step drew randomness'));
    assert.strictEqual(deal(again(held.certificates)).message, held.polynomials[0]);
    assert.include(accept(again(held.polynomials)), { secret: held.secrets[0], message: held.keys[0], index: 1 });
    const progress = [];
    const onProgress = (done, total) => progress.push(`${done}/${total}`);
    assert.strictEqual(
      vote.concludeCeremony(again([...held.polynomials, ...held.keys]), { onProgress }).message,
      held.message
    );
    assert.deepEqual(progress, ['1/3', '2/3', '3/3']);
  });

  it('share no point and no nonce between two lists of certificates', () => {
    const { g, read, times, write } = forge(GROUP).group;
    const key = read(JSON.parse(JSON.parse(held.certificates[0]).certificate.message).verification);
    const nonceOf = ({ challenge, response }) => write(times(g, response).add(times(key, challenge)));
    const shown = [held.certificates, held.certificates.with(1, foreign.certificates[1])].flatMap((certificates) => {
      const sent = JSON.parse(deal(certificates).message);
      const proofs = [sent.coefexps.signature, sent.signature, sent.shares_signature];
      return [...JSON.parse(sent.coefexps.message).coefexps, sent.ephemeral, ...sent.shares, ...proofs.map(nonceOf)];
    });
    assert.lengthOf(new Set(shown), 18);
  });

  it('do not go on with a false list of certificates, even one that the member dealt to', () => {
    const certificates = foreign.certificates.with(0, held.certificates[0]);
    const polynomials = foreign.seeds.with(0, held.seeds[0]).map((seed) => vote.dealShares(seed, certificates).message);
    refuses(() => accept(polynomials), 'ERR_VERIFY', /^no polynomial has the fingerprint that was given/);
    refuses(() => vote.acceptShares(held.seeds[0], polynomials), 'ERR_TYPE', /fingerprint must be/);
  });

  it('catch a member who shows two polynomials, and leave nobody unaware of a useless secret', () => {
    const shown = held.polynomials.with(2, forge(GROUP).dealer(held.seeds[2], held.polynomials[2]).another());
    const misled = accept(shown);
    const keys = held.keys.with(0, misled.message);
    const pattern = /^message 4: member 1's key: it was made with another polynomial from member 3/;
    refuses(() => conclude(held.polynomials, keys), 'ERR_VERIFY', pattern);
    const covered = edited(misled.message, (key) => (key.commitments = JSON.parse(held.keys[0]).commitments));
    refuses(() => conclude(held.polynomials, keys.with(0, covered)), 'ERR_VERIFY', /1's key: it is not the key that/);
    refuses(() => vote.confirmTrustee(misled.secret, [held.message]), 'ERR_VERIFY', /belongs to none/);
  });

  it('say whose file is missing or repeated', () => {
    const [first, second] = held.certificates;
    refuses(() => deal([first, second]), 'ERR_VERIFY', /^member 3's certificate is missing/);
    refuses(() => deal([second]), 'ERR_VERIFY', /^the certificates of members 1 and 3 are missing/);
    const names = ['a', 'b', 'c'];
    refuses(() => deal([second, first, second], { names }), 'ERR_VERIFY', /^member 2's .* twice, in a and c$/);
    refuses(() => accept(held.polynomials.slice(1)), 'ERR_VERIFY', /^member 1's polynomial is missing/);
    refuses(() => conclude(held.polynomials, held.keys.slice(0, 2)), 'ERR_VERIFY', /^member 3's key is missing/);
    refuses(() => conclude([], held.keys), 'ERR_VERIFY', /^the polynomials of members 1, 2 and 3 are missing/);
    refuses(() => conclude(held.polynomials, [...held.keys, held.keys[1]]), 'ERR_VERIFY', /2's key is given twice/);
  });

  it('name a file of another ceremony, group or threshold', () => {
    const withSecond = (changes) => held.certificates.with(1, join(changes).message);
    refuses(() => deal(withSecond({ group: 'p192' })), 'ERR_VERIFY', /2's certificate: it is for the group "p192"/);
    refuses(() => deal(withSecond({ threshold: 3 })), 'ERR_VERIFY', /2's certificate: .* 3 of 3, .* has 2 of 3/);
    refuses(() => deal(withSecond({ size: 9, index: 9 })), 'ERR_VERIFY', /9's certificate: .* 2 of 9/);
    refuses(() => deal(foreign.certificates), 'ERR_VERIFY', /1's certificate was not made with this seed/);
    refuses(() => accept(foreign.polynomials, foreign.fingerprint), 'ERR_VERIFY', /not made with this seed/);
    const mixed = held.polynomials.with(0, foreign.polynomials[0]);
    const pattern = /^message 1: member 1's polynomial is from another ceremony/;
    refuses(() => accept(mixed), 'ERR_VERIFY', pattern);
    refuses(() => conclude(mixed, held.keys), 'ERR_VERIFY', pattern);
    refuses(
      () => conclude(held.polynomials, held.keys.with(2, foreign.keys[2])),
      'ERR_VERIFY',
      /3's key is from another/
    );
    const smaller = held.polynomials.with(0, hold(GROUP, 1, 2).polynomials[0]);
    refuses(() => conclude(smaller, held.keys), 'ERR_VERIFY', /^message 1: .* threshold of 1 of 2/);
  });

  it('name the sender of a bad certificate, commitment, signature or key', () => {
    const spoil = (texts, proofOf) =>
      texts.with(
        1,
        edited(texts[1], (message) => (proofOf(message).response = '1'))
      );
    const certificates = spoil(held.certificates, ({ certificate }) => certificate.signature);
    refuses(() => deal(certificates), 'ERR_VERIFY', /^message 2: member 2's certificate: the signature does not/);
    const renumbered = held.certificates.with(
      1,
      edited(held.certificates[2], (message) => (message.index = 2))
    );
    refuses(() => deal(renumbered), 'ERR_VERIFY', /2's certificate: it is signed for the index 3/);
    for (const [proofOf, pattern] of [
      [(message) => message.coefexps.signature, /2's polynomial: the signature of the commitments/],
      [(message) => message.signature, /2's polynomial: the signature of the certificates/],
      [(message) => message.shares_signature, /2's polynomial: the signature of the shares/]
    ]) {
      refuses(() => accept(spoil(held.polynomials, proofOf)), 'ERR_VERIFY', pattern);
      refuses(() => conclude(spoil(held.polynomials, proofOf), held.keys), 'ERR_VERIFY', pattern);
    }
    for (const [proofOf, pattern] of [
      [(message) => message.verification_key.pok, /^message 5: member 2's key: the proof of knowledge/],
      [(message) => message.verification_key.signature, /2's key: the signature/],
      [(message) => message.endorsement, /2's key: the endorsement/]
    ]) {
      refuses(() => conclude(held.polynomials, spoil(held.keys, proofOf)), 'ERR_VERIFY', pattern);
    }
  });

  it('say what a file of another kind is, and quote no secret', () => {
    const [seed, secret] = [held.seeds[0], held.secrets[0]];
    const digits = JSON.parse(seed).seed;
    for (const [action, pattern] of [
      [() => deal([seed]), /^message 1 is the secret seed .*: give a certificate/],
      [() => deal(held.polynomials), /is a polynomial .*: give a certificate/],
      [() => accept(held.certificates), /is a certificate .*: give a polynomial/],
      [() => conclude([secret], []), /is a trustee's secret key.*: give a polynomial .*, or a verification key/],
      [() => vote.dealShares(secret, held.certificates), /^the seed is a trustee's secret key.*: give the secret seed/],
      [() => vote.confirmTrustee(seed, [held.message]), /is the secret seed .*: give .* step "accept"/],
      [() => electionOf([held.keys[0]]), /is a verification key .* outcome from the step "conclude"/],
      [() => deal([electionOf([held.message])]), /must have the format "ecc28-ceremony-certificate"/],
      [() => vote.dealShares(seed.replace(digits, digits.slice(2)), held.certificates), /64 hex digits/],
      [() => vote.dealShares(seed.slice(0, -9), held.certificates), /cut off/]
    ]) {
      const { message } = refuses(action, 'ERR_FORMAT', pattern);
      assert.notMatch(message, /[\da-f]{8}/);
    }
  });

  it('refuse wrong arguments', () => {
    for (const changes of [
      { size: 1 },
      { size: 101 },
      { threshold: 0 },
      { threshold: 4 },
      { index: 0 },
      { index: 4 }
    ]) {
      refuses(() => join(changes), 'ERR_RANGE', new RegExp(`^${Object.keys(changes)} must be`));
    }
    refuses(() => join({ group: 'x25519' }), 'ERR_FORMAT', /not supported/);
    refuses(() => deal(held.certificates, { names: ['one'] }), 'ERR_FORMAT', /names must be a list of 3/);
    refuses(() => deal(held.certificates[0]), 'ERR_FORMAT', /must be a list/);
    refuses(() => vote.concludeCeremony(held.keys, { onProgress: 1 }), 'ERR_TYPE', /onProgress/);
  });

  it('let a member confirm the election, and see through a key that stands without its group', () => {
    const [secret, { fingerprint }] = [held.secrets[1], held];
    const trustees = [foreign.message, vote.createTrustee(GROUP).message, held.message];
    const election = electionOf(trustees);
    const role = vote.confirmTrustee(secret, trustees, { election, fingerprint });
    const party = { threshold: 2, numbers: [5, 6, 7], fingerprint };
    assert.deepEqual(role, { number: 6, index: 2, party, parties: vote.describeTrustees(trustees) });
    refuses(() => vote.confirmTrustee(secret, [held.message], { election }), 'ERR_VERIFY', /do not add up/);
    refuses(
      () => vote.confirmTrustee(foreign.secrets[0], trustees, { fingerprint }),
      'ERR_VERIFY',
      /in the ceremony "/
    );
    const { public_key: key, pok: proof } = JSON.parse(held.keys[1]).verification_key;
    const alone = json({ format: 'ecc28-trustee', version: 2, group: GROUP, key, proof });
    refuses(() => vote.confirmTrustee(secret, [alone], { fingerprint }), 'ERR_VERIFY', /as a mandatory trustee/);
  });
});
