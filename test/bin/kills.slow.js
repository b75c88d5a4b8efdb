'use strict';

// Kills each command at each of its writes, runs it again, and checks what is on disk both times.

const crypto = require('node:crypto');
const fs = require('node:fs');
const { assert } = require('chai');
const { Folder } = require('../../node/store/folder');
const jwe = require('../../lib/jwe');
const vote = require('../../lib/vote');
const { fingerprint } = require('../vote/reference');
const { COUNT, copiesOf, laterSamples, makeSmallest } = require('./election');
const { run } = require('./faulty');
const { workspace } = require('./run');

const { openElection, samples } = copiesOf(makeSmallest());
const SECRETS = 'throw-away-secrets';
const pair = crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' });
const original = samples();

const text = (space, file) => String(space.read(file));
const electionOf = (space, name = 'record') => new Folder(space.path(name)).election;
const asSampled = (file) => (space) => assert.deepEqual(space.read(`record/${file}`), original.read(`record/${file}`));
const filesOf = (space) => fs.readdirSync(space.path('.'), { recursive: true });

function changed(space, files) {
  for (const [file, content] of Object.entries(files)) space.write(file, content);
  return space;
}

const withKey = () => changed(workspace('kills'), { key: pair.privateKey.export({ type: 'pkcs8', format: 'pem' }) });

function withSealed() {
  const space = withKey();
  return changed(space, { sealed: jwe.encrypt(Buffer.from('a secret'), space.read('key')) });
}

function checkKeys(space, half) {
  assert.strictEqual(crypto.createPublicKey(space.read('secret')).export({ type: 'spki', format: 'pem' }), half);
}

function checkTrustee(space, message) {
  const { questions } = JSON.parse(original.read('template.json'));
  space.write('election.json', vote.createElection({ name: 'A', questions, trustees: [message] }));
  assert.strictEqual(new Folder(space.path('.')).steps.trusteeNumber([message], text(space, 'secret')), 1);
}

function checkSetup(space, { stdout }) {
  const folder = new Folder(space.path('new/e'));
  assert.include(stdout, folder.withTable().fingerprint);
  folder.steps.checkTrustees(folder.readAll('trustees'));
  assert.sameMembers(fs.readdirSync(folder.location), [
    'table.json',
    'trustees',
    'spoiled.jsonl',
    'ballots.jsonl',
    'election.json'
  ]);
}

function checkAudit(space, ballot, stderr) {
  assert.strictEqual(`${electionOf(space).verifyAudit(text(space, 'secret')).ballot}\n`, ballot);
  assert.include(stderr, fingerprint(ballot.trim()));
}

function checkAside(space, pattern, content) {
  assert.deepEqual(
    filesOf(space)
      .filter((file) => pattern.test(file))
      .map((file) => text(space, file)),
    [content]
  );
}

function withEmptyFolder() {
  const space = samples();
  fs.mkdirSync(space.path('new/e'), { recursive: true });
  return space;
}

const SETUP = 'vote setup new/e --template template.json --trustee record/trustees/1.json';
const BALLOT = `vote ballot record --credential ${SECRETS}/credentials.json --voter 1 --choices choices.json`;
const DECRYPT = `vote decrypt record --secret ${SECRETS}/trustee-1.json --threads 1`;
const [b1, b2, b3] = original.ballots;
const late = electionOf(original)
  .prepareBallot(JSON.parse(original.read(`${SECRETS}/credentials.json`)).credentials[0])
  .finish(JSON.parse(original.read('choices.json'))).text;

function checkShares(space, file) {
  const record = new Folder(original.path('record')).record('trustees', 'tally', 'shares');
  const result = electionOf(space).combine({ ...record, shares: [text(space, file), record.shares[1]] });
  assert.strictEqual(`${result.text}\n`, text(original, 'record/result.json'));
}

// The command, the folder that it starts in, and the check of its outcome. A file named "secret" holds one.
const CASES = [
  ['keygen --out secret', withKey, (space, { stdout }) => checkKeys(space, stdout)],
  ['keygen --out secret --public-out public', withKey, (space) => checkKeys(space, text(space, 'public'))],
  [
    'sign key --key key --out out',
    withKey,
    (space) => assert.isTrue(crypto.verify('sha256', space.read('key'), pair.publicKey, space.read('out')))
  ],
  [
    'encrypt key --key key --out out',
    withKey,
    (space) => assert.isTrue(space.read('key').equals(jwe.decrypt(text(space, 'out'), space.read('key')).payload))
  ],
  [
    'decrypt sealed --key key --out secret',
    withSealed,
    (space) => assert.strictEqual(text(space, 'secret'), 'a secret')
  ],
  ['table --key key --teeth 2 --out out', withKey, (space) => assert.lengthOf(JSON.parse(space.read('out')).points, 4)],
  ['vote trustee --group p28224 --secret secret', withKey, (space, { stdout }) => checkTrustee(space, stdout)],
  [
    'vote trustee --group p28224 --secret secret --out out',
    withKey,
    (space) => checkTrustee(space, text(space, 'out'))
  ],
  [SETUP, samples, checkSetup],
  [SETUP, withEmptyFolder, checkSetup],
  [
    'vote credentials record --count 2 --secret secret',
    () => changed(samples('credentials.json', ...COUNT), { 'record/ballots.jsonl': '', 'record/spoiled.jsonl': '' }),
    (space) =>
      assert.sameMembers(
        JSON.parse(space.read('record/credentials.json')).credentials,
        JSON.parse(space.read('secret')).credentials.map((secret) => electionOf(space).publicCredential(secret))
      )
  ],
  [`${BALLOT} --out out`, samples, (space) => assert.isTrue(electionOf(space).verifyBallot(text(space, 'out')).valid)],
  [`${BALLOT} --audit secret`, samples, (space, { stdout, stderr }) => checkAudit(space, stdout, stderr)],
  [`${BALLOT} --audit secret --out out`, samples, (space, { stderr }) => checkAudit(space, text(space, 'out'), stderr)],
  [
    'vote cast record b1 b2 b3',
    openElection,
    (space, { stdout }) => {
      asSampled('ballots.jsonl')(space);
      assert.match(stdout, /^b1: cast.*\nb2: cast.*\nb3: cast.* in place of /);
    }
  ],
  [
    'vote spoil record b1',
    () => changed(openElection(), { 'record/spoiled.jsonl': '' }),
    (space) => assert.strictEqual(text(space, 'record/spoiled.jsonl'), `${b1}\n`)
  ],
  ['vote tally record --threads 1', () => samples(...COUNT), asSampled('tally.json')],
  [DECRYPT, () => samples('shares', 'result.json'), (space) => checkShares(space, 'record/shares/1.json')],
  [`${DECRYPT} --out out`, samples, (space) => checkShares(space, 'out')],
  [
    `vote shuffle ranked --secret ${SECRETS}/trustee-3.json --threads 1`,
    () => laterSamples('ranked/shuffles', 'ranked/shares', 'ranked/result.json'),
    (space, { stdout }) => {
      assert.deepEqual(fs.readdirSync(space.path('ranked/shuffles')), ['1.json']);
      assert.include(stdout, 'Next, in turn, trustee 1, and 1 of trustees 2 and 4');
    }
  ],
  [
    'vote check weighted --slice 1/2 --threads 1 --out out',
    laterSamples,
    (space) => assert.strictEqual(text(space, 'out'), `${text(space, 'receipts.jsonl').split('\n')[0]}\n`)
  ],
  ['vote result record', () => samples('result.json'), asSampled('result.json')],
  [
    'vote repair record',
    () => changed(openElection(), { 'record/ballots.jsonl': `${b1}\n${b2.slice(0, 99)}` }),
    (space) => {
      assert.strictEqual(space.log(), `${b1}\n`);
      checkAside(space, /\.cut-/, b2.slice(0, 99));
    },
    { isRepeatable: true }
  ],
  [
    'vote repair record',
    () =>
      changed(samples(), {
        'record/ballots.jsonl': [b1, b2, b3, late, ''].join('\n'),
        'record/tally.json': original.read('record/tally.json').subarray(0, 300),
        'record/shares/2.json': '',
        'record/result.json': '{'
      }),
    (space, { stdout }) => {
      for (const file of ['ballots.jsonl', 'tally.json']) asSampled(file)(space);
      checkAside(space, /\.late-/, `${late}\n`);
      checkAside(space, /result/, '{');
      assert.include(stdout, fingerprint(late));
    }
  ]
];

// All commands write in the same ways, and these use each of them.
const WITHOUT_LINKS = /--public-out|credentials record|tally|repair/;

/** The new files that a person sees. */
function visibleFiles(space, before) {
  return filesOf(space)
    .filter((file) => !/(^|\/)\./.test(file) && !before.includes(file))
    .filter((file) => fs.statSync(space.path(file)).isFile());
}

/** Kills the command at its n-th write and runs it again. Gives false if it has fewer writes, and so ran to its end. */
async function killAt(n, [line, prepare, check, { isRepeatable } = {}], env) {
  const space = prepare();
  const before = filesOf(space);
  const first = await run(space, line, { ...env, KILL_AT: n });
  if (first.signal !== 'SIGKILL') {
    assert.deepEqual([first.status, n > 10], [0, true], first.stderr);
    check(space, first);
    assert.strictEqual((await run(space, line, env)).status, isRepeatable ? 0 : 1);
    return false;
  }
  const seen = visibleFiles(space, before).map((file) => [file, space.read(file)]);
  if (line === SETUP && prepare === samples) assert.include([0, 5], seen.length, `a part of a folder at ${n}`);
  for (const file of filesOf(space).filter((name) => /^\.ecc28-/.test(name) && line.includes(' secret'))) {
    const content = text(space, file);
    if (/PRIVATE|secret|audit/.test(content)) assert.strictEqual(fs.statSync(space.path(file)).mode & 0o77, 0);
  }
  const second = await run(space, line, env);
  assert.strictEqual(second.status, 0, `write ${n}: ${second.stderr}`);
  // What had appeared was whole, since it is unchanged and passes the check.
  for (const [file, content] of seen) assert.deepEqual(space.read(file), content, `write ${n}: ${file}`);
  assert.deepEqual(
    filesOf(space).filter((file) => /(^|\/)\./.test(file)),
    [],
    `write ${n}`
  );
  if (line.includes(' secret')) assert.strictEqual(fs.statSync(space.path('secret')).mode & 0o777, 0o600);
  check(space, second);
  fs.rmSync(space.path('.'), { recursive: true });
  return true;
}

for (const [system, env] of [
  ['', {}],
  [', without hard links or sockets', { NO_LINKS: '1', NO_SOCKETS: '1' }]
]) {
  describe(`a kill at every write${system}`, function () {
    this.timeout(600000);
    CASES.forEach((example, i) => {
      if (system && !WITHOUT_LINKS.test(example[0])) return;
      it(`is made good by running "${example[0]}" again (${i + 1})`, async () => {
        // One lane takes the odd writes, and the other the even ones.
        const lane = async (first) => {
          for (let n = first; await killAt(n, example, env); n += 2);
        };
        await Promise.all([lane(1), lane(2)]);
      });
    });
  });
}

describe('the files of a command', () => {
  async function writesOf(space, line) {
    await run(space, line, { TRACE: space.path('trace') });
    return text(space, 'trace').trim().split('\n');
  }

  it('are flushed before they are named, and their folders and new parents after', async () => {
    const space = samples();
    const writes = await writesOf(space, SETUP);
    assert.include(writes.slice(writes.indexOf(`rename ${space.path('new/e')}`)), `fsync ${space.path('new')}`);
    assert.include(writes, `fsync ${space.path('.')}`);
    assert.match(
      (await writesOf(space, 'keygen --out k')).join('\n'),
      /^fsync .*draft.*\nlink k\nrm .*\nfsync [^.]*$/m
    );
  });

  it('are not taken for the encryption of an input that has changed since', async () => {
    const space = changed(withKey(), { plain: 'one' });
    const last = (await writesOf(space, 'encrypt plain --key key --out other')).length;
    assert.strictEqual((await run(space, 'encrypt plain --key key --out out', { KILL_AT: last })).signal, 'SIGKILL');
    space.write('plain', 'two');
    space.fails('encrypt plain --key key --out out', 1, /never overwritten/);
  });

  it("are not confused with another request's, or with a file that took their place", async () => {
    const space = withKey();
    const last = (await writesOf(space, 'keygen --out other')).length;
    assert.strictEqual((await run(space, 'keygen --out secret', { KILL_AT: last })).signal, 'SIGKILL');
    space.fails('keygen --out secret --curve p384', 1, /never overwritten/);
    space.write('secret', space.read('other'));
    space.fails('keygen --out secret', 1, /never overwritten/);
  });
});
