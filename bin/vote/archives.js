'use strict';

// The subcommand that writes a Belenios archive. "check" and "verify" read one.

const path = require('node:path');
const { isStream } = require('../../node/files/files');
const { UsageError } = require('../../node/terminal/arguments');
const { PASS_HELP, PASS_OPTIONS, PASS_USAGE, readPass } = require('./pass');
const { count, describeReport } = require('./print');
const { openStore, subcommand } = require('./subcommand');

exports.export = subcommand({
  summary: 'Verify a finished Ed25519 election, and write it as a Belenios archive',
  usage: `FOLDER --out FILE.bel ${PASS_USAGE}`,
  details: `  --out FILE.bel   Where to write the archive. belenios-tool finds it only under the name UUID.bel.
${PASS_HELP}

The same record always gives the same bytes. An archive has no place for spoiled ballots, for the signatures of the
shuffles, or for ecc28's own decryption proofs, so publish the folder too.`,
  options: { out: 'string', ...PASS_OPTIONS },
  required: ['out'],
  positionals: ['folder'],
  async run(values) {
    const { out } = values;
    if (isStream(out)) throw new UsageError('--out must name a file, so that the archive appears whole or not at all');
    const options = readPass(values);
    const store = openStore(values.folder);
    const made = await store.export(out, options);
    const name = `${store.election.uuid}.bel`;
    const command = `belenios-tool election verify --dir ${path.dirname(out)}`;
    const lines = [
      `Wrote ${out}, with ${count(made.ballots, 'ballot')} counted and ${made.replaced} replaced.`,
      ...(made.spoiled
        ? [`Left out: ${count(made.spoiled, 'spoiled ballot')}, for which an archive has no place.`]
        : []),
      describeReport(made),
      path.basename(out) === name
        ? `Next, anyone: ${command}`
        : `Next, rename it ${name}, as the tool wants: ${command}`
    ];
    console.log(lines.join('\n'));
    made.end();
  }
});
