'use strict';

// Finished elections, the sites that the real command makes of them, and a server that only sends files.

const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const vote = require('../../lib/vote');
const { workspace } = require('../bin/run');
const { hold } = require('../vote/threshold/hold');

const SAMPLES = path.join(__dirname, '../vote/samples');
const SAMPLE_RECORDS = { released: 'record', weighted: 'version-2/weighted', ranked: 'version-2/ranked' };

/** A workspace with a copy of a sample record in election/. */
function sample(name) {
  const space = workspace('publish');
  fs.cpSync(path.join(SAMPLES, SAMPLE_RECORDS[name]), space.path('election'), { recursive: true });
  return space;
}

/**
 * A workspace with a finished election in election/, counted by 2 of 3 trustees. Each of `cast`, `spoiled` and `late`
 * lists [voter, choices], and `trackers` has the same lists.
 */
function finished({ group = 'p28224', template, voters, cast = [], spoiled = [], late = [], isShuffled = false }) {
  const party = hold(group, 2, 3);
  const text = vote.createElection({ ...template, trustees: [party.message] });
  const election = vote.loadElection(text);
  const credentials = election.createCredentials(voters);
  const make = (votes) => votes.map(([i, choices]) => election.prepareBallot(credentials.secrets[i]).finish(choices));
  const made = { cast: make(cast), spoiled: make(spoiled), late: make(late) };
  const texts = (name) => made[name].map((ballot) => ballot.text);
  const record = { trustees: [party.message], credentials: credentials.list, shuffles: [] };
  Object.assign(record, { ballots: texts('cast'), spoiled: texts('spoiled') });
  record.tally = election.tally(record);
  const secrets = party.secrets.slice(1);
  if (isShuffled) for (const secret of secrets) record.shuffles.push(election.shuffle(secret, record));
  record.shares = secrets.map((secret) => election.decrypt(secret, record));

  const space = workspace('publish');
  const files = {
    'election.json': [text],
    'table.json': [election.createTable()],
    'trustees/1.json': [party.message],
    'credentials.json': [credentials.list],
    'ballots.jsonl': record.ballots,
    'spoiled.jsonl': record.spoiled,
    ...(late.length > 0 && { 'ballots.jsonl.late-0123456789abcdef': texts('late') }),
    'tally.json': [record.tally],
    ...Object.fromEntries(record.shuffles.map((shuffle, i) => [`shuffles/${i + 1}.json`, [shuffle]])),
    ...Object.fromEntries(record.shares.map((shares, i) => [`shares/${i + 2}.json`, [shares]])),
    'result.json': [election.combine(record).text]
  };
  for (const [name, lines] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(space.path(`election/${name}`)), { recursive: true });
    space.write(`election/${name}`, lines.map((line) => `${line}\n`).join(''));
  }
  const trackers = Object.fromEntries(Object.entries(made).map(([name, all]) => [name, all.map((b) => b.tracker)]));
  return { ...space, election, trackers };
}

/** Every part that a record can have, with names in several scripts. The first cast ballot is replaced. */
const club = () =>
  finished({
    template: {
      name: 'Rowing club 2031 · نادي التجديف',
      description: 'The yearly election of the committee.',
      questions: [
        { question: 'Who should chair?', answers: ['<b>Zoë</b>', 'ليلى', '=1+1'], min: 1, max: 1, blank: true },
        { type: 'NonHomomorphic', value: { question: 'איפה נחתור?', answers: ['כנרת', '琵琶湖', 'The "Thames"'] } }
      ]
    },
    voters: 5,
    cast: [
      [
        0,
        [
          [0, 1, 0, 0],
          [1, 2, 3]
        ]
      ],
      [
        1,
        [
          [0, 0, 1, 0],
          [2, 1, 3]
        ]
      ],
      [
        0,
        [
          [0, 0, 1, 0],
          [2, 1, 0]
        ]
      ],
      [
        2,
        [
          [1, 0, 0, 0],
          [1, 1, 2]
        ]
      ]
    ],
    spoiled: [
      [
        3,
        [
          [0, 0, 0, 1],
          [3, 2, 1]
        ]
      ]
    ],
    late: [
      [
        4,
        [
          [0, 0, 0, 1],
          [3, 2, 1]
        ]
      ]
    ],
    isShuffled: true
  });

/** Publishes election/ as site/. */
function published(space) {
  return { ...space, output: String(space.ecc28('vote publish election --out site')) };
}

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .sort();

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * Serves `host.root` under a sub-path, with no policy, charset or ranges. `host.changes` maps a file to a function that
 * gets its text and the response, and gives the text to send, null for a missing file, or nothing if it has answered.
 */
async function startHost() {
  const host = { root: '', changes: {}, requests: [], prefix: 'votes/2031/' };
  const server = http.createServer((request, response) => {
    const address = new URL(request.url, 'http://127.0.0.1').pathname.slice(1);
    const name = address.slice(host.prefix.length) || 'index.html';
    const file = path.join(host.root, name);
    host.requests.push(name);
    let body = address.startsWith(host.prefix) && fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null;
    if (host.changes[name]) body = host.changes[name](body, response);
    if (body === undefined) return;
    response.statusCode = body === null ? 404 : 200;
    response
      .setHeader('Content-Type', TYPES[path.extname(name)] ?? 'application/octet-stream')
      .end(body ?? 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}/`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

module.exports = { SAMPLES, club, filesIn, finished, published, sample, startHost };
