'use strict';

// Each ```js block of the manual is a whole program. One that is not is marked ```js fragment.

const { execFile } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { promisify } = require('node:util');
const { assert } = require('chai');
const MarkdownIt = require('markdown-it');
const { root, filesIn } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');
const size = require('../helpers/size');

const manual = filesIn('docs', /\.md$/);
const pages = ['README.md', ...manual, ...filesIn('compat', /\.md$/)];

const tokensOf = (page) => new MarkdownIt().parse(fs.readFileSync(path.join(root, page), 'utf8'), {});

// The project's own files that a page links to or shows.
function linksOf(page) {
  return tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .map((token) => (token.attrGet('href') ?? token.attrGet('src') ?? '').split('#')[0])
    .filter((target) => target && !/^[a-z]+:/.test(target))
    .map((target) => path.posix.join(path.posix.dirname(page), decodeURI(target)));
}

// A user's project, with our packages installed, inside a folder that lends it the libraries that we compare with.
function makeProject() {
  const outer = scratchFolder('docs');
  const packages = path.join(outer, 'project/node_modules');
  fs.mkdirSync(packages, { recursive: true });
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(outer, 'node_modules'), 'junction');
  fs.symlinkSync(root, path.join(packages, 'ecc28'), 'junction');
  for (const name of fs.readdirSync(path.join(root, 'compat'))) {
    fs.symlinkSync(path.join(root, 'compat', name), path.join(packages, `ecc28-${name}`), 'junction');
  }
  return { folder: path.dirname(packages), env: { ...process.env, NODE_PATH: packages } };
}

describe('the manual', () => {
  let project;

  before(() => {
    project = makeProject();
  });

  function run(source) {
    const cwd = fs.mkdtempSync(path.join(project.folder, 'example-'));
    const file = /^import\s/m.test(source) ? 'example.mjs' : 'example.cjs';
    fs.writeFileSync(path.join(cwd, file), source);
    return promisify(execFile)(process.execPath, [file], { cwd, env: project.env, timeout: 60000 });
  }

  for (const page of size.narrow(pages, ['README.md'])) {
    const programs = tokensOf(page).filter(({ type, info }) => type === 'fence' && /^(js|javascript)\s*$/.test(info));
    for (const { content, map } of programs) {
      it(`has an example that runs at ${page}:${map[0] + 1}`, () => run(content));
    }
  }

  it('would be refused for an example that throws', async () => {
    assert.match(await run('require("ecc28/utils").fromHex("x");').catch((error) => error.stderr), /ERR_FORMAT/);
  });

  it('links only to files that exist', () => {
    const broken = pages.flatMap((page) =>
      linksOf(page)
        .filter((target) => !fs.existsSync(path.join(root, target)))
        .map((target) => `${page} -> ${target}`)
    );
    assert.deepEqual(broken, []);
  });

  it('has every page listed in the README', () => {
    const listed = linksOf('README.md');
    assert.deepEqual(
      manual.filter((page) => !listed.includes(page)),
      []
    );
  });
});
