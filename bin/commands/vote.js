'use strict';

const { UsageError } = require('../../node/terminal/arguments');

const summary = 'run an election: set it up, vote, tally and verify';

/** @typedef {Record<string, import('../vote/subcommand').Subcommand>} Subcommands */

/** @type {(subcommands: Subcommands) => string} */
const overview = (subcommands) => `Usage: ecc28 vote SUBCOMMAND [OPTIONS]

${Object.entries(subcommands)
  .map(([name, subcommand]) => `  ${name.padEnd(15)}${subcommand.summary}`)
  .join('\n')}

An election's public record is one folder. Secrets go in files outside it, with mode 0600, and no file is
overwritten. "ecc28 vote SUBCOMMAND --help" describes a subcommand.`;

/** @param {string[]} line */
async function run(line) {
  const [name, ...args] = line;
  const voting = require('../vote/voting');
  /** @type {Subcommands} Those on single ballots run once for each voter, so they do not wait for the rest to load. */
  const subcommands = Object.hasOwn(voting, name)
    ? voting
    : {
        ...require('../vote/ceremony'),
        ...require('../vote/organise'),
        ...require('../vote/status'),
        ...require('../vote/serving'),
        ...voting,
        ...require('../vote/repairing'),
        ...require('../vote/counting'),
        ...require('../vote/publishing'),
        ...require('../vote/verifying'),
        ...require('../vote/archives')
      };
  if (['--help', '-h', 'help'].includes(name)) {
    console.log(overview(subcommands));
    return;
  }
  if (!Object.hasOwn(subcommands, name)) {
    throw new UsageError(`${name ? `unknown subcommand "${name}"` : 'no subcommand'}: see "ecc28 vote --help"`);
  }
  await subcommands[name].run(name, args);
}

module.exports = { summary, run };
