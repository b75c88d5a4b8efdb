'use strict';

// Works out all that a switch will change, and leaves the project as it is.

const fs = require('node:fs');
const path = require('node:path');
const { holds } = require('../files/whole');
const { VENDOR, ourName, vendoredName } = require('./drop-ins');
const { isCurrent, isVersion1, lockedTree, rearranged } = require('./lock');
const { editManifest, switchedIn } = require('./manifest');
const { UNSHARED, resolve } = require('./npm');
const { pack } = require('./pack');
const { isInstalled } = require('./tree');
const { outlivingNpm, relocked, save } = require('./undo');

/** @typedef {import('./project').Project} Project */

/**
 * @typedef {object} Plan
 * @property {import('./pack').Tarball[]} tarballs All that the project will need.
 * @property {import('./pack').Tarball[]} added Those that it lacks.
 * @property {string[]} superseded The files of earlier tarballs.
 * @property {import('./manifest').Edit[]} edits
 * @property {Project} next The project as npm is to find it.
 */

/** @type {(project: Project) => boolean} Whether package.json has a drop-in that is not locked, as after a kill. */
function isHalfSwitched(project) {
  const locked = [...lockedTree(project).packages.values()].map(({ name }) => name);
  return project.lockText !== undefined && switchedIn(project.manifest).some((name) => !locked.includes(ourName(name)));
}

/**
 * Gives the project with a whole lock file of version 2 or 3. Only npm can make one, and only in place, because
 * dependencies may be relative paths. The old one is put back at once.
 * @type {(project: Project) => Project}
 */
function fullyLocked(project) {
  if (isCurrent(project)) return project;
  return outlivingNpm(() => {
    try {
      const version = isVersion1(project) ? '--lockfile-version=3' : '';
      resolve(project.root, `${version} ${isHalfSwitched(project) ? UNSHARED : ''}`);
      return relocked(project);
    } finally {
      save(project);
    }
  });
}

/** @type {(root: string) => string[]} */
function vendoredFiles(root) {
  const names = fs.existsSync(path.join(root, VENDOR)) ? fs.readdirSync(path.join(root, VENDOR)) : [];
  return names.map((name) => `${VENDOR}/${name}`).filter((file) => vendoredName(`file:${file}`));
}

/**
 * Gives the lock file without what npm is to install anew.
 * @param {Project} project
 * @param {import('./choice').Choice[]} choices
 * @param {string[]} outdated "ecc28" and the names of drop-ins, if their tarballs are new.
 */
function unlocked(project, choices, outdated) {
  const { packages, links } = lockedTree(project);
  const ours = outdated.map(ourName);
  const places = [
    ...choices.flatMap(({ replaced }) => replaced.map(({ found }) => found)),
    ...[...packages.values()].filter(({ name, isBundled }) => ours.includes(name) && !isBundled)
  ].map(({ place }) => place);
  const linking = [...links].filter(([, target]) => places.includes(target)).map(([place]) => place);
  // A copy that is kept leaves the top of node_modules to the drop-in, and goes under each package that needs it.
  const moves = choices.flatMap(({ keys, staying, uses: switching }) =>
    staying
      .flatMap(({ uses }) => uses)
      .filter(({ key, found }) => keys.includes(key) && found?.place === `node_modules/${key}`)
      .filter(({ user, key }) => !switching.some((use) => use.user.place === user.place && use.key === key))
      .map(({ user, key }) => ({ from: `node_modules/${key}`, to: `${user.place}/node_modules/${key}` }))
  );
  return rearranged(project.lockText ?? '', [...places.filter(isInstalled), ...linking], moves);
}

/**
 * @param {Project} project As fullyLocked gives it.
 * @param {import('./choice').Choice[]} choices
 * @param {import('./check').OtherMajors} otherMajors
 * @returns {Plan}
 */
function makePlan(project, choices, otherMajors) {
  const { root, manifestText, lockText = '' } = project;
  const packed = pack([...new Set([...choices.map(({ name }) => name), ...switchedIn(project.manifest)])]);
  const tarballs = [...packed.values()];
  const specOf = (/** @type {string} */ name) => /** @type {import('./pack').Tarball} */ (packed.get(name)).spec;
  const { text, edits } = editManifest(manifestText, choices, specOf, otherMajors);

  const outdated = [...packed].filter(([, { spec }]) => !lockText.includes(`"${spec}"`)).map(([name]) => name);
  // A tarball that the command did not name, and that the project does not use, is the user's own.
  const isOurs = (/** @type {string} */ file) => manifestText.includes(file) || /-[\da-f]{12}\.tgz$/.test(file);
  return {
    tarballs,
    added: tarballs.filter(({ file, bytes }) => !holds(path.join(root, file), bytes)),
    superseded: vendoredFiles(root).filter((file) => isOurs(file) && !text.includes(file)),
    edits,
    next: { ...project, manifestText: text, lockText: unlocked(project, choices, outdated) }
  };
}

module.exports = { fullyLocked, makePlan };
