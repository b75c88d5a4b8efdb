'use strict';

// What holds for all the drop-ins. test/source/layers.js says which of ecc28's modules each may require.

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { root, filesIn } = require('../../tools/files');
const { version } = require('../../package.json');

describe('the package', () => {
  for (const name of fs.readdirSync(path.join(root, 'compat'))) {
    it(`ecc28-${name} pins this release of ecc28, and requires only what it depends on`, () => {
      const manifest = require(`../../compat/${name}/package.json`);
      assert.deepEqual([manifest.name, manifest.version], [`ecc28-${name}`, version]);
      assert.strictEqual(manifest.dependencies.ecc28, version);
      const outside = filesIn(`compat/${name}`, /\.js$/).flatMap((file) =>
        [...fs.readFileSync(path.join(root, file), 'utf8').matchAll(/require\('(.*?)'\)/g)]
          .map(([, id]) => id)
          .filter((id) => id[0] !== '.' || !`${path.posix.join(file, '..', id)}/`.startsWith(`compat/${name}/`))
          .map((id) => id.split('/')[0])
      );
      assert.sameMembers([...new Set(outside)], Object.keys(manifest.dependencies));
    });
  }
});
