'use strict';

// Reads who is to get a credential, from a sheet, a number or a file of weights, and says how a sheet was understood.

const { about, label } = require('../../node/files/files');
const LIMITS = require('../../node/files/limits');
const { printable } = require('../../node/printable');
const { quote } = require('../../node/sheets/cells');
const { readSheet } = require('../../node/sheets/file');
const { findNewcomers, formatLetters, markedHeadings } = require('../../node/sheets/letters');
const { parseVoters } = require('../../node/sheets/voters');
const { MAX_VOTERS, MAX_WEIGHT } = require('../../node/store');
const { UsageError, wholeNumber } = require('../../node/terminal/arguments');
const { count } = require('./print');
const { readWeights } = require('./weights');

/** @typedef {import('../../node/sheets/voters').Voter} Voter */
/** @typedef {import('../../node/sheets/voters').VoterSheet} VoterSheet */
/** @typedef {{voters?: string, count?: string, weights?: string, secret: string}} Values */

/**
 * @typedef {object} Recipients
 * @property {import('../../node/store').CredentialOrder} order
 * @property {number} size
 * @property {string[]} lines What to tell the organiser.
 * @property {(weights: Map<string, number>) => void} [checkList]
 */

const MAX_NAMED = 10;

/** @type {(file: string, text: string) => VoterSheet} */
const parseVoterSheet = (file, text) =>
  about(file, () => parseVoters(text, { voters: MAX_VOTERS, weight: MAX_WEIGHT }));

/** @type {(file: string) => VoterSheet} */
const readVoterSheet = (file) => parseVoterSheet(file, readSheet(file, LIMITS.voters));

/** @type {(values: Values) => VoterSheet} */
function readOwnSheet({ voters: file = '', count: stated, weights }) {
  if (stated !== undefined || weights !== undefined) {
    throw new UsageError('--voters takes the place of --count and --weights: see --help');
  }
  const sheet = readVoterSheet(file);
  if (sheet.columns.credential === undefined) return sheet;
  throw new Error(
    `${label(file)}: row ${sheet.header.number} has a column Credential, which the letters add: remove it`
  );
}

/** @type {(voters: Voter[]) => string} */
function nameSome(voters) {
  const named = voters.slice(0, MAX_NAMED).map((voter) => `${quote(voter.label)} (row ${voter.row})`);
  return named.join(', ') + (voters.length > MAX_NAMED ? ` and ${voters.length - MAX_NAMED} more` : '');
}

/** @type {(sheet: VoterSheet, secretFile: string) => string[]} */
function describeLetters(sheet, secretFile) {
  const { header, columns, voters } = sheet;
  const headings = [...header.cells.filter(Boolean).map(printable), 'Credential'];
  const lines = [`${secretFile} has one voter a row for a mail merge, with the columns ${headings.join(', ')}.`];
  if (voters[0].weight === undefined) lines.push('No weights are given, so each of these ballots counts once.');
  const unaddressed = columns.email === undefined ? [] : voters.filter(({ identity }) => !identity.email);
  if (unaddressed.length > 0) lines.push(`No email address: ${nameSome(unaddressed)}.`);
  const marked = markedHeadings(sheet).map(quote).join(', ');
  if (marked) lines.push(`To stay text, cells under ${marked} start with an apostrophe, which a mail merge prints.`);
  return lines;
}

/** @type {(sheet: VoterSheet, secretFile: string) => Recipients} */
const recipientsOf = (sheet, secretFile) => ({
  order: {
    voters: sheet.voters.map(({ weight }) => weight ?? 1),
    secretFile,
    format: (credentials) => formatLetters(sheet, credentials)
  },
  size: sheet.voters.length,
  lines: describeLetters(sheet, secretFile)
});

/** @type {(values: Values) => Recipients} */
function readVoters(values) {
  if (values.voters !== undefined) {
    const sheet = readOwnSheet(values);
    const recipients = recipientsOf(sheet, values.secret);
    const ends = `First: ${nameSome(sheet.voters.slice(0, 1))}. Last: ${nameSome(sheet.voters.slice(-1))}.`;
    return { ...recipients, lines: [ends, ...recipients.lines] };
  }
  const stated = wholeNumber(values.count, 'count');
  const weights = values.weights === undefined ? undefined : readWeights(values.weights);
  const size = weights?.length ?? stated;
  if (size === undefined) throw new UsageError('--count is missing: give it, --voters or --weights, and see --help');
  if (stated !== undefined && stated !== size) {
    throw new Error(`--count is ${stated}, but the file given to --weights has ${count(size, 'weight')}`);
  }
  return { order: { voters: weights ?? size, secretFile: values.secret }, size, lines: [] };
}

/**
 * Reads the voters who are in none of the sent files. Those files must account for the whole list, or someone could
 * get a second credential.
 * @param {Values} values
 * @param {string[]} sentFiles
 * @param {import('../../node/store').Election} election
 * @returns {Recipients}
 */
function readNewcomers(values, sentFiles, election) {
  const { voters: file = '' } = values;
  const sheet = readOwnSheet(values);
  const sent = sentFiles.map((name) => ({ name: label(name), voters: readVoterSheet(name).voters }));
  const { newcomers, holders } = about(file, () => findNewcomers(sheet.voters, sent));
  if (newcomers.length === 0)
    throw new Error(`${label(file)}: each of its voters is in a file given to --sent already`);
  // The keys are derived before the folder is locked, since that takes a while.
  const letters = sent.flatMap(({ name, voters }) =>
    voters
      .filter(({ credential }) => credential)
      .map(({ row, credential }) => {
        const place = `${name}: row ${row}`;
        return { place, key: about(place, () => election.publicCredential(credential)) };
      })
  );
  const recipients = recipientsOf({ ...sheet, voters: newcomers }, values.secret);
  const passed = sheet.voters.length - newcomers.length;
  return {
    ...recipients,
    lines: [
      `New: ${nameSome(newcomers)}.`,
      ...(passed > 0 ? [`Passed over: ${count(passed, 'voter')} with a credential already.`] : []),
      ...recipients.lines
    ],
    checkList(weights) {
      const foreign = letters.find(({ key }) => !weights.has(key));
      if (foreign) throw new Error(`${foreign.place} has a credential that is not on this election's list`);
      if (holders === weights.size) return;
      throw new Error(
        `the list has ${count(weights.size, 'voter')}, but the files given to --sent have ${holders}: give --sent ` +
          'for each file of letters so far, and for no other'
      );
    }
  };
}

/** @type {(file: string, text: string) => string[]} The credentials in a file of letters, from the top. */
function readLetters(file, text) {
  const { columns, voters } = parseVoterSheet(file, text);
  if (columns.credential === undefined) throw new Error(`${label(file)}: it has no column Credential`);
  return voters.map(({ credential }) => credential);
}

module.exports = { readLetters, readNewcomers, readVoters };
