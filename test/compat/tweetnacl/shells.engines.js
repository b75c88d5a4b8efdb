'use strict';

// The drop-in as a user's bundler makes it, in the interpreters and Node 4. The answers are tweetnacl's, in this Node.

const { assert } = require('chai');
const tweetnacl = require('tweetnacl');
const { runScript, shells, title } = require('../../../tools/engines');
const { root } = require('../../../tools/files');
const { download } = require('../../package/downloads');
const calls = require('./calls');

const TIMEOUT_MS = 100000;
const WITHOUT_TYPED_ARRAYS = ['mujs'];

// njs cuts off a long line.
const PROGRAM = `var nacl = require('./compat/tweetnacl'), calls = require('./test/compat/tweetnacl/calls');
  calls.NAMES.forEach(function (name) {
    var text = calls.run(nacl, name, 1) + ';';
    for (var at = 0; at < text.length; at += 1000) print(text.substr(at, 1000));
  });`;

describe('the drop-in for tweetnacl', () => {
  let script, expected;

  before(() => {
    script = download(PROGRAM, root, { target: 'es5' }).text;
    expected = calls.NAMES.map((name) => calls.run(tweetnacl, name, 1));
    tweetnacl.setPRNG((target, length) => crypto.getRandomValues(target.subarray(0, length)));
  });

  for (const shell of shells.filter((name) => !WITHOUT_TYPED_ARRAYS.includes(name))) {
    it(`gives tweetnacl's answers in ${title(shell)}`, async () => {
      const answers = (await runScript(shell, script, { timeout: TIMEOUT_MS })).join('').split(';');
      calls.NAMES.forEach((name, i) => assert.strictEqual(answers[i], expected[i], name));
    });
  }

  for (const shell of WITHOUT_TYPED_ARRAYS) {
    it(`cannot be used in ${title(shell)}, which has no Uint8Array`, async () => {
      assert.deepEqual(await runScript(shell, 'print(typeof Uint8Array);'), ['undefined']);
    });
  }
});
