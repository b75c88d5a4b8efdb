'use strict';

// Installs the package outside the checkout, as a user would, and runs its main job in each way that users load it.
// The git URL gives the last commit, not the working tree.

const { execFileSync } = require('node:child_process');
const { webcrypto } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { promisify } = require('node:util');
const vm = require('node:vm');
const { gzipSync } = require('node:zlib');
const browserify = require('browserify');
const { assert } = require('chai');
const esbuild = require('esbuild');
const ts = require('typescript');
const webpack = require('webpack');
const library = require('../../lib');
const { locate } = require('../../tools/engines');
const { root } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');
const { env } = require('./clone');
const jobs = require('./consumers/jobs');
const { LIMITS, download } = require('./downloads');
const RELEASED = require('./released-paths.json');

const { p28224, utils } = library;

const INSTALL_MS = 300000;
const EXPECTED = `${utils.toHex(p28224.Point.BASE.multiplyVartime(p28224.Scalar.from(0x1234 * 250)).toBytes())} true`;

function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

// Runs a bundle with what a page has, and nothing of Node's.
function runInPage(source) {
  const lines = [];
  const page = vm.createContext({ crypto: webcrypto, console: { log: (line) => lines.push(line) } });
  vm.runInContext(`var window = this, self = this;\n${source}`, page);
  return lines.join('\n');
}

const SOURCES = {
  'npm pack': (folder) => path.join(folder, run(root, 'npm', 'pack', '--silent', '--pack-destination', folder)),
  'a git URL': () => `git+${pathToFileURL(path.resolve(root))}`
};

// File name, `module` and `moduleResolution`.
const TYPESCRIPT = [
  ['typed.ts', 'commonjs', 'node10'],
  ['typed.cts', 'node16', 'node16'],
  ['typed.mts', 'node16', 'node16'],
  ['typed.ts', 'esnext', 'bundler']
];

for (const [source, specify] of Object.entries(SOURCES)) {
  describe(`the package installed from ${source}`, () => {
    let project;
    const inProject = (...parts) => path.join(project, ...parts);

    // Gives the bundle's text, and fails on a warning.
    async function throughWebpack(file, mode) {
      const output = { path: inProject('webpack'), filename: `${file}.js` };
      const stats = await promisify(webpack)({
        context: project,
        entry: `./${file}`,
        mode,
        output,
        performance: false
      });
      assert.strictEqual(stats.toString('errors-warnings').replace(/^.*compiled successfully.*$/m, ''), '');
      return fs.readFileSync(path.join(output.path, output.filename), 'utf8');
    }

    before(function () {
      this.timeout(INSTALL_MS);
      project = scratchFolder('install');
      fs.cpSync(path.join(__dirname, 'consumers'), project, { recursive: true });
      fs.writeFileSync(inProject('package.json'), '{"private":true}');
      run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', specify(project));
    });

    it('brings no other package, and no tests or tools', () => {
      assert.deepEqual(
        fs.readdirSync(inProject('node_modules')).filter((name) => name[0] !== '.'),
        ['ecc28']
      );
      assert.sameMembers(fs.readdirSync(inProject('node_modules/ecc28')), [
        'LICENSE',
        'README.md',
        'bin',
        'compat',
        'dist',
        'docs',
        'esm',
        'lib',
        'node',
        'package.json',
        'pages',
        'precomp',
        'types'
      ]);
    });

    for (const file of ['require.js', 'import.mjs', 'old-resolver.js', 'bundle.js']) {
      it(`runs ${file} in Node`, () => assert.strictEqual(run(project, process.execPath, file), EXPECTED));
    }

    for (const file of ['old-resolver.js', 'bundle.js']) {
      it(`runs ${file} in Node 4`, () => assert.strictEqual(run(project, locate('node4'), file), EXPECTED));

      it(`runs ${file} through browserify, which adds no polyfill`, async () => {
        const bundler = browserify(inProject(file), { basedir: project });
        const outsiders = [];
        bundler.on('file', (name) => name.startsWith(project) || outsiders.push(name));
        assert.strictEqual(runInPage(await promisify(bundler.bundle).call(bundler)), EXPECTED);
        assert.deepEqual(outsiders, []);
      });
    }

    // Production mode also passes the kernels through a minifier that rewrites expressions.
    for (const [file, mode] of [
      ['import.mjs', 'production'],
      ['require.js', 'none'],
      ['bundle.js', 'none']
    ]) {
      it(`runs ${file} through webpack in mode ${mode}, with no warning`, async () => {
        assert.strictEqual(runInPage(await throughWebpack(file, mode)), EXPECTED);
      });
    }

    for (const file of ['jobs-by-name.mjs', 'jobs-by-bundle.js']) {
      it(`encrypts and checks tokens with ${file}, in Node, webpack and esbuild`, async () => {
        const expected = Object.values(jobs)
          .map((job) => job(library))
          .join('\n');
        assert.strictEqual(run(project, process.execPath, file), expected);
        assert.strictEqual(runInPage(await throughWebpack(file, 'production')), expected);
        assert.strictEqual(runInPage(download(`import './${file}';`, project).text), expected);
        if (file.endsWith('.js')) assert.strictEqual(run(project, locate('node4'), file), expected);
      });
    }

    for (const { program, limit } of LIMITS) {
      it(`fits in ${limit} bytes through esbuild: ${program}`, () => {
        assert.isAtMost(download(program, project).size, limit);
      });
    }

    it('gives webpack one curve for a named import, and no table', async () => {
      fs.writeFileSync(inProject('named.mjs'), "import { p256 } from 'ecc28'; console.log(p256.name);");
      const text = await throughWebpack('named.mjs', 'production');
      assert.strictEqual(runInPage(text), 'p256');
      assert.isAtMost(gzipSync(text).length, LIMITS[1].limit);
    });

    for (const [file, module, resolution] of TYPESCRIPT) {
      it(`compiles ${file} in TypeScript's strict mode with ${resolution} resolution, and runs it`, () => {
        fs.copyFileSync(path.join(__dirname, 'consumers/typed.ts'), inProject(file));
        fs.mkdirSync(inProject(resolution), { recursive: true });
        const type = resolution === 'bundler' ? 'module' : 'commonjs';
        fs.writeFileSync(inProject(resolution, 'package.json'), JSON.stringify({ type }));
        run(
          project,
          process.execPath,
          require.resolve('typescript/bin/tsc'),
          file,
          '--strict',
          '--esModuleInterop',
          '--declaration',
          '--target',
          'es2020',
          '--module',
          module,
          '--moduleResolution',
          resolution,
          '--outDir',
          resolution
        );
        assert.strictEqual(run(project, process.execPath, `${resolution}/${file.replace(/ts$/, 'js')}`), EXPECTED);
      });
    }

    describe('keeps each released path, and the doors for the drop-ins,', () => {
      const paths = Object.entries(RELEASED);
      // A resolver that ignores `exports` has only ever found the paths that are files.
      const filePaths = paths.filter(([name]) => /^ecc28($|\/lib\/)/.test(name));
      const fileOf = (entry) => `'./node_modules/ecc28/lib/${entry}.js'`;

      // Writes a program that prints "same" if each path gives the very module that its file does.
      function write(file, listed) {
        const lines = listed.map(([name, entry], i) =>
          file.endsWith('.mjs')
            ? `import a${i} from '${name}'; import b${i} from ${fileOf(entry)}; if (a${i} !== b${i}) throw '${name}';`
            : `if (require('${name}') !== require(${fileOf(entry)})) throw '${name}';`
        );
        fs.writeFileSync(inProject(file), `${lines.join('\n')}\nconsole.log('same');`);
      }

      before(() => {
        const doors = ['drop-in', 'nacl'].map((name) => [`ecc28/lib/api/${name}`, `api/${name}`]);
        for (const file of ['paths.js', 'paths.mjs']) write(file, [...paths, ...doors]);
        write('file-paths.js', [...filePaths, ...doors]);
      });

      for (const file of ['paths.js', 'paths.mjs']) {
        it(`in Node, webpack and esbuild, from ${file}`, async () => {
          assert.strictEqual(run(project, process.execPath, file), 'same');
          assert.strictEqual(runInPage(await throughWebpack(file, 'none')), 'same');
          const built = esbuild.buildSync({ entryPoints: [inProject(file)], bundle: true, write: false });
          assert.strictEqual(runInPage(built.outputFiles[0].text), 'same');
        });
      }

      it('in Node 4 and browserify', async () => {
        assert.strictEqual(run(project, locate('node4'), 'file-paths.js'), 'same');
        const bundler = browserify(inProject('file-paths.js'), { basedir: project });
        assert.strictEqual(runInPage(await promisify(bundler.bundle).call(bundler)), 'same');
      });

      for (const [resolution, module, mode, pattern] of [
        ['Node10', 'CommonJS', undefined, 'types/*.d.ts'],
        ['Node16', 'Node16', 'CommonJS', 'types/*.d.ts'],
        ['Node16', 'Node16', 'ESNext', 'esm/*.d.mts'],
        ['Bundler', 'ESNext', 'ESNext', 'esm/*.d.mts']
      ]) {
        it(`in TypeScript with ${resolution} resolution, from ${mode ?? module}`, () => {
          const options = { moduleResolution: ts.ModuleResolutionKind[resolution], module: ts.ModuleKind[module] };
          const how = [inProject('user.ts'), options, ts.sys, undefined, undefined, ts.ModuleKind[mode]];
          for (const [name, entry] of paths) {
            const found = ts.resolveModuleName(name, ...how).resolvedModule?.resolvedFileName;
            assert.strictEqual(found, inProject('node_modules/ecc28', pattern.replace('*', entry)), name);
          }
        });
      }
    });

    it('has the ecc28 command', () => {
      assert.match(run(project, inProject('node_modules/.bin/ecc28'), '--help'), /keygen/);
    });
  });
}
