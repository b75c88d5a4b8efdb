'use strict';

// Files and folders that appear whole or not at all. Each is made as a hidden draft beside its place, flushed, and
// only then given its name. A kill can leave a draft, which the next write to that name removes.

const { createHash, randomBytes } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { codeOf } = require('../errors');
const { fileError, isTaken } = require('./files');

/** @typedef {string | Uint8Array} Content */
/** @typedef {(descriptor: number) => void} Filler Writes content that is too long to hold. */

const HIDDEN = '.ecc28-';
const MAX_TRIES = 8;

// Windows, some file systems and a folder that may be written but not read give no way to flush a folder.
const CANNOT_FLUSH = ['EACCES', 'EBADF', 'EINVAL', 'EISDIR', 'ENOTSUP', 'EPERM', 'EROFS'];

/** @type {(content: Content) => string} */
const digestOf = (content) => createHash('sha256').update(content).digest('hex');

/**
 * A hidden name of fixed length in the file's own folder. path.join would take ".." after a link somewhere else.
 * @param {string} file
 * @param {string} ending
 * @returns {string}
 */
function beside(file, ending) {
  return `${path.dirname(file)}${path.sep}${HIDDEN}${digestOf(path.basename(file)).slice(0, 16)}.${ending}`;
}

/** @type {(name: string, file: string) => boolean} Whether this name is that of a draft or a note of the file. */
const isWorkFileOf = (name, file) => name.startsWith(path.basename(beside(file, '')));

/** @param {string} folder */
function flushFolder(folder) {
  let descriptor;
  try {
    descriptor = fs.openSync(folder, 'r');
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!CANNOT_FLUSH.includes(codeOf(error))) throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/**
 * Makes a folder and its parents. All are flushed, since a run that was killed may have made some of them.
 * @param {string} folder
 */
function makeFolder(folder) {
  try {
    fs.mkdirSync(folder, { recursive: true });
    for (let at = fs.realpathSync.native(folder); at !== path.dirname(at);) flushFolder((at = path.dirname(at)));
  } catch (error) {
    throw fileError('create', folder, error);
  }
}

/**
 * Creates a file under its own name, so a kill can leave a part of it.
 * @param {string} file
 * @param {Content | Filler} content
 * @param {number} mode
 */
function writeFlushed(file, content, mode) {
  const descriptor = fs.openSync(file, 'wx', mode);
  try {
    if (typeof content === 'function') content(descriptor);
    else fs.writeFileSync(descriptor, content);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * @param {string} file
 * @param {string} [kept] One draft to leave.
 */
function removeDrafts(file, kept = '') {
  const prefix = beside(file, 'draft-');
  const start = path.basename(prefix);
  try {
    for (const name of fs.readdirSync(path.dirname(file))) {
      if (!name.startsWith(start) || name === path.basename(kept)) continue;
      fs.rmSync(prefix + name.slice(start.length), { recursive: true, force: true });
    }
  } catch (error) {
    // The folder cannot be listed, or the draft is another user's or is still being filled.
    if (!['EACCES', 'EPERM', 'ENOTEMPTY'].includes(codeOf(error))) throw error;
  }
}

/**
 * The last step of every write, for a file that has its name.
 * @param {string} file
 */
function settle(file) {
  removeDrafts(file);
  flushFolder(path.dirname(file));
}

/**
 * @param {string} file
 * @param {(draft: string) => void} place Makes the draft, and gives it the file's name.
 */
function throughDraft(file, place) {
  const draft = beside(file, `draft-${randomBytes(8).toString('hex')}`);
  try {
    try {
      place(draft);
    } finally {
      if (fs.existsSync(draft)) fs.rmSync(draft, { recursive: true, force: true });
    }
    settle(file);
  } catch (error) {
    if (!codeOf(error)) throw error;
    // A writer that came first has removed this one's draft, or filled the folder.
    const isBeaten = ['ENOENT', 'ENOTEMPTY'].includes(codeOf(error)) && isTaken(file);
    throw fileError('write', file, isBeaten ? { code: 'EEXIST' } : error);
  }
}

/**
 * Gives a draft the file's name, unless that name is taken.
 * @param {string} draft
 * @param {string} file
 */
function nameDraft(draft, file) {
  try {
    fs.linkSync(draft, file);
  } catch (error) {
    if (['EEXIST', 'ENOENT'].includes(codeOf(error))) throw error;
    // Without hard links there is only rename, which overwrites. Of two writers that both find the name free, at
    // least one has by then removed the other's draft, so only one can rename.
    removeDrafts(file, draft);
    if (isTaken(file)) throw fileError('write', file, { code: 'EEXIST' });
    fs.renameSync(draft, file);
  }
}

/**
 * Creates a file, and never overwrites one.
 * @param {string} file
 * @param {Content | Filler} content
 * @param {number} [mode]
 */
function writeNew(file, content, mode = 0o666) {
  throughDraft(file, (draft) => {
    // Two writers can also each remove the other's draft, and then both start again. A filler cannot run twice.
    for (let triesLeft = typeof content === 'function' ? 1 : MAX_TRIES; ;) {
      writeFlushed(draft, content, mode);
      try {
        return nameDraft(draft, file);
      } catch (error) {
        if (codeOf(error) !== 'ENOENT' || isTaken(file) || --triesLeft === 0) throw error;
      }
    }
  });
}

/**
 * @param {string} file
 * @param {Content} content
 * @returns {boolean} Whether the file is there, with exactly this content.
 */
function holds(file, content) {
  if (!fs.existsSync(file)) return false;
  const stats = fs.lstatSync(file);
  if (!stats.isFile() || stats.size !== Buffer.byteLength(content)) return false;
  return fs.readFileSync(file).equals(Buffer.from(content));
}

/**
 * Creates a file, unless an earlier try has already given it this content.
 * @param {string} file
 * @param {Content} content
 */
function writeOnce(file, content) {
  try {
    writeNew(file, content);
  } catch (error) {
    if (!holds(file, content)) throw error;
    settle(file);
  }
}

/**
 * Puts new content in a file's place, with no moment at which the name is free. The caller keeps a copy of the old.
 * @param {string} file
 * @param {Content} content
 */
function replace(file, content) {
  throughDraft(file, (draft) => {
    writeFlushed(draft, content, 0o666);
    fs.renameSync(draft, file);
  });
}

/**
 * Creates a folder with all its files. Rename never replaces a folder that holds anything.
 * @param {string} folder
 * @param {(draft: string) => void} fill
 */
function writeFolder(folder, fill) {
  makeFolder(path.dirname(folder));
  throughDraft(folder, (draft) => {
    fs.mkdirSync(draft);
    fill(draft);
    fs.renameSync(draft, folder);
  });
}

module.exports = {
  beside,
  digestOf,
  flushFolder,
  holds,
  isWorkFileOf,
  makeFolder,
  replace,
  settle,
  writeFlushed,
  writeFolder,
  writeNew,
  writeOnce
};
