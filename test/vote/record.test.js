'use strict';

const { Readable } = require('node:stream');
const { assert } = require('chai');
const vote = require('../../lib/vote');
const refuses = require('../helpers/refuses');
const size = require('../helpers/size');
const { count, edited, pick, setUp } = require('./fixtures');
const { fingerprint, reference, trusteeKey } = require('./reference');
const { accepted, refused } = require('./verdicts');

for (const group of size.narrow(['p28224', 'Ed25519'], ['p28224'])) {
  describe(`vote: trustees and the public record on ${group}`, () => {
    const questions = [pick(2, 0, 2)];
    let made, spec, ballots, record;

    before(() => {
      made = setUp(group, questions);
      spec = reference(made.text);
      ballots = [made.ballot(0, [[1, 0]]), made.ballot(1, [[1, 1]]), made.ballot(0, [[0, 1]])].map(({ text }) => text);
      record = count(made, ballots);
    });

    const credentials = () => ({ size: 3, fingerprint: JSON.parse(record.tally).credentials });
    const verify = (parts) => made.election.verifyRecord({ ...record, ...parts });
    const decrypt = (parts) => () => made.election.decrypt(made.trusteeSecrets[0], { ...record, ...parts });
    const create = (trustees) => () => vote.createElection({ name: 'n', questions, trustees });
    const firstShares = (change) => ({ shares: [edited(record.shares[0], change), record.shares[1]] });

    // The share's proof as docs/election-formats.md gives it. Parts of the statement can be left out or replaced.
    function proveShare(sum, x, arrange = (parts) => parts) {
      const { g, times, write, read, random, hash, mod } = spec;
      const [alpha, w] = [read(sum.alpha), random()];
      const share = write(times(alpha, x));
      const parts = [made.election.fingerprint, JSON.parse(made.trustees[0]).key, `${sum.alpha},${sum.beta}`, share];
      const c = hash(['ecc28-share|1', ...arrange(parts), `${write(times(g, w))},${write(times(alpha, w))}`].join('|'));
      return { share, proof: { challenge: String(c), response: String(mod(w - x * c)) } };
    }

    it('holds as made, streamed, re-indented, and with trustees and shares in any order', () => {
      const indented = (text) => `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`;
      assert.deepEqual(verify({}), { valid: true, ballots: 2, totals: [[1, 2]], credentials: credentials() });
      accepted(
        verify({
          trustees: record.trustees.map(indented).reverse(),
          credentials: indented(edited(record.credentials, (list) => list.credentials.reverse())),
          ballots: { forEach: (visit) => ballots.forEach((text) => visit(text)) },
          tally: indented(record.tally),
          shares: record.shares.map(indented).reverse(),
          result: indented(record.result)
        })
      );
    });

    it('has the tally and the key proofs that the manual describes', () => {
      const lines = (texts) => fingerprint(texts.map((text) => `${text}\n`).join(''));
      const tally = JSON.parse(record.tally);
      assert.strictEqual(tally.credentials, lines(JSON.parse(made.list).credentials));
      assert.strictEqual(tally.trackers, lines(ballots.slice(1).map(fingerprint)));
      const [a, b] = ballots.slice(1).map((text) => spec.read(JSON.parse(text).answers[0].choices[1].beta));
      assert.strictEqual(tally.sums[0][1].beta, spec.write(a.add(b)));
      const { key, proof } = JSON.parse(made.trustees[0]);
      assert.isTrue(spec.knows(`pok|${group}|${key}|`, spec.read(key), proof));
    });

    it('counts an election in which nobody voted', () => {
      assert.deepEqual(verify(count(made, [])), {
        valid: true,
        ballots: 0,
        totals: [[0, 0]],
        credentials: credentials()
      });
    });

    it('shows a credential list that gained a key', () => {
      const list = edited(made.list, (message) => message.credentials.push(spec.write(spec.times(spec.g, 7n))));
      const stuffed = accepted(verify(count({ ...made, list }, [...ballots, spec.makeBallot(7n, [[1, 0]])])));
      assert.strictEqual(stuffed.credentials.size, 4);
      assert.notStrictEqual(stuffed.credentials.fingerprint, credentials().fingerprint);
    });

    it('refuses a key that is not proved, such as one chosen to cancel the others', () => {
      const [first, second] = made.trustees;
      const cancelling = spec.write(spec.times(spec.g, 7).subtract(spec.read(JSON.parse(first).key)));
      const rogue = edited(second, (message) => {
        message.key = cancelling;
      });
      refuses(create([first, rogue]), 'ERR_VERIFY', /trustee 2: the proof of knowledge/);
      refused(verify({ trustees: [first, rogue] }), /trustee 2: the proof of knowledge/);
    });

    it('refuses keys that repeat, are the identity, add up to it, or are of different groups', () => {
      const trustee = (x) =>
        edited(made.trustees[0], (message) => {
          message.key = spec.write(spec.times(spec.g, x));
          message.proof = spec.proveKnowledge(`pok|${group}|${message.key}|`, x);
        });
      refuses(create([trustee(5n), trustee(5n)]), 'ERR_VERIFY', /trustee 2 repeats/);
      refuses(create([trustee(5n), trustee(0n)]), 'ERR_POINT', /trustee 2: the key is the identity/);
      refuses(create([trustee(5n), trustee(-5n)]), 'ERR_POINT', /public_key is the identity/);
      refuses(create([trustee(5n), vote.createTrustee('p256').message]), 'ERR_VERIFY', /trustee 2 uses the group p256/);
      refuses(create([]), 'ERR_FORMAT', /trustees must be a list/);
      const thrown = refuses(create([made.trusteeSecrets[0]]), 'ERR_FORMAT', /the message is a trustee's secret key/);
      assert.notInclude(thrown.message, JSON.parse(made.trusteeSecrets[0]).secret.slice(8, 24));
    });

    it('names what is wrong before the tally, and no trustee decrypts it', () => {
      const [one] = JSON.parse(ballots[1]).answers;
      const forged = spec.makeBallot(spec.secretOf(made.credentials[0]), [[9, 0]]);
      const stuffed = spec.makeBallot(7n, [[1, 0]]);
      for (const [parts, reason] of [
        [{ trustees: [made.trustees[0]] }, /do not add up to the election key/],
        [{ trustees: [...made.trustees, vote.createTrustee(group).message] }, /do not add up to the election key/],
        [{ ballots: [forged, ...ballots] }, /^ballot 1: .*proofs\[0\] does not hold/],
        [{ ballots: [...ballots, stuffed] }, /^ballot 4: .*not on this election's credential list/],
        [{ ballots: [...ballots, ballots[0]] }, /^ballot 4: .*replay/],
        [{ spoiled: [forged] }, /^spoiled ballot 1: .*proofs\[0\] does not hold/],
        [{ spoiled: [ballots[1]] }, /^ballot 2: .*spoiled/],
        [{ ballots: [ballots[0], ballots[2]] }, /counts 2 ballots, but the record has 1/],
        [{ ballots: [...ballots].reverse() }, /made from other ballots/],
        [{ credentials: edited(made.list, (list) => list.credentials.push(spec.write(spec.g))) }, /another credential/],
        // One voter's ciphertexts, passed off as the sum.
        [
          {
            tally: edited(record.tally, (tally) => {
              tally.sums = [one.choices];
            })
          },
          /not the sum of the ballots/
        ],
        [
          {
            tally: edited(record.tally, (tally) => {
              tally.election = 'x';
            })
          },
          /the tally was made for another/
        ]
      ]) {
        refused(verify(parts), reason);
        refuses(decrypt(parts), 'ERR_VERIFY', reason);
      }
      refused(verify({ ballots: [ballots[0], ballots[1].slice(0, 500)] }), /^ballot 2: .*cut off/);
      refused(verify({ result: undefined }), /the record has no result/);
    });

    it('notices ballots that change between its two passes', () => {
      for (const later of [[], ballots.slice(1), [...ballots, made.ballot(2, [[0, 0]]).text]]) {
        const passes = [ballots, later];
        refused(verify({ ballots: { forEach: (visit) => passes.shift().forEach(visit) } }), /changed while/);
      }
    });

    it('refuses ballots that come asynchronously, and does not count them as none', () => {
      for (const part of ['ballots', 'spoiled']) {
        for (const source of [
          () => Readable.from(ballots),
          () => ({ forEach: () => ({ then() {} }) }),
          () => ({
            *forEach(visit) {
              yield ballots.forEach(visit);
            }
          })
        ]) {
          refuses(() => verify({ [part]: source() }), 'ERR_TYPE', /before it returns/);
          refuses(() => made.election.tally({ ...record, [part]: source() }), 'ERR_TYPE', /before it returns/);
        }
      }
      const kept = [];
      refused(
        verify({
          ballots: {
            forEach(visit) {
              kept.push(visit);
            }
          }
        }),
        /the record has 0/
      );
      for (const visit of kept) refuses(() => visit(ballots[0]), 'ERR_TYPE', /before it returns/);
    });

    it('keeps a refusal that forEach catches', () => {
      const forEach = (visit) => assert.throws(() => visit('{}'));
      refused(verify({ spoiled: { forEach } }), /^spoiled ballot 1: /);
    });

    it('refuses a store that finishes later, and leaves the box as it was', () => {
      const box = made.election.createBox(made.list);
      const started = [];
      for (const enter of [box.cast, box.spoil]) {
        for (const store of [
          async (text) => started.push(text),
          () => Promise.reject(new Error('full')),
          () => ({ then() {} })
        ])
          refuses(() => enter(ballots[0], { store }), 'ERR_TYPE', /store must have written/);
      }
      assert.isEmpty(started);
      accepted(box.cast(ballots[0]));
    });

    it("decrypts only with one of the election's own secrets", () => {
      for (const other of [group, 'p256']) {
        refuses(() => made.election.decrypt(vote.createTrustee(other).secret, record), 'ERR_VERIFY', /none of/);
      }
    });

    it('needs one message of shares from every trustee', () => {
      refused(verify({ shares: [record.shares[0]] }), /trustee 2: the shares are missing/);
      refused(verify({ shares: [record.shares[0], record.shares[0]] }), /second from trustee 1/);
      refused(
        verify(
          firstShares((message) => {
            message.trustee = spec.write(spec.g);
          })
        ),
        /from none of/
      );
      refused(verify(firstShares((message) => message.shares[0].pop())), /trustee 1: shares\[0\] must be a list of 2/);
    });

    it("binds a share's proof to the election, the key, the ciphertext and the share", () => {
      const x = trusteeKey(made.trusteeSecrets[0]);
      const sum = JSON.parse(record.tally).sums[0][1];
      const withShare = (share) =>
        verify(
          firstShares((message) => {
            Object.assign(message.shares[0][1], share);
          })
        );
      const reason = /trustee 1: the decryption proof of shares\[0\]\[1\] does not hold/;
      accepted(withShare(proveShare(sum, x)));
      for (const left of [0, 1, 2, 3]) {
        refused(withShare(proveShare(sum, x, (parts) => parts.filter((_, i) => i !== left))), reason);
      }
      refused(withShare(proveShare(sum, x + 1n)), reason);
      refused(withShare(proveShare({ ...sum, beta: sum.alpha }, x)), reason);
      // A share moved by G would move the total by one.
      const honest = proveShare(sum, x);
      refused(withShare({ ...honest, share: spec.write(spec.read(honest.share).add(spec.g)) }), reason);
      if (group !== 'Ed25519') return;
      const torsion = spec.read(`7f${'ff'.repeat(30)}ec`);
      refused(
        withShare({ ...honest, share: spec.write(spec.read(honest.share).add(torsion)) }),
        /shares\[0\]\[1\] is outside/
      );
    });

    it('refuses a result that the tally does not give', () => {
      const result = (change) => verify({ result: edited(record.result, change) });
      refused(
        result(({ totals }) => totals[0].reverse()),
        /totals\[0\]\[0\] is 2, but the tally decrypts to 1/
      );
      refused(
        result((message) => {
          message.ballots = 3;
        }),
        /states 3 ballots, not 2/
      );
      const tally = edited(record.tally, (message) => {
        message.ballots = 1;
      });
      refuses(() => made.election.combine({ ...record, tally }), 'ERR_VERIFY', /more than its ballots allow/);
    });
  });
}
