'use strict';

// The key ceremony's commands, and the set-up that follows them.

const fs = require('node:fs');
const { assert } = require('chai');
const vote = require('../../lib/vote');
const { pick, rank } = require('../vote/fixtures');
const { forge } = require('../vote/threshold/forge');
const { hold } = require('../vote/threshold/hold');
const { run } = require('./faulty');
const { workspace } = require('./run');

const GROUP = 'p28224';
const JOIN = `vote join --group ${GROUP} --threshold 2 --size 2 --index 1`;
const template = (question) => JSON.stringify({ name: 'Test', questions: [question] });
const modeOf = (space, file) => fs.statSync(space.path(file)).mode & 0o777;
const text = (space, file) => String(space.read(file)).trim();

describe('vote: the commands of a key ceremony', () => {
  let held, foreign;

  /** A folder with every file of a finished 2-of-2 ceremony, and some of another. */
  function finished() {
    const space = workspace('ceremony');
    const lists = { s: held.seeds, c: held.certificates, p: held.polynomials, k: held.keys, x: held.secrets };
    for (const [letter, list] of Object.entries(lists)) list.forEach((one, i) => space.write(`${letter}${i + 1}`, one));
    space.write('outcome', held.message);
    space.write('foreign-p2', foreign.polynomials[1]);
    space.write('foreign-x1', foreign.secrets[0]);
    space.write('template', template(pick(2, 0, 1)));
    return space;
  }

  before(() => {
    [held, foreign] = [hold(GROUP, 2, 2), hold(GROUP, 2, 2)];
  });

  it('lead to a result by the lines that they print, though one member loses the secret', () => {
    const space = workspace('ceremony');
    const say = (line) => String(space.ecc28(`vote ${line}`));
    const next = (output, name) => new RegExp(`^  ecc28 vote (${name} .*)$`, 'm').exec(output)[1];
    const all = (name) => [3, 1, 2].map((i) => `${name}-${i}.json`).join(' ');
    const joined = [1, 2, 3].map((i) =>
      say(`join --group ${GROUP} --threshold 2 --size 3 --index ${i} --seed seed-${i} --out cert-${i}.json`)
    );
    const dealt = joined.map((output) => say(next(output, 'deal').replace('CERTIFICATE...', all('cert'))));
    assert.lengthOf(
      new Set(dealt.map((output) => /certificates: (\S{43})\n.* over another channel/.exec(output)[1])),
      1
    );
    const accepted = dealt.map((output) => say(next(output, 'accept').replace('POLYNOMIAL...', all('polynomial'))));
    assert.deepEqual([modeOf(space, 'seed-1'), modeOf(space, 'member-1.secret')], [0o600, 0o600]);
    const files = `${all('key')} ${all('polynomial')}`;
    const concluded = say(next(accepted[0], 'conclude').replace('POLYNOMIAL... KEY...', files));
    assert.match(say('confirm threshold.json --secret member-3.secret'), /holds your key, .* of trustee 3\./);

    space.write('template', template(pick(2, 0, 1)));
    assert.include(say(`trustee --group ${GROUP} --secret chair --out chair.json`), 'setup FOLDER');
    const setup = say(
      next(concluded, 'setup').replace('FOLDER --questions FILE', 'e --template template --trustee chair.json')
    );
    assert.match(
      setup,
      /with 4 trustees.\n {2}Trustee 1: always needed .*\n {2}Trustees 2 to 4: any 2 of the 3 needed/
    );
    assert.match(say(next(accepted[1], 'confirm').replace('FOLDER', 'e')), /^Election .* of trustee 3\./);

    space.write('weights', '3\r\n12\r\n');
    assert.match(say('credentials e --weights weights --count 2 --secret voters'), /2 voters of total weight 15/);
    space.write('choices', '[[0,1]]');
    say('ballot e --credential voters --voter 2 --choices choices --out ballot');
    say('cast e ballot');
    say('tally e --threads 1');
    space.fails('vote decrypt e --secret seed-1 --threads 1', 1, /is the secret seed .* step "accept"/);
    for (const secret of ['chair', 'member-1.secret', 'member-3.secret'])
      say(`decrypt e --secret ${secret} --threads 1`);
    assert.match(say('result e --threads 1'), /\n {3}0 {2}.*\n {2}12 {2}/);
  });

  it('name the file and the member at fault, and write nothing', () => {
    const space = finished();
    const second = forge(GROUP).dealer(held.seeds[1], held.polynomials[1]);
    space.write('bad', second.resigned({ shares: second.message.shares.with(0, second.seal(1, 1n)) }));
    space.ecc28('vote setup e --template template --trustee outcome');
    const before = fs.readdirSync(space.path('.'), { recursive: true });
    const accept = (files, more = '--secret new') =>
      `vote accept ${files} --seed s1 --fingerprint ${held.fingerprint} ${more} --out out`;
    for (const [line, status, pattern] of [
      ['vote deal c1 --seed s1 --out out', 1, /member 2's certificate is missing/],
      ['vote deal c1 c2 --seed s1 --out p1', 1, /never overwritten/],
      [`vote deal c1 c2 --seed ${JSON.parse(held.seeds[0]).seed} --out out`, 1, /the file given to --seed/],
      [accept('bad p1'), 1, /bad: member 2's polynomial: the share for member 1 does not match/],
      [accept('p1 foreign-p2'), 1, /foreign-p2: member 2's polynomial is from another ceremony/],
      [accept('p1 p2', '--secret e/new'), 1, /which is public/],
      [accept('p1 p2', '--secret s1'), 1, /never overwritten/],
      [accept('p1 p2').replace(held.fingerprint, 'abc'), 2, /--fingerprint must be 43 characters/],
      [`${JOIN} --seed e/trustees/new --out out`, 1, /which is public/],
      ['vote conclude p1 p2 k1 x2 --out out', 1, /x2 is a trustee's secret key/],
      ['vote confirm e --secret foreign-x1', 1, /belongs to none/],
      [`vote confirm e --secret x1 --fingerprint ${foreign.fingerprint}`, 1, /not in the ceremony whose fingerprint/],
      ['vote setup f --template template --trustee outcome --trustee k1', 1, /k1: trustee 3: .* verification key/]
    ]) {
      space.fails(line, status, pattern);
    }
    assert.sameMembers(fs.readdirSync(space.path('.'), { recursive: true }), before);
  });

  it('keep standard output for the message, if it goes there', () => {
    const { stdout, stderr } = finished().run('vote deal c2 c1 --seed s1 --out -'.split(' '));
    assert.strictEqual(stdout, `${held.polynomials[0]}\n`);
    assert.include(stderr, held.fingerprint);
  });

  it('refuse weights that do not fit, before any secret is written', () => {
    const space = finished();
    space.write('ranked', template(rank(2)));
    space.ecc28('vote setup e --template ranked --trustee outcome');
    space.write('weights', '3\n12\n');
    space.write('heavy', '1000000000\n1\n');
    space.fails('vote credentials e --weights weights --secret new', 1, /beside a ranked question/);
    space.fails('vote credentials e --weights heavy --secret new', 1, /add up to at most/);
    space.fails('vote credentials e --weights weights --count 3 --secret new', 1, /--count is 3, .* has 2 weights/);
    space.fails('vote credentials e --weights x1 --secret new', 1, /^ecc28: x1: line 1 must be one whole number[^{]*$/);
    space.fails('vote credentials e --secret new', 2, /--count is missing/);
    assert.isFalse(fs.existsSync(space.path('new')));
  });

  // kills.slow.js tries every write of the Job that these share. Here they die at each stage of it: in the note, in the
  // first file, once that has appeared, and with all written.
  const STAGES = ['^half', '^link', 'link .*out$', '^report'].map((pattern) => ({ KILL_AFTER: pattern }));
  const KILLS = [
    [
      () => `${JOIN} --seed secret --out out`,
      (space) => vote.dealShares(text(space, 'secret'), [text(space, 'out'), held.certificates[1]])
    ],
    [
      () => 'vote deal c1 c2 --seed s1 --out out',
      (space) => assert.strictEqual(text(space, 'out'), held.polynomials[0])
    ],
    [
      () => `vote accept p1 p2 --seed s1 --fingerprint ${held.fingerprint} --secret secret --out out`,
      (space) => assert.deepEqual([text(space, 'secret'), text(space, 'out')], [held.secrets[0], held.keys[0]])
    ],
    [() => 'vote conclude p1 p2 k1 k2 --out out', (space) => assert.strictEqual(text(space, 'out'), held.message)]
  ];
  KILLS.forEach(([lineOf, check], i) => {
    it(`finish step ${i + 1} when it is killed and run again`, async () => {
      const line = lineOf();
      const killAndResume = async (fault) => {
        const space = finished();
        assert.strictEqual((await run(space, line, fault)).signal, 'SIGKILL', fault.KILL_AFTER);
        const seen = ['secret', 'out']
          .filter((file) => fs.existsSync(space.path(file)))
          .map((file) => [file, text(space, file)]);
        const second = await run(space, line);
        assert.strictEqual(second.status, 0, `${fault.KILL_AFTER}: ${second.stderr}`);
        assert.include(second.stdout, 'Next');
        for (const [file, content] of seen) assert.strictEqual(text(space, file), content);
        assert.isEmpty(fs.readdirSync(space.path('.')).filter((name) => name.startsWith('.')));
        if (line.includes(' secret')) assert.strictEqual(modeOf(space, 'secret'), 0o600);
        check(space);
      };
      await Promise.all(STAGES.map(killAndResume));
    });
  });
});
