'use strict';

// Finds the user's project, and reads its package.json and lock file.

const fs = require('node:fs');
const path = require('node:path');
const { readBytes } = require('../files/files');
const LIMITS = require('../files/limits');
const { isObject, readJson } = require('./json');
const { npm } = require('./npm');
const { SECTIONS, upwards } = require('./tree');

/**
 * @typedef {object} Project
 * @property {string} root
 * @property {string} manifestText
 * @property {Record<string, unknown>} manifest
 * @property {string} lockName
 * @property {string | undefined} lockText Nothing if there is no lock file.
 * @property {Buffer | undefined} yarnLock A stray yarn.lock, which npm rewrites along with its own lock file.
 */

const OTHER_MANAGERS = {
  'yarn.lock': 'yarn',
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'bun.lock': 'bun',
  'bun.lockb': 'bun'
};

/** @type {(folder: string) => boolean} */
const hasManifest = (folder) => fs.existsSync(path.join(folder, 'package.json'));

/** @type {(folder: string) => {text: string, value: Record<string, unknown>}} */
function readManifest(folder) {
  const file = path.join(folder, 'package.json');
  const { text, value } = readJson(file, LIMITS.manifest);
  const faulty = [...SECTIONS, 'overrides'].find((section) => section in value && !isObject(value[section]));
  if (faulty) throw new Error(`${file}: "${faulty}" is not an object`);
  return { text, value };
}

/**
 * In a workspace, gives the root, since only its overrides count. npm knows the patterns that make a folder a member.
 * @type {(folder: string) => string}
 */
function rootOf(folder) {
  const above = upwards(folder).slice(1).filter(hasManifest);
  if (above.length === 0) return folder;
  // npm prints stars for any part of a path that looks like a token, so only the depth can be trusted.
  const depth = upwards(npm(folder, 'prefix')).length;
  return above.find((candidate) => upwards(candidate).length === depth) ?? folder;
}

/** @type {(project: Project) => void} */
function checkManager({ root, manifest, lockText }) {
  /** @type {(manager: string, sign: string) => never} */
  const refuse = (manager, sign) => {
    throw new Error(`${sign} shows that this project uses ${manager}, and switch works with npm: see docs/drop-ins.md`);
  };
  const declared = typeof manifest.packageManager === 'string' && manifest.packageManager.split('@')[0];
  if (declared === 'npm') return;
  if (declared) refuse(declared, '"packageManager" in package.json');
  // A package with no lock file of its own may be a member of another manager's workspace.
  for (const folder of lockText === undefined ? upwards(root).filter(hasManifest) : [root]) {
    for (const [name, manager] of Object.entries(OTHER_MANAGERS)) {
      if (fs.existsSync(path.join(folder, name))) refuse(manager, path.relative(root, path.join(folder, name)));
    }
  }
}

/** @type {(folder: string) => Project} */
function openProject(folder) {
  if (!hasManifest(folder)) throw new Error(`there is no package.json in ${folder}: run this in your project's folder`);
  readManifest(folder);
  const root = rootOf(fs.realpathSync(folder));
  const { text: manifestText, value: manifest } = readManifest(root);
  if (manifest.name === 'ecc28') throw new Error("this is ecc28 itself: run this in your project's folder");
  const lockName = fs.existsSync(path.join(root, 'npm-shrinkwrap.json')) ? 'npm-shrinkwrap.json' : 'package-lock.json';
  const lockFile = path.join(root, lockName);
  const lockText = fs.existsSync(lockFile) ? readJson(lockFile, LIMITS.lock).text : undefined;
  const yarnFile = path.join(root, 'yarn.lock');
  const yarnLock = fs.existsSync(yarnFile) ? readBytes(yarnFile, LIMITS.lock) : undefined;
  const project = { root, manifestText, manifest, lockName, lockText, yarnLock };
  checkManager(project);
  return project;
}

module.exports = { openProject };
