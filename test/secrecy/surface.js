'use strict';

// Finds every public function by walking a copy of the library. A path reads as the code that reaches the function:
// `p256.sign`, `p256.Point#add` for a method of instances, and `hash.sha256.create().update` for one of a result.

const { GROUPS, HASHES, WEIERSTRASS, curveOf, fixture, tableOf } = require('./cases/common');

const NOT_MEMBERS = new Set(['constructor', 'prototype', 'arguments', 'caller']);
const LANGUAGE = [Object, Function, Array, Object.getPrototypeOf(Uint8Array)].map(({ prototype }) => prototype);

/** The names of the own and inherited members that a user can reach. */
function membersOf(value) {
  if (!value || LANGUAGE.includes(value) || ArrayBuffer.isView(value)) return [];
  const own = Object.getOwnPropertyNames(value).filter((name) => !name.startsWith('_') && !NOT_MEMBERS.has(name));
  return [...own, ...membersOf(Object.getPrototypeOf(value))];
}

/** Each function that can be reached from a value, as a pair of its path and itself. */
function functionsIn(value, path, skips = () => false, above = []) {
  if (Object(value) !== value || above.includes(value)) return [];
  const walk = (member, memberPath) => functionsIn(member, memberPath, skips, [...above, value]);
  const join = (name) => (/(^|#)$/.test(path) ? path + name : `${path}.${name}`);
  const members = membersOf(value).flatMap((name) => (skips(value[name]) ? [] : walk(value[name], join(name))));
  if (typeof value !== 'function') return members;
  return [[path, value], ...members, ...walk(value.prototype, `${path}#`)];
}

function tokenObjects(ecc) {
  const key = { curve: 'p256', secretKey: new Uint8Array(32).fill(1) };
  return [
    ['jwt.signer()', ecc.jwt.signer(key)],
    ['jwt.verifier()', ecc.jwt.verifier(key)]
  ];
}

/** One of each kind of object that a public function returns and that has methods, by the path that makes it. */
function returnedObjects({ ecc, host }) {
  const { hash, oprf, utils, vote } = ecc;
  const election = fixture(ecc, 'sample election', () => {
    const questions = [{ question: 'Yes?', answers: ['Yes'], min: 0, max: 1 }];
    const trustees = [vote.createTrustee('p28224').message];
    return vote.loadElection(vote.createElection({ name: 'Test', questions, trustees }));
  });
  utils.setRandomSource(null);
  const { secrets, list } = election.createCredentials(1);
  const task = election.prepareBallotAsync(secrets[0], () => {});
  host.runTimers();
  const suite = ecc.hpke.suite({ curve: ecc.x25519 });
  const pair = suite.keygen();
  return [
    ['defineCurve()', curveOf(ecc, 'defineCurve()')],
    ['utils.seededRandom()', utils.seededRandom(new Uint8Array(32))],
    ...HASHES.map((name) => [`hash.${name}.create()`, hash[name].create()]),
    ...Object.keys(oprf).map((suite) => [`oprf.${suite}.poprf()`, oprf[suite].poprf([])]),
    ...WEIERSTRASS.map((group) => {
      const curve = curveOf(ecc, group);
      return [`${group}.signer()`, curve.signer(curve.Scalar.from(1).toBytes())];
    }),
    ['secp256k1.schnorr.signer()', ecc.secp256k1.schnorr.signer(new Uint8Array(32).fill(1))],
    ['ed25519.signer()', ecc.ed25519.signer(new Uint8Array(32))],
    ...Object.keys(ecc.aead).map((name) => [`aead.${name}()`, ecc.aead[name](new Uint8Array(32))]),
    ['hpke.suite()', suite],
    ['hpke.suite().sender()', suite.sender(pair.publicKey)],
    ['hpke.suite().recipient()', suite.recipient(pair.secretKey, pair.publicKey)],
    ['dropIn.createDrbg()', ecc.dropIn.createDrbg('sha256', [])],
    ['dropIn.beginSigning()', ecc.dropIn.beginSigning(ecc.p256.Scalar.from(1), [])],
    ['dropIn.expandEd25519()', ecc.dropIn.expandEd25519(ecc.ed25519, [])],
    ['vote.loadElection()', election],
    ...tokenObjects(ecc),
    ['vote.loadElection().createBox()', election.createBox(list)],
    ['vote.loadElection().prepareBallot()', election.prepareBallot(secrets[0])],
    ['vote.loadElection().prepareBallotAsync()', task],
    ...GROUPS.flatMap((group) => [
      [`${group}.precompute()`, tableOf(ecc, group)],
      [`${group}.Point#`, curveOf(ecc, group).Point.BASE],
      [`${group}.Scalar#`, curveOf(ecc, group).Scalar.from(1)]
    ])
  ];
}

/** Every public function, by its path. */
function surfaceOf(copy) {
  const points = GROUPS.map((group) => curveOf(copy.ecc, group).Point);
  const isPoint = (value) => points.some((Point) => value instanceof Point);
  const roots = [['', copy.ecc], ...returnedObjects(copy)];
  return new Map(roots.flatMap(([path, value]) => functionsIn(value, path, isPoint)));
}

module.exports = { functionsIn, surfaceOf };
