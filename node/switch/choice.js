'use strict';

// Decides which copies of one package give way to its drop-in.

const { copiesOf, usesOf } = require('./copies');
const { ourName } = require('./drop-ins');
const { folderName } = require('./tree');

/** @typedef {import('./copies').Copy} Copy */
/** @typedef {import('./copies').Use} Use */

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {Copy[]} replaced
 * @property {Copy[]} staying
 * @property {Use[]} uses Those that get the drop-in.
 * @property {Use[]} undecided Those among them that may break, and for which the user has not spoken.
 * @property {string[]} keys The names that are to load the drop-in: the package's own, and its aliases.
 */

/**
 * @param {import('./tree').Tree} tree
 * @param {string} name
 * @param {import('./check').OtherMajors} otherMajors
 * @returns {Choice}
 */
function choose(tree, name, otherMajors) {
  const copies = copiesOf(tree, name);
  const isKept = (/** @type {Use} */ use) => otherMajors === 'keep' && !use.fits;
  const staying = copies.filter(({ obstacle, isOtherMajor, uses }) => obstacle || (isOtherMajor && uses.some(isKept)));
  const unreachable = copies.filter(({ obstacle }) => obstacle).map(({ found }) => found);
  const all = usesOf(tree, name);
  const uses = all.filter((use) => !isKept(use) && !unreachable.some((found) => found === use.found));

  // An override goes by the name that is loaded, so it would also catch a different package that has an alias's name.
  const packages = [...tree.packages.values()];
  const isShared = (/** @type {string} */ key) =>
    packages.some((other) => folderName(other.place) === key && ![name, ourName(name)].includes(other.name));
  const aliases = uses.filter(({ key }) => !isShared(key)).map(({ key }) => key);
  const keys = [...new Set([name, ...aliases])];

  // npm finds an override's tarball only from the root, so the drop-in must be a dependency of the project itself.
  const own = all.find((use) => use.user.place === '' && keys.includes(use.key) && isKept(use));
  if (own && uses.length > 0) {
    throw new Error(
      `this project asks for ${own.key} ${own.spec}, but the drop-in needs that name: upgrade it, or keep it under ` +
        `an alias such as "${name}-old": "npm:${name}@${own.found?.version}"`
    );
  }
  return {
    name,
    replaced: copies.filter((copy) => !staying.includes(copy)),
    staying,
    uses,
    undecided: otherMajors ? [] : uses.filter(({ fits, isTested }) => !fits && !isTested),
    keys
  };
}

module.exports = { choose };
