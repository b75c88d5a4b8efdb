'use strict';

const { fork } = require('node:child_process');
const path = require('node:path');

const LIMIT_MS = 100000;

/**
 * Runs the job that `file` exports as `id` on each input, with the module `id` of the project in `folder`. Gives its
 * `results`, and the names of the packages that it `reached` on the first input.
 */
module.exports = (folder, file, id, inputs) =>
  new Promise((resolve, reject) => {
    // Without addons, the secp256k1 packages fall back on elliptic, as they do in a browser.
    const child = fork(path.join(__dirname, 'child.js'), {
      cwd: folder,
      execArgv: ['--no-addons', '--no-deprecation'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      timeout: LIMIT_MS
    });
    child.once('message', (reply) => (reply.failure ? reject(new Error(reply.failure)) : resolve(reply)));
    child.once('error', reject);
    child.once('close', (code, signal) => reject(new Error(`${id} ended with ${signal ?? code} and no result`)));
    child.send({ folder, file, id, inputs });
  });
