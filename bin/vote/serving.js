'use strict';

// The subcommand that serves the booth.

const { PORT_HELP, describeBooth, exitOnSignals, readPort } = require('../../node/terminal/booth');
const { typed } = require('./guidance');
const { openStore, subcommand } = require('./subcommand');

exports.booth = subcommand({
  summary: "Serve the voters' pages on this machine, and take their ballots",
  usage: 'FOLDER [--port N]',
  details: `  --port N  ${PORT_HELP}

It listens on loopback only, and has no TLS. For voters on other machines, put a proxy with TLS before it, as
docs/hosting.md in this package shows. The other subcommands work beside it, and once the election is counted it shows
the result. Ctrl+C stops it, and leaves the voting open.`,
  options: { port: 'string' },
  positionals: ['folder'],
  async run({ folder, port }) {
    const wanted = readPort(port);
    const store = openStore(folder);
    // The other subcommands load this file too, and should not wait for the HTTP server's code.
    const booth = await require('../../node/booth/server').serveBooth(store, wanted);
    exitOnSignals();
    const next = booth.box.isOpen()
      ? `Next, when voting ends: ecc28 vote count ${typed(folder)} --secret FILE`
      : `Voting has closed. To see what is next: ecc28 vote status ${typed(folder)}`;
    console.log(`${describeBooth(folder, store.election, booth)}\n\nCtrl+C stops the booth.\n${next}`);
  }
});
