'use strict';

// The subcommands that make, check and cast single ballots. What only "ballot" needs is loaded there.

const fs = require('node:fs');
const { messageOf } = require('../../node/errors');
const { about, label, readText } = require('../../node/files/files');
const LIMITS = require('../../node/files/limits');
const { FILES, parseJson, trackerOf } = require('../../node/store');
const { UsageError, wholeNumber } = require('../../node/terminal/arguments');
const { count, printAnswers } = require('./print');
const { checkPrivate } = require('./secrets');
const { openStore, subcommand } = require('./subcommand');

/** @type {(store: import('../../node/store').Store, file: string, voter: number | undefined) => string} */
function readCredential(store, file, voter) {
  const text = readText(file, LIMITS.credentials);
  const isJson = text.trim().startsWith('{');
  if (voter === undefined) {
    // Letters have several lines, so the search for their heading never looks at the symbols of a lone credential.
    if (isJson || (/[\r\n]/.test(text.trim()) && /\bcredential\b/i.test(text)))
      throw new UsageError(`${file} is not one credential: choose one with --voter N`);
    return text;
  }
  const list = isJson
    ? about(file, () => store.readSecretCredentials(text))
    : require('./voters').readLetters(file, text);
  if (voter >= 1 && voter <= list.length) return list[voter - 1];
  throw new Error(`${label(file)}: --voter must be an integer from 1 to ${list.length}`);
}

/**
 * Stands for the choices in a job's note, where their digest would give the vote to anyone who knows the credential. It
 * is the same only for a file that has not been touched, so choices from a pipe never pass for those of an earlier run.
 * @type {(file: string) => string}
 */
function stampOf(file) {
  const stats = file !== '-' && fs.statSync(file, { bigint: true });
  return stats && stats.isFile() ? [stats.dev, stats.ino, stats.ctimeNs].join() : require('node:crypto').randomUUID();
}

/**
 * Judges every file, whatever became of the others, and fails if any was refused.
 * @param {string[]} files
 * @param {(file: string) => string} judge Gives what to print, and throws to refuse.
 */
function judgeEach(files, judge) {
  let refused = 0;
  for (const file of files) {
    try {
      console.log(`${file}: ${judge(file)}`);
    } catch (error) {
      if (files.length === 1) throw error;
      console.error(`ecc28: ${messageOf(error)}`);
      refused++;
    }
  }
  if (refused > 0) throw new Error(`${refused} of ${count(files.length, 'ballot')} refused`);
}

/** @type {<T extends {valid: true}>(verdict: T | {valid: false, reason: string}) => T} */
function accepted(verdict) {
  if (!verdict.valid) throw new Error(verdict.reason);
  return verdict;
}

/**
 * @param {{folder: string, ballot: string[]}} values
 * @param {import('../../node/store').Action} action
 * @param {(stored: import('../../node/store').Stored) => string} describe
 */
function submit({ folder, ballot: files }, action, describe) {
  return openStore(folder).submit(action, files, (enter) => judgeEach(files, (file) => describe(enter(file))));
}

exports.ballot = subcommand({
  summary: 'Encrypt and sign a vote',
  usage: 'FOLDER --credential FILE [--voter N] --choices FILE [--out FILE] [--audit FILE]',
  details: `  --credential FILE  Holds the voter's secret credential, or with --voter a file of all: letters or JSON.
  --voter N          Which of those to use, from 1. The letters' header is not counted.
  --choices FILE     JSON with a list for each question, such as [[0,1,0],[1,0]]. Where a blank vote
                     is allowed, its flag comes first.
  --out FILE         Where to write the ballot. Default: standard output.
  --audit FILE       Also write the ballot's opening, which shows the vote. Either spoil the ballot
                     and check this file elsewhere, or destroy it and cast the ballot.

Prints the tracker on standard error. A FILE of - is standard input.`,
  options: { credential: 'string', voter: 'string', choices: 'string', out: 'string', audit: 'string' },
  required: ['credential', 'choices'],
  positionals: ['folder'],
  run(values) {
    const { Job } = require('../../node/files/job');
    // A vote that is typed in place of its file's name is refused without being repeated.
    if (/^\s*\[/.test(values.choices) && !fs.existsSync(values.choices)) {
      throw new UsageError('--choices must name a file, or be - for standard input');
    }
    const store = openStore(values.folder);
    if (values.audit) checkPrivate(values.audit, 'audit', values.folder);
    const credential = readCredential(store, values.credential, wholeNumber(values.voter, 'voter'));
    const choices = parseJson(readText(values.choices, LIMITS.choices), label(values.choices));
    const job = new Job(
      ['ballot', store.election.fingerprint, credential, stampOf(values.choices), values.out, values.audit],
      [...(values.audit ? [{ file: values.audit, isSecret: true }] : []), { file: values.out }]
    );
    job.checkFree();
    const written = job.write(() => {
      const draft = store.withTable().prepareBallot(credential);
      const ballot = about(values.choices, () => draft.finish(/** @type {number[][]} */ (choices)));
      return [...(values.audit ? [`${draft.audit()}\n`] : []), `${ballot.text}\n`];
    });
    console.error(`Tracker: ${trackerOf(String(written.at(-1)))}`);
    job.end();
  }
});

exports['verify-ballot'] = subcommand({
  summary: "Check ballots' signatures and proofs",
  usage: 'FOLDER BALLOT...',
  details: `Needs only ${FILES.election}. The credential list and the rules between ballots are checked by "cast".`,
  positionals: ['folder', 'ballot...'],
  run(values) {
    const { election } = openStore(values.folder);
    judgeEach(values.ballot, (file) => {
      const text = readText(file, LIMITS.ballot);
      return `valid, tracker ${about(file, () => accepted(election.verifyBallot(text))).tracker}`;
    });
  }
});

exports['verify-audit'] = subcommand({
  summary: 'Check an opened ballot, and show its tracker and choices',
  usage: 'FOLDER AUDIT',
  details: 'Compare the tracker with the one shown before the audit, and the choices with the ones made.',
  positionals: ['folder', 'audit'],
  run(values) {
    const { election } = openStore(values.folder);
    const text = readText(values.audit, LIMITS.audit);
    const { tracker, choices } = about(values.audit, () => accepted(election.verifyAudit(text)));
    console.log(`The ballot with the tracker ${tracker} holds these choices. It must not be cast.`);
    printAnswers(election, choices);
  }
});

exports.cast = subcommand({
  summary: 'Verify ballots and add them to the box',
  usage: 'FOLDER BALLOT...',
  details: `Appends to ${FILES.ballots}. A ballot is on disk before it is reported as cast. A voter's last ballot
counts, and a replayed, copied or spoiled one is refused.`,
  positionals: ['folder', 'ballot...'],
  run: (values) =>
    submit(
      values,
      'cast',
      ({ tracker, replaces }) => `cast, tracker ${tracker}${replaces ? `, in place of ${replaces}` : ''}`
    )
});

exports.spoil = subcommand({
  summary: 'Bar audited ballots from being cast',
  usage: 'FOLDER BALLOT...',
  details: `Appends to ${FILES.spoiled}. Spoil a ballot before its audit is shown to anyone, since the audit holds it.`,
  positionals: ['folder', 'ballot...'],
  run: (values) => submit(values, 'spoil', ({ tracker }) => `spoiled, tracker ${tracker}`)
});
