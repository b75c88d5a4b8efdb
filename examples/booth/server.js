'use strict';

// `npm run booth`: serves one election's folder on loopback. See docs/booth.md.

const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { loadAssets } = require('../../node/booth/assets');
const { createHandler } = require('../../node/booth/routes');
const { codeOf, messageOf } = require('../../node/errors');
const { Store } = require('../../node/store');
const { UsageError, parse, wholeNumber } = require('../../node/terminal/arguments');
const { progress } = require('../../node/terminal/progress');
const { readBundle } = require('./bundle');
const { describeDemonstration, makeDemonstration } = require('./demonstration');

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8028;
const REQUEST_TIMEOUT_MS = 60000;

const help = `Usage: npm run booth -- [--election FOLDER] [--port N]

  --election FOLDER  A folder from "ecc28 vote setup" and "ecc28 vote credentials".
                     Default: a new demonstration with 250 candidates, in a temporary folder.
  --port N           The port on ${HOST}. Default: ${DEFAULT_PORT}. 0 takes any free one.`;

/** @type {(location: string, port: number) => Promise<string>} Starts the server, and gives what to print. */
async function serve(location, port) {
  const store = new Store(location, {
    progress,
    onCutLine: (aside) => console.error(`booth: moved a cut-off last line to ${aside}`)
  });
  const assets = loadAssets(store, readBundle());
  const box = await store.openBox();
  const server = http.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, createHandler(assets, box));
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (cause) {
    const reason = codeOf(cause) === 'EADDRINUSE' ? 'it is in use' : messageOf(cause);
    throw new Error(`cannot listen on port ${port}: ${reason}: choose another with --port`, { cause });
  }
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return `Election:       ${JSON.stringify(store.election.name)}${box.isOpen() ? '' : ' (closed)'}
Folder:         ${location}
Fingerprint:    ${store.election.fingerprint}
Ballots:        ${box.counted()}
Request limit:  ${box.maxBytes} bytes
Booth:          http://${HOST}:${address.port}/`;
}

/** @param {string[]} args */
async function main(args) {
  const values = parse(args, { help, options: { election: 'string', port: 'string' } });
  if (!values) return;
  const port = wholeNumber(values.port, 'port') ?? DEFAULT_PORT;
  if (port > 65535) throw new UsageError('--port must be from 0 to 65535');

  if (values.election !== undefined) {
    // npm starts a script in the package's root, and keeps the user's own folder in INIT_CWD.
    const from = (process.env.npm_lifecycle_event === 'booth' && process.env.INIT_CWD) || '.';
    console.log(await serve(path.resolve(from, values.election), port));
    return;
  }
  const demonstration = makeDemonstration();
  try {
    console.log(`${await serve(demonstration.folder, port)}\n\n${describeDemonstration(demonstration)}`);
  } catch (error) {
    fs.rmSync(demonstration.home, { recursive: true });
    throw error;
  }
}

main(process.argv.slice(2)).then(
  () => {
    // Ballots are written synchronously, so a handler runs between two writes and never inside one.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  },
  (error) => {
    console.error(`booth: ${error.message}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
);
