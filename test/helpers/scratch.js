'use strict';

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

// A new folder outside the checkout, removed when the process ends.
exports.scratchFolder = (name) => {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `ecc28-${name}-`)));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
};
