'use strict';

// Whether a project is rid of a package, both in its lock file and on disk.

const fs = require('node:fs');
const path = require('node:path');
const { copiesOf, isDropIn, usesOf } = require('./copies');
const { installedTree } = require('./disk');
const { lockedTree } = require('./lock');
const { isInstalled } = require('./tree');

/** @typedef {import('./copies').Copy & {sources: string[]}} Sighting A copy, and where it was seen. */
/** @typedef {'replace' | 'keep' | undefined} OtherMajors */

/**
 * @typedef {object} Finding
 * @property {string} name
 * @property {string[]} sources What was read.
 * @property {Sighting[]} left
 * @property {Sighting[]} kept Copies of another major version, which the user chose to keep.
 * @property {import('./copies').Use[]} misfits Dependants that get the drop-in, untested, for another major version.
 */

/** @type {(project: import('./project').Project) => boolean} */
const hasModules = ({ root }) => fs.existsSync(path.join(root, 'node_modules'));

/**
 * @param {import('./project').Project} project
 * @param {string[]} names
 * @param {OtherMajors} otherMajors
 * @returns {Finding[]}
 */
function check(project, names, otherMajors) {
  const { root, lockName, lockText } = project;
  const locked = lockedTree(project);
  /** @type {Map<string, import('./tree').Tree>} */
  const trees = new Map(lockText === undefined ? [] : [[lockName, locked]]);
  if (hasModules(project)) {
    const members = [...locked.packages.keys()].filter((place) => !isInstalled(place));
    trees.set('node_modules', installedTree(root, members));
  }
  if (trees.size === 0) throw new Error('there is no lock file and no node_modules to check: run "npm install" first');

  return names.map((name) => {
    /** @type {Map<string, Sighting>} */
    const sightings = new Map();
    const misfits = new Map();
    for (const [source, tree] of trees) {
      for (const copy of copiesOf(tree, name)) {
        const id = `${copy.found.place}@${copy.found.version}`;
        if (!sightings.has(id)) sightings.set(id, { ...copy, sources: [] });
        sightings.get(id)?.sources.push(source);
      }
      for (const use of otherMajors === 'replace' ? [] : usesOf(tree, name)) {
        if (isDropIn(use.found, name) && !use.fits && !use.isTested) misfits.set(use.user.place, use);
      }
    }
    const all = [...sightings.values()];
    const kept = all.filter(({ isOtherMajor }) => isOtherMajor && otherMajors === 'keep');
    const left = all.filter((copy) => !kept.includes(copy));
    return { name, sources: [...trees.keys()], left, kept, misfits: [...misfits.values()] };
  });
}

module.exports = { check, hasModules };
