'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { scratchFolder } = require('../helpers/scratch');

const PROGRAM = path.join(__dirname, '../../bin/ecc28.js');
// Node reads these certificates at every start, which can take longer than the command, and no command needs them.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

// A new folder, and ways to run programs in it. A command line is split at spaces.
exports.workspace = (name) => {
  const cwd = scratchFolder(name);
  const spawn = (program, args, input) => spawnSync(program, args.filter(Boolean), { cwd, env, input });
  const ecc28 = (line, input) => spawn(process.execPath, [PROGRAM, ...line.split(' ')], input);
  const output = ({ status, stdout, stderr, error }) => {
    assert.strictEqual(status, 0, String(error ?? stderr));
    return stdout;
  };
  return {
    // For arguments that hold spaces, and for an output of the test's own.
    run: (args, stdout = 'pipe') =>
      spawnSync(process.execPath, [PROGRAM, ...args], {
        cwd,
        env,
        encoding: 'utf8',
        stdio: ['ignore', stdout, 'pipe']
      }),
    path: (file) => path.join(cwd, file),
    read: (file) => fs.readFileSync(path.join(cwd, file)),
    write: (file, data) => fs.writeFileSync(path.join(cwd, file), data),
    ecc28: (line, input) => output(ecc28(line, input)),
    openssl: (line) => output(spawn('openssl', line.split(' '))),
    fails(line, status, pattern) {
      const result = ecc28(line);
      // On a slow machine, progress is reported first.
      const message = String(result.stderr).replace(/^[A-Z].*: \d+( of \d+)?\n/gm, '');
      assert.match(message, /^ecc28: .*\n$/);
      assert.match(message, pattern);
      assert.deepEqual([result.status, String(result.stdout)], [status, '']);
    }
  };
};
