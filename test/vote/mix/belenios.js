'use strict';

// The real Belenios 3 as an outside program, in an election with one ranked question for each count of answers.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { createHash } = require('node:crypto');
const { tool } = require('../../helpers/vectors');
const { pick, rank } = require('../fixtures');

const run = (name, args, options) =>
  execFileSync(tool(name), args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28, ...options });

function setUp(scratch, answerCounts) {
  const folder = path.join(scratch, 'election');
  const template = path.join(scratch, 'template.json');
  const questions = [pick(1, 0, 1), ...answerCounts.map(rank)];
  fs.writeFileSync(template, JSON.stringify({ name: 'Mix', description: '', questions }));
  run('belenios-election', ['setup', folder, template]);
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8').trim();
  const inFolder = (args, input) => run('belenios-tool', args, { cwd: folder, input });
  const add = (type, input = '') => inFolder(['archive', 'add-event', `--type=${type}`], input);
  const step = (...args) => inFolder(['election', ...args]);

  // Adds what a step prints as an event, and gives its data, which is the first of its two lines.
  function addStep(type, ...args) {
    const lines = step(...args);
    add(type, lines);
    return lines.split('\n')[0];
  }

  return {
    folder,
    text: read('election.txt'),
    credentials: read('credentials.txt').split('\n'),
    verify: () => step('verify'),
    // Gives the ranked questions' lists.
    close(ballots) {
      ballots.forEach((ballot) => add('Ballot', `${ballot}\n`));
      add('EndBallots');
      return JSON.parse(addStep('EncryptedTally', 'compute-encrypted-tally')).slice(1);
    },
    shuffle: (owner) => addStep('Shuffle', 'shuffle', '--trustee-id', `${owner}`),
    addShuffle(owner, text) {
      const payload = createHash('sha256').update(text).digest('hex');
      add('Shuffle', `${text}\n${JSON.stringify({ owner, payload })}\n`);
    },
    // Gives the ranked questions' decrypted rankings.
    finish() {
      add('EndShuffles');
      const keys = fs.readdirSync(folder).filter((name) => name.endsWith('.privkey'));
      keys.forEach((name, i) => addStep('PartialDecryption', 'decrypt', '--privkey', name, '--trustee-id', `${i + 1}`));
      return JSON.parse(addStep('Result', 'compute-result')).result.slice(1);
    }
  };
}

function schulze(answerCount, rankings) {
  const args = ['method', 'schulze', '--nchoices', `${answerCount}`, '--blank-allowed', 'true'];
  return JSON.parse(run('belenios-tool', args, { input: JSON.stringify(rankings) }));
}

module.exports = { setUp, schulze };
