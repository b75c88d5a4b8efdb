'use strict';

// Whole elections made with the library, and their folders.

const fs = require('node:fs');
const path = require('node:path');
const vote = require('../../../lib/vote');
const { hold } = require('../threshold/hold');

const PICK = { question: 'Chair', answers: ['Ann', 'Zoë 🗳'], min: 1, max: 1, blank: true };
const RANK = { type: 'NonHomomorphic', value: { question: 'Venue', answers: ['X', 'Y', 'Z'] } };

/**
 * `votes` has a voter's index and choices for each ballot. A group is [threshold, size], and its last members act.
 * `cast` may make a ballot in another way.
 */
function elect({
  questions,
  votes,
  voters = 3,
  group = 'Ed25519',
  singles = 1,
  groups = [],
  shuffles = true,
  cast,
  name = 'Society'
}) {
  const parties = [
    ...Array.from({ length: singles }, () => vote.createTrustee(group)),
    ...groups.map(([threshold, size]) => ({ ...hold(group, threshold, size), threshold }))
  ];
  const acting = parties.flatMap(({ secret, secrets, threshold }) => secret ?? secrets.slice(-threshold));
  const trustees = parties.map(({ message }) => message);
  const text = vote.createElection({ name, questions, trustees });
  const election = vote.loadElection(text);
  const { secrets, list } = election.createCredentials(voters);
  const make = ([voter, choices]) =>
    cast?.(text, secrets[voter]) ?? election.prepareBallot(secrets[voter]).finish(choices).text;
  const record = {
    trustees,
    credentials: list,
    ballots: votes.map(make),
    spoiled: votes.slice(0, 1).map(make),
    shuffles: []
  };
  record.tally = election.tally(record);
  if (shuffles && questions.some(({ type }) => type)) {
    for (const secret of acting) record.shuffles.push(election.shuffle(secret, record));
  }
  record.shares = acting.map((secret) => election.decrypt(secret, record));
  const { text: result, ...outcome } = election.combine(record);
  return { text, election, record: { ...record, result }, outcome, parties };
}

function archiveOf({ text, record }) {
  const pieces = [];
  vote.exportArchive(text, record, (piece) => pieces.push(piece));
  return Buffer.concat(pieces);
}

function writeFolder(folder, { text, record }) {
  const write = (name, content) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  };
  write('election.json', `${text}\n`);
  for (const [part, value] of Object.entries(record)) {
    if (['ballots', 'spoiled'].includes(part)) write(`${part}.jsonl`, value.map((line) => `${line}\n`).join(''));
    else if (Array.isArray(value)) value.forEach((message, i) => write(`${part}/${i + 1}.json`, message));
    else write(`${part}.json`, value);
  }
}

module.exports = { PICK, RANK, archiveOf, elect, writeFolder };
