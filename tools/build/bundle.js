'use strict';

// Joins modules into plain scripts. A general bundler would give each script a private copy of every module;
// loader.js shares them, by numbers that hold across one build.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');
const { version } = require('../../package.json');
const { camelCase } = require('../entries');
const { collect } = require('./modules');

const loader = fs.readFileSync(path.join(__dirname, 'loader.js'), 'utf8');

const fileOf = (entry) => `lib/${entry}.js`;

function wrap({ source, imports }, idOf) {
  let body = source;
  for (const { name, start, end } of [...imports].sort((a, b) => b.start - a.start)) {
    body = `${body.slice(0, start)}__load(${idOf(name)})${body.slice(end)}`;
  }
  // The loader's own 'use strict' covers every module.
  return `function (exports, module) {\n${body.replace(/^'use strict';$/m, '')}\n}`;
}

// White space and names only: chaining statements with commas overflows MuJS's parser and slows Duktape.
function minify(source) {
  return esbuild.transformSync(source, {
    target: 'es5',
    minifyWhitespace: true,
    minifyIdentifiers: true,
    legalComments: 'none',
    banner: `/*! ecc28 ${version}, MIT License, (c) the ecc28 authors */`,
  }).code;
}

// `plan` maps each file name to its entry points. The result maps the same names to scripts of one build.
function bundle(plan) {
  const all = collect(Object.values(plan).flat().map(fileOf));
  const ids = [...all.keys()];
  const idOf = (name) => ids.indexOf(name);
  const wrapped = new Map(ids.map((name) => [name, wrap(all.get(name), idOf)]));
  const build = createHash('sha256').update([loader, ...wrapped.values()].join('\n')).digest('hex').slice(0, 16);

  return Object.fromEntries(Object.entries(plan).map(([file, entries]) => {
    const names = [...collect(entries.map(fileOf), (name) => all.get(name)).keys()];
    const parts = {
      BUILD: JSON.stringify(build),
      MODULES: `{${names.map((name) => `${idOf(name)}: ${wrapped.get(name)}`).join(',\n')}}`,
      ENTRIES: `{${entries.map((entry) => `${camelCase(entry)}: ${idOf(fileOf(entry))}`).join(', ')}}`,
    };
    const frame = loader.slice(loader.indexOf('(function'));
    return [file, minify(frame.replace(/\b(BUILD|MODULES|ENTRIES)\b/g, (name) => parts[name]))];
  }));
}

module.exports = { bundle };
