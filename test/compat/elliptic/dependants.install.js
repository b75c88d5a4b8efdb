'use strict';

// elliptic's dependants, unchanged: each one's main job must give the same on the drop-in as on elliptic.
// A file in dependants/jobs exports its jobs by module id, as functions of that module, an input and `require`.

const crypto = require('node:crypto');
const fs = require('node:fs');
const { builtinModules } = require('node:module');
const net = require('node:net');
const path = require('node:path');
const { promisify } = require('node:util');
const browserify = require('browserify');
const { assert } = require('chai');
const esbuild = require('esbuild');
const { locate, runScript } = require('../../../tools/engines');
const { installed, switched } = require('../project');
const makeInputs = require('./dependants/inputs');
const { DATE, INLINED, INLINED_FOR_BROWSERS, VERSIONS } = require('./dependants/packages');
const run = require('./dependants/run');
const { nodeEcdh, nodePair } = require('./dependants/support');

const INSTALL_MS = 600000;
const JOBS = path.join(__dirname, 'dependants/jobs');

// A method of elliptic's curves, whose name survives minifying.
const ELLIPTIC_MARK = '_wnafMulAdd';

const jobs = fs
  .readdirSync(JOBS)
  .map((name) => path.join(JOBS, name))
  .flatMap((file) => Object.keys(require(file)).map((id) => ({ file, id })));
const packageOf = (id) => /^(@[^/]+\/)?[^/]+/.exec(id)[0];

/** A project with these packages, and a copy of it on the drop-in. */
function projectsWith(dependencies) {
  const original = installed({});
  fs.writeFileSync(original.file('package.json'), JSON.stringify({ private: true, dependencies }));
  original.run(`npm install --before ${DATE}`);
  return [original, switched(original, 'elliptic')];
}

async function assertSame(projects, file, id, inputs) {
  const [theirs, ours] = await Promise.all(projects.map(({ folder }) => run(folder, file, id, inputs)));
  assert.lengthOf(ours.results, inputs.length);
  assert.deepEqual(ours.results, theirs.results);

  // A native addon or an inlined elliptic would give the same too.
  assert.includeMembers(ours.reached, [packageOf(id), 'elliptic', 'ecc28']);
  assert.include(theirs.reached, 'elliptic');
  assert.notInclude(theirs.reached, 'ecc28');
}

describe("elliptic's dependants", () => {
  let original, project, inputs;

  before(function () {
    this.timeout(INSTALL_MS);
    [original, project] = projectsWith(VERSIONS);
    inputs = makeInputs(3);
  });

  describe('give the same on the drop-in:', () => {
    for (const { file, id } of jobs) it(id, () => assertSame([original, project], file, id, inputs));

    it('and each has a job, unless no override can reach it', () => {
      const covered = [...jobs.map(({ id }) => packageOf(id)), ...INLINED, 'elliptic'];
      assert.sameMembers(covered, Object.keys(VERSIONS));
    });
  });

  describe("share elliptic's bn.js when they are alone in a project:", () => {
    const file = require.resolve('./dependants/shared-bn');
    for (const id of Object.keys(require(file))) {
      it(id, () => assertSame(projectsWith({ [id]: VERSIONS[id] }), file, id, inputs)).timeout(INSTALL_MS);
    }
  });

  describe('keep a copy of elliptic of their own', () => {
    // The files in a bundle for browsers that imports this module alone. esbuild passes over a package's ES build if
    // anything else in the bundle requires that package.
    function bundled(id, alias) {
      const { metafile } = esbuild.buildSync({
        stdin: { contents: `export * as all from '${id}';`, resolveDir: project.folder },
        absWorkingDir: project.folder,
        external: [...builtinModules, 'node:*'],
        bundle: true,
        write: false,
        metafile: true,
        logLevel: 'error',
        alias
      });
      return Object.keys(metafile.inputs).filter((file) => file.startsWith('node_modules/'));
    }

    const carriers = (files) =>
      files
        .filter((file) => fs.readFileSync(project.file(file)).includes(ELLIPTIC_MARK))
        .map((file) => packageOf(file.split('node_modules/').at(-1)));

    it('in Node', () => {
      for (const name of INLINED)
        assert.include(fs.readFileSync(project.require.resolve(name), 'utf8'), ELLIPTIC_MARK, name);
    });

    it('in a bundle for browsers', () => {
      const found = [...jobs.map(({ id }) => id), ...INLINED].flatMap((id) => carriers(bundled(id)));
      assert.sameMembers([...new Set(found)], [...INLINED, ...Object.keys(INLINED_FOR_BROWSERS)]);
    });

    it('but not with an alias to the build that requires elliptic', () => {
      for (const [name, file] of Object.entries(INLINED_FOR_BROWSERS)) {
        const files = bundled(name, { [name]: `${name}/${file}` });
        assert.isEmpty(carriers(files), name);
        assert.include(files, 'node_modules/elliptic/index.js', name);
      }
    });
  });

  describe('reach other engines:', () => {
    it('browserify-sign and create-ecdh through browserify, in PhantomJS', async () => {
      const { a: secret, b } = inputs.at(-1),
        pair = nodePair(secret),
        peer = nodeEcdh(b, 'prime256v1');
      const input = {
        privateKey: pair.privateKey.export({ type: 'sec1', format: 'pem' }),
        publicKey: pair.publicKey.export({ type: 'spki', format: 'pem' }),
        secret: secret.toString('hex'),
        peer: peer.getPublicKey('hex')
      };
      fs.writeFileSync(project.file('input.json'), JSON.stringify(input));
      fs.copyFileSync(path.join(__dirname, 'consumers/page.js'), project.file('page.js'));
      const bundler = browserify(project.file('page.js'), { basedir: project.folder });
      const source = String(await promisify(bundler.bundle).call(bundler));
      assert.isFalse(source.includes(ELLIPTIC_MARK));

      // browserify's own Buffer needs isView.
      const prelude = 'console.log = print; ArrayBuffer.isView = function (x) { return x instanceof Uint8Array; };';
      const output = JSON.parse((await runScript('phantomjs', prelude + source)).at(-1));
      assert.strictEqual(output.shared, peer.computeSecret(nodeEcdh(secret, 'prime256v1').getPublicKey(), null, 'hex'));
      assert.isTrue(output.isValid);
      assert.isTrue(crypto.createVerify('sha256').update('hello').verify(pair.publicKey, output.signature, 'hex'));
    });

    it('elliptic itself, in Node 4 and by a named import', () => {
      const expected = original.require('elliptic').ec('p256').sign([1], '02').toDER('hex');
      const print = "console.log(ec('p256').sign([1], '02').toDER('hex'));";
      fs.writeFileSync(project.file('old.js'), `var ec = require('elliptic').ec; ${print}`);
      fs.writeFileSync(project.file('new.mjs'), `import { ec } from 'elliptic'; ${print}`);
      assert.strictEqual(project.run(`"${locate('node4')}" old.js; node new.mjs`), `${expected}\n${expected}\n`);
    });
  });

  it('may not open a socket, even if they catch the error', async () => {
    let connections = 0;
    const server = net.createServer((socket) => {
      connections++;
      socket.destroy();
    });
    await promisify(server.listen).call(server, 0, '127.0.0.1');
    const job = project.file('client.js');
    fs.writeFileSync(job, "exports.net = (net, port) => { try { net.connect(port, '127.0.0.1').unref(); } catch {} };");
    const failure = await run(project.folder, job, 'net', [server.address().port]).catch((error) => error.message);
    await promisify(server.close).call(server);
    assert.match(failure, /tried to use the network/);
    assert.strictEqual(connections, 0);
  });
});
