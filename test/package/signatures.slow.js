'use strict';

// types/ is written by hand. These tests prove that its signatures agree with the JSDoc of lib/.

const { assert } = require('chai');
const library = require('../../lib');
const { curves } = require('../../tools/entries');
const { compare } = require('../../tools/signatures/compare');
const { readPairs } = require('../../tools/signatures/program');
const { samples } = require('./samples');

const { bn28, defineCurve, ed25519, jwt, keys, p256, vote } = library;

// Where the declarations say more than the JSDoc does. The first test below shows that they are right.
const ACCEPTED = [
  // One factory builds many curves, so in the source a name is any string.
  ...curves.map((name) => `${name}.name: declared as "${name}", but the source has string`),
  ...['loadElection', 'dealShares', 'acceptShares', 'concludeCeremony'].map(
    (call) => `vote.${call}().group: declared as ElectionGroup, but the source has string`
  ),
  // An overload says that two integers add up to an integer.
  'bn28.ADD(): declared as bn28, but the source has string',
  'bn28.ADD(): declared as bn28, but the source has number',
  // The last argument is read only to refuse another library's options.
  'ed25519.sign: declared with 2 to 2 arguments, but the source has 2 to 3',
  'ed25519.signer().sign: declared with 1 to 1 arguments, but the source has 1 to 2'
];

// For each call that is declared with options, a way to give it some.
function callsWithOptions() {
  const sample = (type) => samples().find(([, name]) => name === type)[2];
  const [election, box, key] = ['Election', 'Box', 'Key'].map(sample);
  const { BASE } = p256.Point;
  const suite = sample('Suite');
  const { seed } = vote.joinCeremony({ group: 'p256', size: 2, threshold: 2, index: 1 });
  const exportable = vote.createElection({
    name: 'Lunch',
    questions: [{ question: 'Where?', answers: ['Park'], min: 0, max: 1 }],
    trustees: [vote.createTrustee('Ed25519').message]
  });
  return {
    'WeierstrassCurve.sign': (options) => p256.sign([], [], options),
    'EcdsaSigner.sign': (options) => p256.signer(new Uint8Array(32).fill(1)).sign([], options),
    'WeierstrassCurve.verify': (options) => p256.verify([], [], [], options),
    'WeierstrassCurve.recoverPublicKey': (options) => p256.recoverPublicKey([], [], options),
    'Group.precompute': (options) => p256.precompute(BASE, options),
    'Group.loadTable': (options) => p256.loadTable('', BASE, options),
    'Table.serialize': (options) => p256.precompute(BASE).serialize(options),
    'Ed25519.verify': (options) => ed25519.verify([], [], [], options),
    'Ed25519.verifyBatch': (options) => ed25519.verifyBatch([], [], [], options),
    'hpke.suite': library.hpke.suite,
    'Suite.seal': (options) => suite.seal([], [], options),
    'Suite.open': (options) => suite.open([], [], [], options),
    'Suite.sender': (options) => suite.sender([], options),
    'Suite.recipient': (options) => suite.recipient([], [], options),
    'vote.dealShares': (options) => vote.dealShares(seed, [], options),
    'vote.acceptShares': (options) => vote.acceptShares(seed, [], '', options),
    'vote.concludeCeremony': (options) => vote.concludeCeremony([], options),
    'vote.describeTrustees': (options) => vote.describeTrustees([], options),
    'vote.confirmTrustee': (options) => vote.confirmTrustee('', [], options),
    'vote.exportArchive': (record) => vote.exportArchive(exportable, record, () => {}),
    'vote.createElection': vote.createElection,
    'vote.loadElection': (options) => vote.loadElection('', options),
    'Election.createTable': election.createTable,
    'Election.prepareBallotAsync': (options) => election.prepareBallotAsync('', options, assert.ifError),
    'Election.tally': election.tally,
    'Election.shuffle': (record) => election.shuffle('', record),
    'Election.verifySlice': (record) => election.verifySlice(record, 1, 1),
    'Election.mergeSlices': (record) => election.mergeSlices(record, []),
    'Election.decrypt': (record) => election.decrypt('', record),
    'Election.combine': election.combine,
    'Election.verifyRecord': election.verifyRecord,
    'Box.cast': (options) => box.cast('', options),
    'Box.spoil': (options) => box.spoil('', options),
    'keys.parse': (options) => keys.parse(key, options),
    'keys.format': (options) => keys.format(key, 'spki', options),
    'jwt.verifier': (options) => jwt.verifier(key, options),
    'Signer.sign': (options) => jwt.signer(key).sign({}, options),
    'define-curve.defineCurve': defineCurve
  };
}

// A call that is given an unknown option lists the ones that it accepts.
function namesAcceptedBy(call) {
  const { message } = assert.throws(() => call({ unheardOf: 1 }), /unknown option "unheardOf": use /);
  return message.split(': use ')[1].split(', ');
}

function faultsWith(edits) {
  const { faults, options } = compare(readPairs(edits));
  const calls = callsWithOptions();
  assert.sameMembers([...options.keys()], Object.keys(calls));
  for (const [label, declared] of options) {
    const accepted = namesAcceptedBy(calls[label]);
    for (const name of declared) if (!accepted.includes(name)) faults.push(`${label}: does not accept ${name}`);
    for (const name of accepted) if (!declared.includes(name)) faults.push(`${label}: does not declare ${name}`);
  }
  assert.includeMembers(faults, ACCEPTED);
  return faults.filter((fault) => !ACCEPTED.includes(fault));
}

describe('the declared signatures', () => {
  it('are right where they say more than the source', () => {
    for (const name of curves) assert.strictEqual(library[name].name, name);
    assert.instanceOf(bn28.ADD(bn28.BigInt(1), bn28.BigInt(2)), bn28);
    assert.throws(() => ed25519.sign([], Buffer.alloc(32), { context: [1] }), /takes no options/);
    const listed = assert.throws(() => vote.createTrustee('x25519')).message.match(/Ed25519|\b(p|secp)\d\w+/g);
    assert.sameMembers(listed, ['Ed25519', 'p28224', 'p192', 'p224', 'p256', 'p384', 'p521', 'secp256k1']);
  });

  it('agree with the source', () => assert.deepEqual(faultsWith([]), []));

  describe('would be refused for', () => {
    // A file, a text in it, what replaces it, and the fault that must be found.
    const PLANTED = {
      'a changed parameter': [
        ['types/utils.d.ts', 'fromHex(text: string)', 'fromHex(text: number)'],
        'utils.fromHex(text): declared as number, but the source has string'
      ],
      'a changed result': [
        ['types/shared/group.d.ts', 'invert(): Scalar<Name>', 'invert(): Point<Name>'],
        'Scalar.invert(): declared as Point<Name>, but the source has Scalar<string>'
      ],
      'a changed result deep in a returned object': [
        ['types/shared/election.d.ts', 'trackers(): string[]', 'trackers(): number[]'],
        'vote.loadElection().createBox().trackers()[]: declared as number, but the source has string'
      ],
      'a changed result of one overload': [
        ['types/keys.d.ts', '{ der: true }): Bytes', '{ der: true }): string'],
        'keys.format(): the source does not give string'
      ],
      'a missing argument': [
        ['types/shared/group.d.ts', 'toBytes(compressed?: boolean)', 'toBytes()'],
        'Point.toBytes: declared with 0 to 0 arguments, but the source has 0 to 1'
      ],
      'an argument made optional': [
        ['types/elgamal.d.ts', 'max: number', 'max?: number'],
        'elgamal.decrypt: declared with 2 to 3 arguments, but the source has 3 to 3'
      ],
      'a misspelt option': [
        ['types/shared/weierstrass.d.ts', 'extraEntropy?', 'extraEntrophy?'],
        'WeierstrassCurve.sign: does not accept extraEntrophy'
      ],
      'a missing member': [['types/shared/group.d.ts', 'double(): this;', ''], 'Point.double: not declared'],
      'an any in the source': [
        ['lib/api/x25519.js', '@param {unknown} publicKey', '@param {any} publicKey'],
        'x25519.ecdh(publicKey): the source says any'
      ]
    };
    let faults;

    before(() => {
      faults = faultsWith(Object.values(PLANTED).map(([edit]) => edit));
    });

    for (const [title, [, fault]] of Object.entries(PLANTED)) it(title, () => assert.include(faults, fault));
  });
});
