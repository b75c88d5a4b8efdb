'use strict';

// The parts of `ecc28 switch` that need no npm.

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const semver = require('semver');
const { movedVersions } = require('../../node/switch/apply');
const { check } = require('../../node/switch/check');
const { choose } = require('../../node/switch/choice');
const { DROP_INS } = require('../../node/switch/drop-ins');
const { parseObject, withMember } = require('../../node/switch/json');
const { linkedIn, lockedTree, rearranged } = require('../../node/switch/lock');
const { editManifest, publishedIn } = require('../../node/switch/manifest');
const { admits } = require('../../node/switch/ranges');
const { root } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');
const seeded = require('../helpers/seeded');

const specOf = (name) => `file:vendor/ecc28${name === 'ecc28' ? '' : `-${name}`}-0.2.0-0123456789ab.tgz`;
const [ECC28, ELLIPTIC, NACL] = ['ecc28', 'elliptic', 'tweetnacl'].map(specOf);

// In these places, ">" stands for node_modules.
const placeOf = (short) => short.replace(/^>/, 'node_modules/').replaceAll('>', '/node_modules/');
const byPlace = (entries) => Object.fromEntries(Object.entries(entries).map(([at, entry]) => [placeOf(at), entry]));
const needing = (dependencies, version = '1.0.0') => ({ version, dependencies });

const projectOf = (manifest, entries, folder = path.resolve('/no such project')) => ({
  root: folder,
  manifest,
  lockName: 'package-lock.json',
  lockText: entries && JSON.stringify({ lockfileVersion: 3, packages: byPlace(entries) })
});

describe('ecc28 switch', () => {
  it('knows each drop-in in compat/, which the package ships', () => {
    assert.hasAllKeys(DROP_INS, fs.readdirSync(path.join(root, 'compat')));
    const { files, version } = require('../../package.json');
    assert.include(files, 'compat');
    for (const name of Object.keys(DROP_INS)) {
      const dropIn = require(`../../compat/${name}/package.json`);
      assert.deepEqual([dropIn.name, dropIn.dependencies.ecc28, dropIn.scripts], [`ecc28-${name}`, version, undefined]);
    }
  });

  describe('reads a range', () => {
    it('as semver does', () => {
      const versions = ['*', '1', '1.x', '1.x.x', '0.14.5', '1.0', '1.2', '1.0.0', '2.0.1', 'v2.1.0', '1.2.3+b'];
      const single = ['', '^', '~', '~>', '=', '>=', '>= ', '<='].flatMap((sign) => versions.map((v) => sign + v));
      const strict = ['<', '>'].flatMap((sign) => versions.slice(1).map((v) => sign + v));
      const joined = ['', '>=0.14 <2', '>1 <3.1', '0.13 - 1', '1.2.3 - 2.0.0', '^0.14.3 || ^2', '1||3'];
      for (const range of [...single, ...strict, ...joined]) {
        for (const major of [1, 2, 3]) {
          const expected = ['0.0', '0.1', '2.3', '99.0'].some((rest) => semver.satisfies(`${major}.${rest}`, range));
          const isExact = semver.minVersion(range).major === major;
          assert.strictEqual(admits(range, major), expected || isExact, `${range} and ${major}`);
        }
      }
    });

    it('in an alias, and says nothing of what is no range', () => {
      const specs = ['npm:elliptic@^6.5', 'npm:@a/b@5', 'npm:elliptic', 'latest', 'file:6', 'a/b#6', '$elliptic'];
      assert.deepEqual(
        specs.map((spec) => admits(spec, 6)),
        [true, false, true, undefined, undefined, undefined, undefined]
      );
    });
  });

  describe('edits JSON', () => {
    it('as an edit of the value would, in any layout', () => {
      const random = seeded(14);
      const pick = (list) => list[random.bytes(1)[0] % list.length];
      const KEYS = ['a', 'b', '"},', '\\', 'é'];
      for (const indent of [0, 2, 4, '\t']) {
        for (const newline of ['\n', '\r\n']) {
          const value = { list: [{ a: '{' }, [1, null]], a: {} };
          const write = () => `\uFEFF${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', newline);
          let text = write();
          for (let i = 0; i < 40; i++) {
            const [outer, inner, content] = [pick(KEYS), pick(KEYS), pick(['x', '"$&:', undefined])];
            text = withMember(text, [outer, inner], content);
            if (content) (value[outer] ??= {})[inner] = content;
            else delete value[outer]?.[inner];
            assert.strictEqual(text, write());
          }
        }
      }
    });

    it('and keeps what JSON.stringify would not', () => {
      const text = '{\n  "files": ["a", "b"],\n  "n": {"2": 1.0, "1": "\\u00e9"},\n\n  "d": {}, "d": { "x": "1" }\n}';
      assert.strictEqual(withMember(text, ['d', 'x'], '2'), text.replace('"x": "1"', '"x": "2"'));
    });
  });

  describe('changes package.json', () => {
    const USER = { '>user': needing({ elliptic: '^6.5.0' }), '>elliptic': { version: '6.6.1' } };
    const old = (name) => ({ [`>${name}`]: needing({ tweetnacl: '~0.14.0' }), '>tweetnacl': { version: '0.14.5' } });

    function edited(manifest, entries, name = 'elliptic', otherMajors = undefined) {
      const choice = choose(lockedTree(projectOf(manifest, entries)), name, otherMajors);
      const { text } = editManifest(JSON.stringify(manifest), [choice], specOf, otherMajors);
      assert.deepEqual(editManifest(text, [choice], specOf, otherMajors).edits, [], 'a second run');
      return parseObject(text);
    }

    it('so that a published package gains no dependency, and only the replaced major is overridden', () => {
      assert.deepEqual(edited({ dependencies: { user: '1' } }, USER), {
        dependencies: { user: '1' },
        devDependencies: { ecc28: ECC28, elliptic: ELLIPTIC },
        overrides: { ecc28: ECC28, 'elliptic@6': ELLIPTIC }
      });
    });

    for (const section of ['dependencies', 'devDependencies', 'optionalDependencies']) {
      it(`within ${section}, and leaves a peer dependency`, () => {
        const peerDependencies = { elliptic: '6' };
        const { overrides, ...rest } = edited({ peerDependencies, [section]: { elliptic: '6', ecc28: '../x' } }, USER);
        assert.deepEqual(rest, { peerDependencies, [section]: { elliptic: ELLIPTIC, ecc28: ECC28 } });
      });
    }

    it("in each override of the package, and in no other's", () => {
      const overrides = (spec) => ({ a: '1', 'elliptic@<6.6': spec, b: { elliptic: spec, '@x/elliptic': '1' } });
      assert.deepEqual(edited({ overrides: { ...overrides('6.6.1'), elliptic: { 'bn.js': '4' } } }, USER).overrides, {
        ...overrides(ELLIPTIC),
        elliptic: { 'bn.js': '4', '.': ELLIPTIC },
        ecc28: ECC28
      });
    });

    it('in the entries of the recipe by hand, and of a drop-in that is not named', () => {
      const manifest = {
        dependencies: { ecc28: 'file:vendor/ecc28-0.1.1.tgz', elliptic: 'file:vendor/ecc28-elliptic-0.1.1.tgz' },
        devDependencies: { tweetnacl: 'file:./vendor/ecc28-tweetnacl-0.1.1-ffffffffffff.tgz' },
        overrides: { ecc28: '$ecc28', elliptic: '$elliptic' }
      };
      assert.deepEqual(edited(manifest, USER), {
        dependencies: { ecc28: ECC28, elliptic: ELLIPTIC },
        devDependencies: { tweetnacl: NACL },
        overrides: { ecc28: ECC28, elliptic: ELLIPTIC }
      });
    });

    it('for an alias, unless another package has its name', () => {
      const entries = { '>user': needing({ ec: 'npm:elliptic@6' }), '>ec': { name: 'elliptic', version: '6.6.1' } };
      assert.hasAllKeys(edited({}, entries).overrides, ['ecc28', 'elliptic@6', 'ec@6']);
      assert.hasAllKeys(edited({}, { ...entries, '>b>ec': { version: '6.0.0' } }).overrides, ['ecc28', 'elliptic@6']);
    });

    it('for another major only if its dependants are tested, or the user says so', () => {
      const undecided = (entries, how) => choose(lockedTree(projectOf({}, entries)), 'tweetnacl', how).undecided.length;
      const laterSshpk = { ...old('sshpk'), '>sshpk': needing({ tweetnacl: '0.14' }, '2.0.0') };
      assert.deepEqual([undecided(old('sshpk')), undecided(old('x')), undecided(laterSshpk)], [0, 1, 1]);
      assert.deepEqual([undecided(old('x'), 'keep'), undecided(old('x'), 'replace')], [0, 0]);
      assert.hasAllKeys(edited({}, old('sshpk'), 'tweetnacl').overrides, ['ecc28', 'tweetnacl']);
      const wide = edited({}, old('x'), 'tweetnacl', 'replace');
      assert.hasAllKeys(wide.overrides, ['ecc28', 'tweetnacl']);
      assert.hasAllKeys(edited(wide, old('x'), 'tweetnacl', 'keep').overrides, ['ecc28', 'tweetnacl@1']);
    });

    it("not at all if the project's own copy is to be kept under the drop-in's name", () => {
      const entries = { ...old('x'), '>y': needing({ tweetnacl: '1' }), '>y>tweetnacl': { version: '1.0.3' } };
      const manifest = { dependencies: { tweetnacl: '^0.14.0' } };
      assert.throws(() => edited(manifest, entries, 'tweetnacl', 'keep'), '"npm:tweetnacl@0.14.5"');
    });
  });

  it('leaves a copy that no override reaches, and does not ask about its dependant', () => {
    const old = needing({ elliptic: '5' });
    const entries = {
      '>a': old,
      '>a>elliptic': { version: '5.2.1', inBundle: true },
      '>b': { ...old, hasShrinkwrap: true },
      '>b>elliptic': { version: '5.2.1' },
      '../c': old,
      '../c>elliptic': { version: '5.2.1' }
    };
    const { staying, undecided } = choose(lockedTree(projectOf({}, entries)), 'elliptic');
    assert.match(staying.map(({ obstacle }) => obstacle).join(), /bundled in a,.*npm-shrinkwrap.json of b .*outside/);
    assert.isEmpty(undecided);
  });

  it("tells the project's own bundle from a dependency's", () => {
    const entries = { '>a': { inBundle: true }, '>a>elliptic': { version: '6.5.4', inBundle: true } };
    const [{ obstacle }] = choose(lockedTree(projectOf({}, entries)), 'elliptic').staying;
    assert.include(obstacle, `this project's own "bundleDependencies"`);
  });

  it('asks for the later npm only if a linked folder is inside the project', () => {
    const linked = (resolved) => linkedIn(projectOf({}, { '>a': { link: true, resolved } }));
    assert.deepEqual(['p/a', '../a', '..'].map(linked), ['a linked folder (p/a)', undefined, undefined]);
  });

  it('finds the tarballs that the users of a published package would install', () => {
    const manifest = {
      dependencies: { ec: ELLIPTIC, other: 'file:other' },
      optionalDependencies: { tweetnacl: NACL },
      devDependencies: { ecc28: ECC28 }
    };
    assert.deepEqual(publishedIn(manifest), ['ec', 'tweetnacl']);
    assert.isEmpty(publishedIn({ ...manifest, private: true }));
  });

  it('names a version that npm moved before the plan was made, or after', () => {
    const at = (a, b, c) => projectOf({}, { '>a': { version: a }, '>b': { version: b }, '>c': { version: c } });
    assert.deepEqual(movedVersions(at('1', '1', 'file:c.tgz'), { next: at('2', '1', '1') }, at('2', '3', '1')), [
      'node_modules/a from 1 to 2',
      'node_modules/b from 1 to 3'
    ]);
  });

  it('takes packages out of a lock file with what they hold, and moves others', () => {
    const entries = { '>a': 1, '>a>b': 2, '>ab': 3, '>c': 4, '>c>d': 5, '>c>e': 6 };
    const write = (kept) => `${JSON.stringify({ packages: byPlace(kept) }, null, '\t')}\n`.replaceAll('\n', '\r\n');
    const moves = [{ from: placeOf('>c'), to: placeOf('>ab>c') }];
    assert.strictEqual(
      rearranged(write(entries), ['>a', '>c>e'].map(placeOf), moves),
      write({ '>ab': 3, '>ab>c': 4, '>ab>c>d': 5 })
    );
  });

  describe('--check', () => {
    const DROP_IN = { name: 'ecc28-elliptic', version: '0.1.1' };
    const REAL = { name: 'elliptic', version: '6.5.4' };
    const leftIn = (project, how) => check(project, ['elliptic'], how)[0].left.map(({ found }) => found.place);

    function onDisk(entries, links = {}) {
      const folder = path.join(scratchFolder('tree'), 'project');
      for (const [place, manifest] of Object.entries(byPlace({ '': {}, '>elliptic': DROP_IN, ...entries }))) {
        fs.mkdirSync(path.join(folder, place), { recursive: true });
        fs.writeFileSync(path.join(folder, place, 'package.json'), JSON.stringify(manifest));
      }
      for (const [place, target] of Object.entries(byPlace(links))) {
        fs.symlinkSync(path.join(folder, target), path.join(folder, place), 'junction');
      }
      return projectOf({}, undefined, folder);
    }

    it('passes the drop-in and its namesakes, through a loop of links', () => {
      const entries = { '>@types/elliptic': { name: '@types/elliptic' }, '>elliptic-x': {} };
      assert.deepEqual(leftIn(onDisk(entries, { '>self': '.' })), []);
      assert.deepEqual(leftIn(projectOf({}, { ...entries, '>elliptic': DROP_IN })), []);
    });

    for (const [kind, place, entry] of [
      ['a nested copy', '>@a/b>c>elliptic', REAL],
      ['an alias', '>ec', REAL],
      ['a fork under the old name', '>a>elliptic', { name: 'fork', version: '6.0.0' }]
    ]) {
      it(`finds ${kind}, on disk and in the lock file`, () => {
        assert.deepEqual(leftIn(onDisk({ [place]: entry })), [placeOf(place)]);
        assert.deepEqual(leftIn(projectOf({}, { [place]: entry })), [placeOf(place)]);
      });
    }

    it('finds copies in a workspace, in a linked package, and above one', () => {
      const copies = ['p/a>elliptic', '../b>elliptic', '../c>elliptic'];
      const entries = { ...Object.fromEntries(copies.map((at) => [at, REAL])), '../c/d': needing({ elliptic: '6' }) };
      const links = { '>a': 'p/a', '>b': '../b', '>d': '../c/d' };
      assert.sameMembers(leftIn(onDisk(entries, links)), copies.map(placeOf));
    });

    it('passes a folder that is no longer linked, such as a checkout of ecc28', () => {
      const { root: folder } = onDisk({ '../ecc28': {}, '../ecc28>elliptic': REAL });
      const leftWith = (entry) => leftIn(projectOf({}, { '../ecc28': entry }, folder)).length;
      assert.deepEqual([leftWith({}), leftWith({ extraneous: true })], [1, 0]);
    });

    it('finds a bundled copy and an alias in a lock file of version 1', () => {
      const dependencies = {
        elliptic: { version: 'file:vendor/ecc28-elliptic-0.1.1.tgz' },
        a: { version: '1.0.0', dependencies: { elliptic: { version: '6.5.4', bundled: true } } },
        ec: { version: 'npm:elliptic@6.6.1' }
      };
      const project = { ...projectOf({}), lockText: JSON.stringify({ lockfileVersion: 1, dependencies }) };
      assert.deepEqual(leftIn(project), ['>a>elliptic', '>ec'].map(placeOf));
    });

    it('passes another major only if told to keep it', () => {
      const project = projectOf({}, { '>a>elliptic': { version: '5.2.1' }, '>b>elliptic': REAL });
      assert.deepEqual([leftIn(project).length, leftIn(project, 'keep')], [2, [placeOf('>b>elliptic')]]);
    });

    it('finds a dependant that gets the drop-in for another major', () => {
      const project = projectOf({}, { '>a': needing({ elliptic: '^5' }), '>elliptic': DROP_IN });
      const count = (how) => check(project, ['elliptic'], how)[0].misfits.length;
      assert.deepEqual([count(), count('keep'), count('replace')], [1, 1, 0]);
    });

    it('does not pass a project with nothing to read', () => {
      assert.throws(() => leftIn(projectOf({})), 'no lock file and no node_modules');
    });
  });
});
