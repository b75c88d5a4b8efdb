'use strict';

// The copies of a package in a tree, who needs each, and whether an override can reach it.

const { DROP_INS, ourName, vendoredName } = require('./drop-ins');
const { isWithin } = require('./lock');
const { admits, majorOf } = require('./ranges');
const { folderName, isInstalled, isOutside, lookUp } = require('./tree');

/** @typedef {import('./tree').Package} Package */
/** @typedef {import('./tree').Tree} Tree */

/**
 * @typedef {object} Use One package's need of the old package.
 * @property {Package} user
 * @property {string} key The name that it loads.
 * @property {string} spec
 * @property {Package | undefined} found What it gets.
 * @property {boolean} fits Whether it accepts the major version that the drop-in replaces.
 * @property {boolean} isTested Whether it is known to run on the drop-in although it does not.
 */

/**
 * @typedef {object} Copy
 * @property {Package} found
 * @property {Use[]} uses
 * @property {boolean} isOtherMajor
 * @property {string | undefined} obstacle Why no override reaches it.
 */

/** @type {(found: Package | undefined, name: string) => boolean} */
const isDropIn = (found, name) => found?.name === ourName(name);

/** @type {(found: Package, name: string) => boolean} A fork under the old name counts, as an alias does. */
const isOld = (found, name) =>
  found.place !== '' &&
  !isDropIn(found, name) &&
  (found.name === name || (isInstalled(found.place) && folderName(found.place) === name));

/** @type {(tree: Tree, name: string) => Use[]} */
function usesOf(tree, name) {
  const { major, tested } = DROP_INS[name];
  const packages = [...tree.packages.values()];
  const aliases = packages.filter((found) => found.name === name).map(({ place }) => folderName(place));
  return packages.flatMap((user) =>
    [...user.needs].flatMap(([key, spec]) => {
      const isNamed = key === name || `${spec}@`.startsWith(`npm:${name}@`) || vendoredName(spec) === name;
      if (!isNamed && !aliases.includes(key)) return [];
      const found = lookUp(tree, user.place, key);
      if (!isNamed && found?.name !== name) return [];
      const fits = admits(spec, major) ?? (!found || isDropIn(found, name) || majorOf(found.version) === major);
      return { user, key, spec, found, fits, isTested: tested[user.name] === majorOf(user.version) };
    })
  );
}

/** @type {(packages: Package[], place: string) => string} */
function bundling(packages, place) {
  const [holder] = packages
    .filter((above) => !above.isBundled && above.place !== '' && isWithin(place, [above.place]))
    .sort((a, b) => b.place.length - a.place.length);
  if (holder) return `it is bundled in ${holder.name}`;
  return `this project's own "bundleDependencies" has it, or a package that needs it`;
}

/** @type {(tree: Tree, found: Package, uses: Use[]) => string | undefined} */
function obstacleTo({ packages }, { place, isBundled }, uses) {
  if (isBundled) return bundling([...packages.values()], place);
  const pinning = [...packages.values()].find(
    (above) => above.hasShrinkwrap && above.place !== place && isWithin(place, [above.place])
  );
  if (pinning) return `the npm-shrinkwrap.json of ${pinning.name} pins it`;
  if (uses.length > 0 && uses.every(({ user }) => user.place === '')) return undefined;
  if (isOutside(place)) return 'it is outside the project, so switch the linked package too';
  return isInstalled(place) ? undefined : 'it is a workspace or a linked folder';
}

/** @type {(tree: Tree, name: string) => Copy[]} */
function copiesOf(tree, name) {
  const all = usesOf(tree, name);
  const linked = tree.links.get(`node_modules/${name}`);
  return [...tree.packages.values()]
    .filter((found) => isOld(found, name) || (found.place === linked && !isDropIn(found, name)))
    .map((found) => {
      const uses = all.filter((use) => use.found === found);
      const isOtherMajor = majorOf(found.version) !== DROP_INS[name].major;
      return { found, uses, isOtherMajor, obstacle: obstacleTo(tree, found, uses) };
    });
}

module.exports = { copiesOf, isDropIn, usesOf };
