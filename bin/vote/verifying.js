'use strict';

// The subcommands that check a whole record, in a folder or in a Belenios archive.

const fs = require('node:fs');
const { isStream } = require('../../node/files/files');
const { Store } = require('../../node/store');
const { UsageError } = require('../../node/terminal/arguments');
const { progress } = require('../../node/terminal/progress');
const { CSV_HELP, Presenter } = require('./presenter');
const { PASS_HELP, PASS_OPTIONS, PASS_USAGE, readFingerprint, readPass } = require('./pass');
const { count, describeBallots, describeNext, describeReport } = require('./print');
const { openStore, subcommand } = require('./subcommand');

const TRACKER = '  --tracker T      Fail unless the ballot with this tracker counts. May be given many times.';
const ON_RECEIPTS = "The ballots' proofs were not checked here, but taken from your receipts.";

/** @param {string} location */
function openRecord(location) {
  const isArchive = fs.statSync(location, { throwIfNoEntry: false })?.isFile() ?? location.endsWith('.bel');
  return isArchive ? Store.openArchive(location, { progress }) : openStore(location);
}

/** @param {{tracker?: string[], threads?: string, receipts?: string[]}} values */
function readOptions(values) {
  const trackers = (values.tracker ?? []).map((tracker) => readFingerprint(tracker, 'tracker', 'the ballot was cast'));
  return { ...readPass(values), trackers };
}

/** @param {Parameters<typeof readOptions>[0] & {folder: string, slice: string, out?: string}} values */
async function checkSlice(values) {
  const [, slice, of] = (/^(\d{1,9})\/(\d{1,9})$/.exec(values.slice) ?? []).map(Number);
  if (!(slice >= 1 && slice <= of)) throw new UsageError('--slice must be I/N, with I from 1 to N, such as 3/8');
  if (values.tracker || values.receipts)
    throw new UsageError('--tracker and --receipts belong to the merge, not to --slice');
  const { out } = values;
  const { ballots, end } = await openRecord(values.folder).checkSlice({
    slice,
    of,
    out,
    threads: readPass(values).threads
  });
  const report = `Slice ${slice} of ${of} is valid, with ${count(ballots, 'ballot')}.`;
  if (isStream(out)) console.error(report);
  else console.log(`${report}\nNext, with all ${of} receipts, "check" or "verify" with --receipts FILE.`);
  end();
}

exports.check = subcommand({
  summary: 'Check the set-up and the ballots so far, or one slice of the ballots',
  usage: `FOLDER|FILE.bel [--tracker T]... ${PASS_USAGE} [--slice I/N [--out FILE]]`,
  details: `${TRACKER}
${PASS_HELP}
  --slice I/N      Verify only every Nth ballot from the Ith on, and write a receipt for --receipts.
  --out FILE       Where to write that receipt. Default: standard output.

Writes nothing to the record, and leaves out ballots that arrive after it starts. A tally, shuffles and shares, if
there are any, must follow from these ballots. Once there is a result, use "verify".`,
  options: { tracker: 'strings', slice: 'string', out: 'string', ...PASS_OPTIONS },
  positionals: ['folder'],
  async run(values) {
    if (values.slice !== undefined) return checkSlice({ ...values, slice: values.slice });
    if (values.out !== undefined) throw new UsageError('--out needs --slice');
    const options = readOptions(values);
    const report = await openRecord(values.folder).check(options);
    const verdict = `The set-up and every ballot are valid: ${count(report.ballots, 'ballot')} would be counted.`;
    console.log(`${verdict}\n${describeReport(report, options.trackers)}`);
    if (options.receipts) console.log(ON_RECEIPTS);
    if (report.awaited) console.log(describeNext(values.folder, report.awaited));
    return undefined;
  }
});

exports.verify = subcommand({
  summary: 'Check the whole public record or a Belenios archive, and name what fails',
  usage: `FOLDER|FILE.bel [--tracker T]... [--csv FILE] ${PASS_USAGE}`,
  details: `${TRACKER}
${CSV_HELP}
${PASS_HELP}

Checks the table or the chain of events, the trustees' keys, the credential list, every ballot, the tally, the
shuffles, the shares and the result. Then prints the result, with its ranking and the turnout.`,
  options: { tracker: 'strings', csv: 'string', ...PASS_OPTIONS },
  positionals: ['folder'],
  async run(values) {
    const options = readOptions(values);
    const record = openRecord(values.folder);
    const presenter = new Presenter(record.election, values.csv);
    const outcome = await record.verify(options);
    presenter.say(`The record is valid, with ${describeBallots(outcome)} counted.`);
    presenter.say(`Election fingerprint: ${record.election.fingerprint}\n${describeReport(outcome, options.trackers)}`);
    if (options.receipts) presenter.say(ON_RECEIPTS);
    if ('caveat' in outcome) presenter.say(String(outcome.caveat));
    presenter.present(outcome, outcome.credentials);
    presenter.end();
  }
});
