'use strict';

// A trustee's shuffle, on every group that an election can use. Its secrets are the permutation, every scalar that it
// draws, and the key that signs it. Decrypting after a shuffle is here too.

const { FEW, Secret } = require('../secrets');
const { NAMED_WEIERSTRASS, calling, fixture, traced } = require('./common');

const RANKED = { type: 'NonHomomorphic', value: { question: 'In what order?', answers: ['a', 'b'] } };

/** A tallied election, whose trustees' keys are these secrets. */
function tallied(ecc, group, entries, voters) {
  return fixture(ecc, `${group} mixnet of ${entries.length} trustees and ${voters} voters`, () => {
    const trustees = entries.map((entry) => {
      ecc.utils.setRandomSource(new Secret(entry).source(ecc[group.toLowerCase()]));
      return ecc.vote.createTrustee(group);
    });
    ecc.utils.setRandomSource(new Secret(FEW[0]).random.bytes);
    const messages = trustees.map(({ message }) => message);
    const text = ecc.vote.createElection({ name: 'Test', questions: [RANKED], trustees: messages });
    const election = ecc.vote.loadElection(text);
    const { secrets, list } = election.createCredentials(voters);
    const ballots = secrets.map((credential, i) => election.prepareBallot(credential).finish([[i, 1]]).text);
    const parts = { credentials: list, ballots };
    return { election, trustees, record: { ...parts, trustees: messages, tally: election.tally(parts) } };
  });
}

/** The first draw is the keys of the permutation, which must all differ. The scalars are then the secret's. */
function useRandomness({ ecc, secret }, group) {
  const scalars = secret.source(ecc[group.toLowerCase()]);
  let draws = 0;
  ecc.utils.setRandomSource((length) => (draws++ === 0 ? secret.random.bytes(length) : scalars(length)));
}

const shuffling = (group) =>
  traced(
    `vote.loadElection().shuffle on ${group}`,
    (given) => {
      const { election, trustees, record } = tallied(given.ecc, group, FEW.slice(0, 1), group === 'p192' ? 2 : 3);
      useRandomness(given, group);
      return calling(election, 'shuffle', trustees[0].secret, record);
    },
    { wide: group !== 'p192' }
  );

const signing = (group) =>
  traced(
    `vote.loadElection().shuffle by any trustee on ${group}`,
    (given) => {
      const { election, trustees, record } = tallied(given.ecc, group, FEW, 1);
      const own = given.secret.pick(trustees);
      const ownFirst = [own.message, ...record.trustees.filter((message) => message !== own.message)];
      useRandomness(given, group);
      const listed = given.accepts('which trustee') ? ownFirst : record.trustees;
      return calling(election, 'shuffle', own.secret, { ...record, trustees: listed });
    },
    { wide: true }
  );

/** Only the nonces vary. The key meets the same code as for a sum, where vote.js varies it. */
const decrypting = (group) =>
  traced(
    `vote.loadElection().decrypt after a shuffle on ${group}`,
    ({ ecc, secret }) => {
      const { election, trustees, record } = tallied(ecc, group, FEW.slice(0, 1), 3);
      const shuffles = fixture(ecc, `${group} shuffles`, () => [election.shuffle(trustees[0].secret, record)]);
      ecc.utils.setRandomSource(secret.source(ecc[group.toLowerCase()]));
      return calling(election, 'decrypt', trustees[0].secret, { ...record, shuffles });
    },
    { wide: true }
  );

exports.CASES = [
  ...['Ed25519', ...NAMED_WEIERSTRASS].map(shuffling),
  signing('p28224'),
  ...['Ed25519', 'p28224'].map(decrypting)
];
