'use strict';

// Runs a whole command, and gives what it printed and the seconds that it took. A status other than 0 throws.

const { spawnSync } = require('node:child_process');
const { tool } = require('../../test/helpers/vectors');

const PROGRAM = require.resolve('../../bin/ecc28');

// Where this variable is set, Node parses a file of certificates before it runs any script, which takes some 40 ms.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function run(cwd, program, args, input) {
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28
  });
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} failed: ${error?.message ?? stderr}`);
  return { stdout, stderr, seconds: (performance.now() - started) / 1000 };
}

/** Runs "ecc28 vote". `peak` is the most bytes that its process held. */
exports.ecc28 = (cwd, line) => {
  const ran = run(cwd, process.execPath, ['-r', require.resolve('./peak'), PROGRAM, 'vote', ...line.split(' ')]);
  return { ...ran, peak: Number(/peak (\d+)\n$/.exec(ran.stdout)[1]) };
};

exports.belenios = (cwd, line, input) => run(cwd, tool('belenios-tool'), line.split(' '), input);
