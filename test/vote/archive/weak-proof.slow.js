'use strict';

// What follows from Belenios's decryption proof, which binds neither alpha nor the share, and from its reader of JSON.

const { assert } = require('chai');
const vote = require('../../../lib/vote');
const refuses = require('../../helpers/refuses');
const { reference, trusteeKey } = require('../reference');
const { accepted, refused } = require('../verdicts');
const { build, takeApart } = require('./builder');
const { RANK, archiveOf, elect } = require('./records');

describe('vote: an archive in which a spare trustee has decrypted', () => {
  let made, bytes, secrets;

  before(() => {
    made = elect({ questions: [RANK], votes: [[0, [[1, 2, 3]]]], groups: [[2, 4]] });
    secrets = made.parties[1].secrets;
    made.record.shares.push(...secrets.slice(0, 2).map((secret) => made.election.decrypt(secret, made.record)));
    bytes = archiveOf(made);
  });

  /** Gives the archive with a share of this trustee that is false, and whose proof holds. */
  function withFalseShare(owner) {
    const { g, times, write, read, random, hash, mod, invert } = reference(made.text);
    const parts = takeApart(bytes);
    const { payload } = parts.decryptions.find((each) => each.owner === owner);
    const alpha = read(parts.shuffles.at(-1).payload.ciphertexts[0][0].alpha);
    const [x, w, b] = [trusteeKey(secrets[owner - 2]), random(), times(g, random())];
    const c = hash(`decrypt|${made.election.fingerprint}|${write(times(g, x))}|${write(times(g, w))},${write(b)}`);
    const s = mod(w - x * c);
    payload.decryption_factors[0][0] = write(times(b.subtract(times(alpha, s)), invert(c)));
    payload.decryption_proofs[0][0] = { challenge: String(c), response: String(s) };
    return build(parts);
  }

  it('holds if all are honest', () => {
    accepted(vote.verifyArchive(bytes));
  });

  it('is refused for a false share, whether it is needed or spare', () => {
    const named = { 2: '2, 3 and 4', 3: '2, 3 and 4', 4: '2, 3 and 4', 5: '2, 3 and 5' };
    for (const [owner, trustees] of Object.entries(named)) {
      const reason = new RegExp(`^the partial decryptions: trustees ${trustees} contradict each other`);
      refused(vote.verifyArchive(withFalseShare(Number(owner))), reason);
    }
  });
});

describe("vote: an election whose text Belenios's verifiers would refuse", () => {
  const named = (name) => elect({ questions: [RANK], votes: [], name });

  it('is not exported', () => {
    for (const name of ['a\ud83d b', '\\\udc00'])
      refuses(() => archiveOf(named(name)), 'ERR_STATE', /half of an emoji/);
    assert.isNotEmpty(archiveOf(named('\\ud83d \ud83d\uddf3')));
    const { text, record } = named('Plain');
    refuses(() => archiveOf({ text: `${text}\n\n`, record: { trustees: record.trustees } }), 'ERR_STATE', /empty line/);
  });
});
