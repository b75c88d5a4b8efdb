'use strict';

// A record with a threshold group and shuffles, in which one part at a time is false.

const { assert } = require('chai');
const refuses = require('../../helpers/refuses');
const { edited, finish, pick, rank } = require('../fixtures');
const { fingerprint, reference, trusteeKey } = require('../reference');
const { accepted, refused } = require('../verdicts');
const { tallied } = require('./board');

const QUESTIONS = [pick(2, 0, 1), rank(3)];
// Voter 0 changes their mind, and voter 3 ranks nobody.
const VOTES = [
  [
    0,
    [
      [0, 1],
      [3, 2, 1]
    ]
  ],
  [
    1,
    [
      [1, 0],
      [1, 2, 3]
    ]
  ],
  [
    2,
    [
      [1, 0],
      [2, 1, 3]
    ]
  ],
  [
    0,
    [
      [1, 0],
      [1, 1, 2]
    ]
  ],
  [
    3,
    [
      [0, 0],
      [0, 0, 0]
    ]
  ]
];

for (const group of ['Ed25519', 'p28224']) {
  describe(`vote: a shuffled record on ${group}`, () => {
    let made, election, spec, record, shuffled;

    before(() => {
      made = tallied(group, QUESTIONS, 5, VOTES);
      ({ election } = made);
      spec = reference(made.text);
      // Voter 4 encrypts a point that is no ranking.
      made.record.ballots.push(spec.makeBallot(spec.secretOf(made.credentials[4]), [[0, 1], spec.times(spec.g, 5n)]));
      made.record.tally = election.tally(made.record);
      record = finish(election, made.record, made.secretsOf([1, 2, 4]));
      shuffled = { ...made.record, shuffles: record.shuffles };
    });

    const verify = (parts) => election.verifyRecord({ ...record, ...parts });
    const secretOf = (number) => made.secretsOf([number])[0];
    const withOne = (part, i, change) => ({ [part]: record[part].with(i, edited(record[part][i], change)) });

    // The signature as docs/election-formats.md gives it.
    function sign(message, number) {
      const parts = [
        election.fingerprint,
        message.trustee,
        message.input,
        fingerprint(JSON.stringify(message.shuffle))
      ];
      message.signature = spec.proveKnowledge(`ecc28-shuffle|1|${parts.join('|')}|`, trusteeKey(secretOf(number)));
    }

    it('gives the rankings, their ties, and the blank and invalid ballots', () => {
      const { ballots, totals, ranked } = accepted(verify({}));
      const { rankings, invalid, ...count } = ranked[1];
      assert.deepEqual([ballots, totals, ranked[0], invalid.length], [5, [[3, 1], null], null, 1]);
      assert.sameDeepMembers(
        rankings.toSpliced(invalid[0], 1),
        VOTES.slice(1).map(([, choices]) => choices[1])
      );
      assert.deepEqual(count, {
        blank: 1,
        preferences: [
          [0, 1, 3],
          [1, 0, 3],
          [0, 0, 0]
        ],
        order: [[0, 1], [2]]
      });
    });

    it('is decrypted alike by any two of the group, or by all three', () => {
      const third = election.decrypt(secretOf(3), shuffled);
      const [first, second, fourth] = record.shares;
      for (const shares of [
        [third, second, first],
        [first, fourth, third],
        [first, second, third, fourth]
      ]) {
        accepted(verify({ shares }));
      }
    });

    it('says who is missing when too few have decrypted', () => {
      const [first, second, fourth] = record.shares;
      const combine = (shares) => () => election.combine({ ...record, shares });
      refuses(combine([first, second]), 'ERR_VERIFY', /^1 of trustees 3 and 4: the shares are missing/);
      refuses(combine([second, fourth]), 'ERR_VERIFY', /^trustee 1: the shares are missing/);
      refuses(combine([]), 'ERR_VERIFY', /^trustee 1, and 2 of trustees 2, 3 and 4: the shares are missing/);
      refuses(combine([first, second, second]), 'ERR_VERIFY', /the second from trustee 2/);
    });

    it('is not decrypted until trustees who hold the key have shuffled it', () => {
      const early = { ...made.record, shuffles: record.shuffles.slice(0, 2) };
      refuses(() => election.decrypt(secretOf(1), early), 'ERR_VERIFY', /first be shuffled by 1 of trustees 3 and 4/);
    });

    it('keeps its ranked ballots encrypted if nobody shuffles', () => {
      const shares = made.secretsOf([1, 2, 3]).map((secret) => election.decrypt(secret, made.record));
      assert.isNull(JSON.parse(shares[0]).shares[1]);
      const { text, ...outcome } = election.combine({ ...made.record, shares });
      assert.deepEqual(outcome, { ballots: 5, totals: [[3, 1], null] });
      refused(verify({ shuffles: [], shares }), /the result counts ranked ballots, but the record has no shuffle/);
      refused(verify({ result: text }), /the result's ranked must be a list/);
      refuses(() => election.shuffle(secretOf(1), { ...made.record, shares }), 'ERR_STATE', /decryption has begun/);
    });

    it('cannot be stripped of its shuffles and rankings', () => {
      const strip = (message) => Object.assign(message, { shuffles: 0, shares: [message.shares[0], null] });
      const shares = record.shares.map((text) => edited(text, strip));
      refuses(() => election.combine({ ...made.record, shares }), 'ERR_VERIFY', /trustee 1: the decryption proof/);
    });

    it('takes one shuffle from each trustee, and none from a stranger', () => {
      refuses(() => election.shuffle(secretOf(2), shuffled), 'ERR_STATE', /trustee 2 has already shuffled/);
      refused(verify({ shuffles: [...record.shuffles, record.shuffles[0]] }), /shuffle 4 is the second from trustee 1/);
      const stranger = withOne('shuffles', 0, (message) => (message.trustee = spec.write(spec.g)));
      refused(verify(stranger), /shuffle 1 is from none of this election's trustees/);
      refused(verify(withOne('shuffles', 1, (message) => (message.election = 'x'))), /shuffle 2 was made for another/);
    });

    it('refuses shuffles that are out of order, left out, or of other ballots', () => {
      const [first, second, third] = record.shuffles;
      refused(verify({ shuffles: [second, first, third] }), /shuffle 1, by trustee 2: .* of the counted ballots/);
      refused(verify({ shuffles: [first, third] }), /shuffle 2, by trustee 4: .* of the output of shuffle 1/);
      refused(verify({ shuffles: [first, second] }), /trustee 1: the shares were made after 3 shuffles/);
      const fewer = { ...made.record, ballots: made.record.ballots.slice(0, -1) };
      refused(verify({ ...fewer, tally: election.tally(fewer) }), /shuffle 1, by trustee 1: .* of the counted ballots/);
    });

    it("refuses a shuffle under another trustee's name, or one that its trustee signed and that is false", () => {
      accepted(verify(withOne('shuffles', 2, (message) => sign(message, 4))));
      refused(verify(withOne('shuffles', 2, (message) => sign(message, 3))), /shuffle 3, by trustee 4: the signature/);
      const changed = withOne('shuffles', 2, (message) => {
        const [output] = message.shuffle.ciphertexts[0];
        output.beta = spec.write(spec.read(output.beta).add(spec.g));
        sign(message, 4);
      });
      const reason = /shuffle 3, by trustee 4: questions\[1\]: /;
      refused(verify(changed), reason);
      refuses(() => election.decrypt(secretOf(1), { ...made.record, ...changed }), 'ERR_VERIFY', reason);
      refuses(() => election.shuffle(secretOf(3), { ...made.record, ...changed }), 'ERR_VERIFY', reason);
    });

    it('refuses a false share of a ranked ballot, even from a trustee who is not needed', () => {
      const third = edited(election.decrypt(secretOf(3), shuffled), ({ shares }) => {
        shares[1][3].share = shares[1][2].share;
      });
      refused(verify({ shares: [...record.shares, third] }), /trustee 3: the decryption proof of shares\[1\]\[3\]/);
      refused(
        verify(withOne('shares', 0, ({ shares }) => shares[1].pop())),
        /trustee 1: shares\[1\] must be a list of 5/
      );
    });

    if (group === 'Ed25519') {
      it("has Belenios's proof beside ours, from another nonce, and needs both", () => {
        const { proof, belenios } = JSON.parse(record.shares[0]).shares[1][0];
        const nonceOf = ({ challenge, response }) =>
          spec.mod(BigInt(response) + BigInt(challenge) * trusteeKey(secretOf(1)));
        assert.notStrictEqual(nonceOf(proof), nonceOf(belenios));
        const swapped = withOne('shares', 0, ({ shares }) => (shares[1][0].belenios = proof));
        refused(verify(swapped), /trustee 1: Belenios's decryption proof of shares\[1\]\[0\]/);
        refused(
          verify(withOne('shares', 0, ({ shares }) => delete shares[0][0].belenios)),
          /belenios must be an object/
        );
      });
    }

    it('refuses a result in which any one part of the count is false', () => {
      const changes = {
        rankings: (count) => count.rankings.push(count.rankings.shift()),
        invalid: (count) => count.invalid.pop(),
        blank: (count) => count.blank++,
        preferences: (count) => count.preferences[0][1]++,
        order: (count) => count.order.reverse()
      };
      for (const [field, change] of Object.entries(changes)) {
        const result = edited(record.result, ({ ranked }) => change(ranked[1]));
        refused(verify({ result }), new RegExp(`the result's ranked\\[1\\]\\.${field} is not`));
      }
      refused(verify({ result: edited(record.result, ({ ranked }) => (ranked[0] = ranked[1])) }), /must be null/);
    });

    it('can be of no ballots', () => {
      const empty = { ...made.record, ballots: [] };
      const finished = finish(election, { ...empty, tally: election.tally(empty) }, made.secretsOf([1, 2, 3]));
      assert.deepEqual(accepted(election.verifyRecord(finished)).ranked[1].order, [[0, 1, 2]]);
    });
  });
}
