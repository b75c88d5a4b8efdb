'use strict';

const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const acorn = require('acorn');
const walk = require('acorn-walk');
const { assert } = require('chai');
const { collect } = require('../../tools/build/modules');
const { filesIn, root } = require('../../tools/files');
const { ENTRY_POINTS, LENT, isAllowed } = require('./layers');

/** Gives what a source text imports: files of the project by their names, and the packages that it needs. */
function readImports(name, source) {
  const { resolve } = createRequire(path.join(root, name));
  const found = { name, imports: [], packages: [] };
  const add = (argument) => {
    const request = argument?.value;
    if (typeof request !== 'string') throw new Error(`${name} requires something that is not a plain string`);
    if (!/^(\.|ecc28(\/|$))/.test(request)) return found.packages.push(request);
    const file = request.startsWith('.') ? resolve(request) : require.resolve(request);
    return found.imports.push({ name: path.relative(root, file).replaceAll(path.sep, '/') });
  };
  walk.simple(acorn.parse(source, { ecmaVersion: 2023 }), {
    CallExpression: ({ callee, arguments: [argument] }) => callee.name === 'require' && add(argument),
    ImportExpression: ({ source: argument }) => add(argument)
  });
  return found;
}

function mayNeed(name, request) {
  if (name.startsWith('compat/')) return request === 'bn.js';
  return !name.startsWith('lib/') && request.startsWith('node:');
}

const faultsOf = ({ name, imports, packages }) =>
  [
    ...imports.map((imported) => imported.name).filter((file) => !isAllowed(name, file)),
    ...packages.filter((request) => !mayNeed(name, request))
  ].map((target) => `${name} -> ${target}`);

describe('the source', () => {
  const files = ['lib', 'node', 'bin', 'compat', 'examples'].flatMap((folder) => filesIn(folder, /\.js$/));
  const library = files.filter((file) => file.startsWith('lib/'));
  const sourceOf = (name) => fs.readFileSync(path.join(root, name), 'utf8');
  let modules;
  const moduleOf = (name) => modules.get(name) ?? { imports: [] };

  before(() => {
    modules = new Map(files.map((name) => [name, readImports(name, sourceOf(name))]));
  });

  it('imports only what each layer may', () => {
    assert.deepEqual([...modules.values()].flatMap(faultsOf), []);
  });

  it('has no import cycle', () => {
    assert.containsAllKeys(collect(files, moduleOf), files);
    const ring = (name) => ({ imports: [{ name: name === 'a' ? 'b' : 'a' }] });
    assert.throws(() => collect(['a'], ring), 'a -> b -> a');
  });

  it('parses as ES5 in lib/', () => {
    assert.containsAllKeys(collect(library), library);
  });

  it('has only entry points at the top of lib/', () => {
    assert.sameMembers(
      library.filter((file) => path.posix.dirname(file) === 'lib'),
      ENTRY_POINTS
    );
  });

  it('has no file that nothing imports, but for those that hold only types', () => {
    const programs = ['bin/ecc28.js', 'examples/booth/server.js', 'node/store/parallel/thread.js'];
    const dropIns = ['elliptic', 'tweetnacl', 'tiny-secp256k1'].map((name) => `compat/${name}/index.js`);
    const reached = collect(['lib/index.js', ...dropIns, ...programs], moduleOf);
    const holdsCode = (file) => !/^module\.exports = \{\};$/m.test(sourceOf(file));
    assert.containsAllKeys(reached, Object.keys(LENT));
    assert.deepEqual(
      files.filter((file) => /^(lib|node|bin)\//.test(file) && !reached.has(file) && holdsCode(file)),
      []
    );
  });

  it('prints nothing and reads no arguments in the store', () => {
    const talks = (file) => /\bconsole\.|\bprocess\.(std|argv|exit)/.test(sourceOf(file));
    assert.deepEqual(filesIn('node/store', /\.js$/).filter(talks), []);
  });

  for (const [fault, name, request] of [
    ['an import of a higher layer', 'lib/field/a.js', '../curve/points'],
    ['lib/api below it', 'lib/vote/a.js', '../api/handles'],
    ['an entry point below it', 'lib/keys/a.js', '../p256'],
    ['bn28 in keys', 'lib/keys/a.js', '../bn28'],
    ['bn28 in votes', 'lib/vote/a.js', '../bn28/blocks'],
    ["bn28 in the keys' entry point", 'lib/keys.js', './bn28'],
    ['a folder with no place in the order', 'lib/new/a.js', '../support/bytes'],
    ['a later part of lib/vote', 'lib/vote/format/a.js', '../setup/questions'],
    ['one family of curves in the other', 'lib/curve/25519/a.js', '../weierstrass/jacobian'],
    ['a group law in a method for any group', 'lib/curve/multiply/a.js', '../25519/edwards'],
    ['Node-only code in lib/', 'lib/vote.js', '../node/store'],
    ["one of Node's modules in lib/", 'lib/support/a.js', 'node:fs'],
    ['a second private module in the store', 'node/store/a.js', '../../lib/vote/count/tally'],
    ['the terminal in the store', 'node/store/a.js', '../terminal/progress'],
    ['the store in its lock', 'node/store/lock/a.js', '../folder'],
    ['the store in the file plumbing', 'node/files/a.js', '../store'],
    ['a command in node/', 'node/terminal/a.js', '../../bin/vote/print'],
    ['a private module in a command', 'bin/a.js', '../lib/vote/format/shape'],
    ["the store's module of lib/ in a command", 'bin/a.js', '../lib/api/store'],
    ["the store's insides in a command", 'bin/a.js', '../node/store/folder'],
    ['a package in a command', 'bin/a.js', 'lodash'],
    ['bin/ in the booth', 'examples/booth/a.js', '../../bin/vote/print'],
    ['a private module in an example', 'examples/a.js', '../lib/api/handles'],
    ['a private module in the drop-in', 'compat/elliptic/a.js', '../../lib/hash/drbg'],
    ["one drop-in's module in another", 'compat/tiny-secp256k1/a.js', 'ecc28/lib/api/nacl'],
    ["the drop-in's module in an entry point", 'lib/p256.js', './api/drop-in'],
    ["the drop-in's module under its exported name", 'bin/a.js', 'ecc28/lib/api/drop-in']
  ]) {
    it(`would be refused for ${fault}`, () => {
      assert.lengthOf(faultsOf(readImports(name, `require('${request}');`)), 1);
    });
  }

  it('would be refused for an import that cannot be followed', () => {
    for (const source of ['require(name)', 'import(`../lib/${name}`)']) {
      assert.throws(() => readImports('bin/a.js', source), 'not a plain string');
    }
  });
});
