'use strict';

// For each check, one of Belenios's own archives in which only that part is false.

const zlib = require('node:zlib');
const { assert } = require('chai');
const vote = require('../../../lib/vote');
const chain = require('../../../lib/vote/archive/chain');
const input = require('../../../lib/vote/archive/input');
const { fingerprint, reference } = require('../reference');
const { build, hashOf, sample, takeApart, tar, untar } = require('./builder');

const { g, q, makeBallot, read, write } = reference(takeApart(sample('weighted')).election);
const ORDER_TWO = read(`7f${'ff'.repeat(30)}ec`);
const NOWHERE = hashOf('nothing');

const moved = (text) => write(read(text).add(g));
const outside = (text) => write(read(text).add(ORDER_TWO));
const addTorsion = (ciphertext) => (ciphertext.beta = ciphertext.beta.add(ORDER_TWO));
const plusOne = (text) => String((BigInt(text) + 1n) % q);
const change = (object, key, how) => void (object[key] = how(object[key]));
const swap = (list, i, j) => void ([list[i], list[j]] = [list[j], list[i]]);
const indexOf = (steps, wanted) => steps.findIndex(({ type }) => type === wanted);

/** `edit` changes the sample's parts. */
function rebuilt(name, edit, hooks) {
  const parts = takeApart(sample(name));
  edit(parts);
  return build(parts, hooks);
}
const weighted = (edit) => () => rebuilt('weighted', edit);
const shuffled = (edit) => () => rebuilt('shuffled', edit);
const hooked = (hooks, name) => () => rebuilt(name ?? 'weighted', () => {}, hooks);
const inEvent = (height, edit) => hooked({ event: (event) => event.height === height && edit(event) });
const inFiles = (files) => hooked({ files });
const inSteps = (steps, name) => hooked({ steps }, name);
const inBytes = (edit) => () => edit(sample('weighted'));
const flipped = (at) => inBytes((bytes) => bytes.fill(bytes[at] ^ 1, at, at + 1));
const appended = (...more) => inBytes((bytes) => Buffer.concat([bytes, ...more]));
const inElection = (from, to) => weighted((parts) => change(parts, 'election', (text) => text.replace(from, to)));

function changeBallot(parts, index, edit) {
  const { signature, ...ballot } = JSON.parse(parts.ballots[index]);
  edit(ballot, signature);
  parts.ballots[index] = JSON.stringify({
    ...ballot,
    signature: { ...signature, hash: fingerprint(JSON.stringify(ballot)) }
  });
}
const forgeSignature = (parts, index) =>
  changeBallot(parts, index, (_, { proof }) => change(proof, 'response', plusOne));
/** Adds a voter whose secret is 1, and a ballot that is well signed. */
function castAsNewVoter(parts, choices, cheats) {
  parts.credentials.push(write(g));
  parts.ballots.push(makeBallot(1n, [choices], cheats));
}
const factorsOf = (parts, i) => parts.decryptions[i].payload.decryption_factors;

const LISTS = '"questions":[{"type":"Lists","value":{"answers":[["a","b"]],"question":"q"}},';
const data = (content) => ({ name: `${hashOf(content)}.data.json`, content });

const FAULTS = {
  'what is no archive': [
    [() => Buffer.alloc(0), /not a Belenios archive: it is empty/],
    [inBytes(zlib.gzipSync), /compressed with gzip: unpack it first/],
    [() => Buffer.from('PK\x03\x04'), /a zip file/],
    [() => Buffer.from('\n<!DOCTYPE html>'), /a web page/],
    [() => Buffer.from('{"version":1}'), /it is JSON/],
    [inBytes((bytes) => Buffer.from(`\ufeff${bytes}`, 'utf16le')), /saved or sent as text/],
    [() => Buffer.alloc(2048), /it is not a tar file/],
    [inBytes((content) => tar([{ name: 'a.bel', content }])), /a tar that starts with "a.bel", not "BELENIOS"/]
  ],
  'the tar': [
    [flipped(1024 + 104), /header at byte 1024 has a wrong checksum/],
    [flipped(1000), /file at byte 0 is not padded with zeros/],
    [inFiles((files) => (files[2].header = { 124: '9' })), /header at byte 2048 has no size/],
    [inFiles((files) => (files[2].header = { 156: '2' })), /is not a plain file/],
    [inFiles((files) => (files[2].header = { 345: 'x' })), /has the name "x\//],
    [inBytes((bytes) => bytes.subarray(0, 100)), /cut off in the tar header at byte 0/],
    [inBytes((bytes) => bytes.subarray(0, 1024)), /no Setup event: it is cut off/],
    [inBytes((bytes) => bytes.subarray(0, -1)), /cut off: the file at byte \d+ lacks 1 byte$/],
    [inBytes((bytes) => bytes.subarray(0, -1024)), /has no result yet, or is cut off/],
    [appended(Buffer.from('\n')), /or has stray bytes there/],
    [appended(Buffer.alloc(70000), Buffer.from('x')), /zeros at byte 55296, which end it, and then other bytes/]
  ],
  'the header and the names': [
    [weighted((parts) => (parts.header.version = 2)), /header has version 2/],
    [weighted((parts) => (parts.header.timestamp = 'noon')), /header must have a timestamp/],
    [weighted((parts) => delete parts.header.timestamp), /header must have a timestamp/],
    [weighted((parts) => (parts.header.more = 'x'.repeat(5000))), /header is too large/],
    [inFiles((files) => (files[3].name = 'notes.txt')), /has the name "notes.txt"/],
    [flipped(1536 + 40), /file at byte 1024, \w+\.data\.json, does not have the hash in its name/],
    [inFiles((files) => (files.at(-1).name = `${NOWHERE}.event.json`)), /event\.json, does not have the hash/]
  ],
  'the chain': [
    [inEvent(0, (event) => (event.parent = NOWHERE)), /^event 0: its parent is not in the archive/],
    [inEvent(2, (event) => (event.parent = NOWHERE)), /^event 2: its parent is not the event before it/],
    [inEvent(2, (event) => delete event.parent), /^event 2: its parent/],
    [inFiles((files) => files.splice(6, 2)), /^event 1: its parent/],
    [inEvent(2, (event) => event.height++), /^event 2: its height is 3, not 2/],
    [inEvent(2, (event) => (event.type = 'constructor')), /^event 2: its type "constructor" is unknown/],
    [inEvent(2, (event) => (event.note = 1)), /^event 2: it has the unknown field "note"/],
    [inEvent(2, (event) => (event.note = 'x'.repeat(5000))), /^event 2: it is too large/],
    [inEvent(2, (event) => delete event.payload), /^event 2: the payload of Ballot must be a hash/],
    [inEvent(2, (event) => (event.payload = NOWHERE)), /^event 2: the payload of Ballot is \w+, and no data/],
    [inEvent(2, (event) => (event.payload = event.parent)), /^event 2: the payload of Ballot is \w+, and no data/],
    [inFiles((files) => swap(files, 6, 7)), /^event 1: the payload of Ballot .* comes before it/],
    [inEvent(6, (event) => (event.payload = NOWHERE)), /^event 6: EndBallots must have no payload/],
    [inSteps((steps) => steps.shift()), /^event 0: an event of the type Ballot cannot come first/],
    [inSteps((steps) => steps.splice(1, 0, steps[0])), /Setup cannot follow Setup/],
    [inSteps((steps) => swap(steps, 5, 6)), /Ballot cannot follow EndBallots/],
    [inSteps((steps) => steps.splice(6, 1)), /EncryptedTally cannot follow Ballot/],
    [inSteps((steps) => steps.splice(7, 0, steps[7])), /EncryptedTally cannot follow EncryptedTally/],
    [inSteps((steps) => steps.splice(7, 1)), /PartialDecryption cannot follow EndBallots/],
    [inSteps((steps) => swap(steps, 10, 11), 'shuffled'), /Shuffle cannot follow EndShuffles/],
    [weighted((parts) => (parts.decryptions = [])), /Result cannot follow EncryptedTally/],
    [inSteps((steps) => steps.push(steps.at(-1))), /goes on after its result/],
    [appended(tar([data('1')])), /goes on after its result/]
  ],
  'the set-up': [
    [inSteps((steps) => (steps[0].payload.more = 1)), /^the setup data: it has the unknown field "more"/],
    [inFiles((files) => files.splice(2, 1)), /^the setup data: trustees is \w+, and no data/],
    [inFiles((files) => swap(files, 3, 4)), /^the setup data: credentials .* comes before it/],
    [inElection('Ed25519', 'BELENIOS-2048'), /^the election: the group "BELENIOS-2048" is not supported/],
    [inElection('Ed25519', 'p256'), /^the election: the group "p256" is not supported: an archive must use Ed25519/],
    [inElection('"questions":[', LISTS), /^the election: questions\[0\] has the type "Lists", which is not supported/],
    [inElection(/$/, '\n'), /^the election: .* no line break at its end/],
    [inElection(/^/, '\ufeff'), /^the election: it must have no byte order mark/],
    [weighted((parts) => (parts.election = Buffer.from(parts.election, 'latin1'))), /^the election: it is not UTF-8/],
    [inElection(/(?<="public_key":")\w+/, outside), /^the election: public_key is outside/],
    [inElection('Ann', 'Eve'), /^ballot 1: the ballot names the election fingerprint/],
    [weighted((parts) => change(parts.trustees[0][1].pok, 'response', plusOne)), /^the trustees: trustee 1: the proof/],
    [weighted((parts) => parts.trustees.shift()), /^the trustees: .* do not add up to the election key/],
    [weighted((parts) => swap(parts.trustees[1][1].verification_keys, 0, 1)), /^the trustees: the group .* trustee 2/],
    [weighted((parts) => parts.credentials.push(parts.credentials[0])), /^the credentials: credentials\[4\] .* twice/],
    [weighted((parts) => parts.credentials.push(outside(write(g)))), /^the credentials: credentials\[4\] is outside/],
    [weighted((parts) => parts.credentials.push(`${write(g)},-1`)), /^the credentials: credentials\[4\] .* weight/],
    [
      weighted((parts) => parts.credentials.push(`${write(g)},${2 ** 53 - 9}`)),
      /^the credentials: the weights must add/
    ],
    [shuffled((parts) => (parts.credentials[0] += ',2')), /^the credentials: weights cannot be used beside a ranked/]
  ],
  'the ballots': [
    [weighted((parts) => parts.credentials.pop()), /^ballot 3: .* not on this election's credential list/],
    [weighted((parts) => forgeSignature(parts, 0)), /^ballot 1: the signature does not hold/],
    [weighted((parts) => castAsNewVoter(parts, [0, 1, 1, 0])), /^ballot 6: the proof of the limits/],
    [weighted((parts) => castAsNewVoter(parts, [0, 1, 0, 0], { change: addTorsion })), /^ballot 6: .*beta is outside/],
    [weighted((parts) => parts.ballots.push(parts.ballots[0])), /^ballot 6: the ballot is a replay/],
    [weighted((parts) => (parts.ballots[1] += '\n')), /^ballot 2: .* with nothing around it/],
    [weighted((parts) => (parts.ballots[1] += ' '.repeat(9000))), /^ballot 2: it is too large/],
    [
      weighted((parts) => (parts.ballots[1] = takeApart(sample('shuffled')).ballots[0])),
      /^ballot 2: .* another election/
    ]
  ],
  'the tally': [
    [weighted((parts) => swap(parts.ballots, 0, 1)), /^the encrypted tally: encrypted_tally\[0\]\[0\] is not the sum/],
    [weighted((parts) => parts.ballots.pop()), /^the encrypted tally: num_tallied is 4, but the ballots give 3/],
    [weighted((parts) => parts.tally.num_tallied++), /^the encrypted tally: num_tallied is 5/],
    [
      weighted((parts) => parts.tally.total_weight++),
      /^the encrypted tally: total_weight is 10, but the ballots give 9/
    ],
    [weighted((parts) => (parts.tally.total_weight = '09')), /^the encrypted tally: total_weight must be an integer/],
    [shuffled((parts) => parts.tally.total_weight++), /^the encrypted tally: total_weight is 5/],
    [weighted((parts) => change(parts.tally.encrypted_tally[0][3], 'beta', moved)), /tally\[0\]\[3\] is not the sum/],
    [
      weighted((parts) => change(parts.tally.encrypted_tally[0][2], 'alpha', outside)),
      /tally\[0\]\[2\] is not the sum/
    ],
    [weighted((parts) => parts.tally.encrypted_tally[0].pop()), /encrypted_tally\[0\] must be a list of 4/],
    [
      shuffled((parts) => change(parts.tally.encrypted_tally[1][3], 'beta', moved)),
      /tally\[1\]\[3\] is not the ciphertext/
    ],
    [shuffled((parts) => swap(parts.tally.encrypted_tally[1], 0, 1)), /tally\[1\]\[0\] is not the ciphertext/]
  ],
  'the shuffles': [
    [shuffled((parts) => (parts.shuffles[1].owner = 5)), /^shuffle 2: its owner.* from 1 to 4/],
    [shuffled((parts) => (parts.shuffles[1].owner = 0)), /^shuffle 2: its owner/],
    [shuffled((parts) => swap(parts.shuffles, 0, 1)), /^shuffle 1, by trustee 2: /],
    [shuffled((parts) => swap(parts.shuffles[2].payload.ciphertexts[0], 0, 1)), /^shuffle 3, by trustee 4: /],
    [shuffled((parts) => change(parts.shuffles[1].payload.proofs[0][1], 0, plusOne)), /^shuffle 2, by trustee 2: /],
    [
      shuffled((parts) => change(parts.shuffles[0].payload.ciphertexts[0][1], 'beta', outside)),
      /^shuffle 1, .* outside/
    ],
    [shuffled((parts) => parts.shuffles[0].payload.ciphertexts[0].pop()), /^shuffle 1, .* must be a list of 4/],
    [
      shuffled((parts) => parts.shuffles.pop()),
      /^partial decryption 1, by trustee 1: .*factors\[1\]\[0\] does not hold/
    ],
    [shuffled((parts) => (parts.shuffles = [])), /^partial decryption 1, by trustee 1: .* nobody has shuffled/]
  ],
  'the partial decryptions': [
    [weighted((parts) => (parts.decryptions[2].owner = 5)), /^partial decryption 3: its owner/],
    [weighted((parts) => (parts.decryptions[2].owner = 3)), /^partial decryption 3, by trustee 3: .* does not hold/],
    [
      weighted((parts) => change(factorsOf(parts, 1)[0], 2, moved)),
      /^partial decryption 2, .*\[0\]\[2\] does not hold/
    ],
    [weighted((parts) => change(factorsOf(parts, 1)[0], 2, outside)), /^partial decryption 2, .*\[0\]\[2\] is outside/],
    [
      weighted((parts) => parts.decryptions[0].payload.decryption_proofs[0].pop()),
      /decryption_proofs\[0\] must be a list/
    ],
    [weighted((parts) => parts.decryptions.shift()), /^the partial decryptions: trustee 1: the shares are missing/],
    [
      weighted((parts) => parts.decryptions.pop()),
      /^the partial decryptions: 1 of trustees 3 and 4: the shares are missing/
    ],
    [
      weighted((parts) => (parts.decryptions[2] = parts.decryptions[1])),
      /: 1 of trustees 3 and 4: the shares are missing/
    ],
    [
      weighted((parts) => parts.decryptions.push({ ...parts.decryptions[0], owner: 3 })),
      /^partial decryption 4, .* not hold/
    ],
    [weighted((parts) => parts.decryptions.push({ ...parts.decryptions[0], owner: 2 })), /has already given another/]
  ],
  'the result': [
    [weighted((parts) => swap(parts.result.result[0], 2, 3)), /^the result: result\[0\]\[2\] is 2, which is not what/],
    [
      weighted((parts) => (parts.result.result[0][2] = String(q + 5n))),
      /^the result: result\[0\]\[2\] must be an integer/
    ],
    [weighted((parts) => parts.result.result[0].pop()), /^the result: result\[0\] must be a list of 4/],
    [weighted((parts) => parts.result.result.push([])), /^the result: result must be a list of 1/],
    [weighted((parts) => (parts.result.winner = 'Ann')), /^the result: it has the unknown field "winner"/],
    [shuffled((parts) => parts.result.result[1][2].reverse()), /^the result: result\[1\]\[2\] is not the ranking/],
    [shuffled((parts) => parts.result.result[1].pop()), /^the result: result\[1\] must be a list of 4/]
  ],
  'the first of two faults': [
    [() => rebuilt('weighted', (parts) => forgeSignature(parts, 3)).subarray(0, -1), /^ballot 4: the signature/],
    [weighted((parts) => forgeSignature(parts, 2) || parts.ballots.push(parts.ballots[0])), /^ballot 3: the signature/],
    [weighted((parts) => forgeSignature(parts, 4) || parts.ballots.splice(2, 0, '{}')), /^ballot 3: /],
    [() => rebuilt('weighted', (parts) => parts.tally.num_tallied++).subarray(0, -1), /^the encrypted tally: /],
    [shuffled((parts) => swap(parts.shuffles, 0, 1) || (parts.shuffles[2].owner = 9)), /^shuffle 1, /]
  ]
};

const HARMLESS = {
  'end blocks': appended(Buffer.alloc(10240)),
  'a timestamp as a number': weighted((parts) => (parts.header.timestamp = 1)),
  "ustar's headers": inFiles((files) => files.forEach((file) => (file.header = { 257: 'ustar\x0000', 265: 'root' }))),
  'data twice, and data that nothing names': inFiles((files) => files.splice(8, 0, files[1], data('1'))),
  'totals as strings': weighted((parts) => (parts.result.result[0] = parts.result.result[0].map(String))),
  'an absent voter of great weight': weighted((parts) => parts.credentials.push(`${write(g)},${2 ** 53 - 10}`)),
  'EndShuffles with nothing ranked': inSteps((steps) => steps.splice(8, 0, { type: 'EndShuffles' })),
  'no EndShuffles': inSteps((steps) => steps.splice(indexOf(steps, 'EndShuffles'), 1), 'shuffled'),
  'decryptions in any order, one of them twice': weighted((parts) => parts.decryptions.unshift(parts.decryptions[2]))
};

describe('verifying an archive', () => {
  for (const [part, cases] of Object.entries(FAULTS)) {
    describe(`refuses ${part}`, () => {
      for (const [make, pattern] of cases) {
        it(pattern.source, () => assert.match(vote.verifyArchive(make()).reason, pattern));
      }
    });
  }

  for (const [name, make] of Object.entries(HARMLESS)) {
    it(`accepts ${name}`, () => assert.include(vote.verifyArchive(make()), { valid: true, ballots: 4 }));
  }

  it('counts the rankings', () => {
    const bytes = sample('shuffled');
    const { totals, ranked } = vote.verifyArchive(bytes);
    assert.deepEqual(totals, [[1, 1, 1, 1], null]);
    assert.deepEqual(ranked[1].rankings, takeApart(bytes).result.result[1]);
    assert.deepEqual(ranked[1].order, [[0, 1], [2]]);
  });

  it('refuses a file that is too large, before reading it', () => {
    const start = tar([untar(sample('weighted'))[0], { ...data(''), header: { 124: '01000000000' } }]);
    const read = (at, length) => (length <= 512 ? start.subarray(at, at + length) : assert.fail('it was read'));
    assert.match(vote.verifyArchive({ length: 2 ** 28, read }).reason, /too large: the limit is 128000000 bytes/);
  });

  it('refuses more than 1,000 partial decryptions', () => {
    const bytes = weighted((parts) => (parts.decryptions = Array(1001).fill({ owner: 1, payload: {} })))();
    assert.match(chain.read(input.from(bytes)).fault.message, /^event 1008: .* limit is 1000 PartialDecryption events/);
  });

  it('refuses an archive that changes between two readings', () => {
    const bytes = sample('weighted');
    const total = bytes.indexOf('[[1,1,5,2]]');
    const read = (start, length) => {
      const piece = Buffer.from(bytes.subarray(start, start + length));
      if (start < total && total < start + length) bytes.write('[[1,1,2,5]]', total);
      return piece;
    };
    assert.match(vote.verifyArchive({ length: bytes.length, read }).reason, /changed while it was read/);
  });
});
