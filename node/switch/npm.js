'use strict';

// Runs the user's npm.

const { spawnSync } = require('node:child_process');

// Overrides came with npm 8.3, but early releases fail on one that names a tarball. Behind a link to a workspace or
// another folder, npm forgot the overrides whenever it read a lock file, and put the old package back.
const OLDEST = { plain: '9.9.4', linking: '11.16.0' };

// `npm run` and npx hand down their settings, and an .npmrc may have these too. Each would stop the work in silence.
const SETTINGS = '--global=false --location=project --dry-run=false --no-update-notifier';
const INSTALL = 'install --package-lock=true --save=true --no-audit --no-fund';

// Left to itself, npm would raise a locked bn.js to share it with a new drop-in. This gives the drop-in its own.
const UNSHARED = '--install-strategy=nested';

/**
 * The shell finds npm.cmd on Windows. No path and none of the user's words is in the line, so nothing needs quotes.
 * npm's errors go to the terminal, and it has no input to wait for.
 * @param {string} folder
 * @param {string} line
 * @returns {string} What it printed.
 */
function npm(folder, line) {
  const { status, signal, stdout } = spawnSync(`npm ${line} ${SETTINGS}`, {
    cwd: folder,
    shell: true,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit']
  });
  if (status !== 0) throw new Error(`"npm ${line.split(' ')[0]}" ${signal ? 'was interrupted' : 'failed'}`);
  return stdout.trim();
}

/**
 * @param {string} folder
 * @param {string | undefined} linked What the project links to, in words.
 */
function checkVersion(folder, linked) {
  const version = npm(folder, '--version');
  const oldest = linked ? OLDEST.linking : OLDEST.plain;
  if (version.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  throw new Error(
    `npm ${version} cannot keep these overrides${linked ? ` in a project with ${linked}` : ''}: ` +
      `use npm ${oldest} or later, here and wherever the project is installed`
  );
}

/** @type {(folder: string, flags?: string) => void} Brings the lock file up to date, and runs no script. */
function resolve(folder, flags = '') {
  npm(folder, `${INSTALL} --package-lock-only --ignore-scripts ${flags}`);
}

/** @type {(folder: string) => void} Runs install scripts as far as the user's settings let npm. */
function install(folder) {
  npm(folder, `${INSTALL} --package-lock-only=false`);
}

module.exports = { OLDEST, UNSHARED, checkVersion, install, npm, resolve };
