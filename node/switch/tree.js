'use strict';

// A project's packages by their places, as a lock file or node_modules has them. A place is a path from the project's
// root with forward slashes, such as "node_modules/a/node_modules/b". The root's is empty.

const path = require('node:path');
const { isObject } = require('./json');

/**
 * @typedef {object} Package
 * @property {string} place
 * @property {string} name Its own, which under an alias is not its folder's.
 * @property {string} version
 * @property {Map<string, string>} needs What it asks for, by the name that it loads.
 * @property {boolean} isBundled Whether it came inside another package's tarball.
 * @property {boolean} hasShrinkwrap Whether it has a lock file that rules its own node_modules.
 */

/** @typedef {{root: string, packages: Map<string, Package>, links: Map<string, string>}} Tree */

// Where a name is in several sections, npm heeds the last.
const SECTIONS = ['peerDependencies', 'dependencies', 'optionalDependencies', 'devDependencies'];

/** @type {(folder: string) => string[]} A folder, and each one above it. */
const upwards = (folder) => [folder, ...(path.dirname(folder) === folder ? [] : upwards(path.dirname(folder)))];

/** @type {(root: string, folder: string) => string} */
const placeOf = (root, folder) => path.relative(root, folder).replaceAll(path.sep, '/');

/** @type {(place: string) => boolean} False for the root, a workspace and the target of a link. */
const isInstalled = (place) => /(^|\/)node_modules\//.test(place);

/** @type {(place: string) => boolean} */
const isOutside = (place) => `${place}/`.startsWith('../');

/** @type {(place: string) => string} The name that loads the package in this place. */
const folderName = (place) =>
  isInstalled(place) ? place.replace(/^.*node_modules\//, '') : path.posix.basename(place);

/** @type {(value: unknown) => [string, unknown][]} Other people's files may hold anything. */
const entriesOf = (value) => (isObject(value) ? Object.entries(value) : []);

/**
 * @param {string} place
 * @param {Record<string, unknown>} fields A package.json, or an entry of a lock file.
 * @returns {Package}
 */
function packageAt(place, fields) {
  const isOwn = !isInstalled(place) && !place.startsWith('../');
  const sections = SECTIONS.filter((section) => section !== 'devDependencies' || isOwn);
  return {
    place,
    name: String(fields.name ?? folderName(place)),
    version: String(fields.version ?? ''),
    needs: new Map(sections.flatMap((section) => entriesOf(fields[section])).map(([key, spec]) => [key, String(spec)])),
    isBundled: fields.inBundle === true,
    hasShrinkwrap: fields.hasShrinkwrap === true
  };
}

/** @type {(tree: Tree, from: string, key: string) => Package | undefined} What `require(key)` finds from a place. */
function lookUp({ root, packages, links }, from, key) {
  return upwards(path.resolve(root, from))
    .map((folder) => placeOf(root, path.join(folder, 'node_modules', key)))
    .map((place) => packages.get(links.get(place) ?? place))
    .find(Boolean);
}

module.exports = { SECTIONS, entriesOf, folderName, isInstalled, isOutside, lookUp, packageAt, placeOf, upwards };
