'use strict';

// Reading threshold groups, as messages and as an archive's items. Each false part is signed as if it were true.

const { assert } = require('chai');
const { boundaryOf } = require('../../../lib/api/boundary-of');
const vote = require('../../../lib/vote');
const { finder } = require('../../../lib/vote/format/group');
const trustees = require('../../../lib/vote/setup/trustees');
const refuses = require('../../helpers/refuses');
const { forge } = require('./forge');

const json = JSON.stringify;
const findGroup = finder({
  Ed25519: () => boundaryOf(require('../../../lib/ed25519'), 'group').curve(),
  p28224: () => boundaryOf(require('../../../lib/p28224'), 'group').curve()
});

for (const name of ['Ed25519', 'p28224']) {
  describe(`vote: reading a threshold group on ${name}`, () => {
    const { group, keyOf, mandatory, outcome } = forge(name);
    const ours = findGroup(name);
    const electionOf = (secret) => ({ group: ours, key: ours.readKey(keyOf(secret), 'key') });
    const read = (...messages) =>
      trustees.readAll(
        findGroup,
        messages.map((message) => json(message))
      );
    const itemOf = ({ parameters }) => ['Pedersen', parameters];
    const singleOf = ({ proof, key }) => ['Single', { pok: proof, public_key: key }];
    const identity = group.write(group.zero);
    const other = () => group.random();
    const sumOf = (members, k) => members[0].f[k] + members[2].f[k];

    function bothRefuse({ message }, code, pattern) {
      const first = mandatory(5n);
      const { message: reason } = refuses(() => read(first, message), code, pattern);
      assert.match(reason, /^the group that starts at trustee 2\b/);
      refuses(() => trustees.readBelenios(electionOf(1n), [singleOf(first), itemOf(message)]), code, pattern);
    }

    it('numbers the trustees through all parties, and adds their keys', () => {
      const [first, single, second] = [outcome(2, 3), mandatory(7n), outcome(1, 2)];
      const items = [itemOf(first.message), singleOf(single), itemOf(second.message)];
      const election = electionOf(first.secret + 7n + second.secret);
      const texts = [first.message, single, second.message].map((message) => json(message, null, 2));
      for (const board of [trustees.readFor(election, texts), trustees.readBelenios(election, items)]) {
        assert.deepEqual(
          board.parties.map(
            ({ threshold, members }) => `${threshold}: ${members.map((m) => `${m.number}.${m.index}`)}`
          ),
          ['2: 1.1,2.2,3.3', '1: 4.1', '1: 5.1,6.2']
        );
        assert.deepEqual(
          board.members.map(({ keyText }) => keyText),
          [...first.shares, 7n, ...second.shares].map(keyOf)
        );
        assert.strictEqual(`[${board.parties.map(({ belenios }) => belenios)}]`, json(items));
      }
      refuses(() => trustees.readFor(election, texts.slice(1)), 'ERR_VERIFY', /do not add up to the election key/);
      refuses(() => trustees.readBelenios(election, items.slice(1)), 'ERR_VERIFY', /do not add up to the election key/);
    });

    const LIES = [
      [{ context: (c) => ({ ...c, group: 'p256' }) }, 'ERR_VERIFY', /2's certificate: it is for the group "p256"/],
      [{ context: (c) => ({ ...c, size: 4 }) }, 'ERR_VERIFY', /2's certificate: .* threshold of 2 of 4/],
      [{ context: (c) => ({ ...c, threshold: 3 }) }, 'ERR_VERIFY', /2's certificate: .* threshold of 3 of 3/],
      [{ context: (c) => ({ ...c, index: 1 }) }, 'ERR_VERIFY', /2's certificate: it is signed for the index 1/],
      [{ context: (c) => ({ more: 1, ...c }) }, 'ERR_FORMAT', /2's certificate: the context has the unknown field/],
      [{ context: (c) => ({ index: 2, ...c }) }, 'ERR_FORMAT', /2's certificate: .* specification's order/],
      [{ certText: (text) => `${text} ` }, 'ERR_FORMAT', /2's certificate: the signed text is not compact/],
      [{ certText: (text) => text.replace(':3', ':3.0') }, 'ERR_FORMAT', /2's certificate: .* not compact JSON/],
      [{ certSigner: other }, 'ERR_VERIFY', /2's certificate: the signature does not hold/],
      [{ secrets: (s) => ({ ...s, sk: 0n }) }, 'ERR_POINT', /2's certificate: the signing key is the identity/],
      [{ secrets: (s) => ({ ...s, dk: 0n }) }, 'ERR_POINT', /2's certificate: the encryption key is the identity/],
      [{ secrets: (s, all) => ({ ...s, sk: all[0].sk }) }, 'ERR_VERIFY', /2's certificate: it repeats .* member 1's/],
      [{ secrets: (s, all) => ({ ...s, dk: all[0].dk }) }, 'ERR_VERIFY', /2's certificate: .* a key of member 1's/],
      [{ coefexpsSigner: other }, 'ERR_VERIFY', /2's polynomial: the signature of the commitments does not hold/],
      [{ coefexpsText: (text) => ` ${text}` }, 'ERR_FORMAT', /2's polynomial: the signed text is not compact/],
      [{ secrets: (s) => ({ ...s, f: [...s.f, 1n] }) }, 'ERR_FORMAT', /2's polynomial: .* a list of 2 entries/],
      [{ secrets: (s) => ({ ...s, f: [s.f[0]] }) }, 'ERR_FORMAT', /2's polynomial: the commitments must be a list/],
      [{ secrets: (s) => ({ ...s, f: [0n, 1n] }) }, 'ERR_POINT', /2's polynomial: commitment 0 is the identity/],
      [{ certsSigned: (c) => ({ ...c, certs: c.certs.slice(1) }) }, 'ERR_VERIFY', /2's poly.* of the certificates/],
      [{ certsSigned: (c) => ({ ...c, coefexps: [] }) }, 'ERR_VERIFY', /2's polynomial: .* the certificates does not/],
      [{ secrets: (s, all) => ({ ...s, f: [-sumOf(all, 0), 1n] }) }, 'ERR_VERIFY', /the group's key is the identity/],
      [{ secrets: (s, all) => ({ ...s, f: [1n, -sumOf(all, 1)] }) }, 'ERR_VERIFY', /fewer than the threshold/],
      [{ share: other }, 'ERR_VERIFY', /2's key: it is not the key that the commitments give/],
      [{ key: () => identity }, 'ERR_POINT', /2's key: public_key is the identity/],
      [{ pokSecret: other }, 'ERR_VERIFY', /2's key: the proof of knowledge does not hold/],
      [{ keySigner: other }, 'ERR_VERIFY', /2's key: the signature does not hold/],
      [{ secrets: (s) => ({ ...s, dk: 5n }) }, 'ERR_VERIFY', /repeats another trustee's key/],
      [{ secrets: (s, all) => ({ ...s, f: [5n - sumOf(all, 0), 1n] }) }, 'ERR_VERIFY', /trustee 2 repeats another/]
    ];
    if (name === 'Ed25519') {
      const orderTwo = group.read(`7f${'f'.repeat(60)}ec`);
      const twisted = (text) => group.write(group.read(text).add(orderTwo));
      LIES.push(
        [{ cert: (c) => ({ ...c, encryption: twisted(c.encryption) }) }, 'ERR_POINT', /encryption key is outside/],
        [{ cert: (c) => ({ ...c, verification: twisted(c.verification) }) }, 'ERR_POINT', /signing key is outside/],
        [{ points: ([a, b]) => [a, twisted(b)] }, 'ERR_POINT', /2's polynomial: commitment 1 is outside/],
        [{ key: twisted }, 'ERR_POINT', /2's key: public_key is outside/]
      );
    }
    for (const [lies, code, pattern] of LIES) {
      it(`refuses with ${pattern}`, () => bothRefuse(outcome(2, 3, lies), code, pattern));
    }

    it('refuses wrong shapes and counts', () => {
      const { message } = outcome(2, 3);
      const changed = (change) => {
        const copy = structuredClone(message);
        change(copy.parameters, copy);
        return { message: copy };
      };
      for (const field of ['coefexps', 'signatures', 'verification_keys']) {
        const pattern = new RegExp(`${field} must be a list of 3 entries`);
        bothRefuse(
          changed((p) => p[field].pop()),
          'ERR_FORMAT',
          pattern
        );
        bothRefuse(
          changed((p) => p[field].push(p[field][0])),
          'ERR_FORMAT',
          pattern
        );
      }
      for (const threshold of [0, 4, '2']) {
        bothRefuse(
          changed((p) => (p.threshold = threshold)),
          'ERR_FORMAT',
          /threshold must be an integer from 1 to 3/
        );
      }
      bothRefuse(
        changed((p) => (p.threshold = 1)),
        'ERR_VERIFY',
        /1's certificate: it is for a threshold of 2 of 3/
      );
      bothRefuse(
        changed((p) => (p.certs = Array(101).fill(p.certs[0]))),
        'ERR_LIMIT',
        /1 to 100 entries/
      );
      bothRefuse(
        changed((p) => (p.more = 1)),
        'ERR_FORMAT',
        /unknown field "more"/
      );
      bothRefuse(
        changed((p) => delete p.verification_keys[1].signature),
        'ERR_FORMAT',
        /2's key: signature must be/
      );
      bothRefuse(
        changed((p) => (p.verification_keys[1].name = 5)),
        'ERR_FORMAT',
        /2's key: name must be a string/
      );
      const plusOrder = ({ pok }) => (pok.response = String(BigInt(pok.response) + group.q));
      bothRefuse(
        changed((p) => plusOrder(p.verification_keys[2])),
        'ERR_RANGE',
        /3's key: pok.response must be below/
      );
      refuses(() => read(changed((p, whole) => whole.endorsements.pop()).message), 'ERR_FORMAT', /endorsements must/);
      for (const item of [['Other', {}], ['Single'], {}, null]) {
        refuses(() => trustees.readBelenios(electionOf(1n), [item]), 'ERR_FORMAT', /^trustee 1: the item must be/);
      }
    });

    it('refuses a key whose owner endorsed other certificates or commitments', () => {
      for (const at of [0, 3]) {
        const { message } = outcome(2, 3, { endorsed: (seen) => seen.with(at, 'other') });
        refuses(() => read(message), 'ERR_VERIFY', /member 2's key: the endorsement .* does not hold/);
      }
    });

    it("checks a mandatory trustee's proof, and a name beside it changes nothing", () => {
      const single = singleOf(mandatory(3n));
      const board = trustees.readBelenios(electionOf(3n), [['Single', { ...single[1], name: 'Ann' }]]);
      assert.strictEqual(board.parties[0].belenios, json(single));
      const forged = { ...mandatory(3n), proof: mandatory(4n).proof };
      refuses(() => trustees.readBelenios(electionOf(3n), [singleOf(forged)]), 'ERR_VERIFY', /^trustee 1: the proof/);
      refuses(() => read(forged), 'ERR_VERIFY', /^trustee 1: the proof of knowledge/);
      refuses(() => read({ ...mandatory(3n), version: 1 }), 'ERR_VERIFY', /^trustee 1: the proof of knowledge/);
    });

    it("refuses a group twice, a member's key beside its group, and another curve", () => {
      const { message, shares } = outcome(2, 3);
      refuses(() => read(message, message), 'ERR_VERIFY', /starts at trustee 4 repeats/);
      refuses(() => read(message, mandatory(shares[1])), 'ERR_VERIFY', /^trustee 4 repeats/);
      const foreign = vote.createTrustee('p256').message;
      refuses(() => vote.describeTrustees([foreign, json(message)]), 'ERR_VERIFY', /trustee 1 uses p256/);
    });

    it('takes 100 trustees in all, and no more', () => {
      const { message } = outcome(2, 3);
      const singles = Array.from({ length: 98 }, (_, i) => mandatory(BigInt(i + 1)));
      assert.lengthOf(read(message, ...singles.slice(1)).members, 100);
      refuses(() => read(...singles, message), 'ERR_LIMIT', /trustee 99 brings .* 100 trustees in all/);
    });
  });
}
