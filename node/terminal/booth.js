'use strict';

// What "ecc28 vote booth" and "npm run booth" have in common on the terminal.

const { UsageError, wholeNumber } = require('./arguments');
const { printable } = require('../printable');

const DEFAULT_PORT = 8028;
const PORT_HELP = `The port on 127.0.0.1. Default: ${DEFAULT_PORT}. 0 takes any free one.`;

/** @type {(text: string | undefined) => number} */
function readPort(text) {
  const port = wholeNumber(text, 'port') ?? DEFAULT_PORT;
  if (port > 65535) throw new UsageError('--port must be from 0 to 65535');
  return port;
}

/**
 * @param {string} location
 * @param {import('../store').Election} election
 * @param {import('../booth/server').Booth} booth
 */
const describeBooth = (location, election, { url, box }) =>
  `Election:       ${printable(JSON.stringify(election.name))}${box.isOpen() ? '' : ' (closed)'}
Folder:         ${location}
Fingerprint:    ${election.fingerprint}
Ballots:        ${box.counted()}
Request limit:  ${box.maxBytes} bytes
Booth:          ${url}`;

/** Ballots are written synchronously, so a handler runs between two writes and never inside one. */
function exitOnSignals() {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
}

module.exports = { PORT_HELP, describeBooth, exitOnSignals, readPort };
