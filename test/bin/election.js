'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { workspace } = require('./run');

exports.COUNT = ['tally.json', 'shares', 'result.json'];

/** Gives two ways to copy an election that is laid out as the samples are. */
exports.copiesOf = (source) => {
  // The copy lacks the named files of the record. Its ballots are also in b1, b2 and b3.
  function samples(...without) {
    const space = workspace('vote');
    fs.cpSync(source, space.path('.'), { recursive: true });
    const ballots = String(space.read('record/ballots.jsonl')).trim().split('\n');
    ballots.forEach((text, i) => space.write(`b${i + 1}`, `${text}\n`));
    for (const name of without) fs.rmSync(space.path(`record/${name}`), { recursive: true });
    const log = () => String(space.read('record/ballots.jsonl'));
    return { ...space, ballots, log, vote: (line, input) => String(space.ecc28(`vote ${line}`, input)) };
  }

  function openElection() {
    const space = samples(...exports.COUNT);
    space.write('record/ballots.jsonl', '');
    return space;
  }

  return { openElection, samples };
};

/** Makes a finished election with two answers on the cheapest curve, and gives its place for copiesOf. */
exports.makeSmallest = () => {
  const space = workspace('smallest');
  const vote = (line) => space.ecc28(`vote ${line}`);
  const secrets = 'throw-away-secrets';
  const questions = [{ question: 'Which?', answers: ['A', 'B'], min: 1, max: 1 }];
  space.write('template.json', JSON.stringify({ name: 'Small', questions }));
  space.write('choices.json', '[[0,1]]');
  fs.mkdirSync(space.path(secrets));
  for (const i of [1, 2]) vote(`trustee --group p28224 --secret ${secrets}/trustee-${i}.json --out t${i}`);
  vote('setup record --template template.json --trustee t1 --trustee t2');
  vote(`credentials record --count 2 --secret ${secrets}/credentials.json`);
  [1, 2, 1].forEach((voter, i) => {
    vote(
      `ballot record --credential ${secrets}/credentials.json --voter ${voter} --choices choices.json --out b${i + 1}`
    );
  });
  vote('cast record b1 b2 b3');
  vote('tally record');
  for (const i of [1, 2]) vote(`decrypt record --secret ${secrets}/trustee-${i}.json`);
  vote('result record');
  return space.path('.');
};

/** A copy of the later samples, without the named files. */
exports.laterSamples = (...without) => {
  const space = workspace('vote');
  fs.cpSync(path.join(__dirname, '../vote/samples/version-2'), space.path('.'), { recursive: true });
  for (const name of without) fs.rmSync(space.path(name), { recursive: true });
  return { ...space, vote: (line) => String(space.ecc28(`vote ${line}`)) };
};

Object.assign(exports, exports.copiesOf(path.join(__dirname, '../vote/samples')));
