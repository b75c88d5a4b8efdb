'use strict';

// The organiser's commands on sheets, as a user runs them.

const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { assert } = require('chai');
const { parse } = require('csv-parse/sync');
const { Folder } = require('../../node/store/folder');
const { run } = require('../bin/faulty');
const { hold } = require('../bin/hold');
const { workspace } = require('../bin/run');
const { fingerprint } = require('../vote/reference');

const EXAMPLES = path.join(__dirname, '../../examples/sheets');
const VOTERS = 'Name,Email\nAnn,ann@example.org\nBo,bo@example.org\n';
const MAKE = 'vote credentials e --voters voters.csv --secret letters.csv';
const ADD = 'vote add-voters e --voters all.csv --sent letters.csv --secret more.csv';

function spaceFrom(source) {
  const space = workspace('sheets');
  fs.cpSync(source, space.path('.'), { recursive: true });
  const election = () => new Folder(space.path('e')).election;
  const letters = (file) => parse(space.read(file), { bom: true, columns: true });
  return {
    ...space,
    election,
    letters,
    say: (line) => String(space.ecc28(line)),
    has: (file) => fs.existsSync(space.path(file)),
    modeOf: (file) => fs.statSync(space.path(file)).mode & 0o777,
    list: () => JSON.parse(space.read('e/credentials.json')).credentials,
    keysOf: (...files) => files.flatMap(letters).map(({ Credential }) => election().publicCredential(Credential)),
    submit(action, { Credential }, choices = [[1, 0]]) {
      space.write('ballot', election().prepareBallot(Credential).finish(choices).text);
      space.ecc28(`vote ${action} e ballot`);
    }
  };
}

describe('an election from sheets', function () {
  this.timeout(600000);
  let [setUp, listed] = [];

  before(() => {
    const space = spaceFrom(EXAMPLES);
    space.write('small.csv', 'Club\nQuestion,Candidate\nChair?,Cy\n,Di\n');
    space.write('voters.csv', VOTERS);
    space.write('all.csv', `${VOTERS}Zoë,zoe@example.org\n`);
    space.ecc28('vote trustee --group p28224 --secret key --out trustee');
    space.ecc28('vote setup e --questions small.csv --trustee trustee');
    const next = spaceFrom(space.path('.'));
    next.ecc28(MAKE);
    [setUp, listed] = [() => spaceFrom(space.path('.')), () => spaceFrom(next.path('.'))];
  });

  it('is set up from the examples, and says what it understood', () => {
    const space = setUp();
    const said = space.say('vote setup f --questions questions.csv --trustee trustee');
    assert.match(said, /^Name: Rowing club: annual vote\nDescription: Voting closes on Friday at noon\.\n/);
    assert.include(said, 'repair? (choose 0 to 2)\n  - The jetty\n  - The café\n  - The roof, gutters included\n');
    const { questions } = JSON.parse(space.read('f/election.json'));
    assert.deepInclude(questions[0], { answers: ['A single scull', 'A coxed four'], min: 1, max: 1, blank: true });
    assert.strictEqual(questions[2].type, 'NonHomomorphic');
    fs.copyFileSync(path.join(EXAMPLES, 'voters.csv'), space.path('club.csv'));
    assert.match(
      space.say('vote credentials f --voters club.csv --secret letters.csv'),
      /^Made 5 credentials\.\nFirst: "Member 1" \(row 2\)[^]* ecc28 vote booth f\n.* ecc28 vote status f\n$/
    );
  });

  it('takes its name from the command line, and keeps control characters off the terminal', () => {
    const space = setUp();
    space.write('q.csv', 'Question,Candidate,Party\nWho?,A\x1b[2J\n,B');
    space.fails('vote setup f --questions q.csv --trustee trustee', 2, /no name: give --name, or write a title/);
    const said = space.say('vote setup f --questions q.csv --trustee trustee --name N --description D');
    assert.include(said, '  - A [2J\n  - B\nColumns that are not used: "Party"');
    assert.include(JSON.parse(space.read('f/election.json')), { name: 'N', description: 'D' });
  });

  it('writes nothing for a wrong sheet or command line', () => {
    const space = setUp();
    space.write('long.csv', `T\nQuestion,Answer,Type\nA,x\n,y\nB,,rank\n,${[...Array(40).keys()].join('\n,')}`);
    space.write('twice.csv', `${VOTERS}ann,\n`);
    space.write('merged.csv', 'Name,Credential\nAnn,\n');
    const before = fs.readdirSync(space.path('.'), { recursive: true });
    for (const [line, status, pattern] of [
      ['vote setup f --questions long.csv --trustee trustee', 1, /long\.csv: row 5: the list of candidates must/],
      ['vote setup f --questions small.csv --template small.csv --trustee trustee', 2, /not both/],
      ['vote setup f --trustee trustee', 2, /--template is missing: give it or --questions/],
      [MAKE.replace('voters.csv', 'twice.csv'), 1, /twice\.csv: row 4 repeats the voter "ann" of row 2/],
      [MAKE.replace('voters.csv', 'merged.csv'), 1, /has a column Credential/],
      [MAKE.replace('voters.csv', 'key'), 1, /^ecc28: key: it has no header[^{]*$/],
      [MAKE.replace('letters.csv', 'e/letters.csv'), 1, /which is public/],
      [MAKE.replace('letters.csv', 'voters.csv'), 1, /never overwritten/],
      [`${MAKE} --count 2`, 2, /takes the place of --count/],
      ['vote add-voters e --count 1 --secret more', 1, /"ecc28 vote credentials" comes first/]
    ]) {
      space.fails(line, status, pattern);
    }
    assert.sameMembers(fs.readdirSync(space.path('.'), { recursive: true }), before);
  });

  it("gives each voter their own weight, and makes neither a name nor the sheet's order public", () => {
    const space = setUp();
    const rows = Array.from({ length: 30 }, (_, i) => `Member ${i};m${i}@example.org;${i + 1}`);
    space.write('voters.csv', ['Name;Email;Weight', ...rows].join('\r\n'));
    space.ecc28(MAKE);
    assert.strictEqual(space.modeOf('letters.csv'), 0o600);
    assert.deepEqual(
      space.letters('letters.csv').map(({ Name, Email, Weight }) => [Name, Email, Weight].join(';')),
      rows
    );
    const entries = space.keysOf('letters.csv').map((key, i) => `${key},${i + 1}`);
    assert.deepEqual(space.list(), entries.sort());
    for (const file of fs.readdirSync(space.path('e')).filter((name) => name !== 'trustees')) {
      assert.notMatch(String(space.read(`e/${file}`)), /Member|example\.org/);
    }
  });

  it('makes a ballot from a row of the letters', () => {
    const space = listed();
    const ballot = 'vote ballot e --credential letters.csv --choices choices --out ballot';
    space.write('choices', '[[1,0]]');
    space.fails(ballot, 2, /letters\.csv is not one credential: choose one with --voter N/);
    space.fails(`${ballot} --voter 3`, 1, /--voter must be an integer from 1 to 2/);
    space.fails(`${ballot.replace('letters', 'voters')} --voter 1`, 1, /voters\.csv: it has no column Credential/);
    space.ecc28(`${ballot} --voter 2`);
    assert.strictEqual(JSON.parse(space.read('ballot')).credential, space.keysOf('letters.csv')[1]);
  });

  it('adds a voter after a spoiled ballot, and counts the old and the new', () => {
    const space = listed();
    const [ann] = space.letters('letters.csv');
    space.submit('spoil', ann);
    space.fails(MAKE.replace('letters', 'again'), 1, /already has its credential list.*add-voters/);
    space.write('all.csv', 'Name,Email,Weight\nann,ann@example.org,1\nZoë,zoe@example.org,5\nBo,,1\n');
    const said = space.say(ADD);
    assert.match(said, /^Added 1 voter\.\nNew: "Zoë" \(row 3\)\.\nPassed over: 2 voters with a credential/);
    const entries = space.keysOf('letters.csv', 'more.csv').map((key, i) => `${key},${[1, 1, 5][i]}`);
    assert.deepEqual(space.list(), entries.sort());
    const announced = `3 voters of total weight 7, fingerprint ${fingerprint(`${entries.join('\n')}\n`)}`;
    assert.include(said, announced);
    assert.strictEqual(space.modeOf('more.csv'), 0o600);

    space.submit('cast', ann);
    space.submit('cast', space.letters('more.csv')[0], [[0, 1]]);
    space.fails('vote add-voters e --count 1 --secret late', 1, /a ballot has been cast/);
    for (const step of ['tally e', 'decrypt e --secret key', 'result e']) space.ecc28(`vote ${step} --threads 1`);
    assert.deepEqual(JSON.parse(space.read('e/result.json')).totals, [[1, 5]]);
    assert.include(space.say('vote verify e --threads 1'), announced);
    assert.isFalse(space.has('late'));
  });

  it('gives nobody a second credential, and leaves the list alone when it refuses', () => {
    const [space, other] = [listed(), setUp()];
    other.ecc28(MAKE);
    space.write('foreign.csv', other.read('letters.csv'));
    space.write('heavy', '1000000000\n');
    space.write('part.csv', 'Name\nAnn\n');
    const list = space.list();
    for (const [line, status, pattern] of [
      [ADD.replace(' --sent letters.csv', ''), 2, /--sent is missing/],
      [ADD.replace('--voters all.csv', '--count 1'), 2, /--sent goes with --voters/],
      [ADD.replace('all.csv', 'voters.csv'), 1, /each of its voters is in a file given to --sent/],
      [ADD.replace('letters.csv', 'part.csv'), 1, /the list has 2 voters, but the files given to --sent have 1/],
      [ADD.replace('letters.csv', 'foreign.csv'), 1, /foreign\.csv: row 2 has a credential that is not on/],
      [ADD.replace('more.csv', 'letters.csv'), 1, /never overwritten/],
      [ADD.replace('more.csv', 'e/more.csv'), 1, /which is public/],
      ['vote add-voters e --weights heavy --secret more.csv', 1, /add up to at most/]
    ]) {
      space.fails(line, status, pattern);
    }
    space.ecc28('vote tally e --threads 1');
    space.fails(ADD, 1, /the election is closed/);
    assert.deepEqual([space.list(), space.has('more.csv')], [list, false]);
  });

  it('adds voters by their number, or after the letters are destroyed', () => {
    const space = listed();
    space.ecc28(ADD.replace('letters.csv', 'voters.csv'));
    space.ecc28('vote add-voters e --count 2 --secret more.json');
    const unnamed = JSON.parse(space.read('more.json')).credentials.map(space.election().publicCredential);
    assert.deepEqual(space.list(), [...space.keysOf('letters.csv', 'more.csv'), ...unnamed].sort());
  });

  it('waits for the lock, and sees a ballot that its holder stored', async () => {
    const [space, voted] = [listed(), listed()];
    voted.submit('cast', voted.letters('letters.csv')[0]);
    const holder = await hold(space.path('e'));
    const adding = run(space, ADD);
    await Promise.race([adding, sleep(1500)]);
    space.write('e/ballots.jsonl', voted.read('e/ballots.jsonl'));
    await holder.kill();
    assert.match((await adding).stderr, /a ballot has been cast/);
  });

  for (const [line, files] of [
    [MAKE, ['letters.csv']],
    [ADD, ['letters.csv', 'more.csv']]
  ]) {
    it(`is made good by "${line}" after a kill at any write`, async () => {
      const file = files.at(-1);
      async function killAt(n) {
        const space = line === MAKE ? setUp() : listed();
        if ((await run(space, line, { KILL_AT: n })).signal !== 'SIGKILL') return false;
        const seen = space.has(file) && space.read(file);
        // No key is listed before its letter is whole.
        if (space.has('e/credentials.json'))
          assert.includeMembers(space.keysOf(...files.filter(space.has)), space.list());
        const again = await run(space, line);
        assert.strictEqual(again.status, 0, `write ${n}: ${again.stderr}`);
        if (seen) assert.deepEqual(space.read(file), seen, `write ${n}`);
        assert.deepEqual(space.list(), space.keysOf(...files).sort(), `write ${n}`);
        assert.strictEqual(space.modeOf(file), 0o600);
        const hidden = fs.readdirSync(space.path('.'), { recursive: true }).filter((name) => /(^|\/)\./.test(name));
        assert.deepEqual(hidden, [], `write ${n}`);
        return true;
      }
      const lane = async (n) => ((await killAt(n)) ? lane(n + 2) : n);
      assert.isAbove(Math.min(...(await Promise.all([lane(1), lane(2)]))), 10);
    });
  }

  it('finishes a killed addition after a ballot only if the list had changed by then', async () => {
    const [early, late] = [listed(), listed()];
    await Promise.all([
      run(early, ADD, { KILL_AFTER: '^link more' }),
      run(late, ADD, { KILL_AFTER: '^rename e/credentials' })
    ]);
    for (const space of [early, late]) space.submit('cast', space.letters('letters.csv')[0]);
    early.fails(ADD, 1, /a ballot has been cast.*Send nothing from more\.csv/);
    assert.lengthOf(early.list(), 2);
    assert.include(late.say(ADD), '3 voters');
  });

  it('does not finish a killed run for another sheet, or for a voter who was added since', async () => {
    const [first, second] = [setUp(), listed()];
    await Promise.all([run(first, MAKE, { KILL_AFTER: '^link let' }), run(second, ADD, { KILL_AFTER: '^link more' })]);
    first.write('voters.csv', VOTERS.replace('Ann', 'Anne'));
    first.fails(MAKE, 1, /never overwritten/);
    second.ecc28(ADD.replace('more.csv', 'other.csv'));
    second.fails(ADD, 1, /the list has 3 voters.*Send nothing from more\.csv/);
  });
});
