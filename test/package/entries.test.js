'use strict';

// The package refers to itself by name here, so Node resolves these paths through `exports`.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { collect } = require('../../tools/build/modules');
const { curves, entries, camelCase } = require('../../tools/entries');
const { root, filesIn } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');
const exercise = require('./exercise');
const RELEASED = require('./released-paths.json');

const library = require('ecc28');

function failureOf(name) {
  try {
    require.resolve(`ecc28/${name}`);
  } catch (error) {
    return error.code;
  }
}

describe('the package', () => {
  it('holds every entry point under its camel-case name, and nothing else', async () => {
    const names = entries.map(camelCase);
    assert.sameMembers(Object.keys(library), names);
    assert.deepStrictEqual({ ...(await import('ecc28')) }, { ...library, default: library });
  });

  for (const name of entries) {
    it(`gives one ${name} under each path, to require and to import`, async () => {
      const entry = library[camelCase(name)];
      const named = typeof entry === 'function' ? { [camelCase(name)]: entry } : {};
      for (const alias of [name, `${name}.js`, `lib/${name}`, `lib/${name}.js`]) {
        assert.strictEqual(require(`ecc28/${alias}`), entry);
        assert.include({ ...(await import(`ecc28/${alias}`)) }, { ...entry, ...named, default: entry });
      }
    });
  }

  it('has functions that work apart from their module', () => {
    const detach = (entry) =>
      Object.fromEntries(
        Object.entries(entry).map(([key, value]) => [
          key,
          typeof value === 'function' && !/^[A-Z]/.test(key) ? value.bind() : value
        ])
      );
    for (const curve of curves) {
      const detached = { utils: detach(library.utils), hash: detach(library.hash), [curve]: detach(library[curve]) };
      assert.strictEqual(exercise(detached, curve), exercise(library, curve));
    }
  });

  it('resolves each released path to the file that it named', async () => {
    for (const [name, entry] of Object.entries(RELEASED)) {
      assert.strictEqual(require.resolve(name), path.join(root, `lib/${entry}.js`));
      assert.strictEqual(await import(name), await import(`../../esm/${entry}.mjs`));
    }
  });

  it('has no file at the top of lib/ but entry points, since the patterns export them all', () => {
    const files = fs.readdirSync(path.join(root, 'lib')).filter((name) => name.includes('.'));
    assert.sameMembers(
      files,
      ['index', ...entries].map((name) => `${name}.js`)
    );
  });

  it('exports no file in a folder of lib/, under any spelling, but the doors for the drop-ins', () => {
    const spellings = filesIn('lib', /\.js$/)
      .filter((file) => file.split('/').length > 2)
      .flatMap((file) => [file, file.slice('lib/'.length)])
      .flatMap((file) => [file, file.slice(0, -'.js'.length)]);
    assert.includeMembers(spellings, ['support/bytes', 'lib/curve/group.js']);
    assert.deepEqual(
      spellings.filter((name) => failureOf(name) !== 'ERR_PACKAGE_PATH_NOT_EXPORTED'),
      ['lib/api/drop-in', 'lib/api/nacl']
    );
  });

  it("exports no table, and nothing of the command line's", () => {
    for (const file of [...filesIn('precomp', /\.json$/), ...filesIn('bin', /\.js$/), ...filesIn('node', /\.js$/)]) {
      assert.strictEqual(failureOf(file), 'MODULE_NOT_FOUND', file);
    }
  });

  it('loads no bn28 for a curve', () => {
    for (const curve of curves) {
      const loaded = [...collect([`lib/${curve}.js`]).keys()];
      assert.deepEqual(
        loaded.filter((name) => name.startsWith('lib/bn28')),
        []
      );
    }
  });

  it("reads a curve's table at its first use, and computes it where the file is left out", () => {
    const program = `
      const tables = () => Object.keys(require.cache).filter((file) => /precomp/.test(file)).length;
      const library = require('./lib');
      console.log(tables(), (${exercise})(library, 'p256'), tables());`;
    const run = (cwd) => execFileSync(process.execPath, ['-e', program], { cwd, encoding: 'utf8' }).trim();
    const copy = scratchFolder('no-tables');
    fs.cpSync(path.join(root, 'lib'), path.join(copy, 'lib'), { recursive: true });
    assert.strictEqual(run(root), `0 ${exercise(library, 'p256')} 1`);
    assert.strictEqual(run(copy), `0 ${exercise(library, 'p256')} 0`);
  });

  it('loads with a frozen Object.prototype, and adds no global', () => {
    const program = `
      const before = Reflect.ownKeys(globalThis).length;
      Object.freeze(Object.prototype);
      console.log((${exercise})(require('./lib'), 'p256'), Reflect.ownKeys(globalThis).length - before);`;
    assert.strictEqual(
      execFileSync(process.execPath, ['-e', program], { cwd: root, encoding: 'utf8' }).trim(),
      `${exercise(library, 'p256')} 0`
    );
  });

  it('says why wherever it switches off the rule against any', () => {
    const UNEXPLAINED = /eslint-disable.*jsdoc\/no-restricted-syntax(?!.* -- \w)/;
    assert.match('// eslint-disable-next-line jsdoc/no-restricted-syntax', UNEXPLAINED);
    for (const file of filesIn('lib', /\.js$/)) {
      assert.notMatch(fs.readFileSync(path.join(root, file), 'utf8'), UNEXPLAINED, file);
    }
  });

  it('depends on nothing, and has a lock file that works with any registry', () => {
    const manifest = require('ecc28/package.json');
    assert.doesNotHaveAnyKeys(manifest, ['dependencies', 'optionalDependencies', 'peerDependencies']);
    assert.notMatch(fs.readFileSync(path.join(root, 'package-lock.json'), 'utf8'), /"resolved": "\w+:\/\//);
  });
});
