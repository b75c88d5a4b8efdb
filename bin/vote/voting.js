'use strict';

// The subcommands that make, check and cast single ballots.

const fs = require('node:fs');
const messages = require('../../lib/vote/messages');
const shape = require('../../lib/vote/shape');
const { UsageError, wholeNumber } = require('../support/arguments');
const { about, checkAbsent, label, readText, writeOutput } = require('../support/files');
const { FILES, Folder } = require('./folder');
const { whileLocked } = require('./lock');
const { appendToLog } = require('./log');
const { count, printAnswers } = require('./print');
const { repairLogs, restoreBox } = require('./restore');
const { checkPrivate, writePair } = require('./secrets');

function readCredential(folder, file, voter) {
  const text = readText(file, messages.MAX_LENGTH);
  if (voter === undefined) {
    if (text.trim().startsWith('{')) throw new UsageError(`${file} is not one credential: choose one with --voter N`);
    return text;
  }
  return about(file, () => {
    const { credentials } = messages.readFor(folder.election, 'secret-credentials', text, 'the file', ['credentials']);
    const list = shape.list(credentials, 'credentials', [1, Infinity], shape.string);
    return list[shape.integer(voter, '--voter', 1, list.length) - 1];
  });
}

/** Judges every file, whatever became of the others, and fails if any was refused. */
function judgeEach(files, judge) {
  let refused = 0;
  for (const file of files) {
    try {
      const text = readText(file);
      console.log(`${file}: ${about(file, () => judge(text))}`);
    } catch (error) {
      if (files.length === 1) throw error;
      console.error(`ecc28: ${error.message}`);
      refused++;
    }
  }
  if (refused > 0) throw new Error(`${refused} of ${count(files.length, 'ballot')} refused`);
}

function accepted(verdict) {
  if (!verdict.valid) throw new Error(verdict.reason);
  return verdict;
}

function submit(values, part, enter) {
  const folder = new Folder(values.folder);
  return whileLocked(values.folder, () => {
    repairLogs(folder, 'ecc28');
    const box = restoreBox(folder, folder.read('credentials'));
    judgeEach(values.ballot, (text) => enter(box, text, { store: (line) => appendToLog(folder.path(part), line) }));
  });
}

exports.ballot = {
  summary: 'Encrypt and sign a vote',
  usage: 'FOLDER --credential FILE [--voter N] --choices FILE [--out FILE] [--audit FILE]',
  details: `  --credential FILE  Holds the voter's secret credential, or with --voter the file of all of them.
  --voter N          Which of those to use, from 1.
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
    // The choices themselves, in place of their file, are a usage error.
    if (/^\s*\[/.test(values.choices) && !fs.existsSync(values.choices)) {
      throw new UsageError('--choices must name a file, or be - for standard input');
    }
    const folder = new Folder(values.folder);
    if (values.audit) checkPrivate(values.audit, 'audit', values.folder);
    checkAbsent(values.out, values.audit);
    const credential = readCredential(folder, values.credential, wholeNumber(values.voter, 'voter'));
    const choices = shape.parse(readText(values.choices), label(values.choices));
    const draft = folder.withTable().prepareBallot(credential);
    const ballot = about(values.choices, () => draft.finish(choices));
    if (values.audit) writePair(values.audit, draft.audit(), values.out, ballot.text);
    else writeOutput(values.out, `${ballot.text}\n`);
    console.error(`Tracker: ${ballot.tracker}`);
  }
};

exports['verify-ballot'] = {
  summary: "Check ballots' signatures and proofs",
  usage: 'FOLDER BALLOT...',
  details: `Needs only ${FILES.election}. The credential list and the rules between ballots are checked by "cast".`,
  positionals: ['folder', 'ballot...'],
  run(values) {
    const { election } = new Folder(values.folder);
    judgeEach(values.ballot, (text) => `valid, tracker ${accepted(election.verifyBallot(text)).tracker}`);
  }
};

exports['verify-audit'] = {
  summary: 'Check an opened ballot, and show its tracker and choices',
  usage: 'FOLDER AUDIT',
  details: 'Compare the tracker with the one shown before the audit, and the choices with the ones made.',
  positionals: ['folder', 'audit'],
  run(values) {
    const { election } = new Folder(values.folder);
    const text = readText(values.audit);
    const { tracker, choices } = about(values.audit, () => accepted(election.verifyAudit(text)));
    console.log(`The ballot with the tracker ${tracker} holds these choices. It must not be cast.`);
    printAnswers(election, choices);
  }
};

exports.cast = {
  summary: 'Verify ballots and add them to the box',
  usage: 'FOLDER BALLOT...',
  details: `Appends to ${FILES.ballots}. A ballot is on disk before it is reported as cast. A voter's last ballot
counts, and a replayed, copied or spoiled one is refused.`,
  positionals: ['folder', 'ballot...'],
  run: (values) => submit(values, 'ballots', (box, text, options) => {
    const { tracker, replaces } = accepted(box.cast(text, options));
    return `cast, tracker ${tracker}${replaces ? `, in place of ${replaces}` : ''}`;
  })
};

exports.spoil = {
  summary: 'Bar audited ballots from being cast',
  usage: 'FOLDER BALLOT...',
  details: `Appends to ${FILES.spoiled}. Spoil a ballot before its audit is shown to anyone, since the audit holds it.`,
  positionals: ['folder', 'ballot...'],
  run: (values) => submit(values, 'spoiled', (box, text, options) => (
    `spoiled, tracker ${accepted(box.spoil(text, options)).tracker}`
  ))
};

exports.repair = {
  summary: 'Set aside a last line that an interrupted write cut off',
  usage: 'FOLDER',
  details: `The broken line was never reported as cast. It moves to a file of its own, and whole ballots stay.
Once counting has begun, nothing is changed.`,
  positionals: ['folder'],
  run(values) {
    const folder = new Folder(values.folder);
    return whileLocked(values.folder, () => repairLogs(folder, 'ecc28'));
  }
};
