'use strict';

// Where a site may be written.

const fs = require('node:fs');
const path = require('node:path');
const { checkAbsent, isTaken } = require('../files/files');

/** @type {(file: string) => string} Follows the links in the part of a path that exists. */
function realPathOf(file) {
  if (fs.existsSync(file) || path.dirname(file) === file) return fs.realpathSync.native(file);
  return path.join(realPathOf(path.dirname(file)), path.basename(file));
}

/** @type {(file: string) => boolean} */
const isEmptyFolder = (file) => isTaken(file) && fs.lstatSync(file).isDirectory() && fs.readdirSync(file).length === 0;

/**
 * @param {string} out A new or empty folder.
 * @param {string} electionFolder
 * @returns {string} The real path of `out`, which is the one that was checked.
 */
function choosePlace(out, electionFolder) {
  const place = realPathOf(out);
  if ((place + path.sep).startsWith(path.join(realPathOf(electionFolder), path.sep))) {
    throw new Error(`the site cannot be inside the election's folder, ${electionFolder}: choose a place outside it`);
  }
  // The site takes the place of an empty folder, which would leave the user's shell in one that is gone.
  if (place === realPathOf('.')) throw new Error('the site cannot be the current folder: name a new one');
  if (!isEmptyFolder(place)) checkAbsent(out, place);
  return place;
}

module.exports = { choosePlace };
