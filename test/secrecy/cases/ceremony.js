'use strict';

// The key ceremony, on every group that an election can use. The secret is member 1's seed. Its keys, coefficients,
// shares and nonces all follow from that, so they differ from one secret to the next.

const { NAMED_WEIERSTRASS, calling, fixture, traced } = require('./common');

function casesOf(group) {
  const add = (name, prepare) => traced(`vote.${name} on ${group}`, prepare, { wide: group !== 'p28224' });
  const place = (index) => ({ group, threshold: 2, size: 2, index });
  const useSeed = ({ ecc, secret }) => ecc.utils.setRandomSource((length) => secret.bytes(length));

  function joined(given) {
    const { ecc, secret } = given;
    const other = fixture(ecc, `${group} member 2`, () => ecc.vote.joinCeremony(place(2)));
    return fixture(ecc, `${group} joined with ${secret.number}`, () => {
      useSeed(given);
      const own = ecc.vote.joinCeremony(place(1));
      return { seeds: [own.seed, other.seed], certificates: [own.message, other.message] };
    });
  }

  function dealt(given) {
    const { ecc, secret } = given;
    const { seeds, certificates } = joined(given);
    return fixture(ecc, `${group} dealt with ${secret.number}`, () => {
      const steps = seeds.map((seed) => ecc.vote.dealShares(seed, certificates));
      return [seeds[0], steps.map(({ message }) => message), steps[0].fingerprint];
    });
  }

  return [
    add('joinCeremony', (given) => {
      useSeed(given);
      return calling(given.ecc.vote, 'joinCeremony', place(1));
    }),
    add('dealShares', (given) => {
      const { seeds, certificates } = joined(given);
      return calling(given.ecc.vote, 'dealShares', seeds[0], certificates);
    }),
    add('acceptShares', (given) => calling(given.ecc.vote, 'acceptShares', ...dealt(given))),
    add('confirmTrustee', ({ ecc, secret }) => {
      ecc.utils.setRandomSource(secret.source(ecc[group.toLowerCase()]));
      const trustee = ecc.vote.createTrustee(group);
      return calling(ecc.vote, 'confirmTrustee', trustee.secret, [trustee.message]);
    })
  ];
}

exports.CASES = ['Ed25519', ...NAMED_WEIERSTRASS].flatMap(casesOf);
