'use strict';

// Carries out a plan. New tarballs come first and old ones go last, so package.json never names a missing file, and
// after a kill at any point the same command finishes the job.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { messageOf } = require('../errors');
const { makeFolder } = require('../files/whole');
const { VENDOR } = require('./drop-ins');
const { installAfresh } = require('./fresh');
const { parseObject } = require('./json');
const { lockedTree } = require('./lock');
const { UNSHARED, resolve } = require('./npm');
const { outlivingNpm, put, relocked, save } = require('./undo');

/** @typedef {import('./project').Project} Project */
/** @typedef {import('./plan').Plan} Plan */

/** @type {(plan: Plan) => Project} */
function change({ added, next }) {
  const { root } = next;
  makeFolder(path.join(root, VENDOR));
  for (const { file, bytes } of added) put(path.join(root, file), bytes);
  save(next);
  resolve(root, UNSHARED);
  installAfresh(relocked(next));
  const done = { ...relocked(next), manifest: parseObject(next.manifestText) };
  // npm may have laid out package.json in its own way.
  save(done);
  return done;
}

/**
 * @param {Project} original
 * @param {Plan} plan
 * @returns {Project} The switched project.
 */
function apply(original, plan) {
  const { root, lockName } = original;
  const created = [VENDOR, ...plan.added.map(({ file }) => file)]
    .map((file) => path.join(root, file))
    .filter((file) => !fs.existsSync(file));
  const done = outlivingNpm(() => {
    try {
      return change(plan);
    } catch (cause) {
      save(original);
      for (const file of created) fs.rmSync(file, { recursive: true, force: true });
      const advice = 'run this again, or "npm ci" to be sure that node_modules matches them';
      throw new Error(`${messageOf(cause)}. package.json and ${lockName} are as they were: ${advice}`, { cause });
    }
  });
  // A workspace may still name an earlier tarball.
  for (const file of plan.superseded) if (!done.lockText?.includes(file)) put(path.join(root, file), undefined);
  return done;
}

/**
 * Describes each other package whose locked version npm changed, be it while it completed the lock file for the plan.
 * @type {(original: Project, plan: Plan, done: Project) => string[]}
 */
function movedVersions(original, { next }, done) {
  const [before, after] = [original, done].map((project) => lockedTree(project).packages);
  return [...lockedTree(next).packages.values()].flatMap((planned) => {
    const old = before.get(planned.place);
    // A lock file of version 1 may have a path or a URL for a version.
    const { place, version } = old?.name === planned.name && /^\d/.test(old.version) ? old : planned;
    const now = after.get(place)?.version ?? version;
    return now === version ? [] : `${place} from ${version} to ${now}`;
  });
}

/** @type {(root: string, files: string[]) => string[]} Many a .gitignore has *.tgz or vendor. */
function ignoredByGit(root, files) {
  const { status, stdout } = spawnSync('git', ['check-ignore', ...files], { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout.trim().split(/\r?\n/) : [];
}

module.exports = { apply, ignoredByGit, movedVersions };
