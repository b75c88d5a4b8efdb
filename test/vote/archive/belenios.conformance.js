'use strict';

// Archives both ways, with Belenios's own tool.

const { execFile, execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { promisify } = require('node:util');
const { assert } = require('chai');
const vote = require('../../../lib/vote');
const { workspace } = require('../../bin/run');
const { scratchFolder } = require('../../helpers/scratch');
const { tool } = require('../../helpers/vectors');
const { reference } = require('../reference');
const { build, takeApart } = require('./builder');
const { PICK, RANK, archiveOf, elect, writeFolder } = require('./records');

const [BLANK, ANN, ZOE] = [0, 1, 2].map((chosen) => [0, 1, 2].map((i) => Number(i === chosen)));
const cast = (...ballots) => [0, 1, 0, 2].map((voter, i) => [voter, ballots[i]]);
const PLAIN = { questions: [PICK], votes: cast([ANN], [BLANK], [ZOE], [ZOE]) };
const RANKED = {
  questions: [RANK, PICK, RANK],
  votes: cast(
    [[3, 2, 1], ANN, [0, 0, 0]],
    [[1, 2, 3], ZOE, [0, 0, 0]],
    [[1, 1, 0], ANN, [255, 0, 7]],
    [[0, 0, 0], ANN, [2, 1, 3]]
  )
};

/** A ballot whose ranked answer is a random point. */
function invalidBallot(text, credential) {
  const { makeBallot, secretOf, times, g, random } = reference(text);
  return makeBallot(secretOf(credential), [times(g, random())]);
}

function verdictOf(uuid, bytes) {
  const cwd = scratchFolder('archive');
  fs.writeFileSync(path.join(cwd, `${uuid}.bel`), bytes);
  return spawnSync(tool('belenios-tool'), ['election', 'verify'], { cwd, encoding: 'utf8' });
}

function assertPassed({ status, stderr }) {
  assert.strictEqual(status, 0, stderr);
  assert.include(stderr, 'all checks passed');
  assert.notInclude(stderr, 'no result to check');
}

describe('belenios-tool on our archives', () => {
  const KINDS = {
    'two mandatory trustees': { ...PLAIN, singles: 2 },
    'a group beside a mandatory trustee': { ...PLAIN, groups: [[2, 3]] },
    // prettier-ignore
    'groups that need one member, and all': { ...PLAIN, singles: 0, groups: [[1, 2], [2, 2]] },
    'weights up to our limit': { ...PLAIN, voters: [999999990, 1, 7, 2] },
    'no ballots': { questions: [PICK, RANK], votes: [] },
    'ranked answers that encrypt no ranking': {
      questions: [RANK],
      votes: cast([], [], [], []).slice(1),
      cast: invalidBallot
    }
  };
  for (const [name, kind] of Object.entries(KINDS)) {
    it(`passes ${name}`, () => {
      const made = elect(kind);
      const bytes = archiveOf(made);
      assertPassed(verdictOf(made.election.uuid, bytes));
      assert.deepInclude(vote.verifyArchive(bytes), { valid: true, ...made.outcome });
    });
  }

  it('passes shuffles that the command exports, and refuses them with another result', () => {
    const made = elect({ ...RANKED, groups: [[2, 3]] });
    const space = workspace('export');
    const { uuid } = made.election;
    writeFolder(space.path('record'), made);
    const report = String(space.ecc28(`vote export record --out ${uuid}.bel`));
    const [, line] = /Next, anyone: belenios-tool (.*)/.exec(report);
    assertPassed(spawnSync(tool('belenios-tool'), line.split(' '), { cwd: space.path('.'), encoding: 'utf8' }));
    const parts = takeApart(space.read(`${uuid}.bel`));
    parts.result.result[2][0][0]++;
    assert.notStrictEqual(verdictOf(uuid, build(parts)).status, 0);
  });
});

describe("belenios-tool's archives", () => {
  async function drive(mode, env) {
    const options = { env: { ...process.env, ...env } };
    const { stdout } = await promisify(execFile)(
      tool('belenios-threshold-election'),
      [scratchFolder(mode), mode],
      options
    );
    return stdout.trim().split('\n').at(-1);
  }

  it('are verified with weights and with shuffles, and refused by name with Lists', async () => {
    const [weights, shuffle, lists] = await Promise.all([
      drive('weights'),
      drive('shuffle'),
      drive('weights', { LISTS: '1' })
    ]);
    const space = workspace('verify');
    assert.match(String(space.ecc28(`vote verify ${weights}`)), /valid, with 4 ballots of total weight 9[^]*5 {2}Bob/);
    assert.match(String(space.ecc28(`vote verify ${shuffle}`)), /valid, with 4 ballots[^]*3\. {2}Z\n/);
    space.fails(`vote verify ${lists}`, 1, /questions\[1\] has the type "Lists", which is not supported/);
  });

  /** Holds an election with one trustee. `count` has what happens between the tally and the result. */
  function hold({ question, weights, choices, count }) {
    const cwd = scratchFolder('tool');
    const run = (line, input = '') =>
      execFileSync(tool('belenios-tool'), line.split(' '), { cwd, input, stdio: 'pipe' });
    const write = (name, content) => fs.writeFileSync(path.join(cwd, name), content);
    const named = (ending) => fs.readdirSync(cwd).find((name) => name.endsWith(ending));
    const read = (ending) => fs.readFileSync(path.join(cwd, named(ending)));
    const add = (type, line) => run(`archive add-event --type=${type}`, line && run(`election ${line}`));
    const common = '--uuid 123456789ABCDE --group Ed25519';
    write('template', JSON.stringify({ name: 'A', description: '', questions: [question] }));
    write('voters', weights.map((weight, i) => `v${i}@example.org,v${i},${weight}\n`).join(''));
    run(`setup generate-credentials ${common} --file voters`);
    write('public_creds.json', read('.pubcreds'));
    run('setup generate-trustee-key --group Ed25519');
    write('public_keys.jsons', read('.pubkey'));
    run('setup make-trustees');
    run(`setup make-election ${common} --template template`);
    run('archive init');
    choices.forEach((choice, i) => {
      write('credential', Object.values(JSON.parse(read('.privcreds')))[i]);
      write('choice', JSON.stringify([choice]));
      add('Ballot', 'generate-ballot --privcred credential --choice choice');
    });
    add('EndBallots');
    add('EncryptedTally', 'compute-encrypted-tally');
    const lines = {
      Shuffle: 'shuffle --trustee-id 1',
      PartialDecryption: `decrypt --privkey ${named('.privkey')} --trustee-id 1`
    };
    for (const type of count) add(type, lines[type]);
    add('Result', 'compute-result');
    run('election verify');
    return vote.verifyArchive(read('.bel'));
  }

  it('are verified with a weight of 0, a total written as a string, an empty shuffle and a second decryption', () => {
    const count = ['Shuffle', 'EndShuffles', 'PartialDecryption', 'PartialDecryption'];
    const verdict = hold({ question: PICK, weights: [0, 2 ** 30, 1], choices: [ANN, ZOE, ZOE], count });
    assert.deepInclude(verdict, { valid: true, ballots: 3, weight: 2 ** 30 + 1, totals: [[0, 0, 2 ** 30 + 1]] });
  });

  it('are verified with no ballots, two shuffles by one trustee and no EndShuffles', () => {
    const verdict = hold({
      question: RANK,
      weights: [1],
      choices: [],
      count: ['Shuffle', 'Shuffle', 'PartialDecryption']
    });
    assert.deepInclude(verdict, { valid: true, ballots: 0, totals: [null] });
  });
});
