'use strict';

// `npm run booth`: the booth of "ecc28 vote booth" in a checkout, on a demonstration unless it is given a folder.

const fs = require('node:fs');
const path = require('node:path');
const { serveBooth } = require('../../node/booth/server');
const { Store } = require('../../node/store');
const { UsageError, parse } = require('../../node/terminal/arguments');
const { PORT_HELP, describeBooth, exitOnSignals, readPort } = require('../../node/terminal/booth');
const { progress } = require('../../node/terminal/progress');
const { readBundle } = require('./bundle');
const { describeDemonstration, makeDemonstration } = require('./demonstration');

const help = `Usage: npm run booth -- [--election FOLDER] [--port N]

  --election FOLDER  A folder from "ecc28 vote setup" and "ecc28 vote credentials".
                     Default: a new demonstration with 250 candidates, in a temporary folder.
  --port N           ${PORT_HELP}`;

/** @type {(location: string, port: number) => Promise<string>} Starts the server, and gives what to print. */
async function serve(location, port) {
  const store = new Store(location, {
    progress,
    onCutLine: (aside) => console.error(`booth: moved a cut-off last line to ${aside}`)
  });
  return describeBooth(location, store.election, await serveBooth(store, port, readBundle()));
}

/** @param {string[]} args */
async function main(args) {
  const values = parse(args, { help, options: { election: 'string', port: 'string' } });
  if (!values) return;
  const port = readPort(values.port);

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

main(process.argv.slice(2)).then(exitOnSignals, (error) => {
  console.error(`booth: ${error.message}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
