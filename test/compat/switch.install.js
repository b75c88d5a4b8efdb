'use strict';

// `ecc28 switch` with the real npm, on projects that have real packages.

const { execFileSync, spawnSync } = require('node:child_process');
const crypto = require('node:crypto');
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { assert } = require('chai');
const { version } = require('../../package.json');
const { root } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');
const { freshClone } = require('../package/clone');
const { env, installed, open } = require('./project');

const NAMES = ['elliptic', 'tweetnacl', 'tiny-secp256k1'];
const LOCK = 'package-lock.json';
const PKCS8_HEAD = '302e020100300506032b657004220420';
const SIGNING_KEY = '@ethersproject/signing-key';
// The first pins elliptic 6.5.4, so its copy is nested.
const ELLIPTIC = { [SIGNING_KEY]: '5.7.0', elliptic: '6.6.1' };
const NESTED = `node_modules/${SIGNING_KEY}/node_modules/elliptic`;

const read = (project, file) => fs.readFileSync(project.file(file), 'utf8');
const readJson = (project, file) => JSON.parse(read(project, file).replace(/^\uFEFF/, ''));
const lockOf = (project, file = LOCK) => readJson(project, file).packages;
const vendored = (project) => (fs.existsSync(project.file('vendor')) ? fs.readdirSync(project.file('vendor')) : []);
const stateOf = (project) => [read(project, 'package.json'), read(project, LOCK), vendored(project)];

function write(project, file, value) {
  fs.mkdirSync(path.dirname(project.file(file)), { recursive: true });
  fs.writeFileSync(project.file(file), typeof value === 'string' ? value : JSON.stringify(value));
}

function copyOf(project, files = fs.readdirSync(project.folder)) {
  const copy = open(path.join(scratchFolder('copy'), 'my project (1)'));
  for (const file of files) fs.cpSync(project.file(file), copy.file(file), { recursive: true, verbatimSymlinks: true });
  return copy;
}

// The name of the package that a dependant gets. Nothing is loaded, so Node's cache cannot answer.
function seenBy(project, user, name) {
  const folder = fs.realpathSync(project.file('node_modules', user));
  const places = createRequire(path.join(folder, 'x')).resolve.paths(name);
  const file = places.map((place) => path.join(place, name, 'package.json')).find(fs.existsSync);
  return JSON.parse(fs.readFileSync(file, 'utf8')).name;
}

// Packs a package of the test's own, and gives the dependency on it.
function packed(manifest, files = {}) {
  const source = open(scratchFolder('fixture'));
  for (const [file, value] of Object.entries({ 'package.json': { version: '1.0.0', ...manifest }, ...files })) {
    write(source, `package/${file}`, value);
  }
  source.run('tar czf package.tgz package');
  return `file:${source.file('package.tgz')}`;
}

describe('ecc28 switch', function () {
  this.timeout(300000);
  let home, tools, small;

  function run(project, args, { from = home, cwd = '.', status = 0, variables = {} } = {}) {
    const line = [path.join(from, 'bin/ecc28.js'), 'switch', ...args.split(' ')];
    const options = { cwd: project.file(cwd), env: { ...env, ...variables }, encoding: 'utf8' };
    const { status: actual, stdout, stderr } = spawnSync(process.execPath, line, options);
    assert.strictEqual(actual, status, stdout + stderr);
    return stdout + stderr;
  }

  // Puts a script first on the PATH, as npm.
  function withNpm(script) {
    const bin = scratchFolder('npm');
    fs.writeFileSync(path.join(bin, 'npm'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return { PATH: bin + path.delimiter + env.PATH };
  }
  const release = (alias) => withNpm(`exec node "${tools.file('node_modules', alias, 'bin/npm-cli.js')}" "$@"`);
  const npm = (project, line, variables) => project.run(`PATH="${variables.PATH}" npm ${line}`);

  before(() => {
    // The oldest npm that the command accepts without workspaces, and the oldest with them.
    tools = installed({ npm9: 'npm:npm@9.9.4', npm11: 'npm:npm@11.16.0', yarn: '1.22.22', pnpm: '9.15.9' });
    small = installed(ELLIPTIC);
    assert.containsAllKeys(lockOf(small), [NESTED]);
    // A fresh clone does the first switch. What that installs does the others.
    const [clone, project] = [freshClone(), copyOf(small)];
    const cloned = fs.readdirSync(clone);
    run(project, NAMES.join(' '), { from: clone });
    assert.deepEqual(fs.readdirSync(clone), cloned);
    home = project.file('node_modules/ecc28');
    small.switched = project;
  });

  it('works from a fresh clone, and the installed package then finds nothing to change', () => {
    const project = small.switched;
    assert.strictEqual(seenBy(project, SIGNING_KEY, 'elliptic'), 'ecc28-elliptic');
    assert.include(fs.readdirSync(path.join(home, 'dist')), 'ecc28.min.js');
    const state = stateOf(project);
    assert.include(
      project.run('node_modules/.bin/ecc28 switch elliptic'),
      'Changes:\n  run     npm install\nInstalled'
    );
    assert.deepEqual(stateOf(project), state);
  });

  describe('on a project with nested copies of all three', () => {
    let original, project, printed;

    before(() => {
      const wallet = packed({ name: 'wallet', dependencies: { 'tiny-secp256k1': '2.2.3' } });
      // The drop-in for elliptic needs a later bn.js than the one that is locked, though the range allows both.
      const dependencies = { ...ELLIPTIC, 'bn.js': '4.11.8', sshpk: '1.18.0', 'tweetnacl-auth': '1.0.1', wallet };
      original = installed(dependencies, {
        devDependencies: { 'tiny-secp256k1': '2.2.4' },
        overrides: { asn1: '0.2.4' }
      });
      const manifest = readJson(original, 'package.json');
      manifest.dependencies['bn.js'] = '^4.11.8';
      write(original, 'package.json', `\uFEFF${JSON.stringify(manifest, null, '\t')}\n`.replaceAll('\n', '\r\n'));
      original.run('npm install');
      const nested = ['tweetnacl-auth/node_modules/tweetnacl', 'wallet/node_modules/tiny-secp256k1'];
      assert.containsAllKeys(lockOf(original), [NESTED, ...nested.map((place) => `node_modules/${place}`)]);
      project = open(scratchFolder('project'));
      fs.cpSync(original.folder, project.folder, { recursive: true, verbatimSymlinks: true });
      project.run('git init; echo "*.tgz" > .gitignore');
      printed = run(project, NAMES.join(' '));
    });

    function assertSwitched(switched) {
      const users = { elliptic: SIGNING_KEY, tweetnacl: 'tweetnacl-auth', 'tiny-secp256k1': 'wallet' };
      for (const name of NAMES) assert.strictEqual(seenBy(switched, users[name], name), `ecc28-${name}`);
    }

    it('fails the check before, and passes it after', () => {
      const refusal = run(original, `${NAMES.join(' ')} --check`, { status: 1 });
      assert.lengthOf(refusal.match(/ is left at /g), 6);
      assert.lengthOf(run(project, `${NAMES.join(' ')} --check`).match(/^No copy/gm), 3);
      assertSwitched(project);
    });

    it('says in a dry run what it then does', () => {
      const state = stateOf(original);
      const planOf = (text) => text.match(/^elliptic: [^]*npm install$/m)[0];
      const plan = planOf(run(original, `${NAMES.join(' ')} --dry-run`));
      assert.deepEqual(stateOf(original), state);
      assert.strictEqual(plan, planOf(printed));
      assert.include(plan, `elliptic 6.5.4 at ${NESTED}\n            needed by ${SIGNING_KEY} 5.7.0 (6.5.4)`);
      for (const file of vendored(project)) assert.include(plan, `write   vendor/${file}`);
    });

    it('warns that git ignores the tarballs', () => assert.match(printed, /git add -f( vendor\/\S+){4}\n/));

    it('keeps the layout of package.json, its sections and its overrides', () => {
      const manifest = readJson(project, 'package.json');
      const text = `\uFEFF${JSON.stringify(manifest, null, '\t')}\n`.replaceAll('\n', '\r\n');
      assert.strictEqual(read(project, 'package.json'), text);
      assert.deepEqual(
        Object.keys(manifest.dependencies),
        Object.keys(readJson(original, 'package.json').dependencies)
      );
      assert.strictEqual(manifest.overrides.asn1, '0.2.4');
    });

    it('keeps every other version, and takes nothing of ours from a registry', () => {
      const before = lockOf(original);
      assert.strictEqual(before['node_modules/bn.js'].version, '4.11.8');
      for (const [place, entry] of Object.entries(lockOf(project))) {
        if (/ecc28/.test(entry.name ?? place) && place) assert.match(entry.resolved, /^file:vendor\//);
        else if (place !== 'node_modules/elliptic/node_modules/bn.js') {
          assert.strictEqual(entry.version, before[place].version, place);
        }
      }
    });

    it('survives npm ci from what is committed, for production too, and serves a later dependant', () => {
      const other = open(scratchFolder('project'));
      for (const file of ['package.json', LOCK, 'vendor'])
        fs.cpSync(project.file(file), other.file(file), { recursive: true });
      other.run('npm ci --omit=dev');
      assertSwitched(other);
      other.run(`node -e "require('tweetnacl-auth'); require('tiny-secp256k1'); require('${SIGNING_KEY}')"`);
      other.run('npm install ed2curve@0.3.0 create-ecdh@4.0.4');
      assert.strictEqual(seenBy(other, 'ed2curve', 'tweetnacl'), 'ecc28-tweetnacl');
      assert.strictEqual(seenBy(other, 'create-ecdh', 'elliptic'), 'ecc28-elliptic');
      run(other, `${NAMES.join(' ')} --check`);
    });

    it('runs sshpk and bcrypt-pbkdf, which ask for tweetnacl 0.14, as they ran on that', () => {
      // sshpk's own key exchange fails for a seed whose first bit is set.
      const [privateKey, peer] = ['11', '22'].map((byte) => {
        const key = Buffer.from(PKCS8_HEAD + byte.repeat(32), 'hex');
        return crypto.createPrivateKey({ key, format: 'der', type: 'pkcs8' });
      });
      const [ours, theirs] = [project, original].map(({ require: load }) => {
        const sshpk = load('sshpk');
        const [key, other] = [privateKey, peer].map((k) =>
          sshpk.parsePrivateKey(k.export({ type: 'pkcs8', format: 'pem' }))
        );
        const fed = (stream, text) => {
          stream.update(text);
          return stream;
        };
        const signature = fed(key.createSign('sha512'), 'hello').sign();
        const verify = (text) => fed(key.toPublic().createVerify('sha512'), text).verify(signature);
        assert.deepEqual(signature.toBuffer('raw'), crypto.sign(null, Buffer.from('hello'), privateKey));
        assert.deepEqual([verify('hello'), verify('other')], [true, false]);
        const [exchange, second] = [key, other].map((k) => k.derive('curve25519'));
        const agree = (a, b) => a.createDH().computeSecret(b.toPublic());
        assert.deepEqual(agree(exchange, second), agree(second, exchange));
        const derived = Buffer.alloc(32);
        load('bcrypt-pbkdf').pbkdf(Buffer.from('pass'), 4, Buffer.from('salt'), 4, derived, 32, 2);
        return [key.toPublic().toString('ssh'), agree(exchange, second), derived];
      });
      assert.deepEqual(ours, theirs);
      for (const user of ['sshpk', 'bcrypt-pbkdf'])
        assert.strictEqual(seenBy(project, user, 'tweetnacl'), 'ecc28-tweetnacl');
    });
  });

  it('fails the check for a copy that only node_modules has, and removes it', () => {
    const project = copyOf(small.switched);
    fs.cpSync(small.file(NESTED), project.file(NESTED), { recursive: true });
    assert.include(run(project, 'elliptic --check', { status: 1 }), `6.5.4 at ${NESTED}, in node_modules\n`);
    run(project, 'elliptic');
  });

  it('replaces aliases and peers, and names a copy that no override reaches', () => {
    const real = { name: 'tweetnacl', version: '1.0.3' };
    const needs = { dependencies: { tweetnacl: '1.0.3' } };
    const project = installed({
      mine: 'npm:tweetnacl@1.0.2',
      aliasing: packed({ name: 'aliasing', dependencies: { nacl: 'npm:tweetnacl@1.0.1' } }),
      peering: packed({ name: 'peering', peerDependencies: { tweetnacl: '1' } }),
      bundling: packed(
        { name: 'bundling', ...needs, bundleDependencies: ['tweetnacl'] },
        { 'node_modules/tweetnacl/package.json': real }
      )
    });
    const printed = run(project, 'tweetnacl', { status: 1 });
    assert.deepEqual(printed.match(/(?<=is left at )[\w/]+/g), ['node_modules/bundling/node_modules/tweetnacl']);
    assert.match(printed, /it is bundled/);
    for (const [user, name] of Object.entries({ mine: 'mine', aliasing: 'nacl', peering: 'tweetnacl' })) {
      assert.strictEqual(seenBy(project, user, name), 'ecc28-tweetnacl');
    }
  });

  it('stops for bip32 2, keeps its tiny-secp256k1 1 if told to, and replaces it if told to', () => {
    const wallet = packed({ name: 'wallet', dependencies: { 'tiny-secp256k1': '2.2.3' } });
    const project = installed({ bip32: '2.0.6', wallet });
    const [state, locked] = [stateOf(project), lockOf(project)['node_modules/tiny-secp256k1']];
    const derive = `node -p "require('bip32').fromSeed(Buffer.alloc(16)).publicKey.toString('hex')"`;
    const expected = project.run(derive);
    assert.match(run(project, 'tiny-secp256k1', { status: 1 }), /nothing was changed, since bip32 2.0.6/);
    assert.deepEqual(stateOf(project), state);

    assert.match(run(project, 'tiny-secp256k1 --other-majors keep'), /kept +tiny-secp256k1 1\./);
    assert.deepEqual(lockOf(project)['node_modules/bip32/node_modules/tiny-secp256k1'], locked);
    assert.strictEqual(seenBy(project, 'wallet', 'tiny-secp256k1'), 'ecc28-tiny-secp256k1');
    assert.strictEqual(project.run(derive), expected);
    run(project, 'tiny-secp256k1 --check', { status: 1 });

    // This is the break that the command guards against.
    run(project, 'tiny-secp256k1 --other-majors replace');
    assert.match(project.run(derive), /^\d+,\d+,/);
    assert.match(run(project, 'tiny-secp256k1 --check', { status: 1 }), /unsafe +bip32 2.0.6/);
  });

  for (const [kind, prepare, lockName = LOCK] of [
    ['no lock file', `rm -r ${LOCK} node_modules`],
    ['a lock file of version 1', 'npm install --lockfile-version=1'],
    ['a lock file of version 2', 'npm install --lockfile-version=2'],
    ['npm-shrinkwrap.json', `mv ${LOCK} npm-shrinkwrap.json`, 'npm-shrinkwrap.json']
  ]) {
    it(`switches a project with ${kind}`, () => {
      const project = copyOf(small);
      project.run(prepare);
      assert.include(run(project, 'elliptic'), `replace elliptic 6.5.4 at ${NESTED}`);
      assert.notInclude(read(project, lockName), '"version": "6.5.4"');
      assert.strictEqual(readJson(project, lockName).lockfileVersion, kind.endsWith('2') ? 2 : 3);
      assert.strictEqual(fs.existsSync(project.file(LOCK)), lockName === LOCK);
      project.run('npm ci --dry-run');
    });
  }

  it('leaves a project that does not use the package as it is', () => {
    const state = stateOf(small);
    assert.include(run(small, 'tweetnacl'), 'npm installs no copy for this project');
    assert.deepEqual(stateOf(small), state);
  });

  it('works with the oldest npm that it accepts', () => {
    const [project, variables] = [copyOf(small), release('npm9')];
    run(project, 'elliptic', { variables });
    npm(project, 'ci', variables);
    npm(project, 'install create-ecdh@4.0.4', variables);
    run(project, 'elliptic --check');
  });

  it("switches all workspaces from inside one, and leaves the members' package.json alone", () => {
    const [project, variables] = [open(scratchFolder('workspaces')), release('npm11')];
    write(project, 'package.json', { private: true, workspaces: ['packages/*'] });
    write(project, 'packages/a/package.json', { name: 'a', dependencies: ELLIPTIC });
    write(project, 'packages/b/package.json', { name: 'b', devDependencies: { elliptic: '6.5.7' } });
    npm(project, 'install', variables);
    const member = read(project, 'packages/b/package.json');
    const printed = run(project, 'elliptic', { cwd: 'packages/b', variables });
    assert.include(printed, 'packages/b/node_modules/elliptic');
    assert.include(printed, 'workspaces needs npm 11.16.0 or later on every machine');
    assert.strictEqual(read(project, 'packages/b/package.json'), member);
    npm(project, 'ci', variables);
    npm(project, 'install -w b create-ecdh@4.0.4', variables);
    run(project, 'elliptic --check', { cwd: 'packages/a' });
  });

  it('switches a linked folder, and warns of the npm that it needs and of publishing', () => {
    const [project, variables] = [open(scratchFolder('folder')), release('npm11')];
    write(project, 'package.json', { dependencies: { elliptic: '^6', lib: 'file:lib' } });
    write(project, 'lib/package.json', { name: 'lib', dependencies: { elliptic: '6.5.4' } });
    assert.match(run(project, 'elliptic', { status: 1, variables: release('npm9') }), /folder \(lib\): use npm 11.16/);
    const printed = run(project, 'elliptic', { variables });
    assert.include(printed, 'folder (lib) needs npm 11.16.0 or later on every machine');
    assert.match(printed, /Do not publish it with the file: entry of elliptic: .*"ecc28" from the registry/);
    assert.strictEqual(seenBy(project, 'lib', 'elliptic'), 'ecc28-elliptic');
  });

  it('takes over from the recipe by hand, adds a second drop-in, and installs a change of the same version', () => {
    const project = copyOf(small);
    project.run(`mkdir -p vendor; npm pack "${home}" "${home}/compat/elliptic" --pack-destination vendor`);
    const tarballs = {
      ecc28: `file:vendor/ecc28-${version}.tgz`,
      elliptic: `file:vendor/ecc28-elliptic-${version}.tgz`
    };
    const dependencies = { ...ELLIPTIC, ...tarballs, tweetnacl: '1.0.3' };
    write(project, 'package.json', { dependencies, overrides: { ecc28: '$ecc28', elliptic: '$elliptic' } });
    const lock = readJson(project, LOCK);
    for (const place in lock.packages) if (/node_modules.elliptic(\/|$)/.test(place)) delete lock.packages[place];
    write(project, LOCK, lock);
    project.run('rm -rf node_modules; npm install');
    run(project, 'elliptic --check');

    run(project, 'tweetnacl', { from: project.file('node_modules/ecc28') });
    const changed = copyOf(open(home));
    const files = { 'lib/index.js': 'ecc28/lib/index.js', 'compat/elliptic/index.js': 'elliptic/index.js' };
    for (const file of Object.keys(files)) fs.appendFileSync(changed.file(file), '// Changed.\n');
    run(project, 'tweetnacl', { from: changed.folder });
    for (const file of Object.values(files)) assert.include(read(project, `node_modules/${file}`), '// Changed.');
    assert.lengthOf(vendored(project), 3);
    run(project, 'elliptic tweetnacl --check');
    project.run('npm ci --dry-run');
  });

  describe('loses nothing', () => {
    const real = execFileSync('sh', ['-c', 'command -v npm'], { env, encoding: 'utf8' }).trim();
    const atInstall = (action) => withNpm(`case "$*" in *lock-only=false*) ${action};; esac; exec "${real}" "$@"`);
    // Signals the command, which is the nearest Node above this script.
    const signal = (name) =>
      `p=$PPID; [ "$(cat /proc/$p/comm)" = sh ] && p=$(cut -d' ' -f4 /proc/$p/stat); kill -${name} $p; exit 1`;

    for (const [fault, variables] of Object.entries({
      'without a network': () => ({ npm_config_offline: 'true', npm_config_cache: scratchFolder('cache') }),
      'to Ctrl-C': () => atInstall(signal('INT'))
    })) {
      it(fault, () => {
        const project = copyOf(small, ['package.json', LOCK]);
        assert.include(run(project, 'elliptic', { status: 1, variables: variables() }), 'are as they were');
        assert.deepEqual(stateOf(project), stateOf(small));
      });
    }

    it('that was installed, when npm fails in a later run', () => {
      const project = copyOf(small.switched);
      const installedNow = () => fs.readdirSync(project.file('node_modules'));
      const before = installedNow();
      run(project, 'elliptic', { status: 1, variables: atInstall('exit 1') });
      assert.deepEqual([stateOf(project), installedNow()], [stateOf(small.switched), before]);
    });

    it('that was locked, to a kill before the drop-in is', () => {
      const dependencies = { elliptic: '6.5.3', 'miller-rabin': '4.0.1' };
      const project = installed({ ...dependencies, 'bn.js': '4.11.8' });
      write(project, 'package.json', { private: true, dependencies });
      project.run('npm install');
      const variables = withNpm(`case "$*" in *=nested*) ${signal('KILL')};; esac; exec "${real}" "$@"`);
      run(project, 'elliptic', { status: null, variables });
      assert.notInclude(run(project, 'elliptic'), 'Warning');
      assert.strictEqual(lockOf(project)['node_modules/bn.js'].version, '4.11.8');
    });

    it('to a kill, after which it finishes the job', () => {
      const project = copyOf(small);
      run(project, 'elliptic', { status: null, variables: atInstall(signal('KILL')) });
      run(project, 'elliptic --check', { status: 1 });
      run(project, 'elliptic');
      assert.deepEqual(stateOf(project)[0], stateOf(small.switched)[0]);
    });
  });

  // Offline, so a request for one of our names would fail.
  for (const [manager, flags] of Object.entries({ yarn: '--cache-folder cache', pnpm: '--store-dir store' })) {
    it(`has lines in the manual that work with ${manager}`, () => {
      const manual = fs.readFileSync(path.join(root, 'docs/drop-ins.md'), 'utf8');
      const fields = JSON.parse(manual.split(`\`\`\`json ${manager}\n`)[1].split('```')[0]);
      const project = open(scratchFolder(manager));
      project.run(`mkdir vendor; npm pack "${home}" "${home}/compat/tweetnacl" --pack-destination vendor`);
      const user = packed({ name: 'user', dependencies: { tweetnacl: '^1.0.0' } });
      write(project, 'package.json', { private: true, dependencies: { user }, ...fields });
      project.run(`"${tools.file('node_modules/.bin', manager)}" install --offline ${flags}`);
      const load = createRequire(project.require.resolve('user/package.json'));
      assert.strictEqual(load('tweetnacl/package.json').name, 'ecc28-tweetnacl');
      assert.deepEqual(
        Buffer.from(load('tweetnacl').hash(Buffer.of(1))),
        crypto.hash('sha512', Buffer.of(1), 'buffer')
      );
    });
  }
});
