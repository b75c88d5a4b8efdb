'use strict';

// "vote status" and "vote booth". The sample in record/ was written by the first release.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { root } = require('../../tools/files');
const { edited } = require('../vote/fixtures');
const { COUNT, laterSamples, openElection, samples } = require('./election');
const { run } = require('./faulty');
const { hold } = require('./hold');
const { startBooth } = require('./serve');

const secret = (number) => `throw-away-secrets/trustee-${number}.json`;
const stageIn = (output) => /^Stage: ([a-z ]+)\./m.exec(output)[1];

function statusOf(space, folder) {
  const { status, stdout, stderr } = space.run(['vote', 'status', '--', folder]);
  assert.strictEqual(status, stageIn(stdout) === 'damaged' ? 1 : 0, stderr);
  return stdout;
}

/** Pastes the last command that the output names into a shell, with a trustee's secret for FILE. */
function paste(space, output, trustee) {
  const [, line] = /: ecc28 (vote .*)\n$/.exec(output);
  const script = `"$0" "$1" ${line.replace(/FILE$/, secret(trustee))}`;
  const args = ['-c', script, process.execPath, path.join(root, 'bin/ecc28.js')];
  return execFileSync('sh', args, { cwd: space.path('.'), encoding: 'utf8', stdio: 'pipe' });
}

describe('ecc28 vote status', () => {
  it('leads a ranked election with a group from open to published, by the commands that it names', () => {
    const space = laterSamples(...['tally.json', 'shuffles', 'shares', 'result.json'].map((name) => `ranked/${name}`));
    const folder = "-Ann's vote";
    fs.renameSync(space.path('ranked'), space.path(folder));
    const everyone = 'trustee 1, and 2 of trustees 2, 3 and 4';
    for (const [stage, lines, trustee] of [
      ['open', `Turnout: 2 of 3 voters (66.7%)\nYet to shuffle: ${everyone}\nYet to decrypt: ${everyone}\n`, 4],
      ['shuffling', 'Shuffled by: trustee 4\nYet to shuffle: trustee 1, and 1 of trustees 2 and 3\n', 1],
      ['shuffling', 'Next, to shuffle in turn, 1 of trustees 2 and 3: ', 2],
      ['decrypting', 'Decrypted by: trustee 2\nYet to decrypt: trustee 1, and 1 of trustees 3 and 4\n', 3],
      ['decrypting', 'Next, to decrypt, trustee 1: ', 1],
      ['counted', 'Shuffled by: trustees 4, 1, 2\nDecrypted by: trustees 1, 2, 3\nTo see the result']
    ]) {
      const output = statusOf(space, folder);
      assert.strictEqual(stageIn(output), stage);
      assert.include(output, lines);
      paste(space, output, trustee);
    }
    assert.isTrue(fs.existsSync(space.path('site/index.html')));
  });

  it('leads from no credentials to open', () => {
    const space = openElection();
    fs.rmSync(space.path('record/credentials.json'));
    assert.include(statusOf(space, 'record'), 'credentials.json is missing, and voting has begun');
    space.write('record/spoiled.jsonl', '');
    const output = statusOf(space, 'record');
    assert.strictEqual(stageIn(output), 'no credentials');
    space.write('voters.csv', 'Name,Email\nAnn,ann@club.example\nBo,bo@club.example\n');
    paste(space, output);
    assert.match(
      statusOf(space, 'record'),
      /Stage: open[^]*Turnout: 0 of 2 voters \(0%\)[^]*: ecc28 vote booth record\n/
    );
  });

  it('leads on from a tally alone, and from enough shares', () => {
    const space = laterSamples('weighted/shares', 'weighted/result.json', 'ranked/result.json');
    for (const [folder, stage] of Object.entries({ weighted: 'closed', ranked: 'decrypted' })) {
      const output = statusOf(space, folder);
      assert.strictEqual(stageIn(output), stage);
      paste(space, output, 1);
      assert.strictEqual(stageIn(statusOf(space, folder)), 'counted');
    }
  });

  it("finishes the first release's count, which had no shuffles", () => {
    const space = samples('shares/2.json', 'result.json');
    const output = statusOf(space, 'record');
    assert.match(output, /the ranked ballots are not counted\.\nYet to decrypt: trustee 2\n/);
    assert.include(paste(space, output, 2), 'Counted 2 ballots');
    assert.deepEqual(space.read('record/result.json'), samples().read('record/result.json'));
  });

  it('gives the same weighted turnout before the tally as the tally does', () => {
    const turnout = 'Turnout: 2 of 3 voters (66.7%), with weight 35 of 36 (97.2%)\n';
    assert.include(statusOf(laterSamples(), 'weighted'), turnout);
    assert.include(statusOf(laterSamples(...COUNT.map((name) => `weighted/${name}`)), 'weighted'), turnout);
  });

  it('says that voting is closing while a tally runs, and open once it has died, and writes nothing', async () => {
    const space = samples(...COUNT);
    const tally = await hold(space.path('record'), { purpose: 'tally' });
    try {
      assert.strictEqual(stageIn(statusOf(space, 'record')), 'closing');
    } finally {
      await tally.kill();
    }
    const { stdout } = await run(space, 'vote status record', { TRACE: space.path('trace') });
    assert.strictEqual(stageIn(stdout), 'open');
    assert.strictEqual(String(space.read('trace')), 'report \n');
  });

  describe('on a damaged folder', () => {
    const cut = (space, file) => space.write(file, space.read(file).subarray(0, -40));

    for (const [file, without, after] of [
      ['ballots.jsonl', COUNT, 'open'],
      ['tally.json', ['shares', 'result.json'], 'closed'],
      ['shares/2.json', ['result.json'], 'decrypting'],
      ['result.json', [], 'decrypted']
    ]) {
      it(`names a cut-off ${file}, and the command that mends it`, () => {
        const space = samples(...without);
        cut(space, `record/${file}`);
        const output = statusOf(space, 'record');
        assert.include(output, `Fault: ${path.join('record', file)} `);
        paste(space, output);
        assert.strictEqual(stageIn(statusOf(space, 'record')), after);
      });
    }

    it('names a ballot that came after the tally, and then its tracker', () => {
      const space = openElection();
      space.write('record/ballots.jsonl', `${space.ballots[0]}\n${space.ballots[1]}\n`);
      space.vote('tally record');
      space.write('record/ballots.jsonl', `${space.ballots.join('\n')}\n`);
      const output = statusOf(space, 'record');
      assert.include(output, 'ends in 1 ballot that the tally leaves out');
      paste(space, output);
      assert.match(statusOf(space, 'record'), /Stage: closed[^]*Not counted: 1 ballot/);
    });

    it('does not send to "repair" what that cannot mend', () => {
      const change = (file, how) => (space) => space.write(`record/${file}`, how(String(space.read(`record/${file}`))));
      const field = (file, edit) => change(file, (text) => edited(text, edit));
      const copy = (space) => space.write('record/shares/ann.json', space.read('record/shares/1.json'));
      for (const [without, damage, fault] of [
        [['tally.json'], () => {}, /restore the tally/],
        [COUNT, change('ballots.jsonl', (log) => `{\n${log}`), /ballot 1: it is no ballot of a listed voter/],
        [COUNT, change('table.json', () => '{}'), /table\.json: /],
        [[], change('ballots.jsonl', () => ''), /ballots\.jsonl is not what .*tally\.json was made from/],
        [[], field('credentials.json', (list) => list.credentials.pop()), /credentials\.json is not what/],
        [[], field('shares/2.json', (shares) => (shares.election = 'x')), /2\.json is from none of this election's/],
        [[], field('shares/2.json', (shares) => (shares.shuffles = 1)), /restore the missing shuffles/],
        [[], copy, /ann\.json is the second from trustee 1/],
        [[], field('result.json', (result) => result.totals.pop()), /result\.json: .*totals/]
      ]) {
        const space = samples(...without);
        damage(space);
        const output = statusOf(space, 'record');
        assert.match(output, fault);
        assert.match(output, /put right: ecc28 vote status record\n$/);
      }
    });
  });
});

describe('ecc28 vote booth', () => {
  it('takes ballots on loopback beside "status" and "count", and stops cleanly', async () => {
    const space = openElection();
    const booth = await startBooth(space, 'record');
    const cast = async (body) => {
      const headers = { connection: 'close' };
      return (await fetch(`${booth.url}cast`, { method: 'POST', body, headers })).status;
    };
    try {
      // The address that it prints is the one that the system says it is bound to.
      assert.match(booth.url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
      space.fails(`vote booth record --port ${new URL(booth.url).port}`, 1, /in use: choose another with --port/);
      for (const ballot of space.ballots) assert.strictEqual(await cast(ballot), 200);
      assert.include(statusOf(space, 'record'), 'Turnout: 2 of 3 voters');
      assert.include(paste(space, booth.output, 1), 'Tallied 2 ballots');
      assert.strictEqual(await cast(space.ballots[0]), 403);
    } finally {
      assert.deepEqual(await booth.stop('SIGINT'), [0, null]);
    }
  });

  it('refuses a wrong port, and an election with no credentials', () => {
    const space = samples(...COUNT, 'credentials.json');
    for (const port of ['65536', 'http']) space.fails(`vote booth record --port ${port}`, 2, /--port must be/);
    space.fails('vote booth record --port 0', 1, /"ecc28 vote credentials" comes first/);
  });
});
