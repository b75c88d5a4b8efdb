'use strict';

// Lets npm work on package.json and the lock files, and puts them back.

const fs = require('node:fs');
const path = require('node:path');
const LIMITS = require('../files/limits');
const { holds, replace } = require('../files/whole');
const { readJson } = require('./json');

/** @typedef {import('./project').Project} Project */

/**
 * Gives a file this content, whole or not at all. It keeps its mode, and a link to it stays a link.
 * @param {string} file
 * @param {string | Buffer | undefined} content Nothing removes the file.
 */
function put(file, content) {
  if (content === undefined) return fs.rmSync(file, { force: true });
  if (!fs.existsSync(file)) return replace(file, content);
  const [real, { mode }] = [fs.realpathSync(file), fs.statSync(file)];
  if (holds(real, content)) return;
  replace(real, content);
  fs.chmodSync(real, mode);
}

/** @type {(project: Project) => void} */
function save({ root, manifestText, lockName, lockText, yarnLock }) {
  put(path.join(root, 'package.json'), manifestText);
  put(path.join(root, lockName), lockText);
  if (yarnLock) put(path.join(root, 'yarn.lock'), yarnLock);
}

/** @type {(project: Project) => Project} The project with the lock file that npm has just written. */
const relocked = (project) => ({
  ...project,
  lockText: readJson(path.join(project.root, project.lockName), LIMITS.lock).text
});

/**
 * Ctrl-C ends npm but not this process, which sees npm fail and can tidy up.
 * @template T
 * @param {() => T} action
 * @returns {T}
 */
function outlivingNpm(action) {
  const wait = () => {};
  process.on('SIGINT', wait);
  try {
    return action();
  } finally {
    process.off('SIGINT', wait);
  }
}

module.exports = { outlivingNpm, put, relocked, save };
