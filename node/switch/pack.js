'use strict';

// Packs this copy of ecc28 and its drop-ins, be it a checkout or an installed package. Both give the same tarballs.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const LIMITS = require('../files/limits');
const { digestOf } = require('../files/whole');
const { VENDOR } = require('./drop-ins');
const { readJson } = require('./json');
const { npm } = require('./npm');

/** @typedef {{file: string, spec: string, bytes: Buffer}} Tarball Its file is a path from the project's root. */

const HOME = path.join(__dirname, '../..');

/** @type {(parts: string[], to: string) => void} */
function copy(parts, to) {
  for (const part of parts.filter((name) => fs.existsSync(path.join(HOME, name)))) {
    const filter = (/** @type {string} */ from) => path.basename(from) !== 'node_modules';
    fs.cpSync(path.join(HOME, part), path.join(to, part), { recursive: true, filter });
  }
}

/**
 * A checkout's dist/ may be missing or old. This builds a new one in the copy, with the checkout's tools if it has any.
 * @param {string} folder
 */
function buildBundles(folder) {
  copy(['tools', 'package.json', 'package-lock.json'], folder);
  fs.rmSync(path.join(folder, 'dist'), { recursive: true, force: true });
  const tools = path.join(HOME, 'node_modules');
  if (fs.existsSync(tools)) fs.symlinkSync(tools, path.join(folder, 'node_modules'), 'junction');
  const { status } = spawnSync(process.execPath, ['tools/prepare.js'], { cwd: folder, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`cannot build the bundles: run "npm ci" in ${HOME}, and then try again`);
}

/**
 * Makes a copy to pack. It has no scripts, since some npm releases run `prepare` whatever they are told.
 * @param {string} folder
 */
function stage(folder) {
  const { scripts, devDependencies, ...manifest } = readJson(path.join(HOME, 'package.json'), LIMITS.manifest).value;
  const published = /** @type {string[]} */ (manifest.files).map((pattern) => pattern.split('/')[0]);
  copy([...published, 'README.md', 'LICENSE'], folder);
  if (fs.existsSync(path.join(HOME, 'tools/prepare.js'))) buildBundles(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/**
 * A tarball's name has its digest. So none is overwritten, and npm's cache cannot answer with earlier content.
 * @param {string[]} names Of the packages to replace.
 * @returns {Map<string, Tarball>} By those names, and "ecc28".
 */
function pack(names) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'ecc28-pack-'));
  try {
    stage(path.join(scratch, 'ecc28'));
    // This stops npm from taking some folder above for the project.
    fs.writeFileSync(path.join(scratch, 'package.json'), '{}');
    const folders = ['./ecc28', ...names.map((name) => `./ecc28/compat/${name}`)];
    const printed = npm(scratch, `pack ${folders.join(' ')} --json --pack-destination=. --loglevel=error`);
    /** @type {{name: string, filename: string}[]} */
    const packed = Object.values(JSON.parse(printed));
    return new Map(
      packed.map(({ name, filename }) => {
        const bytes = fs.readFileSync(path.join(scratch, filename));
        const file = `${VENDOR}/${path.basename(filename, '.tgz')}-${digestOf(bytes).slice(0, 12)}.tgz`;
        return [name.replace(/^ecc28-/, ''), { file, spec: `file:${file}`, bytes }];
      })
    );
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

module.exports = { pack };
