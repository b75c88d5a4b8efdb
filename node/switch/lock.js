'use strict';

// npm's lock file. Versions 2 and 3 list `packages` by place, and version 1 nests `dependencies`.

const { isDeepStrictEqual } = require('node:util');
const { formatLike, isObject, parseObject } = require('./json');
const { SECTIONS, entriesOf, isInstalled, isOutside, packageAt } = require('./tree');

/** @typedef {import('./project').Project} Project */

/**
 * Gives the entries of version 1 in the form of the later versions.
 * @param {unknown} dependencies
 * @param {string} prefix
 * @returns {[string, unknown][]}
 */
function flattened(dependencies, prefix) {
  return entriesOf(dependencies).flatMap(([key, entry]) => {
    if (!isObject(entry)) return [];
    const place = `${prefix}node_modules/${key}`;
    const [, name, version = entry.version] =
      /^npm:(.+)@(.*)$/.exec(String(entry.version)) ??
      /\/(ecc28[\w-]*?)-(\d+\.\d+\.\d+)/.exec(String(entry.version)) ??
      [];
    return [
      [place, { name, version, dependencies: entry.requires, inBundle: entry.bundled }],
      ...flattened(entry.dependencies, `${place}/`)
    ];
  });
}

/** @type {(project: Project) => import('./tree').Tree} */
function lockedTree({ root, manifest, lockText = '{}' }) {
  const lock = parseObject(lockText);
  const [packages, links] = [new Map(), new Map()];
  for (const [place, entry] of lock.packages ? entriesOf(lock.packages) : flattened(lock.dependencies, '')) {
    // npm goes on listing a folder outside the project after the link to it has gone.
    if (!isObject(entry) || (entry.extraneous && place.startsWith('../'))) continue;
    if (entry.link) links.set(place, String(entry.resolved));
    else packages.set(place, packageAt(place, entry));
  }
  return { root, packages: packages.set('', packageAt('', manifest)), links };
}

/** @type {(project: Project) => boolean} */
const isVersion1 = ({ lockText }) => lockText !== undefined && !parseObject(lockText).packages;

/** @type {(project: Project) => string | undefined} Names the folders of its own for which npm installs packages. */
function linkedIn(project) {
  if (project.manifest.workspaces) return 'workspaces';
  const folder = [...lockedTree(project).links.values()].find((to) => to && !isOutside(to) && !isInstalled(to));
  return folder && `a linked folder (${folder})`;
}

/** @type {(project: Project) => boolean} Whether the lock file is known to hold all that package.json asks for. */
function isCurrent(project) {
  const { manifest, lockText = '{}' } = project;
  const { packages } = parseObject(lockText);
  const locked = isObject(packages) && packages[''];
  if (!isObject(locked) || linkedIn(project)) return false;
  return SECTIONS.every((section) => isDeepStrictEqual(locked[section] ?? {}, manifest[section] ?? {}));
}

/** @type {(place: string, places: string[]) => boolean} */
const isWithin = (place, places) => places.some((outer) => `${place}/`.startsWith(`${outer}/`));

/**
 * npm does not apply a new override to a nested package that is locked, so such packages must leave the lock file.
 * @param {string} lockText Of version 2 or 3. npm ignores the `dependencies` of version 2, and writes them anew.
 * @param {string[]} leaving Places, which take their own node_modules with them.
 * @param {{from: string, to: string}[]} moves Packages that go to other places, and keep their versions.
 */
function rearranged(lockText, leaving, moves) {
  const gone = [...leaving, ...moves.map(({ from }) => from)];
  if (gone.length === 0) return lockText;
  const lock = parseObject(lockText);
  const entries = entriesOf(lock.packages);
  const moved = moves.flatMap(({ from, to }) =>
    entries
      .filter(([place]) => isWithin(place, [from]) && (place === from || !isWithin(place, leaving)))
      .map(([place, entry]) => [to + place.slice(from.length), entry])
  );
  const packages = Object.fromEntries([...entries.filter(([place]) => !isWithin(place, gone)), ...moved]);
  return formatLike({ ...lock, packages }, lockText);
}

module.exports = { isCurrent, isVersion1, isWithin, linkedIn, lockedTree, rearranged };
