'use strict';

// Prints, for several voters and votes, how often each block of lib/ runs in prepareBallot and in finish. It is a
// process of its own, because coverage must start before the code is compiled.

const { Session } = require('node:inspector');

const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

const { hostBytes } = require('../../lib/support/random');
const { pick, rank, setUp } = require('./fixtures');

function takeCounts() {
  let scripts;
  session.post('Profiler.takePreciseCoverage', (error, coverage) => { scripts = coverage.result; });
  return scripts.filter(({ url }) => url.includes('/lib/')).flatMap(({ url, functions }) => functions
    .filter(({ ranges }) => ranges[0].count > 0)
    .flatMap(({ ranges }) => ranges.map((range) => `${url.split('/lib/').pop()} ${Object.values(range)}`))).sort();
}

function trace(questions, votes) {
  const { election, credentials } = setUp(process.argv[2], questions);
  return votes.map((choices, i) => {
    const draft = election.prepareBallot(credentials[i % 3]);
    takeCounts();
    draft.finish(choices);
    return takeCounts();
  });
}

function tracePreparing() {
  const { election } = setUp(process.argv[2], [pick(3, 0, 2), pick(3, 1, 2, true), rank(2)]);
  const [first, ...credentials] = election.createCredentials(7).secrets;
  election.prepareBallot(first); // Builds the tables.
  return credentials.map((credential) => {
    hostBytes(65536); // Empties the pool of blinding bytes, so that each run refills it at the same places.
    takeCounts();
    election.prepareBallot(credential);
    return takeCounts();
  });
}

console.log(JSON.stringify({
  preparing: tracePreparing(),
  homomorphic: trace([pick(3, 0, 3), pick(3, 0, 2, true)], [
    [[0, 0, 0], [1, 0, 0, 0]], [[1, 1, 1], [0, 0, 0, 0]], [[0, 1, 0], [0, 1, 0, 1]], [[1, 0, 1], [0, 0, 1, 0]]
  ]),
  nonHomomorphic: trace([rank(1)], [1, 2, 3, 4, 5, 6].map((value) => [[value]]))
}));
