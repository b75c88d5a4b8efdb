'use strict';

// A finished Ed25519 election with one trustee, made once for each size and kept in the system's temporary folder.
//
//   tallied/   the record before its shuffle     secret    the trustee's
//   whole/     UUID.bel, with the result         receipt   for all the ballots

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const vote = require('../../lib/vote');
const { makeBallots } = require('./ballots');
const { ecc28 } = require('./command');

const UUID = 'BenchmarkVotes';
const answers = (count) => Array.from({ length: count }, (_, i) => `Candidate ${i + 1}`);
const QUESTIONS = [
  { question: 'Whom?', answers: answers(3), min: 1, max: 1 },
  { type: 'NonHomomorphic', value: { question: 'In which order?', answers: answers(10) } }
];
const CHOICES = Array.from({ length: 30 }, (_, voter) => [
  answers(3).map((_, i) => Number(i === voter % 3)),
  answers(10).map((_, i) => 1 + ((i + voter) % 10))
]);

async function make(folder, count) {
  const at = (name) => path.join(folder, name);
  const { message, secret } = vote.createTrustee('Ed25519');
  const text = vote.createElection({ name: 'Benchmark', questions: QUESTIONS, trustees: [message], uuid: UUID });
  const { secrets, list } = vote.loadElection(text).createCredentials(count);
  for (const name of ['tallied/trustees', 'whole']) fs.mkdirSync(at(name), { recursive: true });
  const files = {
    secret,
    'tallied/trustees/1.json': message,
    'tallied/election.json': text,
    'tallied/credentials.json': list,
    'tallied/spoiled.jsonl': ''
  };
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(at(name), content);
  await makeBallots(at('tallied/ballots.jsonl'), text, secrets, CHOICES);

  ecc28(folder, 'check tallied --slice 1/1 --out receipt');
  ecc28(folder, 'tally tallied --receipts receipt');
  fs.cpSync(at('tallied'), at('counted'), { recursive: true });
  ecc28(folder, 'shuffle counted --secret secret --receipts receipt');
  ecc28(folder, 'decrypt counted --secret secret --receipts receipt');
  ecc28(folder, 'result counted');
  ecc28(folder, `export counted --out whole/${UUID}.bel --receipts receipt`);
  fs.rmSync(at('counted'), { recursive: true });
}

/** Gives the fixture's folder. With `scratch`, it is made there and not kept. */
exports.fixture = async (count, scratch) => {
  const recipe = createHash('sha256').update(fs.readFileSync(__filename)).digest('hex').slice(0, 12);
  const folder = path.join(scratch ?? os.tmpdir(), `ecc28-bench-${os.userInfo().uid}-${recipe}-${count}`);
  if (fs.existsSync(folder)) return folder;
  const draft = fs.mkdtempSync(`${folder}-draft-`);
  try {
    await make(draft, count);
    fs.renameSync(draft, folder);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return folder;
};

exports.ARCHIVE = `${UUID}.bel`;
