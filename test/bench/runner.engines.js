'use strict';

const { assert } = require('chai');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assembler } = require('../../bench/runner/assemble');
const drive = require('../../bench/runner/drivers');
const plan = require('../../bench/runner/plan');
const resultsFile = require('../../bench/runner/results');
const { scratchFolder } = require('../helpers/scratch');

const RUNNER = require.resolve('../../bench/run');
const run = (...args) => spawnSync(process.execPath, [RUNNER, ...args], { encoding: 'utf8' });

const FAULTY_SUITE = `function adding(name, extra) {
  return { name: name, setup: function () { return function (x) { return x + extra; }; } };
}
function sumCase(name, extra) {
  return { name: name, input: function () { return 1; }, contenders: [adding('a', 1), adding('b', extra)] };
}
module.exports = [sumCase('wrong', 2), sumCase('right', 1)];`;

describe('the benchmark runner', function () {
  this.timeout(120000);

  it('times a filtered case and writes it as JSON', () => {
    const file = path.join(scratchFolder('bench-json'), 'results.json');
    const { status, stdout } = run('node', '--filter', 'p256 sign weierstrass', '--quick', '--json', file);
    assert.strictEqual(status, 0);
    assert.match(stdout, /p256 sign: [\d.]+× ±\d+% against \w+, floor 3×/);
    const { contenders } = resultsFile.read(file).engines.node['p256 sign'];
    assert.deepEqual(
      contenders.map(({ name }) => name),
      ['ecc28', 'elliptic', 'noble']
    );
  });

  it('refuses what it cannot run', () => {
    for (const [args, message] of [
      [[], /Usage/],
      [['node', '--engine', 'rhino'], /unknown engine "rhino"/],
      [['node', '--fast'], /--fast/],
      [['node', '--filter', 'no such thing'], /no case matches/]
    ]) {
      const { status, stderr } = run(...args);
      assert.strictEqual(status, 1);
      assert.match(stderr, message);
    }
  });

  for (const engine of ['node', 'duktape', 'phantomjs']) {
    it(`reports a wrong result in ${engine}, and goes on`, async () => {
      const suites = scratchFolder('bench-suites');
      fs.writeFileSync(path.join(suites, 'faulty.js'), FAULTY_SUITE);
      const scripts = assembler(scratchFolder('bench-scripts'));
      const job = {
        ...(await scripts.job(plan.jobs(suites, engine, { filter: [] })[0])),
        engine,
        pace: plan.PACES.once
      };
      const messages = [];
      await drive(engine, [job], scripts, (message) => messages.push(message));
      assert.deepEqual(
        messages.flatMap(({ failure, record }) => failure ?? record?.name ?? []),
        ['wrong: b: input 0 gave 3, not 2', 'right']
      );
    });
  }
});
