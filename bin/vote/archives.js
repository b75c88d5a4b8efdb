'use strict';

// The subcommand that writes a Belenios archive. "check" and "verify" read one.

const { UsageError } = require('../../node/terminal/arguments');
const { isStream } = require('../../node/files/files');
const { count } = require('./print');
const { openStore, subcommand } = require('./subcommand');

exports.export = subcommand({
  summary: 'Write a finished Ed25519 election as a Belenios archive',
  usage: 'FOLDER --out FILE.bel',
  details: `  --out FILE.bel   Where to write the archive. Belenios's tool finds it only under the name UUID.bel.

The same record always gives the same bytes. Spoiled ballots are left out.`,
  options: { out: 'string' },
  required: ['out'],
  positionals: ['folder'],
  async run(values) {
    if (isStream(values.out)) throw new UsageError('--out must name a file');
    const store = openStore(values.folder);
    const made = await store.export(values.out);
    console.log(`Wrote ${values.out}, with ${count(made.ballots, 'ballot')}.`);
    made.end();
  }
});
