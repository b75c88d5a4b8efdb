'use strict';

// The subcommands that work on the whole record.

const fs = require('node:fs');
const path = require('node:path');
const records = require('../../lib/vote/record');
const tallies = require('../../lib/vote/tally');
const trustees = require('../../lib/vote/trustees');
const { UsageError, wholeNumber } = require('../support/arguments');
const { checkAbsent, readText, writeNew, writeOutput } = require('../support/files');
const { FILES, Folder } = require('./folder');
const { whileLocked } = require('./lock');
const { count, describeList, printAnswers } = require('./print');
const { complete } = require('./threads');

const BOX = ['credentials', 'spoiled', 'ballots'];
const THREADS = '  --threads N    How many to verify with. Default: one for each core.';
const TRACKER = '  --tracker T    Fail unless the ballot with this tracker counts. May be given many times.';

const NOT_COUNTED = {
  replaced: 'a ballot with the same credential comes after it',
  spoiled: 'its ballot was spoiled',
  unknown: 'no ballot in the record has it'
};

function threadCount(values) {
  const threads = wholeNumber(values.threads, 'threads');
  if (threads < 1 || threads > 1024) throw new UsageError('--threads must be from 1 to 1024');
  return threads;
}

function readFingerprint(text, option, shownWhen) {
  const fingerprint = text.trim();
  if (!/^[A-Za-z0-9+/]{43}$/.test(fingerprint)) {
    throw new UsageError(`--${option} must be 43 characters of base64, as shown when ${shownWhen}`);
  }
  return fingerprint;
}

function readTrackers(values) {
  return (values.tracker ?? []).map((tracker) => readFingerprint(tracker, 'tracker', 'the ballot was cast'));
}

/** Completes a step whose ballots must count these trackers. Gives its value, and the lines that report on both. */
async function completeFor(folder, step, threads, trackers = []) {
  const faults = trackers.filter((tracker) => step.status(tracker) !== 'counted')
    .map((tracker) => `the tracker ${tracker.slice(0, 10)}... is not counted: ${NOT_COUNTED[step.status(tracker)]}`);
  if (faults.length > 0) throw new Error(faults.join('; '));
  const value = await complete(folder, step, threads);
  const lines = [describeList(step.credentials), ...trackers.map((tracker) => `Tracker ${tracker} is counted.`)];
  return [value, lines.join('\n')];
}

/** Checks the set-up and every ballot, and gives the tally's text with the report. */
function recount(folder, threads, trackers) {
  trustees.readFor(folder.definition(), folder.readAll('trustees'));
  return completeFor(folder, records.tally(folder.definition(), folder.record(...BOX)), threads, trackers);
}

exports.check = {
  summary: 'Check the set-up and the ballots so far',
  usage: 'FOLDER [--tracker T]... [--threads N]',
  details: `${TRACKER}
${THREADS}

Writes nothing, and leaves out ballots that arrive after it starts. A tally, if there is one, must be that of
these ballots. Once there is a result, use "verify".`,
  options: { tracker: 'strings', threads: 'string' },
  positionals: ['folder'],
  async run(values) {
    const threads = threadCount(values);
    const trackers = readTrackers(values);
    const folder = new Folder(values.folder);
    // Before the logs are pinned: a later tally may hold ballots that this check leaves out.
    const stated = folder.has('tally') && tallies.read(folder.definition(), folder.read('tally'));
    await folder.pinLogs();
    folder.withTable();
    const [tally, report] = await recount(folder, threads, trackers);
    if (stated) tallies.checkSame(stated, tallies.read(folder.definition(), tally));
    const counted = count(JSON.parse(tally).ballots, 'ballot');
    console.log(`The set-up and every ballot are valid: ${counted} would be counted.\n${report}`);
  }
};

exports.tally = {
  summary: "Close the election: verify every ballot and add each voter's last",
  usage: 'FOLDER [--threads N]',
  details: `${THREADS}\n\nWrites ${FILES.tally}, which is still encrypted. No ballot can be cast after this.`,
  options: { threads: 'string' },
  positionals: ['folder'],
  run(values) {
    const threads = threadCount(values);
    const folder = new Folder(values.folder);
    return whileLocked(values.folder, async () => {
      folder.checkNotDone('tally');
      const [tally, report] = await recount(folder, threads);
      writeNew(folder.path('tally'), `${tally}\n`);
      console.log(`Tallied ${count(JSON.parse(tally).ballots, 'ballot')}.\n${report}`);
    });
  }
};

exports.decrypt = {
  summary: "As a trustee: verify the ballots and the tally, then give one's proved shares",
  usage: 'FOLDER --secret FILE [--list PRINT] [--out FILE] [--threads N]',
  details: `  --secret FILE  The trustee's secret.
  --list PRINT   Refuse unless the credential list has this fingerprint, the one announced before the vote.
  --out FILE     Where to write the shares. Default: ${FILES.shares}/N.json in FOLDER, for trustee N.
${THREADS}

Make sure that FOLDER is the record that everyone else sees. Give --list, or first compare the credential
list's size and fingerprint, which "check" prints, with the ones announced.
Decrypt one tally only: the difference between two results shows how the voters between them voted.`,
  options: { secret: 'string', list: 'string', out: 'string', threads: 'string' },
  required: ['secret'],
  positionals: ['folder'],
  async run(values) {
    const threads = threadCount(values);
    const announced = values.list !== undefined && readFingerprint(values.list, 'list', 'the credentials were made');
    const folder = new Folder(values.folder);
    const secret = readText(values.secret);
    const record = folder.record('trustees', 'tally', ...BOX);
    const number = trustees.readSecret(trustees.readFor(folder.definition(), record.trustees), secret).index + 1;
    const out = values.out ?? path.join(folder.path('shares'), `${number}.json`);
    if (values.out === undefined && fs.existsSync(out)) {
      throw new Error(`trustee ${number} has already decrypted: ${out} exists`);
    }
    checkAbsent(out);
    const step = records.decrypt(folder.definition(), secret, record);
    if (announced && announced !== step.credentials.fingerprint) {
      throw new Error(`the credential list is not the one given to --list. ${describeList(step.credentials)}`);
    }
    const [shares, report] = await completeFor(folder, step, threads);
    if (values.out === undefined) fs.mkdirSync(folder.path('shares'), { recursive: true });
    writeOutput(out, `${shares}\n`);
    const counted = count(JSON.parse(record.tally).ballots, 'ballot');
    if (out === '-') console.error(report);
    else console.log(`Trustee ${number} verified the tally of ${counted}, and wrote ${out}\n${report}`);
  }
};

exports.result = {
  summary: "Combine every trustee's shares into the result",
  usage: 'FOLDER',
  details: `Checks the proofs in ${FILES.shares}/, writes ${FILES.result} and prints the totals.`,
  positionals: ['folder'],
  run(values) {
    const folder = new Folder(values.folder);
    folder.checkNotDone('result');
    const result = folder.election.combine(folder.record('trustees', 'tally', 'shares'));
    writeNew(folder.path('result'), `${result.text}\n`);
    console.log(`Counted ${count(result.ballots, 'ballot')}.`);
    printAnswers(folder.election, result.totals);
  }
};

exports.verify = {
  summary: 'Check the whole public record, and name what fails',
  usage: 'FOLDER [--tracker T]... [--threads N]',
  details: `${TRACKER}
${THREADS}

Checks the table, the trustees' keys, the credential list, every ballot, the tally, the shares and the result.`,
  options: { tracker: 'strings', threads: 'string' },
  positionals: ['folder'],
  async run(values) {
    const threads = threadCount(values);
    const trackers = readTrackers(values);
    const folder = new Folder(values.folder);
    if (!folder.has('result')) {
      throw new Error(`${folder.path('result')} does not exist: until there is a result, use "ecc28 vote check"`);
    }
    folder.withTable();
    const record = folder.record('trustees', 'tally', 'shares', 'result', ...BOX);
    const [outcome, report] = await completeFor(folder, records.verify(folder.definition(), record), threads, trackers);
    console.log(`The record is valid, with ${count(outcome.ballots, 'ballot')} counted.`);
    console.log(`Election fingerprint: ${folder.election.fingerprint}\n${report}`);
    printAnswers(folder.election, outcome.totals);
  }
};
