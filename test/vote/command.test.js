'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { Store } = require('../../node/store');
const { Folder } = require('../../node/store/folder');
const { lock } = require('../../node/store/lock/lock');
const { progress } = require('../../node/terminal/progress');
const records = require('../../lib/vote/count/record');
const { COUNT, openElection, samples } = require('../bin/election');
const { edited } = require('./fixtures');
const { fingerprint } = require('./reference');

const PROGRAM = path.join(__dirname, '../../bin/ecc28.js');

describe('ecc28 vote', () => {
  it('runs a whole election, with secrets that only their owner can read', () => {
    const { vote, path: at } = samples();
    for (const name of ['a', 'b']) vote(`trustee --group Ed25519 --secret ${name}.secret --out ${name}.json`);
    assert.match(vote('setup e --template template.json --trustee a.json --trustee b.json'), /with 2 trustees/);
    const made = vote('credentials e --count 2 --secret voters.secret');
    const keys = JSON.parse(fs.readFileSync(at('e/credentials.json'))).credentials;
    const list = `\nCredential list: 2 voters, fingerprint ${fingerprint(`${keys.join('\n')}\n`)}\n`;
    assert.include(made, list);
    assert.include(vote('check e'), `0 ballots would be counted.${list}`);
    vote('ballot e --credential voters.secret --voter 2 --choices choices.json --out two --audit audit.secret');
    const [first] = JSON.parse(fs.readFileSync(at('voters.secret'))).credentials;
    vote('ballot e --credential - --choices choices.json --out one', ` ${first} \r\n`);
    assert.match(vote('cast e one two'), /^one: cast, tracker \S{43}\ntwo: cast/);
    assert.strictEqual(
      vote('tally e'),
      `Tallied 2 ballots.${list}Next, in turn, trustees 1 and 2: ecc28 vote shuffle e --secret FILE\n`
    );
    for (const name of ['b', 'a']) assert.include(vote(`decrypt e --secret ${name}.secret`), list);
    assert.match(vote('result e'), /Where\?\n {2}0 {2}\(blank\)\n {2}0 {2}Park\n {2}2 {2}Café\n[^]*needs a shuffle/);
    const verified = vote('verify e');
    assert.match(verified, /valid, with 2 ballots/);
    assert.include(verified, list);
    for (const name of ['a', 'voters', 'audit']) {
      assert.strictEqual(fs.statSync(at(`${name}.secret`)).mode & 0o777, 0o600);
    }
  });

  it('names the first bad ballot, and writes no tally', () => {
    const { fails, write, ballots, path: at } = samples(...COUNT);
    const forged = (text) =>
      edited(text, (ballot) => {
        ballot.signature.proof.response = '1';
      });
    write('record/ballots.jsonl', [ballots[0], forged(ballots[1]), forged(ballots[2]), ''].join('\n'));
    fails('vote tally record --threads 3', 1, /ballot 2: the signature does not hold/);
    write('record/ballots.jsonl', '');
    write('record/spoiled.jsonl', forged(ballots[0]));
    fails('vote tally record', 1, /spoiled ballot 1: the signature does not hold/);
    write('record/ballots.jsonl', 'x'.repeat(100000));
    fails('vote check record', 1, /line 1 is too long/);
    assert.isFalse(fs.existsSync(at('record/tally.json')));
  });

  it('checks the logs as they stood when it began', async () => {
    const { write, ballots, path: at } = openElection();
    write('record/ballots.jsonl', `${ballots[0]}\n`);
    const { tally } = records;
    // Ballots arrive between the two passes.
    records.tally = (...args) => {
      const step = tally(...args);
      fs.appendFileSync(at('record/ballots.jsonl'), `${ballots[1]}\n`);
      fs.appendFileSync(at('record/spoiled.jsonl'), ballots[2].slice(0, 99));
      return step;
    };
    try {
      assert.strictEqual((await new Store(at('record')).check()).ballots, 1);
    } finally {
      records.tally = tally;
    }
  });

  it('waits for a line that is being written', async () => {
    const { write, ballots, path: at } = openElection();
    const folder = new Folder(at('record'));
    const release = await lock(at('record'));
    write('record/ballots.jsonl', ballots[0].slice(0, 99));
    const pinned = folder.logs.pin();
    await new Promise(setImmediate);
    write('record/ballots.jsonl', `${ballots[0]}\n`);
    release();
    await pinned;
    assert.deepEqual([...folder.logs.lines('ballots')], [ballots[0]]);
  });

  it('casts the good ballots of several, and refuses replayed, spoiled and late ones', () => {
    const { fails, log, ballots, path: at } = openElection();
    const { status, stderr } = spawnSync(process.execPath, [PROGRAM, ...'vote cast record b1 none b1 b2'.split(' ')], {
      cwd: at('.'),
      encoding: 'utf8'
    });
    assert.match(`${status} ${stderr}`, /^1 .*cannot read none.*\n.*b1: the ballot is a replay.*\n.*2 of 4 ballots/);
    fails('vote cast record record/spoiled.jsonl', 1, /spoiled by an audit/);
    assert.strictEqual(log(), `${ballots[0]}\n${ballots[1]}\n`);
    samples().fails('vote cast record b1', 1, /the election is closed/);
  });

  it('reports progress only on a run that lasts', () => {
    const lines = [];
    const { now } = Date;
    const meter = progress('Verifying ballots', 9, { write: (line) => lines.push(line) });
    try {
      for (const [done, seconds] of [
        [1, -60],
        [2, 60],
        [3, 60],
        [4, 120]
      ]) {
        Date.now = () => now() + 1000 * seconds;
        meter.update(done);
      }
    } finally {
      Date.now = now;
    }
    assert.deepEqual(lines, ['Verifying ballots: 2 of 9\n', 'Verifying ballots: 4 of 9\n']);
  });
});
