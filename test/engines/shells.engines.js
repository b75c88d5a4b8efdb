'use strict';

const { assert } = require('chai');
const library = require('../../lib');
const { runScript, shells, title } = require('../../tools/engines');
const { curves } = require('../../tools/entries');
const { bundles } = require('../helpers/bundles');
const jobs = require('../package/consumers/jobs');
const exercise = require('../package/exercise');
const { files, wholeElection, script, assertRight } = require('./known-answers');

const TIMEOUT_MS = 100000;
const ELECTION_TIMEOUT_MS = 600000;

// The answers that need only what every bundle holds.
const common = files.filter(({ name }) => ['hash', 'encodings'].includes(name)).map(({ source }) => source);

for (const shell of shells) {
  describe(`the built bundle in ${title(shell)}`, () => {
    const run = (source) => runScript(shell, source, { timeout: TIMEOUT_MS });

    for (const { name, source } of files) {
      it(`gives the known answers for ${name}`, async () => {
        assertRight(await run(script([bundles()['ecc28.min.js']], source)));
      });
    }

    it('runs an election from its key ceremony to its archive', async () => {
      const source = script([bundles()['ecc28.min.js']], wholeElection.source);
      assertRight(await runScript(shell, source, { timeout: ELECTION_TIMEOUT_MS }));
    }).timeout(2 * ELECTION_TIMEOUT_MS);

    for (const curve of curves) {
      it(`gives the hashes and encodings, and agrees with Node, in the bundle for ${curve}`, async () => {
        const answer = `check('${curve}', (${exercise})(ecc28, '${curve}'), '${exercise(library, curve)}');`;
        assertRight(await run(script([bundles()[`ecc28-${curve}.min.js`]], [...common, answer].join('\n'))));
      });
    }

    for (const [name, job] of Object.entries(jobs)) {
      it(`does the job of the bundle for ${name}, as Node does`, async () => {
        const answer = `check('${name}', (${job})(ecc28), '${job(library)}');`;
        assertRight(await run(script([bundles()[`ecc28-${name}.min.js`]], answer)));
      });
    }

    it('reports a wrong answer and an exception', async () => {
      assert.deepEqual(await run(script([], 'check("sum", 1 + 1, 3);')), ['wrong sum: got 2, expected 3', 'end']);
      assert.match(await run('throw new Error("on purpose");').catch((error) => error.message), /on purpose/);
    });
  });
}
