'use strict';

// tweetnacl's own tests, on the drop-in as npm installs it. Those in test/c compare it with TweetNaCl in C.

const fs = require('node:fs');
const { assert } = require('chai');
const projects = require('../project');
const { suiteOf } = require('../suites');

const TIMEOUT_MS = 300000;

/** For each test of the suite that fails on the drop-in, by its title, the reason. */
const EXPECTED_FAILURES = {};

/** Gives the titles of the tests with a failed assertion, and the number of assertions, from tape's report. */
function readReport(text) {
  const failed = new Set();
  let title;
  for (const line of text.split('\n')) {
    if (line.startsWith('# ')) title = line.slice(2);
    if (line.startsWith('not ok ')) failed.add(title);
  }
  const total = /^# tests (\d+)$/m.exec(text);
  assert.isNotNull(total, `the suite did not finish: ${text.slice(-2000)}`);
  return { failed: [...failed], count: Number(total[1]) };
}

describe("tweetnacl's own suite on the drop-in", function () {
  this.timeout(TIMEOUT_MS);
  let project;

  /** The suite loads the file that NACL_SRC names, from the folder above its own. */
  function run(files, source = 'node_modules/tweetnacl/nacl-fast.js') {
    project.run(`NACL_SRC=${source} node --no-deprecation node_modules/tape/bin/tape ${files} > report 2>&1 || true`);
    return readReport(fs.readFileSync(project.file('report'), 'utf8'));
  }

  before(() => {
    const original = projects.installed({ tweetnacl: '1.0.3', tape: '4.17.0', 'tweetnacl-util': '0.15.1' });
    project = projects.switched(original, 'tweetnacl');
    fs.cpSync(`${suiteOf('tweetnacl')}/test`, project.file('test'), { recursive: true });
    project.run('make -C test/c');
  });

  it('runs on our package', () => {
    assert.strictEqual(project.require('tweetnacl/package.json').name, 'ecc28-tweetnacl');
  });

  it('fails exactly the tests that have a reason', () => {
    const { failed, count } = run('test/*.js test/c/*.js');
    assert.sameMembers(failed, Object.keys(EXPECTED_FAILURES));
    assert.isAbove(count, 9000);
  });

  it('would report a drop-in that opens a changed box', () => {
    const fault = `const nacl = (module.exports = require('tweetnacl')), { open } = nacl.secretbox;
      nacl.secretbox.open = (...given) => open(...given) ?? new Uint8Array(0);`;
    fs.writeFileSync(project.file('faulty.js'), fault);
    assert.include(run('test/04-secretbox.quick.js', 'faulty.js').failed, 'nacl.secretbox.open with invalid box');
  });
});
