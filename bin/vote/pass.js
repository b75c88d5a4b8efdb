'use strict';

// The options of every subcommand that passes over all the ballots.

const { UsageError, wholeNumber } = require('../../node/terminal/arguments');

const THREADS = '  --threads N      How many to work with. Default: one for each core.';
const PASS_HELP = `  --receipts FILE  Your own receipts from "check --slice", in place of verifying the ballots
                   here. May be given many times. Never take anyone else's: a receipt proves nothing.
${THREADS}`;
const PASS_USAGE = '[--receipts FILE]... [--threads N]';
const PASS_OPTIONS = /** @type {const} */ ({ receipts: 'strings', threads: 'string' });

/**
 * @param {{threads?: string, receipts?: string[]}} values
 * @returns {import('../../node/store').PassOptions}
 */
function readPass(values) {
  const threads = wholeNumber(values.threads, 'threads');
  if (threads !== undefined && (threads < 1 || threads > 1024))
    throw new UsageError('--threads must be from 1 to 1024');
  return { threads, receipts: values.receipts };
}

/** @type {(text: string, option: string, shownWhen: string) => string} */
function readFingerprint(text, option, shownWhen) {
  const fingerprint = text.trim();
  if (!/^[A-Za-z0-9+/]{43}$/.test(fingerprint)) {
    throw new UsageError(`--${option} must be 43 characters of base64, as shown when ${shownWhen}`);
  }
  return fingerprint;
}

module.exports = { PASS_HELP, PASS_OPTIONS, PASS_USAGE, THREADS, readFingerprint, readPass };
