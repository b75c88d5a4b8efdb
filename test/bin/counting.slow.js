'use strict';

// Counting with a threshold group, shuffles and slices, as the commands do it.

const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { root } = require('../../tools/files');
const { edited, rank } = require('../vote/fixtures');
const { laterSamples, samples } = require('./election');
const { run } = require('./faulty');

const secret = (number) => `--secret throw-away-secrets/trustee-${number}.json`;
const tallied = () => laterSamples('ranked/shuffles', 'ranked/shares', 'ranked/result.json');

describe('ecc28 vote, on a ranked election that has lost a key,', () => {
  it('says who acts next at each step, and counts without that trustee', () => {
    const space = tallied();
    assert.include(
      space.vote('check ranked'),
      'Next, in turn, trustee 1, and 2 of trustees 2, 3 and 4: ecc28 vote shuffle'
    );
    assert.include(space.vote(`shuffle ranked ${secret(4)}`), 'Next, in turn, trustee 1, and 1 of trustees 2 and 3:');
    space.fails(
      `vote shuffle ranked ${secret(4)}`,
      1,
      /trustee 4 has already shuffled: ranked.shuffles.1\.json exists/
    );
    space.fails(
      `vote decrypt ranked ${secret(4)}`,
      1,
      /must first be shuffled by trustee 1, and 1 of trustees 2 and 3/
    );
    space.vote(`shuffle ranked ${secret(1)} --threads 1`);
    assert.match(space.vote(`shuffle ranked ${secret(3)} --out mine`), /as ranked.shuffles.3\.json\nNext, .* decrypt/);
    fs.renameSync(space.path('mine'), space.path('ranked/shuffles/3.json'));

    space.vote(`decrypt ranked ${secret(1)}`);
    assert.include(space.vote(`decrypt ranked ${secret(3)}`), 'Next, 1 of trustees 2 and 4: ecc28 vote decrypt');
    space.fails('vote result ranked', 1, /1 of trustees 2 and 4: the shares are missing/);
    space.fails(`vote shuffle ranked ${secret(2)}`, 1, /decryption has begun/);
    assert.include(space.vote(`decrypt ranked ${secret(4)}`), 'Next, anyone: ecc28 vote result ranked');
    const order = /1\. {2}Desk\n {2}2\. {2}Park {2}\(tied\)\n.*\n.* 2 rankings\. Blank: 0\. Invalid: 0/;
    assert.match(space.vote('result ranked'), order);
    assert.match(space.vote('verify ranked'), order);
  });

  it("refuses another election's secret, shuffle or shares, and writes nothing", () => {
    const space = laterSamples('ranked/shares/4.json', 'ranked/result.json');
    space.vote('trustee --group Ed25519 --secret other --out other.json');
    for (const command of ['shuffle', 'decrypt']) {
      space.fails(`vote ${command} ranked --secret other`, 1, /none of this election's trustees/);
    }
    fs.copyFileSync(space.path('weighted/shares/1.json'), space.path('ranked/shares/4.json'));
    space.fails('vote result ranked', 1, /shares.4\.json: share message 3 was made for another election/);
    fs.rmSync(space.path('ranked/shares/4.json'));
    const foreign = edited(space.read('ranked/shuffles/2.json'), (message) => (message.election = 'x'));
    space.write('ranked/shuffles/2.json', foreign);
    space.fails(`vote decrypt ranked ${secret(4)}`, 1, /shuffle 2 was made for another election/);
    assert.deepEqual(fs.readdirSync(space.path('ranked/shares')), ['1.json', '2.json']);
  });

  it('names a false share, and a shuffle that is out of its place', () => {
    const space = laterSamples();
    const swapped = edited(space.read('ranked/shares/2.json'), ({ shares }) => shares[1].reverse());
    space.write('ranked/shares/2.json', swapped);
    space.fails('vote verify ranked --threads 2', 1, /trustee 2: the decryption proof of shares\[1\]\[0\]/);
    space.write('ranked/shuffles/2.json', space.read('ranked/shuffles/3.json'));
    fs.rmSync(space.path('ranked/shuffles/3.json'));
    space.fails('vote check ranked', 1, /shuffle 2, by trustee 4: it is not a shuffle of the output of shuffle 1/);
  });

  it('sets aside a last shuffle that is cut off, and keeps one that another follows', () => {
    const space = laterSamples('ranked/shares', 'ranked/result.json');
    const whole = space.read('ranked/shuffles/2.json');
    space.write('ranked/shuffles/2.json', whole.subarray(0, 99));
    space.fails('vote repair ranked', 1, /shuffles.2\.json.*copy it again/);
    space.write('ranked/shuffles/2.json', whole);
    space.write('ranked/shuffles/3.json', '{');
    assert.match(space.run(['vote', 'repair', 'ranked']).stderr, /moved a cut-off shuffle to .*3\.json\.cut-/);
    assert.include(space.vote(`shuffle ranked ${secret(4)}`), '3.json');
  });

  it('refuses shuffles whose names do not give their order', () => {
    const space = laterSamples();
    fs.renameSync(space.path('ranked/shuffles/2.json'), space.path('ranked/shuffles/ann.json'));
    space.fails('vote verify ranked', 1, /3\.json stands where 2\.json should/);
  });

  it('does not pass off the message of a killed step once another shuffle has come', async () => {
    const space = tallied();
    const lines = ['shuffle', 'decrypt'].map((step) => `vote ${step} ranked ${secret(1)} --threads 1 --out ${step}`);
    for (const line of lines)
      assert.strictEqual((await run(space, line, { KILL_AFTER: '^link [sd]' })).signal, 'SIGKILL');
    space.vote(`shuffle ranked ${secret(2)}`);
    for (const line of lines) space.fails(line, 1, /never overwritten/);
  });

  it('does not count shares that a later shuffle has voided', () => {
    const space = laterSamples('ranked/shares/2.json', 'ranked/result.json');
    space.write(
      'ranked/shares/4.json',
      edited(space.read('ranked/shares/4.json'), (message) => message.shuffles--)
    );
    assert.include(space.vote(`decrypt ranked ${secret(2)}`), 'Next, 1 of trustees 3 and 4');
  });

  it('warns when the credentials are made if a full turnout could not be shuffled', () => {
    const space = laterSamples();
    space.write('template', JSON.stringify({ name: 'Long', questions: Array(1000).fill(rank(1)) }));
    space.vote('setup long --template template --trustee weighted/trustees/1.json');
    const { status, stderr } = space.run('vote credentials long --count 151 --secret voters'.split(' '));
    assert.deepEqual([status, /more than 150 of them vote/.test(stderr)], [0, true]);
  });

  it('stays closed while a shuffle is there, even without its tally', () => {
    const space = laterSamples('ranked/shares', 'ranked/result.json', 'ranked/tally.json');
    space.fails('vote tally ranked', 1, /tally\.json is missing, but .*shuffles.1\.json exists/);
  });
});

describe('ecc28 vote, on an election of version 1,', () => {
  it('warns a trustee who decrypts before any shuffle, and can then still count the rankings', () => {
    const space = samples('shares', 'result.json');
    const { status, stderr } = space.run(['vote', 'decrypt', 'record', ...secret(1).split(' ')]);
    assert.deepEqual([status, /nobody has shuffled/.test(stderr)], [0, true]);
    fs.rmSync(space.path('record/shares'), { recursive: true });
    for (const step of ['shuffle', 'decrypt'])
      for (const number of [1, 2]) space.vote(`${step} record ${secret(number)}`);
    space.vote('result record');
    assert.include(space.vote('verify record'), "By Schulze's method, from 2 rankings");
  });
});

describe('ecc28 vote, in slices,', () => {
  it("runs the manual's command for GNU parallel, with this machine as the one host", () => {
    const space = laterSamples();
    const manual = fs.readFileSync(path.join(root, 'docs/voting.md'), 'utf8');
    const [, script] = /```sh\n(parallel [^`]*)```/.exec(manual);
    fs.mkdirSync(space.path('bin'));
    fs.symlinkSync(path.join(root, 'bin/ecc28.js'), space.path('bin/ecc28'));
    fs.rmSync(space.path('receipts.jsonl'));
    // To GNU parallel, a colon is this machine, without ssh.
    space.write('hosts', ':\n');
    const env = { ...process.env, HOME: space.path('.'), PATH: `${space.path('bin')}:${process.env.PATH}` };
    const line = script.replaceAll('/srv/lunch', 'ranked').replaceAll('100', '3');
    const printed = execSync(`set -e\n${line}`, { cwd: space.path('.'), env, encoding: 'utf8', stdio: 'pipe' });
    assert.match(printed, /The record is valid, with 2 ballots[^]*taken from your receipts/);
  });

  it('names a receipt that is repeated or stale by its file, and a slice that is missing', () => {
    const space = laterSamples();
    space.vote('check weighted --slice 2/2 --out second');
    space.fails('vote verify weighted --receipts second', 1, /no receipt for slice 1 of 2/);
    const both = '--receipts receipts.jsonl --receipts second';
    space.fails(`vote verify weighted ${both}`, 1, /second: it repeats slice 2 of 2, which receipts.jsonl, line 2 has/);
    space.fails('vote verify ranked --receipts second', 1, /second was made for another election/);
    space.write('empty', '\n');
    space.fails('vote verify weighted --receipts empty', 1, /empty holds no receipt/);
    space.write('weighted/ballots.jsonl', `${String(space.read('weighted/ballots.jsonl')).split('\n')[0]}\n`);
    space.fails('vote verify weighted --receipts receipts.jsonl', 1, /receipts.jsonl, line 2: it is stale/);
    for (const slice of ['0/2', '3/2', '1', 'a/b']) space.fails(`vote check weighted --slice ${slice}`, 2, /I\/N/);
  });
});
