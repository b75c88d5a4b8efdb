'use strict';

// Everything that the server ships, read once. No request ever names a file.

const path = require('node:path');
const { readPages } = require('../pages/files');

/** @typedef {{type: string, body: string | Buffer}} Asset */

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.svg': 'image/svg+xml'
};

/**
 * Throws if the folder's table is not that of the election's key.
 * @param {import('../store').Store} store
 * @param {string | Buffer} [bundle] The library, if it is not to be read from dist/.
 * @returns {Map<string, Asset>} Each file, under the path of its address.
 */
function loadAssets(store, bundle) {
  /** @type {Record<string, string | Buffer>} */
  const files = {
    'election.json': store.text,
    'table.json': store.tableText(),
    ...readPages('booth', bundle)
  };
  return new Map(
    Object.entries(files).map(([name, body]) => [
      name === 'index.html' ? '/' : `/${name}`,
      { type: TYPES[path.extname(name)], body }
    ])
  );
}

module.exports = { loadAssets };
