'use strict';

// The most bytes that a command reads from each kind of file. docs/command-line.md lists them. A limit on text leaves
// room for the largest valid file to be indented or saved as UTF-16.

const KiB = 1024;
const MiB = 1024 * KiB;

module.exports = Object.freeze({
  signature: 4 * KiB,
  key: 64 * KiB,
  // A trustee's message or secret.
  trustee: 8 * MiB,
  choices: MiB,
  weights: 16 * MiB,
  // The organiser's sheets.
  questions: 16 * MiB,
  voters: 160 * MiB,
  template: 16 * MiB,
  election: 16 * MiB,
  table: 16 * MiB,
  // A package.json, and npm's lock file.
  manifest: 16 * MiB,
  lock: 256 * MiB,
  ballot: 64 * MiB,
  audit: 64 * MiB,
  tally: 64 * MiB,
  receipts: 160 * MiB,
  shuffles: 160 * MiB,
  shares: 160 * MiB,
  result: 160 * MiB,
  // The public list, or the voters' secrets.
  credentials: 160 * MiB,
  plaintext: 64 * MiB,
  encrypted: 192 * MiB,
  ed25519Message: 1024 * MiB
});
