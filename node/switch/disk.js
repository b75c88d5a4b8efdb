'use strict';

// Reads what is really installed. Links are followed, out of the project too, since Node follows them.

const fs = require('node:fs');
const path = require('node:path');
const { codeOf } = require('../errors');
const { fileError } = require('../files/files');
const LIMITS = require('../files/limits');
const { readJson } = require('./json');
const { isInstalled, packageAt, placeOf, upwards } = require('./tree');

/** @type {(folder: string) => string[]} The folders of the packages in a node_modules, or in a scope. */
function packagesIn(folder) {
  let names;
  try {
    names = fs.readdirSync(folder).sort();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
    throw fileError('read', folder, error);
  }
  return names
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => (name.startsWith('@') ? packagesIn(path.join(folder, name)) : path.join(folder, name)));
}

/**
 * @param {string} root
 * @param {string[]} members The places of workspaces, which may have packages though nothing links to them yet.
 * @returns {import('./tree').Tree}
 */
function installedTree(root, members) {
  const [packages, links] = [new Map(), new Map()];
  // A set's loop also visits what is added on the way, and each folder once.
  const folders = new Set([root, ...members.map((place) => path.resolve(root, place))]);
  for (const folder of folders) {
    if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    const [place, real] = [placeOf(root, folder), fs.realpathSync(folder)];
    if (real !== folder) {
      links.set(place, placeOf(root, real));
      folders.add(real);
      continue;
    }
    const file = path.join(folder, 'package.json');
    const inner = packagesIn(path.join(folder, 'node_modules'));
    inner.forEach((found) => folders.add(found));
    if (isInstalled(place) && !fs.existsSync(file) && !fs.existsSync(path.join(folder, 'index.js'))) continue;
    const found = packageAt(place, fs.existsSync(file) ? readJson(file, LIMITS.manifest).value : {});
    packages.set(place, found);
    // A linked package finds what it needs above its real place, where this walk has not been.
    for (const key of found.needs.keys()) {
      const candidates = upwards(folder).map((above) => path.join(above, 'node_modules', key));
      const nearest = candidates.find((candidate) => fs.existsSync(candidate));
      if (nearest && (place.startsWith('../') || nearest.startsWith(root + path.sep))) folders.add(nearest);
    }
  }
  return { root, packages, links };
}

module.exports = { installedTree };
