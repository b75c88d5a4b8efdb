'use strict';

const { assert } = require('chai');
const { runScript, shells, title } = require('../../tools/engines');
const { bundles } = require('../helpers/bundles');
const { files, script, assertRight } = require('./known-answers');

const TIMEOUT_MS = 100000;

for (const shell of shells) {
  describe(`the built bundle in ${title(shell)}`, () => {
    const run = (source) => runScript(shell, source, { timeout: TIMEOUT_MS });

    for (const { name, source } of files) {
      it(`gives the known answers for ${name}`, async () => {
        assertRight(await run(script([bundles()['ecc28.min.js']], source)));
      });
    }

    it('reports a wrong answer and an exception', async () => {
      assert.deepEqual(await run(script([], 'check("sum", 1 + 1, 3);')), ['wrong sum: got 2, expected 3', 'end']);
      assert.match(await run('throw new Error("on purpose");').catch((error) => error.message), /on purpose/);
    });
  });
}
