'use strict';

// "vote export", and "vote verify" and "vote check" on an archive.

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const vote = require('../../../lib/vote');
const { run } = require('../../bin/faulty');
const { workspace } = require('../../bin/run');
const refuses = require('../../helpers/refuses');
const { fingerprint } = require('../reference');
const { build, sample, takeApart } = require('./builder');
const { PICK, RANK, archiveOf, elect, writeFolder } = require('./records');

const VOTES = [0, 1, 0].map((voter) => [voter, [[0, 1, 0]]]);
const namesIn = (space) => fs.readdirSync(space.path('.')).sort();

function spaceWith(made) {
  const space = workspace('archive');
  writeFolder(space.path('record'), made);
  return space;
}

describe('vote export', () => {
  let made, bytes;
  before(() => {
    made = elect({ questions: [PICK], votes: VOTES });
    bytes = archiveOf(made);
  });
  const changed = (parts) => ({ ...made, record: { ...made.record, ...parts } });

  function assertRefused(space, pattern, more = '') {
    const before = namesIn(space);
    space.fails(`vote export record --out a.bel${more}`, 1, pattern);
    assert.deepEqual(namesIn(space), before);
  }

  it('writes the same bytes as the library, says what it left out, and never writes over a file', () => {
    const space = spaceWith(made);
    const report = String(space.ecc28('vote export record --out a.bel'));
    assert.match(report, /2 ballots counted and 1 replaced\.\nLeft out: 1 spoiled ballot,/);
    assert.include(report, `rename it ${made.election.uuid}.bel`);
    assert.deepEqual(namesIn(space), ['a.bel', 'record']);
    assertRefused(space, /a.bel: it already exists/);
    assert.isTrue(space.read('a.bel').equals(bytes));
    space.fails('vote export record --out -', 2, /--out must name a file/);
    space.fails('vote export record --out no/a.bel', 1, /cannot write no\/a.bel: no such file or folder/);
  });

  it('leaves the archive whole or absent when it is killed, and finishes when run again', async () => {
    const line = 'vote export record --out a.bel --threads 1';
    const points = ['^writeFile .*note', '^half .*draft', '^fsync .*draft', '^link ', '^report'];
    const kills = points.map(async (KILL_AFTER) => {
      const space = spaceWith(made);
      assert.strictEqual((await run(space, line, { KILL_AFTER })).signal, 'SIGKILL', KILL_AFTER);
      if (fs.existsSync(space.path('a.bel'))) assert.isTrue(space.read('a.bel').equals(bytes));
      assert.include((await run(space, line)).stdout, 'Wrote a.bel', KILL_AFTER);
      assert.isTrue(space.read('a.bel').equals(bytes));
      assert.deepEqual(namesIn(space), ['a.bel', 'record']);
    });
    await Promise.all(kills);
  });

  it("does not take someone else's file for its own after a kill", async () => {
    const space = spaceWith(made);
    await run(space, 'vote export record --out a.bel', { KILL_AFTER: '^half .*draft' });
    space.write('a.bel', 'mine');
    assertRefused(space, /a.bel: it already exists/);
    assert.strictEqual(String(space.read('a.bel')), 'mine');
  });

  it('refuses a record that has no result, or that does not verify', () => {
    const space = spaceWith(made);
    space.write('record/result.json', made.record.result.replace('[0,2,0]', '[0,1,1]'));
    assertRefused(space, /the result's totals/);
    space.write('record/result.json', made.record.result);
    space.write('record/shares/1.json', elect({ questions: [PICK], votes: [] }).record.shares[0]);
    assertRefused(space, /made for another election/);
    for (const name of ['result.json', 'shares', 'tally.json'])
      fs.rmSync(space.path(`record/${name}`), { recursive: true });
    assertRefused(space, /cannot be exported yet: it has no result/);
  });

  it('refuses another group, and ranked ballots that were not shuffled', () => {
    const other = elect({ questions: [PICK], votes: [], group: 'p28224' });
    refuses(() => archiveOf(other), 'ERR_STATE', /exported: its group is p28224, and an archive needs Ed25519\. The/);
    const unshuffled = elect({ questions: [PICK, RANK], votes: [], shuffles: false });
    refuses(() => archiveOf(unshuffled), 'ERR_STATE', /question 2 is ranked, and was not shuffled/);
  });

  it('refuses ballots that change after they were verified, and a write that is not synchronous', () => {
    let readings = 0;
    const ballots = { forEach: (visit) => made.record.ballots.slice(++readings > 2 ? 1 : 0).forEach(visit) };
    refuses(() => archiveOf(changed({ ballots })), 'ERR_VERIFY', /the ballots changed while they were read/);
    refuses(() => vote.exportArchive(made.text, made.record, async () => {}), 'ERR_TYPE', /before it returns/);
  });

  it('says which proofs a record of version 1 lacks, which is still finished and verified', () => {
    const space = workspace('released');
    fs.cpSync(path.join(__dirname, 'samples/released'), space.path('.'), { recursive: true });
    const keys = '"pok\\|" proof is missing from the key of trustees 1 and 2';
    const shares = '"decrypt\\|" proof is missing from the shares of trustee 1\\.';
    const pattern = new RegExp(
      `exported: Belenios's ${keys}; Belenios's ${shares} .* can still be finished and verified`
    );
    assertRefused(space, pattern);
    space.ecc28('vote decrypt record --secret throw-away-secret.json');
    space.ecc28('vote result record');
    space.ecc28('vote verify record');
    assertRefused(space, pattern);
  });
});

describe('vote verify and vote check, on an archive', () => {
  const parts = takeApart(sample('shuffled'));
  const [replaced, counted] = parts.ballots.map(fingerprint);
  const space = workspace('verify');
  const output = (line) => String(space.ecc28(`vote ${line}`));
  before(() => space.write('a.bel', sample('shuffled')));

  it('prints the result and what an archive cannot show, and finds a tracker', () => {
    const report = output(`verify a.bel --threads 2 --tracker ${counted}`);
    assert.match(report, /valid, with 4 ballots[^]*is counted\.\nAn archive alone cannot show[^]*1\. {2}Y {2}\(tied\)/);
    space.fails(`vote verify a.bel --tracker ${replaced}`, 1, /a ballot with the same credential comes after it/);
  });

  it('names a part that fails on another thread, before damage further on', () => {
    space.write('b.bel', build({ ...parts, shuffles: parts.shuffles.slice(1) }).subarray(0, -1));
    space.fails('vote verify b.bel --threads 2', 1, /^ecc28: shuffle 1, by trustee 2: /);
    space.write('b.bel', build({ ...parts, ballots: [...parts.ballots, parts.ballots[0]] }));
    space.fails(`vote verify b.bel --threads 2 --tracker ${counted}`, 1, /^ecc28: ballot 6: the ballot is a replay/);
    space.fails('vote verify none.bel', 1, /cannot read none.bel: no such file/);
  });

  it('checks an archive at any stage, which verify refuses', () => {
    const shuffling = { ...parts, result: undefined, decryptions: [] };
    const voting = { ...shuffling, shuffles: [], tally: undefined, ballots: parts.ballots.slice(0, 3) };
    space.write('c.bel', build(voting));
    assert.include(output('check c.bel --threads 1'), '2 ballots would be counted');
    space.fails('vote verify c.bel', 1, /c.bel has no result yet.*"ecc28 vote check"/);
    space.write('c.bel', build({ ...shuffling, decryptions: parts.decryptions.slice(0, 1) }));
    assert.include(output('check c.bel --threads 1'), '4 ballots would be counted');
    space.write('c.bel', build({ ...shuffling, shuffles: parts.shuffles.slice(1) }));
    space.fails('vote check c.bel --threads 1', 1, /shuffle 1, by trustee 2/);
  });

  it('is verified in slices', () => {
    for (const i of [1, 2]) output(`check a.bel --slice ${i}/2 --out r${i} --threads 1`);
    assert.match(output('verify a.bel --receipts r1 --receipts r2 --threads 1'), /valid, with 4[^]*your receipts/);
    space.fails('vote verify a.bel --receipts r2', 1, /no receipt for slice 1 of 2/);
    space.write('d.bel', build({ ...parts, ballots: [...parts.ballots].reverse() }));
    space.fails('vote verify d.bel --receipts r1 --receipts r2', 1, /r1: it is stale/);
  });
});
