'use strict';

// npm may take a folder in node_modules for up to date because its version is right, whatever tarball it came from.

const fs = require('node:fs');
const path = require('node:path');
const { DROP_INS, ourName } = require('./drop-ins');
const { lockedTree } = require('./lock');
const { install } = require('./npm');
const { isInstalled } = require('./tree');

const OURS = ['ecc28', ...Object.keys(DROP_INS)].map(ourName);

/**
 * Installs with ecc28 and the drop-ins out of npm's sight. They come back if npm fails before it has replaced them.
 * @param {import('./project').Project} project
 */
function installAfresh(project) {
  const aside = path.join(project.root, 'node_modules/.ecc28-aside');
  const clear = () => fs.rmSync(aside, { recursive: true, force: true });
  const moves = [...lockedTree(project).packages.values()]
    .filter(({ name, place, isBundled }) => OURS.includes(name) && isInstalled(place) && !isBundled)
    .map(({ place }, i) => ({ home: path.join(project.root, place), away: path.join(aside, String(i)) }));
  clear();
  try {
    for (const { home, away } of moves.filter((move) => fs.existsSync(move.home))) {
      fs.mkdirSync(aside, { recursive: true });
      fs.renameSync(home, away);
    }
    install(project.root);
  } catch (error) {
    for (const { home, away } of moves) if (fs.existsSync(away) && !fs.existsSync(home)) fs.renameSync(away, home);
    throw error;
  } finally {
    clear();
  }
}

module.exports = { installAfresh };
