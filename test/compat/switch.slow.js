'use strict';

// Where `ecc28 switch` changes nothing. npm is a script here, which writes a given lock file or fails.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { root } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');

const MANIFEST = '{"dependencies":{"elliptic":"6"}}';

function refusal(files, { args = ['elliptic'], version = '11.16.0', status = 1, lock } = {}) {
  const [cwd, bin] = [scratchFolder('refused'), scratchFolder('npm')];
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), content);
  const script = `#!/bin/sh
    [ "$1" = --version ] && echo ${version} && exit
    [ -f yarn.lock ] && echo rewritten > yarn.lock
    echo '${lock ?? 'damaged'}' > package-lock.json
    exit ${lock ? 0 : 1}`;
  if (version) fs.writeFileSync(path.join(bin, 'npm'), script, { mode: 0o755 });
  const line = [path.join(root, 'bin/ecc28.js'), 'switch', ...args];
  const result = spawnSync(process.execPath, line, { cwd, env: { PATH: bin }, encoding: 'utf8' });
  assert.strictEqual(result.status, status, result.stderr);
  assert.sameMembers(fs.readdirSync(cwd), Object.keys(files));
  for (const name of Object.keys(files))
    assert.deepEqual(fs.readFileSync(path.join(cwd, name)), Buffer.from(files[name]));
  return result.stdout + result.stderr;
}

describe('ecc28 switch changes nothing, and says why, for', () => {
  const beside = (name, content = '') => ({ 'package.json': MANIFEST, [name]: content });
  const only = (content) => ({ 'package.json': content });
  const lockOf = (packages) => JSON.stringify({ lockfileVersion: 3, packages });
  const copy = { 'node_modules/elliptic': { version: '6.6.1' } };
  const linkTo = (resolved) => ({ 'node_modules/lib': { link: true, resolved } });
  const folder = lockOf({ ...copy, ...linkTo('lib'), lib: { dependencies: { elliptic: '^6' } } });
  const stray = { 'package.json': '{"packageManager":"npm@11.16.0"}', 'yarn.lock': Buffer.of(35, 255, 10) };

  for (const [fault, pattern, files, how] of [
    ['no name', /NAME/, {}, { args: [], status: 2 }],
    ['an unknown name', /one of elliptic, tweetnacl/, {}, { args: ['lodash'], status: 2 }],
    ['an unknown choice', /keep, replace/, {}, { args: ['elliptic', '--other-majors', 'x'], status: 2 }],
    ['a dry check', /leave out --dry-run/, {}, { args: ['elliptic', '--check', '--dry-run'], status: 2 }],
    ['no package.json', /no package.json/, {}],
    ['invalid JSON', /package.json: it is not valid JSON/, only('{"a":1,}')],
    ['an array', /not a JSON object/, only('[]')],
    ['UTF-16', /not text in UTF-8/, only(Buffer.from(`\uFEFF${MANIFEST}`, 'utf16le'))],
    ['a list of overrides', /"overrides" is not an object/, only('{"overrides":[]}')],
    ['a package.json that is too large', /limit is 16777216/, only(MANIFEST.padEnd(2 ** 24 + 1))],
    ['ecc28 itself', /ecc28 itself/, only('{"name":"ecc28"}')],
    ['a merge conflict', /package-lock.json: it is not valid JSON/, beside('package-lock.json', '{\n<<<<<<< HEAD')],
    ['yarn', /yarn.lock shows .* uses yarn/, beside('yarn.lock')],
    ['pnpm', /uses pnpm/, beside('pnpm-lock.yaml')],
    ['bun', /uses bun/, beside('bun.lock')],
    ['a declared manager', /"packageManager".* uses pnpm/, only('{"packageManager":"pnpm@9.0.0"}')],
    ['npm 6', /npm 6.14.18 .* use npm 9.9.4/, only(MANIFEST), { version: '6.14.18' }],
    ['an early npm 9', /use npm 9.9.4/, only(MANIFEST), { version: '9.2.0' }],
    ['npm 10 with workspaces', /workspaces: use npm 11.16/, only('{"workspaces":["a"]}'), { version: '10.9.2' }],
    ['npm 10 with a linked folder', /folder \(lib\): use npm 11.16/, only('{}'), { version: '10.9.2', lock: folder }],
    [
      'a dry run beside a stray yarn.lock',
      /nothing to switch/,
      stray,
      { args: ['elliptic', '--dry-run'], lock: '{}', status: 0 }
    ],
    ['an npm that fails beside a stray yarn.lock', /"npm install" failed/, stray],
    ['no use and no lock file', /nothing to switch.\n$/, only('{}'), { lock: lockOf({}), status: 0 }],
    [
      'a copy that only a stale lock file has',
      /out of date.*"npm install".\nA copy of elliptic is left in package-lock.json/,
      { ...only('{}'), 'package-lock.json': lockOf({ '': JSON.parse(MANIFEST), ...copy }) },
      { lock: lockOf({}) }
    ],
    [
      'a link out of the project',
      /\.\.\/lib is linked from outside/,
      only('{}'),
      { lock: lockOf(linkTo('../lib')), status: 0 }
    ],
    ['no npm', /"npm --version" failed/, only(MANIFEST), { version: '' }],
    ['an npm that fails to make a lock file', /"npm install" failed/, only(MANIFEST), { version: '10.9.2' }],
    ['an npm that damages the lock file', /"npm install" failed/, beside('package-lock.json', '{}')],
    ['a check of nothing', /run "npm install" first/, only(MANIFEST), { args: ['elliptic', '--check'] }]
  ]) {
    it(fault, () => assert.match(refusal(files, how), pattern));
  }
});
