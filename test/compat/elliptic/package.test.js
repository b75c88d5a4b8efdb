'use strict';

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const util = require('node:util');
const { assert } = require('chai');
const { entries } = require('../../../tools/entries');
const { root, filesIn } = require('../../../tools/files');
const manifest = require('../../../compat/elliptic/package.json');
const ecc28 = require('../../../package.json');
const dropIn = require('./drop-in');

describe('the package ecc28-elliptic', () => {
  it('pins this release of ecc28, and requires only its entry points, its door for the drop-in, and bn.js', () => {
    assert.strictEqual(manifest.dependencies.ecc28, ecc28.version);
    const outside = filesIn('compat/elliptic', /\.js$/).flatMap((file) =>
      [...fs.readFileSync(path.join(root, file), 'utf8').matchAll(/require\('(.*?)'\)/g)]
        .map(([, id]) => id)
        .filter((id) => id[0] !== '.' || !path.posix.join(file, '..', id).startsWith('compat/elliptic/'))
    );
    const allowed = ['bn.js', 'ecc28/lib/api/drop-in', ...entries.map((name) => `ecc28/lib/${name}`)];
    assert.includeMembers(allowed, outside);
    assert.include(outside, 'ecc28/lib/p256');
  });

  it('loads a curve when it is asked for, and no other', () => {
    const script = `const tables = () => Object.keys(require.cache).filter((file) => /precomp/.test(file));
      const { ec } = require('./drop-in'), before = tables();
      ec('p256').sign([1], '01');
      console.log(JSON.stringify([before, tables().map((file) => path.basename(file))]));`;
    const printed = execFileSync(process.execPath, ['-e', script], { cwd: __dirname });
    assert.deepEqual(JSON.parse(printed), [[], ['p256.json']]);
  });

  it('keeps secrets out of console.log', () => {
    const keys = [dropIn.ec('p256').keyFromPrivate('c0ffee'), dropIn.eddsa('ed25519').keyFromSecret('c0ffee')];
    assert.notMatch(util.inspect(keys, { depth: 4 }), /c0ffee|192,\s+255,\s+238|_secret/);
  });
});
