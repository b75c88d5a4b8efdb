'use strict';

// Serves one election's booth, on loopback alone, since it has no TLS. docs/hosting.md puts a proxy before it.

const { once } = require('node:events');
const http = require('node:http');
const { codeOf, messageOf } = require('../errors');
const { loadAssets } = require('./assets');
const { createHandler } = require('./routes');

const HOST = '127.0.0.1';
const REQUEST_TIMEOUT_MS = 60000;

/** @typedef {{url: string, box: import('../store').OpenBox}} Booth */

/**
 * @param {import('../store').Store} store
 * @param {number} port With 0, any that is free.
 * @param {string | Buffer} [bundle] The library, if it is not to be read from dist/.
 * @returns {Promise<Booth>} Once it listens.
 */
async function serveBooth(store, port, bundle) {
  const assets = loadAssets(store, bundle);
  const box = await store.openBox();
  const server = http.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, createHandler(assets, box));
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (cause) {
    const reason = codeOf(cause) === 'EADDRINUSE' ? 'it is in use' : messageOf(cause);
    throw new Error(`cannot listen on port ${port}: ${reason}: choose another with --port`, { cause });
  }
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://${bound.address}:${bound.port}/`, box };
}

module.exports = { serveBooth };
