'use strict';

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const folders = [];

process.once('exit', () => folders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

// A new folder outside the checkout, removed when the process ends.
exports.scratchFolder = (name) => {
  folders.push(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `ecc28-${name}-`))));
  return folders.at(-1);
};
