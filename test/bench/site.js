'use strict';

// Serves the benchmark page's folder on loopback, under the strict content security policy.

const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { POLICY } = require('../../node/pages/files');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** `site.changes` may hold, by a file's name, a function from its text to what is served, or to null for a 404. */
async function serve(folder) {
  const names = fs.readdirSync(folder);
  const server = http.createServer(async (request, response) => {
    const name = request.url.slice(1).split('?')[0] || 'index.html';
    const change = site.changes[name] ?? ((text) => text);
    const text = names.includes(name) ? await change(fs.readFileSync(path.join(folder, name), 'utf8')) : null;
    if (text === null) return response.writeHead(404).end();
    const headers = { 'Content-Type': TYPES[path.extname(name)], 'Cache-Control': 'no-store' };
    return response.writeHead(200, { ...headers, 'Content-Security-Policy': site.policy }).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    url: `http://127.0.0.1:${server.address().port}/`,
    policy: POLICY,
    changes: {},
    close() {
      server.close();
      server.closeAllConnections();
    }
  };
  return site;
}

/** A change for sets.js. */
const editingCatalogue = (edit) => (text) => {
  const catalogue = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  edit(catalogue);
  return `var ecc28BenchSets = ${JSON.stringify(catalogue)};`;
};

module.exports = { serve, editingCatalogue };
