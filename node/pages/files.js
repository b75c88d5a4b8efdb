'use strict';

// The files of the web pages, which the booth serves and `vote publish` writes.

const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '../..');
const BUNDLE = path.join(ROOT, 'dist/ecc28.min.js');

// Browsers from before worker-src read child-src, and the oldest read script-src.
const POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; child-src 'self'; " +
  "connect-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'";

function readBundle() {
  if (!fs.existsSync(BUNDLE)) throw new Error(`${BUNDLE} is missing: run "npm ci" in ${ROOT}`);
  return fs.readFileSync(BUNDLE);
}

/**
 * @param {'booth' | 'published'} site A folder of pages/.
 * @param {string | Buffer} [bundle] The library, if it is not to be read from dist/.
 * @returns {Record<string, string | Buffer>} Each file under its name. A site is flat, with the common files in it.
 */
function readPages(site, bundle = readBundle()) {
  const files = ['common', site]
    .map((name) => path.join(ROOT, 'pages', name))
    .flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => /\.(css|html|js|svg)$/.test(file));
  return {
    'ecc28.min.js': bundle,
    ...Object.fromEntries(files.map((file) => [path.basename(file), fs.readFileSync(file)]))
  };
}

module.exports = { BUNDLE, POLICY, readPages };
