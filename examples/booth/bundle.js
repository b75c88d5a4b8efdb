'use strict';

// In a checkout the source can be newer than dist/, so the booth builds the bundle that it serves.

const fs = require('node:fs');
const path = require('node:path');
const { codeOf } = require('../../node/errors');
const { BUNDLE } = require('../../node/pages/files');

const ROOT = path.join(__dirname, '../..');

/** @type {(file: string) => number} */
const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;

function isBundleCurrent() {
  const built = changedAt(BUNDLE);
  return ['lib', 'precomp']
    .map((name) => path.join(ROOT, name))
    .every((folder) =>
      fs
        .readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .every((file) => changedAt(path.join(folder, file)) <= built)
    );
}

/** @returns {string | Buffer} */
function readBundle() {
  if (isBundleCurrent()) return fs.readFileSync(BUNDLE);
  console.error('booth: building dist/ecc28.min.js');
  try {
    // The cast keeps the type checker out of the build tools.
    /** @type {{build: () => Record<string, string>}} */
    const tools = require(/** @type {string} */ ('../../tools/build'));
    return tools.build()['ecc28.min.js'];
  } catch (cause) {
    if (codeOf(cause) !== 'MODULE_NOT_FOUND') throw cause;
    throw new Error('the tools that build the bundle are missing: run npm ci', { cause });
  }
}

module.exports = { readBundle };
