#!/usr/bin/env node
'use strict';

const { messageOf } = require('../node/errors');
const { conceal } = require('../node/files/names');
const { UsageError } = require('../node/terminal/arguments');

/** @typedef {{summary: string, run: (args: string[]) => void | Promise<void>}} Command It fails by throwing. */

/** @type {Record<string, () => Command>} Only the command that runs is loaded. */
const COMMANDS = {
  decrypt: () => require('./commands/decrypt'),
  encrypt: () => require('./commands/encrypt'),
  keygen: () => require('./commands/keygen'),
  sign: () => require('./commands/sign'),
  switch: () => require('./commands/switch'),
  table: () => require('./commands/table'),
  verify: () => require('./commands/verify'),
  vote: () => require('./commands/vote')
};
const names = Object.keys(COMMANDS);

const help = () => `Usage: ecc28 COMMAND [OPTIONS]

${names.map((name) => `  ${name.padEnd(9)}${COMMANDS[name]().summary}`).join('\n')}

"ecc28 COMMAND --help" describes a command, and "ecc28 --version" prints the version.
Exit status: 0 on success, 1 if a check fails or an input is refused, 2 for a wrong command line.`;

/** @type {(line: string[]) => Promise<void>} */
async function main([name, ...args]) {
  if (names.includes(name)) await COMMANDS[name]().run(args);
  else if (name === 'help' && names.includes(args[0])) await COMMANDS[args[0]]().run([...args.slice(1), '--help']);
  else if (['--help', '-h', 'help'].includes(name)) console.log(help());
  else if (name === '--version') console.log(require('../package.json').version);
  else throw new UsageError(`${name ? `unknown command "${name}"` : 'no command'}: use ${names.join(', ')} or --help`);
}

/** @param {unknown} error */
function fail(error) {
  const message = conceal(String(messageOf(error)), process.argv.slice(2));
  console.error(`ecc28: ${message.replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

// A reader such as head may close the pipe early, which is no fault.
process.stdout.on('error', (error) => error.code === 'EPIPE' || fail(error));
main(process.argv.slice(2)).catch(fail);
