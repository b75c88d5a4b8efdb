'use strict';

// The subcommands that count an election.

const { isStream, readText } = require('../../node/files/files');
const LIMITS = require('../../node/files/limits');
const { FILES } = require('../../node/store');
const { PASS_HELP, PASS_OPTIONS, PASS_USAGE, THREADS, readFingerprint, readPass } = require('./pass');
const { count, describeBallots, describeList, describeNext, describeReport, printAnswers } = require('./print');
const { openStore, subcommand } = require('./subcommand');

const TRUSTEE_USAGE = `FOLDER --secret FILE [--list PRINT] [--out FILE] ${PASS_USAGE}`;
const TRUSTEE_HELP = `  --secret FILE    The trustee's secret.
  --list PRINT     Refuse unless the credential list has this fingerprint, the one announced before the vote.`;
const TRUSTEE_OPTIONS = /** @type {const} */ ({ secret: 'string', list: 'string', out: 'string', ...PASS_OPTIONS });
const NOT_SHUFFLED =
  'ecc28: nobody has shuffled, so the ranked ballots stay encrypted and will not be counted. To count them, ' +
  'remove these shares and run "ecc28 vote shuffle" first';

/** @param {{list?: string, out?: string, threads?: string, receipts?: string[]}} values */
function readTrusteeOptions(values) {
  const announced = values.list !== undefined && readFingerprint(values.list, 'list', 'the credentials were made');
  return {
    ...readPass(values),
    out: values.out,
    /** @param {import('../../node/store').ListSummary} list */
    checkList(list) {
      if (!announced || announced === list.fingerprint) return;
      throw new Error(`the credential list is not the one given to --list. ${describeList(list)}`);
    }
  };
}

/**
 * Reports a trustee's step. A message on standard output has that to itself.
 * @param {import('../../node/store').Report & {trustee: number, file: string, home: string, next: string}} step
 * @param {string} done
 */
function printStep(step, done) {
  const { trustee, file, home, next } = step;
  const written = isStream(file) ? [] : [`Trustee ${trustee} ${done}, and wrote ${file}`];
  const handOver = file === home ? [] : [`Whoever keeps the record puts this message there as ${home}`];
  console[isStream(file) ? 'error' : 'log']([...written, describeReport(step), ...handOver, next].join('\n'));
}

exports.tally = subcommand({
  summary: "Close the election: verify every ballot and add each voter's last",
  usage: `FOLDER ${PASS_USAGE}`,
  details: `${PASS_HELP}\n\nWrites ${FILES.tally}, which is still encrypted. No ballot can be cast after this.`,
  options: PASS_OPTIONS,
  positionals: ['folder'],
  async run(values) {
    const options = readPass(values);
    const tally = await openStore(values.folder).close(options);
    console.log(`Tallied ${count(tally.ballots, 'ballot')}.\n${describeReport(tally)}`);
    console.log(describeNext(values.folder, tally.awaited));
    tally.end();
  }
});

exports.shuffle = subcommand({
  summary: 'As a trustee: verify the ballots and the shuffles so far, then shuffle the ranked ballots',
  usage: TRUSTEE_USAGE,
  details: `${TRUSTEE_HELP}
  --out FILE       Where to write the shuffle. Default: ${FILES.shuffles}/N.json in FOLDER, for the Nth shuffle.
${PASS_HELP}

Trustees shuffle one after the other, each from a record that has the shuffles before. Enough of them to decrypt must
have shuffled before the first one decrypts.`,
  options: TRUSTEE_OPTIONS,
  required: ['secret'],
  positionals: ['folder'],
  async run(values) {
    const options = readTrusteeOptions(values);
    const made = await openStore(values.folder).shuffle(readText(values.secret, LIMITS.trustee), options);
    const done = `verified and shuffled ${count(made.ballots, 'ballot')}`;
    printStep({ ...made, next: describeNext(values.folder, made.awaited) }, done);
    made.end();
  }
});

exports.decrypt = subcommand({
  summary: "As a trustee: verify the ballots, the tally and the shuffles, then give one's proved shares",
  usage: TRUSTEE_USAGE,
  details: `${TRUSTEE_HELP}
  --out FILE       Where to write the shares. Default: ${FILES.shares}/N.json in FOLDER, for trustee N.
${PASS_HELP}

Make sure that FOLDER is the record that everyone else sees. Give --list, or first compare the credential
list's size and fingerprint, which "check" prints, with the ones announced.
Decrypt one tally only: the difference between two results shows how the voters between them voted.`,
  options: TRUSTEE_OPTIONS,
  required: ['secret'],
  positionals: ['folder'],
  async run(values) {
    const options = readTrusteeOptions(values);
    const store = openStore(values.folder);
    const made = await store.decrypt(readText(values.secret, LIMITS.trustee), options);
    const done = `verified the tally of ${count(made.ballots, 'ballot')}`;
    printStep({ ...made, next: describeNext(values.folder, made.awaited) }, done);
    const hasRanked = store.election.questions.some(({ type }) => type === 'NonHomomorphic');
    if (hasRanked && made.shuffles === 0) console.error(NOT_SHUFFLED);
    made.end();
  }
});

exports.result = subcommand({
  summary: "Combine the trustees' shares into the result",
  usage: 'FOLDER [--threads N]',
  details: `${THREADS}

Checks the proofs in ${FILES.shares}/, writes ${FILES.result} and prints the totals and the rankings. It needs the
shares of every mandatory trustee, and of the threshold of each group.`,
  options: { threads: 'string' },
  positionals: ['folder'],
  async run(values) {
    const options = readPass(values);
    const store = openStore(values.folder);
    const result = await store.combine(options);
    console.log(`Counted ${describeBallots(result)}.`);
    printAnswers(store.election, result.totals, result.ranked);
    result.end();
  }
});
