'use strict';

// What `ecc28 switch` refuses. npm is a script here, which knows its version and nothing else.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { root } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');

const MANIFEST = '{"dependencies":{"elliptic":"6"}}';

function refusal(files, { args = ['elliptic'], version = '11.16.0', status = 1 } = {}) {
  const [cwd, bin] = [scratchFolder('refused'), scratchFolder('npm')];
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), content);
  const script = `#!/bin/sh\n[ "$1" = --version ] && echo ${version} && exit\necho damaged > package-lock.json; exit 1`;
  if (version) fs.writeFileSync(path.join(bin, 'npm'), script, { mode: 0o755 });
  const line = [path.join(root, 'bin/ecc28.js'), 'switch', ...args];
  const result = spawnSync(process.execPath, line, { cwd, env: { PATH: bin }, encoding: 'utf8' });
  assert.strictEqual(result.status, status, result.stderr);
  assert.sameMembers(fs.readdirSync(cwd), Object.keys(files));
  for (const name of Object.keys(files))
    assert.deepEqual(fs.readFileSync(path.join(cwd, name)), Buffer.from(files[name]));
  return result.stderr;
}

describe('ecc28 switch changes nothing, and says why, for', () => {
  const beside = (name, content = '') => ({ 'package.json': MANIFEST, [name]: content });
  const only = (content) => ({ 'package.json': content });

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
    ['no npm', /"npm --version" failed/, only(MANIFEST), { version: '' }],
    ['an npm that fails to make a lock file', /"npm install" failed/, only(MANIFEST), { version: '10.9.2' }],
    ['an npm that damages the lock file', /"npm install" failed/, beside('package-lock.json', '{}')],
    ['a check of nothing', /run "npm install" first/, only(MANIFEST), { args: ['elliptic', '--check'] }]
  ]) {
    it(fault, () => assert.match(refusal(files, how), pattern));
  }
});
