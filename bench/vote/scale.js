'use strict';

// The time and peak memory of checking a box of ballots, each from its own voter.

const assert = require('node:assert');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const vote = require('../../lib/vote');
const { scratchFolder } = require('../../test/helpers/scratch');
const { makeBallots } = require('./ballots');
const { ecc28 } = require('./command');

exports.measureCheck = async (template, choices, count) => {
  const folder = scratchFolder('bench-vote');
  const at = (name) => path.join(folder, name);
  const { message } = vote.createTrustee('p28224');
  const text = vote.createElection({ ...template, trustees: [message] });
  const { secrets, list } = vote.loadElection(text).createCredentials(count);
  fs.mkdirSync(at('trustees'));
  fs.writeFileSync(at('trustees/1.json'), message);
  fs.writeFileSync(at('election.json'), text);
  fs.writeFileSync(at('credentials.json'), list);
  fs.writeFileSync(at('spoiled.jsonl'), '');
  await makeBallots(at('ballots.jsonl'), text, secrets, [choices]);

  const { stdout, seconds, peak } = ecc28(folder, 'check .');
  assert.match(stdout, new RegExp(`valid: ${count} ballots? would be counted`));
  return {
    ballots: count,
    threads: Math.min(os.availableParallelism(), count),
    'file, MB': Number((fs.statSync(at('ballots.jsonl')).size / 1e6).toFixed(1)),
    seconds: Number(seconds.toFixed(1)),
    'peak memory, MB': Math.round(peak / 1e6)
  };
};
