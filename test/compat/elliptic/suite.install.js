'use strict';

// elliptic's own tests, on the installed drop-in.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const projects = require('../project');
const { suiteOf } = require('../suites');

// The tests that fail, by their error. docs/elliptic.md gives the same reasons.
const FAILURES = [
  {
    // defineCurve needs the order, and checks it.
    error: 'does not support curve.short without its order n',
    titles: ['Curve should work with example curve', 'Curve should work with secp112k1']
  },
  {
    // ecc28 has no Edwards curve but ed25519.
    error: 'does not support curve.edwards',
    titles: [
      'Curve should dbl points on edwards curve using proj coordinates',
      'Curve should be able to find a point given y coordinate for all edwards curves',
      'Curve should find an odd point given a y coordinate'
    ]
  },
  // These look at elliptic's own means of multiplying.
  { error: 'assert(curve.endo)', titles: ['Curve should work with secp256k1'] },
  {
    error: 'assert(g1.precomputed)',
    titles: [
      'Curve should compute this problematic secp256k1 multiplication',
      'Curve should not use fixed NAF when k is too large'
    ]
  },
  {
    // They sign the text "hello" as if it were hex, which elliptic reads as some number.
    error: 'msg must be hex digits',
    titles: ['secp256k1', 'ed25519', 'p256', 'p384', 'p521'].map(
      (curve) => `ECDSA curve ${curve} should have \`signature.s <= keys.ec.nh\``
    )
  }
];
const PASSES = 1390;

describe("elliptic's own suite", function () {
  this.timeout(600000);

  it('passes on the drop-in, but for the failures that have a reason', () => {
    const original = projects.installed({ elliptic: '6.6.1', 'bn.js': '4.12.2', 'hash.js': '1.1.7' });
    const folder = projects.switched(original, 'elliptic').file('node_modules/elliptic');
    assert.strictEqual(require(path.join(folder, 'package.json')).name, 'ecc28-elliptic');
    fs.cpSync(path.join(suiteOf('elliptic'), 'test'), path.join(folder, 'test'), { recursive: true });

    // Three tests come from Wycheproof, a set that this project does not use. CI makes the suite try all its vectors.
    const options = ['--no-config', '--reporter=json', '--timeout=60000', '--invert', '--grep=Wycheproof'];
    const { stdout } = spawnSync(process.execPath, [require.resolve('mocha/bin/_mocha'), ...options, 'test/index.js'], {
      cwd: folder,
      env: { ...process.env, CI: 'true' },
      maxBuffer: 2 ** 26
    });
    const { stats, failures } = JSON.parse(stdout);
    const causeOf = ({ message }) => FAILURES.find(({ error }) => message.includes(error))?.error ?? message;
    assert.sameDeepMembers(
      failures.map(({ fullTitle, err }) => [fullTitle, causeOf(err)]),
      FAILURES.flatMap(({ error, titles }) => titles.map((title) => [`Test specs ${title}`, error]))
    );
    assert.strictEqual(stats.passes, PASSES);
  });
});
