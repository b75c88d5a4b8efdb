'use strict';

// "vote count", and the result as it, "vote result" and "vote verify" give it.

const fs = require('node:fs');
const { assert } = require('chai');
const { parse } = require('csv-parse/sync');
const { Presenter } = require('../../bin/vote/presenter');
const { Store } = require('../../node/store');
const { Folder } = require('../../node/store/folder');
const { edited } = require('../vote/fixtures');
const { fingerprint } = require('../vote/reference');
const { COUNT, laterSamples, openElection, samples } = require('./election');
const { run } = require('./faulty');
const { startBooth } = require('./serve');
const { workspace } = require('./run');

const secrets = (...numbers) => numbers.map((n) => `--secret throw-away-secrets/trustee-${n}.json`).join(' ');
const openSample = (name, ...more) => laterSamples(...[...COUNT, ...more].map((file) => `${name}/${file}`));
const filesIn = (space, folder) => fs.readdirSync(space.path(folder), { recursive: true }).sort();
const rowsOf = (csv) => parse(csv, { bom: true });

describe('ecc28 vote count', () => {
  it('counts a ranked election in one run, with no more trustees than it needs', () => {
    const space = openSample('ranked', 'shuffles');
    const output = space.vote(`count ranked ${secrets(1, 4, 3, 2)} --csv result.csv`);
    assert.deepEqual(output.match(/^(Tallied|Trustee \d verified \w+|Counted)/gm), [
      'Tallied',
      ...[1, 4, 3].map((trustee) => `Trustee ${trustee} verified and`),
      ...[1, 4, 3].map((trustee) => `Trustee ${trustee} verified the`),
      'Counted'
    ]);
    assert.include(output, '  1.  Desk\n  2.  Park  (tied)\n  2.  Canteen  (tied)\n');
    assert.strictEqual(space.vote('verify ranked --csv -'), String(space.read('result.csv')));
  });

  it('does what it can with too few secrets, decrypts nothing unshuffled, and says who is next', () => {
    const space = samples(...COUNT);
    const next = 'no result yet, so nothing is saved as CSV.\nNext, to shuffle in turn, trustee 2: ecc28 vote count';
    const first = space.run(`vote count record ${secrets(1, 1)} --csv result.csv`.split(' '));
    assert.include(first.stdout, next);
    assert.include(first.stderr, 'holds the secret of trustee 1 again');
    const files = filesIn(space, '.');
    assert.notInclude(files, 'record/shares');
    assert.include(space.vote(`count record ${secrets(1)} --csv result.csv`), next);
    assert.deepEqual(filesIn(space, '.'), files);

    assert.include(space.vote(`count record ${secrets(2)}`), 'Next, to decrypt, trustee 1:');
    fs.renameSync(space.path('record/shares/2.json'), space.path('record/shares/bo.json'));
    assert.include(space.vote(`count record ${secrets(2, 1)}`), "By Schulze's method, from 2 rankings");
    assert.include(space.vote('verify record'), 'The record is valid');
  });

  it('leaves the voting open when anything that it is given is wrong', () => {
    const space = samples(...COUNT);
    space.vote('trustee --group p28224 --secret other --out other.json');
    const files = filesIn(space, '.');
    for (const [rest, status, reason] of [
      ['--secret other', 1, /other: the secret belongs to none of this election's trustees/],
      ['--secret other.json', 1, /other\.json: /],
      ['--secret hunter2', 1, /cannot read the file given to --secret: no such file/],
      [`--list ${fingerprint('')}`, 1, /not the one given to --list/],
      ['--list short', 2, /--list must be/],
      ['--csv other.json', 1, /never overwritten/],
      ['--receipts other.json', 1, /other\.json/],
      ['--threads 0', 2, /--threads must be/]
    ]) {
      space.fails(`vote count record ${secrets(1, 2)} ${rest}`, status, reason);
    }
    space.fails('vote count record', 2, /--secret is missing/);
    assert.deepEqual(filesIn(space, '.'), files);
  });

  it('does not end an election in which nobody has voted, and counts one that "tally" has ended', () => {
    const space = openElection();
    space.fails(`vote count record ${secrets(1, 2)}`, 1, /nobody has voted, so voting stays open/);
    space.vote('tally record');
    assert.include(space.vote(`count record ${secrets(1, 2)}`), 'Turnout: 0 of 3 voters (0%)');
  });

  it('gives no shares for a tally that the ballots do not make, and makes no second tally', () => {
    const space = laterSamples('weighted/shares', 'weighted/result.json');
    space.write('weighted/ballots.jsonl', `${String(space.read('weighted/ballots.jsonl')).split('\n')[0]}\n`);
    space.fails(`vote count weighted ${secrets(1)}`, 1, /tally counts 2 .* the record has 1/);
    assert.notInclude(filesIn(space, 'weighted'), 'shares');
    samples('tally.json').fails(`vote count record ${secrets(1)}`, 1, /restore the tally/);
  });

  it('takes the announced list and receipts', () => {
    const space = openSample('weighted');
    const list = new Folder(laterSamples().path('weighted')).tally().credentials;
    space.vote(`count weighted ${secrets(1)} --list ${list} --receipts receipts.jsonl`);
    assert.deepEqual(space.read('weighted/result.json'), laterSamples().read('weighted/result.json'));
  });

  const LINE = `vote count record ${secrets(1, 2)} --threads 1 --csv result.csv`;
  for (const moment of [
    '^link .*tally.json',
    '^half .*shuffles.*draft',
    '^link .*shuffles.1.json',
    '^link .*shares.2.json',
    '^link .*result.json',
    '^link .*result.csv'
  ]) {
    it(`finishes after a kill that follows the write ${moment}, and leaves nothing behind`, async () => {
      const space = samples(...COUNT);
      assert.strictEqual((await run(space, LINE, { KILL_AFTER: moment })).signal, 'SIGKILL');
      const again = await run(space, LINE);
      assert.strictEqual(again.status, 0, again.stderr);
      assert.include(again.stdout, 'Counted 2 ballots');
      assert.deepEqual(rowsOf(space.read('result.csv'))[1], ['Where?', '1', 'Café', '1', '']);
      assert.deepEqual(
        filesIn(space, '.').filter((file) => /(^|\/)\./.test(file)),
        []
      );
      assert.strictEqual((await new Store(space.path('record')).verify({ threads: 1 })).ballots, 2);
    });
  }
});

describe('a result', () => {
  const NAME = 'Club\x1b[2J\x9b\u202e\nStage: open';
  const ANSWERS = ['=1+1', 'Bo "B", Jr.\x1b[31m', 'שרה\u202e\u2028', '007'];
  let space, counted;

  before(() => {
    space = workspace('result');
    const vote = (line, input) => String(space.ecc28(`vote ${line}`, input));
    const questions = [{ question: NAME, answers: ANSWERS, min: 1, max: 2, blank: true }];
    space.write('template.json', JSON.stringify({ name: NAME, questions }));
    space.write('weights', '10\n3\n2\n5\n');
    vote('trustee --group p28224 --secret secret --out trustee');
    vote('setup e --template template.json --trustee trustee');
    vote('credentials e --weights weights --secret voters');
    ['[[0,0,1,1,0]]', '[[0,0,0,0,1]]', '[[1,0,0,0,0]]'].forEach((choices, i) => {
      vote(`ballot e --credential voters --voter ${i + 1} --choices - --out b${i}`, choices);
    });
    vote('cast e b0 b1 b2');
    counted = vote('count e --secret secret');
  });

  it('has the turnout, the totals as they always were, and then the places with their ties', () => {
    const expected = [
      'Turnout: 3 of 4 voters (75%), with weight 15 of 20 (75%)',
      '',
      'Club [2J   Stage: open',
      '   2  (blank)',
      '   0  =1+1',
      '  10  Bo "B", Jr. [31m',
      '  10  שרה  ',
      '   3  007',
      '  In order of votes:',
      '  1.  10  Bo "B", Jr. [31m  (tied)',
      '  1.  10  שרה    (tied)',
      '  3.   3  007',
      '  4.   0  =1+1',
      ''
    ].join('\n');
    assert.include(counted, `Counted 3 ballots of total weight 15.\n${expected}`);
    assert.include(String(space.ecc28('vote verify e')), expected);
  });

  it('may have totals as large as those of a Belenios archive, which our own lists cannot reach', () => {
    const presenter = new Presenter(new Store(space.path('e')).election);
    const said = [];
    presenter.say = (text) => said.push(text);
    presenter.present({ ballots: 2, weight: 4e15, totals: [[1e15, 0, 0, 0, 3e15]] }, { size: 3, weight: 8e15 });
    assert.include(said[0], 'with weight 4000000000000000 of 8000000000000000 (50%)');
    assert.match(said[0], /In order of votes:\n {2}1\. {2}3000000000000000 {2}007\n {2}2\. +0 {2}=1\+1 {2}\(tied\)/);
  });

  it("keeps the election's name from commanding the terminal in the status and the booth", async () => {
    const booth = await startBooth(space, 'e');
    await booth.stop();
    for (const output of [booth.output, String(space.ecc28('vote status e'))]) {
      assert.match(output, /^Election: .*Club.*Stage: open/);
      assert.notMatch(output.replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
    }
  });

  it('is saved as CSV after the count too, where names stay text, and over no other file', () => {
    space.ecc28('vote result e --csv result.csv');
    const { fingerprint: print } = new Store(space.path('e')).election;
    assert.deepEqual(rowsOf(space.read('result.csv')), [
      ['Question', 'Place', 'Answer', 'Votes', 'Note'],
      [NAME, '1', ANSWERS[1], '10', 'Tied'],
      [NAME, '1', ANSWERS[2], '10', 'Tied'],
      [NAME, '3', "'007", '3', ''],
      [NAME, '4', "'=1+1", '0', ''],
      [NAME, '', 'Blank votes', '2', ''],
      ['Turnout', '', 'Ballots counted', '3', '75% of the voters'],
      ['Turnout', '', 'Voters on the roll', '4', ''],
      ['Turnout', '', 'Weight counted', '15', '75% of the weight'],
      ['Turnout', '', 'Weight on the roll', '20', ''],
      ['Election', '', NAME, '', `Fingerprint ${print}`]
    ]);
    assert.deepEqual(space.ecc28('vote result e --csv -'), space.read('result.csv'));
    for (const name of ['result', 'verify']) space.fails(`vote ${name} e --csv result.csv`, 1, /never overwritten/);
  });

  it('has rows for a ranked question, counted or not', () => {
    assert.deepEqual(rowsOf(laterSamples().vote('result ranked --csv -')).slice(2, 7), [
      ['Where?', '1', 'Desk', '', ''],
      ['Where?', '2', 'Park', '', 'Tied'],
      ['Where?', '2', 'Canteen', '', 'Tied'],
      ['Where?', '', 'Blank votes', '0', ''],
      ['Where?', '', 'Invalid ballots', '0', "Ranked by Schulze's method"]
    ]);
    assert.match(rowsOf(samples().vote('result record --csv -'))[4].join(), /^Rank the days,,,,Not counted/);
  });

  it('is not saved from a result file that the shares do not give', () => {
    const { fails, read, write, path } = samples();
    write(
      'record/result.json',
      edited(read('record/result.json'), ({ totals }) => totals[0][1]++)
    );
    fails('vote result record --csv result.csv', 1, /result\.json is not what the shares decrypt to/);
    assert.isFalse(fs.existsSync(path('result.csv')));
  });

  it('is still made without the list that was tallied, but has no turnout against another', () => {
    assert.include(samples('result.json', 'credentials.json').vote('result record'), 'Turnout: unknown');
    const other = samples('result.json');
    other.write(
      'record/credentials.json',
      edited(other.read('record/credentials.json'), (list) => list.credentials.pop())
    );
    const { status, stdout, stderr } = other.run('vote result record --csv result.csv'.split(' '));
    assert.deepEqual([status, /Turnout: unknown/.test(stdout), /not saved as CSV/.test(stderr)], [1, true, true]);
  });
});
