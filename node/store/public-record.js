'use strict';

// A finished election's public record, to be copied elsewhere. It is made of the known parts alone, from the very texts
// that were verified, so nothing else that lies in the folder can get into a copy.

const path = require('node:path');
const { trackerOf } = require('../../lib/api/store');
const vote = require('../../lib/vote');
const { about } = require('../files/files');
const { FILES } = require('./layout');
const { readLog } = require('./log');
const { completeWithReport, explainingLate } = require('./recount');

/** @typedef {import('./folder').Folder} Folder */
/** @typedef {import('../../lib/api/store').Step<unknown>['logs'][number]} Log */

/**
 * @typedef {object} PublicFile
 * @property {string} name Its path in an election's folder, with forward slashes.
 * @property {() => Iterable<string>} pieces Its text. A log is read again, and throws if it has changed.
 */

/**
 * Git turns CRLF into LF on the way to a host, and a file that shrinks would pass for one that is cut off. The spacing
 * within an election is part of its fingerprint, and stays.
 * @type {(name: string, text: string) => PublicFile}
 */
const fileOf = (name, text) => ({
  name,
  pieces: () => [text.replace(name === FILES.election ? /\r\n$/ : /\r\n/g, '\n')]
});

/** @type {(folder: Folder, log: Log) => Generator<string>} */
function* verifiedLines(folder, { part, entries }) {
  const changed = () => new Error(`${folder.path(part)} changed after it was verified`);
  let count = 0;
  for (const line of folder.logs.lines(part)) {
    if (trackerOf(line) !== entries[count++]?.tracker) throw changed();
    yield `${line.trim()}\n`;
  }
  if (count < entries.length) throw changed();
}

/**
 * A subfolder's files keep their numbers. If one has any other name, all are numbered in their order.
 * @type {(folder: Folder, part: import('./layout').Subfolder, texts: readonly string[]) => PublicFile[]}
 */
function numbered(folder, part, texts) {
  const names = folder.list(part).map((file) => path.basename(file));
  const isKept = names.length === texts.length && names.every((name) => /^\d{1,3}\.json$/.test(name));
  return texts.map((text, i) => fileOf(`${FILES[part]}/${isKept ? names[i] : `${i + 1}.json`}`, text));
}

/**
 * No other check reads the ballots that "repair" set aside, so here they must prove to be ballots.
 * @type {(folder: Folder, file: string) => string[]}
 */
function readLate(folder, file) {
  return Array.from(readLog(file, folder.election.maxBallotLength), ({ text }, i) => {
    if (folder.election.verifyBallot(text).valid) return text.trim();
    throw new Error(`${file}: entry ${i + 1} is not a valid ballot of this election: restore the file, or remove it`);
  });
}

/** @type {(folder: Folder) => PublicFile[]} */
function readTable(folder) {
  if (!folder.has('table')) return [];
  const table = folder.read('table');
  about(folder.path('table'), () => vote.loadElection(folder.text, { table }));
  return [fileOf(FILES.table, table)];
}

/** @param {Folder} folder */
function checkCounted(folder) {
  if (folder.has('result')) return;
  const first = folder.has('credentials')
    ? '"ecc28 vote count"'
    : '"ecc28 vote credentials", and after the voting "count",';
  throw new Error(
    `there is no result to publish yet: ${first} comes first. "ecc28 vote status" says who has yet to act`
  );
}

/**
 * Verifies the whole record, and gives its files.
 * @param {Folder} folder
 * @param {import('./recount').CountOptions} options
 */
async function readPublicRecord(folder, options) {
  checkCounted(folder);
  const table = readTable(folder);
  const texts = folder.record('trustees', 'credentials', 'tally', 'shuffles', 'shares', 'result');
  const { logs, outcome, report } = await explainingLate(folder, async () => {
    const step = folder.steps.verify({ ...texts, ...folder.record('spoiled', 'ballots') });
    const [outcome, report] = await completeWithReport(folder, step, options);
    return { logs: step.logs, outcome, report };
  });
  const late = report.late.files.map((file) => ({ name: path.basename(file), ballots: readLate(folder, file) }));

  /** @type {Map<string, string>} What became of each ballot: counted, replaced, spoiled or late. */
  const statuses = new Map(late.flatMap(({ ballots }) => ballots.map((text) => [trackerOf(text), 'late'])));
  for (const entry of logs.flatMap(({ entries }) => entries)) if (entry) statuses.set(entry.tracker, entry.status);

  /** @type {PublicFile[]} */
  const files = [
    fileOf(FILES.election, folder.text),
    ...table,
    ...numbered(folder, 'trustees', texts.trustees),
    fileOf(FILES.credentials, texts.credentials),
    ...logs.map((log) => ({ name: FILES[log.part], pieces: () => verifiedLines(folder, log) })),
    ...late.map(({ name, ballots }) => fileOf(name, ballots.map((text) => `${text}\n`).join(''))),
    fileOf(FILES.tally, texts.tally),
    ...numbered(folder, 'shuffles', texts.shuffles),
    ...numbered(folder, 'shares', texts.shares),
    fileOf(FILES.result, texts.result)
  ];
  const countedFingerprint = folder.steps.readTally(texts.tally).trackers;
  return { ...outcome, ...report, result: texts.result, countedFingerprint, files, statuses };
}

module.exports = { readPublicRecord };
