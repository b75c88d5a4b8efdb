'use strict';

const { execFile, spawn } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { promisify } = require('node:util');
const { assert } = require('chai');
const { writeNew } = require('../../node/files/whole');
const { Store } = require('../../node/store');
const { Folder } = require('../../node/store/folder');
const { isLocked, lock } = require('../../node/store/lock/lock');
const { storeBallot } = require('../../node/store/restore');
const records = require('../../lib/vote/count/record');
const { scratchFolder } = require('../helpers/scratch');
const { openElection, samples } = require('./election');
const { hold } = require('./hold');

const PROGRAM = path.join(__dirname, '../../bin/ecc28.js');
const CONTAINER = ['unshare', '--map-root-user', '--pid', '--net', '--mount-proc', '--kill-child'];

/** Gives the error's message, or nothing if the lock could be taken. */
const tryLock = (folder, patience = 0) => lock(folder, { patience }).then((release) => release(), String);

describe("an election's lock", () => {
  const holders = {
    'a busy process': {},
    'a process in other PID, network and mount namespaces': { under: CONTAINER },
    'a process in a folder that cannot hold a socket': { env: { NO_SOCKETS: '1' } }
  };
  for (const [name, options] of Object.entries(holders)) {
    it(`is kept by ${name} until it dies, however deep the folder and long the queue`, async () => {
      for (const depth of ['', 'deep'.repeat(50)]) {
        const folder = path.join(scratchFolder('lock'), depth);
        fs.mkdirSync(folder, { recursive: true });
        const holder = await hold(folder, options);
        try {
          holder.child.kill('SIGSTOP');
          for (let i = 0; i < 600; i++) assert.isTrue(await isLocked(folder));
          assert.match(await tryLock(folder), /another process is writing/);
        } finally {
          await holder.kill();
        }
        assert.isUndefined(await tryLock(folder, 5000));
        assert.deepEqual(fs.readdirSync(folder), []);
      }
    });
  }

  it('is judged rightly by another user, whether its holder lives or not', async () => {
    const folder = scratchFolder('lock');
    fs.chmodSync(folder, 0o1777);
    const script = `const { lock } = require(${JSON.stringify(require.resolve('../../node/store/lock/lock'))});
      process.setuid(65534);
      lock(process.argv[1], { patience: 0 }).then(() => 'taken', String).then(console.log);`;
    const ask = async () => (await promisify(execFile)(process.execPath, ['-e', script, folder])).stdout;
    const holder = await hold(folder);
    assert.match(await ask().finally(holder.kill), /another process is writing/);
    // A copy of the folder can have a socket that another user may not ask.
    const socket = path.join(
      folder,
      fs.readdirSync(folder).find((name) => name.endsWith('.write'))
    );
    fs.chmodSync(socket, 0o755);
    assert.include(await ask(), `remove ${socket} if it has ended`);
    fs.chmodSync(socket, 0o777);
    assert.strictEqual(await ask(), 'taken\n');
  });

  it("respects the first release's file only while its writer lives, and leaves one for it", async () => {
    const folder = scratchFolder('lock');
    const idle = (...args) => spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)', ...args]);
    const [older, stranger] = [idle('vote', 'tally'), idle()];
    try {
      for (const { pid } of [older, stranger]) fs.writeFileSync(path.join(folder, `.lock-${pid}`), '');
      assert.match(await tryLock(folder), new RegExp(`to close and tally it.*lock-${older.pid}`));
      // A file from before the process began is a dead holder's, whose id was used again.
      fs.utimesSync(path.join(folder, `.lock-${older.pid}`), 1e9, 1e9);
      const release = await lock(folder, { patience: 0 });
      assert.deepEqual(
        fs.readdirSync(folder).filter((name) => /^\.lock-\d+$/.test(name)),
        [`.lock-${process.pid}`]
      );
      release();
    } finally {
      for (const child of [older, stranger]) child.kill();
    }
  });

  it('is backed by a tally that is not written if the logs change under it', async () => {
    const { ballots, write, path: at } = openElection();
    const real = records.tally;
    records.tally = (...args) => {
      const step = real(...args);
      write('record/ballots.jsonl', `${ballots[0]}\n`);
      return step;
    };
    const outcome = await new Store(at('record'))
      .close()
      .catch(String)
      .finally(() => {
        records.tally = real;
      });
    assert.match(outcome, /the logs changed during the tally/);
    assert.isFalse(fs.existsSync(at('record/tally.json')));
  });

  it('is backed by a ballot that is not acknowledged if the election closes meanwhile', () => {
    const { ballots, write, path: at } = openElection();
    const real = fs.fsyncSync;
    fs.fsyncSync = () => write('record/tally.json', '');
    try {
      assert.throws(() => storeBallot(new Folder(at('record')), 'ballots', ballots[0]), /closed while this ballot/);
    } finally {
      fs.fsyncSync = real;
    }
  });

  it('is not needed by a writer without links whose draft is removed by one that lost its own', () => {
    const folder = scratchFolder('drafts');
    const { linkSync, renameSync } = fs;
    fs.linkSync = () => {
      throw Object.assign(new Error('not permitted'), { code: 'EPERM' });
    };
    fs.renameSync = (draft, file) => {
      fs.renameSync = renameSync;
      fs.rmSync(draft);
      renameSync(draft, file);
    };
    try {
      writeNew(path.join(folder, 'result.json'), 'whole');
    } finally {
      Object.assign(fs, { linkSync, renameSync });
    }
    assert.deepEqual(fs.readdirSync(folder), ['result.json']);
    assert.strictEqual(fs.readFileSync(path.join(folder, 'result.json'), 'utf8'), 'whole');
  });

  for (const env of [{}, { NO_LINKS: '1' }]) {
    it(`is not needed by other writers that run twice at once${env.NO_LINKS ? ', without links' : ''}`, async () => {
      const space = samples('shares', 'result.json');
      const together = (...lines) =>
        Promise.allSettled(
          lines.map((line) =>
            promisify(execFile)(
              process.execPath,
              ['-r', require.resolve('./faults'), PROGRAM, 'vote', ...line.split(' ')],
              { cwd: space.path('.'), env: { ...process.env, ...env } }
            )
          )
        );
      await together(...[1, 1, 2, 2].map((i) => `decrypt record --secret throw-away-secrets/trustee-${i}.json`));
      await together('result record', 'result record');
      assert.match(space.vote('verify record'), /valid, with 2 ballots/);
      space.vote('setup e --template template.json --trustee record/trustees/1.json');
      await together('credentials e --count 200 --secret s1', 'credentials e --count 200 --secret s2');
      const [secret, ...others] = ['s1', 's2'].filter((name) => fs.existsSync(space.path(name)));
      assert.isEmpty(others);
      assert.include(
        JSON.parse(space.read('e/credentials.json')).credentials,
        new Folder(space.path('e')).election.publicCredential(JSON.parse(space.read(secret)).credentials[0])
      );
    });
  }
});
