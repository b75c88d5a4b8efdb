'use strict';

// The subcommand that writes a finished election as a web site.

const path = require('node:path');
const { isStream } = require('../../node/files/files');
const { UsageError } = require('../../node/terminal/arguments');
const { typed } = require('./guidance');
const { PASS_HELP, PASS_OPTIONS, PASS_USAGE, readPass } = require('./pass');
const { describeBallots, describeReport } = require('./print');
const { openStore, subcommand } = require('./subcommand');

exports.publish = subcommand({
  summary: 'Verify a counted election, and write it as a web site of static files',
  usage: `FOLDER --out SITE ${PASS_USAGE}`,
  details: `  --out SITE       A new or empty folder, outside the election's.
${PASS_HELP}

The site has the result, also as result.csv, the public record, a tracker look-up, and a page that verifies the
election in the visitor's browser. It holds no secret, and needs only a static file server.`,
  options: { out: 'string', ...PASS_OPTIONS },
  required: ['out'],
  positionals: ['folder'],
  async run(values) {
    const { folder, out } = values;
    if (isStream(out) || out === '') throw new UsageError('--out must name a folder');
    const { BROWSER_LIMIT, publish } = require('../../node/publish/site');
    const options = readPass(values);
    const store = openStore(folder);
    const made = await publish(store, { folder, out }, options);
    const tooLarge = `The record is over ${BROWSER_LIMIT / 2 ** 20} MiB, so visitors must verify it by command.`;
    const lines = [
      `Wrote ${out}. The record is valid, with ${describeBallots(made)} counted.`,
      `Election fingerprint: ${store.election.fingerprint}`,
      `Counted ballots' fingerprint: ${made.countedFingerprint}`,
      describeReport(made),
      ...(options.receipts ? ["The ballots' proofs were not checked here, but taken from your receipts."] : []),
      ...(made.fitsBrowser ? [] : [tooLarge]),
      `Next, copy ${out} to a web server, and give voters its address and these fingerprints.`,
      `Anyone with a copy can check it: ecc28 vote verify ${typed(path.join(out, 'record'))}`
    ];
    console.log(lines.join('\n'));
  }
});
