'use strict';

// tweetnacl's dependants, unchanged, with and without the drop-in. Then the drop-in itself, as a user's tools meet it.

const fs = require('node:fs');
const { promisify } = require('node:util');
const vm = require('node:vm');
const { gzipSync } = require('node:zlib');
const browserify = require('browserify');
const { assert } = require('chai');
const esbuild = require('esbuild');
const typescript = require('typescript');
const webpack = require('webpack');
const seeded = require('../../helpers/seeded');
const { download } = require('../../package/downloads');
const projects = require('../project');
const JOBS = require('./jobs');

const INSTALL_MS = 300000;
const MOST_BYTES = 34000;

const dependencies = Object.fromEntries(Object.keys(JOBS).map((id) => id.split(/(?!^)@/)));

describe('a project that has switched from tweetnacl', () => {
  let original, switched;

  before(function () {
    this.timeout(INSTALL_MS);
    original = projects.installed({ tweetnacl: '1.0.3', ...dependencies });
    switched = projects.switched(original, 'tweetnacl');
    // stellar-base takes tweetnacl only where this optional addon is missing, as in a browser.
    for (const { file } of [original, switched]) {
      fs.rmSync(file('node_modules/sodium-native'), { recursive: true, force: true });
    }
  });

  describe('gets the same results from', () => {
    let callCount = 0;

    before(() => {
      const door = switched.require('ecc28/lib/api/nacl');
      for (const [name, member] of Object.entries(door)) {
        if (typeof member === 'function') door[name] = (...given) => (callCount++, member(...given));
      }
    });

    function run(job, project) {
      const random = seeded(14);
      project.require('tweetnacl').setPRNG((target, length) => target.set(random.bytes(length)));
      return job(project.require);
    }

    for (const [id, job] of Object.entries(JOBS)) {
      it(id, async () => {
        const [expected, countBefore] = [await run(job, original), callCount];
        assert.deepEqual(await run(job, switched), expected);
        assert.isAbove(callCount, countBefore, 'the job never reached the drop-in');
      });
    }
  });

  it("can require each of tweetnacl's builds, with or without .js", () => {
    for (const name of ['nacl', 'nacl.min', 'nacl-fast', 'nacl-fast.min'].flatMap((each) => [each, `${each}.js`])) {
      assert.strictEqual(switched.require(`tweetnacl/${name}`), switched.require('tweetnacl'));
    }
  });

  it('can import it by default and by name in an ES module', () => {
    const program = `import nacl, { box, sign, lowlevel } from 'tweetnacl';
      import { hash } from 'tweetnacl/nacl-fast.js';
      console.log(box === nacl.box && sign === nacl.sign && lowlevel === nacl.lowlevel && hash === nacl.hash);`;
    fs.writeFileSync(switched.file('named.mjs'), program);
    assert.strictEqual(switched.run('node named.mjs'), 'true\n');
  });

  it("has types that stand for tweetnacl's, in both directions", () => {
    const names = ['BoxKeyPair', 'SignKeyPair', 'secretbox', 'scalarMult', 'box', 'sign', 'hash']
      .concat('boxProps.open', 'boxProps.keyPair', 'signProps.detached', 'signProps.keyPair')
      .map((name) => `both<ours.${name}, theirs.${name}>((x) => x, (x) => x);`);
    const program = `import ours = require('tweetnacl');
      import theirs = require(${JSON.stringify(original.file('node_modules/tweetnacl'))});
      declare function both<A, B>(to: (a: A) => B, from: (b: B) => A): void;
      both<typeof ours, typeof theirs>((x) => x, (x) => x);
      both<ours, theirs>((x) => x, (x) => x);
      ${names.join('\n')}
      // @ts-expect-error
      ours.hash('text');`;
    fs.writeFileSync(switched.file('typed.ts'), program);
    const options = { strict: true, types: [], lib: ['lib.es5.d.ts'], module: typescript.ModuleKind.CommonJS };
    const faults = typescript.getPreEmitDiagnostics(typescript.createProgram([switched.file('typed.ts')], options));
    assert.deepEqual(
      faults.map(({ messageText }) => typescript.flattenDiagnosticMessageText(messageText, '\n')),
      []
    );
  });

  const BUNDLERS = {
    esbuild: (entry) => download(fs.readFileSync(entry, 'utf8'), switched.folder).text,

    async browserify(entry) {
      const bundler = browserify(entry);
      const text = await promisify(bundler.bundle.bind(bundler))();
      return esbuild.transformSync(text, { minify: true }).code;
    },

    async webpack(entry) {
      const stats = await promisify(webpack)({ mode: 'production', entry, output: { path: switched.file('out') } });
      assert.deepEqual([...stats.compilation.errors, ...stats.compilation.warnings], []);
      return fs.readFileSync(switched.file('out/main.js'), 'utf8');
    }
  };

  for (const [name, bundle] of Object.entries(BUNDLERS)) {
    it(`gets a working bundle of at most ${MOST_BYTES} bytes gzipped from ${name}`, async () => {
      fs.writeFileSync(switched.file('page.js'), "use(require('tweetnacl'));");
      const text = await bundle(switched.file('page.js'));
      let nacl;
      vm.runInNewContext(text, { Uint8Array, self: { crypto }, use: (value) => (nacl = value) });
      const { publicKey, secretKey } = nacl.sign.keyPair();
      assert.deepEqual(original.require('tweetnacl').sign.open(nacl.sign(publicKey, secretKey), publicKey), publicKey);
      assert.notMatch(text, /nextTick|_isBuffer/, "a shim for Node's process or Buffer");
      assert.isAtMost(gzipSync(text).length, MOST_BYTES);
    });
  }
});
