'use strict';

// The subcommands that count an election.

const { isStream, readText } = require('../../node/files/files');
const LIMITS = require('../../node/files/limits');
const { FILES } = require('../../node/store');
const { typed } = require('./guidance');
const { PASS_HELP, PASS_OPTIONS, PASS_USAGE, THREADS, readFingerprint, readPass } = require('./pass');
const { CSV_HELP, Presenter } = require('./presenter');
const { count, describeBallots, describeList, describeNext, describeNextToCount, describeReport } = require('./print');
const { openStore, subcommand } = require('./subcommand');

const TRUSTEE_USAGE = `FOLDER --secret FILE [--list PRINT] [--out FILE] ${PASS_USAGE}`;
const LIST_HELP =
  '  --list PRINT     Refuse unless the credential list has this fingerprint, the one announced before the vote.';
const TRUSTEE_HELP = `  --secret FILE    The trustee's secret.\n${LIST_HELP}`;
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

/** @type {(tally: import('../../node/store').Report & {ballots: number}) => string} */
const describeTally = (tally) => `Tallied ${count(tally.ballots, 'ballot')}.\n${describeReport(tally)}`;

/** @typedef {(step: {trustee: number, ballots: number, file: string}) => string} DescribeStep */

/** @type {DescribeStep} */
const describeShuffle = ({ trustee, ballots, file }) =>
  `Trustee ${trustee} verified and shuffled ${count(ballots, 'ballot')}, and wrote ${file}`;

/** @type {DescribeStep} */
const describeShares = ({ trustee, ballots, file }) =>
  `Trustee ${trustee} verified the tally of ${count(ballots, 'ballot')}, and wrote ${file}`;

/** @type {(election: import('../../node/store').Election, made: {shuffles: number}) => void} */
function warnIfUnshuffled(election, { shuffles }) {
  if (shuffles === 0 && election.questions.some(({ type }) => type === 'NonHomomorphic')) console.error(NOT_SHUFFLED);
}

/**
 * Reports a trustee's step. A message on standard output has that to itself.
 * @param {import('../../node/store').Report & {file: string, home: string, next: string}} step
 * @param {string} done
 */
function printStep(step, done) {
  const { file, home, next } = step;
  const written = isStream(file) ? [] : [done];
  const handOver = file === home ? [] : [`Whoever keeps the record puts this message there as ${home}`];
  console[isStream(file) ? 'error' : 'log']([...written, describeReport(step), ...handOver, next].join('\n'));
}

exports.count = subcommand({
  summary: 'Close the election and count it, as far as the secrets at hand allow',
  usage: `FOLDER --secret FILE [--secret FILE]... [--list PRINT] [--csv FILE] ${PASS_USAGE}`,
  details: `  --secret FILE    A trustee's secret. May be given many times.
${LIST_HELP}
${CSV_HELP}
${PASS_HELP}

Runs each of "tally", "shuffle", "decrypt" and "result" that is due, with all their checks. It ends the voting for good,
even with too few secrets, and then says who is next. It does not end it before the first ballot, as "tally" can.
After a kill, run it again.

A machine that has enough secrets to count can also read how each voter voted. To avoid that, each trustee runs this
on their own machine, with their own secret alone, and hands FOLDER on to the next. Close one FOLDER only, before any
copy is made: the difference between two decrypted tallies shows votes.`,
  options: { secret: 'strings', list: 'string', csv: 'string', ...PASS_OPTIONS },
  required: ['secret'],
  positionals: ['folder'],
  async run(values) {
    const options = readTrusteeOptions(values);
    const store = openStore(values.folder);
    const presenter = new Presenter(store.election, values.csv);
    const reportStep = (/** @type {string} */ done, /** @type {import('../../node/store').Report} */ report) =>
      presenter.say(`${done}\n${describeReport(report)}`);
    const secrets = values.secret.map((file) => ({ file, text: readText(file, LIMITS.trustee) }));
    const { awaited, result } = await store.count(secrets, {
      ...options,
      onRepeated: (file, trustee) => console.error(`ecc28: ${file} holds the secret of trustee ${trustee} again`),
      onTally: (tally) => presenter.say(describeTally(tally)),
      onShuffle: (made) => reportStep(describeShuffle(made), made),
      onShares(made) {
        reportStep(describeShares(made), made);
        warnIfUnshuffled(store.election, made);
      }
    });
    if (!result) {
      const unsaved = values.csv === undefined ? '' : ', so nothing is saved as CSV';
      presenter.say(`There is no result yet${unsaved}.\n${describeNextToCount(values.folder, awaited)}`);
      return;
    }
    presenter.say(`Counted ${describeBallots(result)}.`);
    presenter.present(result, result.roll);
    presenter.say(`\nNext, the organiser: ecc28 vote publish ${typed(values.folder)} --out site`);
    result.end();
    presenter.end();
  }
});

exports.tally = subcommand({
  summary: "Close the election: verify every ballot and add each voter's last",
  usage: `FOLDER ${PASS_USAGE}`,
  details: `${PASS_HELP}\n\nWrites ${FILES.tally}, which is still encrypted. No ballot can be cast after this.`,
  options: PASS_OPTIONS,
  positionals: ['folder'],
  async run(values) {
    const options = readPass(values);
    const tally = await openStore(values.folder).close(options);
    console.log(describeTally(tally));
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
    printStep({ ...made, next: describeNext(values.folder, made.awaited) }, describeShuffle(made));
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
    printStep({ ...made, next: describeNext(values.folder, made.awaited) }, describeShares(made));
    warnIfUnshuffled(store.election, made);
    made.end();
  }
});

exports.result = subcommand({
  summary: "Combine the trustees' shares into the result",
  usage: 'FOLDER [--csv FILE] [--threads N]',
  details: `${CSV_HELP}
${THREADS}

Checks the proofs in ${FILES.shares}/, writes ${FILES.result} and prints the turnout, the totals and the rankings, with
their ties. It needs the shares of every mandatory trustee, and of the threshold of each group. With --csv, it also
takes a FOLDER that has its result, and checks that against the shares.`,
  options: { csv: 'string', threads: 'string' },
  positionals: ['folder'],
  async run(values) {
    const options = { ...readPass(values), mayExist: values.csv !== undefined };
    const store = openStore(values.folder);
    const presenter = new Presenter(store.election, values.csv);
    const result = await store.combine(options);
    presenter.say(`Counted ${describeBallots(result)}.`);
    presenter.present(result, result.roll);
    result.end();
    presenter.end();
  }
});
