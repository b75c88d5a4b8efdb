'use strict';

// Writes a finished election as a folder of static files. The pages are the same for every election: they draw the
// result from record/, and verify.html compares site.json, result.csv and trackers/ with that record.

const fs = require('node:fs');
const path = require('node:path');
const { flushFolder, writeFlushed, writeFolder } = require('../files/whole');
const { POLICY, readPages } = require('../pages/files');
const { resultCsv } = require('../sheets/result');
const { choosePlace } = require('./place');
const { writeIndex } = require('./trackers');

// The largest record that verify.html takes. pages/published/site.js has the same number.
const BROWSER_LIMIT = 256 * 1024 * 1024;

/** @type {(html: string) => string} A static server sends no policy, so it comes before all that a page loads. */
const withPolicy = (html) =>
  html.replace(/<meta charset.*>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`);

/**
 * @param {string} file
 * @param {Iterable<string | Buffer>} pieces
 * @returns {number} The file's size.
 */
function writePieces(file, pieces) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  /** @param {number} descriptor */
  const fill = (descriptor) => {
    for (const piece of pieces) fs.writeFileSync(descriptor, piece);
  };
  writeFlushed(file, fill, 0o666);
  flushFolder(path.dirname(file));
  return fs.statSync(file).size;
}

/**
 * Verifies an election's record, and then writes its site, whole or not at all.
 * @param {import('../store').Store} store
 * @param {{folder: string, out: string}} places The store's folder, and a new or empty one for the site.
 * @param {import('../store').PassOptions} [options]
 */
async function publish(store, { folder, out }, options) {
  const { election } = store;
  const place = choosePlace(out, folder);
  const pages = readPages('published');
  const record = await store.publicRecord(options);
  const index = writeIndex(election.fingerprint, record.statuses);
  /** @type {{name: string, bytes: number}[]} */
  const files = [];

  writeFolder(place, (draft) => {
    for (const { name, pieces } of record.files) {
      files.push({ name, bytes: writePieces(path.join(draft, 'record', name), pieces()) });
    }
    index.forEach((text, i) => writePieces(path.join(draft, 'trackers', `${i + 1}.json`), [text]));
    const contents = { election: election.fingerprint, roll: record.credentials, trackerPages: index.length, files };
    const rest = {
      ...pages,
      'result.csv': resultCsv(election, election.standings(record.result), record.credentials),
      'site.json': `${JSON.stringify({ format: 'ecc28-site', version: 1, ...contents })}\n`
    };
    for (const [name, body] of Object.entries(rest)) {
      writePieces(path.join(draft, name), [name.endsWith('.html') ? withPolicy(String(body)) : body]);
    }
  });
  return { ...record, fitsBrowser: files.reduce((total, { bytes }) => total + bytes, 0) <= BROWSER_LIMIT };
}

module.exports = { BROWSER_LIMIT, publish };
