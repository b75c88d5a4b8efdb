'use strict';

// The subcommand that repairs a folder, and the next step after each kind of repair.

const { describeLate } = require('./print');
const { openStore, subcommand } = require('./subcommand');

// An @ stands for the file that was set aside.
const CUT_LINE = 'moved a cut-off last line to @';
const MOVES = {
  spoiled: CUT_LINE,
  ballots: CUT_LINE,
  credentials:
    'moved the cut-off list to @: run "ecc28 vote credentials" with a new --secret file, and send out ' +
    'only those credentials',
  tally: 'made the tally again, and kept the cut-off one as @',
  shuffles: 'moved a cut-off shuffle to @: its trustee runs "ecc28 vote shuffle" again',
  shares: 'moved cut-off shares to @: their trustee runs "ecc28 vote decrypt" again',
  result: 'moved the cut-off result to @: run "ecc28 vote result" again'
};

exports.repair = subcommand({
  summary: 'Set aside what an interrupted write cut off, and ballots that the tally leaves out',
  usage: 'FOLDER',
  details: `Deletes nothing: what is set aside moves to a file of its own, and the next step is named. A tally that is
cut off is made again. A closed election stays closed and keeps its tally, since the difference between two
decrypted tallies shows votes. If FOLDER is a damaged copy, copy it again instead.`,
  positionals: ['folder'],
  async run(values) {
    const { moves, late, end } = await openStore(values.folder).repair();
    for (const { part, aside } of moves) console.error(`ecc28: ${MOVES[part].replace('@', () => aside)}`);
    for (const line of describeLate(late)) console.log(line);
    end();
  }
});
