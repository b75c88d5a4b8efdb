'use strict';

// Shuffling, verifying a shuffle and verifying a whole archive, through the command lines. We use every core, and the
// tool uses one. Where the two programs do different work, ours is the one that does more:
//
// - The tool's shuffle reads the encrypted tally and checks nothing. Ours gets a receipt in place of the ballots'
//   proofs, and still reads every ballot, applies the rules between them, checks the tally and signs.
// - The tool cannot verify a shuffle alone, so its time is that of an archive with the shuffle less that of one
//   without. Ours is a whole process on the first archive, with that receipt.

const assert = require('node:assert');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { scratchFolder } = require('../../test/helpers/scratch');
const { build, takeApart } = require('../../test/vote/archive/builder');
const { takeTurns } = require('../runner/turns');
const { belenios, ecc28 } = require('./command');
const { ARCHIVE, fixture } = require('./fixture');

const BALLOTS = 1000;
const SIZES = [BALLOTS, 10000];
const FLOOR = 1;
const SCALE = 'ed25519 election, time and memory';
const STEPS = ['shuffle', 'verify the shuffle', 'verify the archive'];

const nameOf = (step, count) => `ed25519 election of ${count} ballots, ${step}`;
const NAMES = STEPS.map((step) => nameOf(step, BALLOTS));

/** Gives, for each step, a function for each program that does it once and checks the outcome. */
async function prepare(count, isKept) {
  const cwd = scratchFolder('bench-election');
  const at = (name) => path.join(cwd, name);
  fs.symlinkSync(await fixture(count, isKept ? undefined : cwd), at('fixture'));
  const counted = takeApart(fs.readFileSync(at(`fixture/whole/${ARCHIVE}`)));
  const shuffled = { ...counted, decryptions: [], result: undefined };
  const tallied = { ...shuffled, shuffles: [] };
  for (const [name, parts] of Object.entries({ shuffled, tallied })) {
    fs.mkdirSync(at(name));
    fs.writeFileSync(at(`${name}/${ARCHIVE}`), build(parts));
  }

  function ours(line, pattern) {
    const ran = ecc28(cwd, line);
    assert.match(ran.stdout, pattern);
    return ran;
  }
  const theirVerify = (folder) => belenios(cwd, `election verify --dir ${folder}`).seconds;
  const RECEIPT = '--receipts fixture/receipt';
  const made = {};

  const steps = [
    {
      ours() {
        fs.rmSync(at('shuffle'), { force: true });
        return ours(`shuffle fixture/tallied --secret fixture/secret --out shuffle ${RECEIPT}`, /and shuffled/);
      },
      theirs() {
        const ran = belenios(cwd, 'election shuffle --dir tallied --trustee-id 1');
        made.theirs = JSON.parse(ran.stdout.split('\n')[0]);
        return ran.seconds;
      }
    },
    {
      ours: () => ours(`check shuffled/${ARCHIVE} ${RECEIPT}`, new RegExp(`valid: ${count} ballots`)),
      // With a few ballots, noise can outweigh the difference.
      theirs: () => Math.max(theirVerify('shuffled') - theirVerify('tallied'), 0.001)
    },
    {
      ours: () => ours(`verify fixture/whole/${ARCHIVE}`, new RegExp(`valid, with ${count} ballots`)),
      theirs: () => theirVerify('fixture/whole')
    }
  ];

  /** Checks each program's last timed shuffle. The tool verifies the fixture's, which is ours too. */
  function checkShuffles() {
    for (const payload of [made.theirs, JSON.parse(fs.readFileSync(at('shuffle'))).shuffle]) {
      fs.writeFileSync(at('timed.bel'), build({ ...tallied, shuffles: [{ owner: 1, payload }] }));
      ours(`check timed.bel ${RECEIPT}`, /valid/);
    }
  }
  return { steps, checkShuffles, bytes: fs.statSync(at(`fixture/whole/${ARCHIVE}`)).size };
}

/** The records for the three steps beside the tool. With no rounds, each is only checked. */
async function compare(count = BALLOTS, rounds = 4) {
  const { steps, checkShuffles } = await prepare(count, rounds > 0);
  const records = [];
  for (const [i, { ours, theirs }] of steps.entries()) {
    const contenders = [
      { name: 'ecc28', sample: () => ours().seconds },
      { name: 'belenios-tool', sample: theirs }
    ];
    records.push(await takeTurns({ name: nameOf(STEPS[i], count), floor: FLOOR, contenders, rounds }));
  }
  checkShuffles();
  return records;
}

/** One record with our time and peak memory, from one run of each step at each size. */
async function scale(counts = SIZES, isKept = true) {
  const rows = [];
  for (const ballots of counts) {
    const { steps, bytes } = await prepare(ballots, isKept);
    steps.forEach(({ ours }, i) => {
      const { seconds, peak } = ours();
      rows.push({
        step: STEPS[i],
        ballots,
        archiveBytes: bytes,
        seconds: Number(seconds.toPrecision(3)),
        peakBytes: peak
      });
    });
  }
  return { name: SCALE, threads: os.availableParallelism(), rows };
}

module.exports = { NAMES, SCALE, compare, scale };
