'use strict';

const { assert } = require('chai');
const vote = require('../../lib/vote');
const { hold } = require('../bin/hold');
const { makeElection, startDemonstration, stopServers } = require('./booth');
const { Remote } = require('./remote');

const MARKUP = '<img src="x" onerror="alert(1)"> &amp; <b>Co</b>';
const NAMES = [MARKUP, 'Zoë Ångström', 'Łucja Groß', '__proto__', ...'ABCDEFGHIJ'.split('').map((c) => `Letter ${c}`)];
const TEMPLATE = {
  name: MARKUP,
  description: MARKUP,
  questions: [
    { question: MARKUP, answers: NAMES, min: 2, max: 3, blank: true },
    { type: 'NonHomomorphic', value: { question: 'In what order?', answers: ['First', 'Second'] } }
  ]
};

const ones = (length, ...places) => Array.from({ length }, (_, i) => Number(places.includes(i)));

describe("the booth's page", () => {
  let original;
  before(() => {
    original = makeElection('Ed25519', TEMPLATE);
  });

  for (const browser of ['phantomjs', 'qtwebkit', 'chromium']) {
    describe(`in ${browser}`, () => {
      const page = new Remote(browser);
      let poll;
      after(() => page.close());
      afterEach(() => {
        [page.faults, page.requests] = [{}, []];
        return page.takeStorage().finally(stopServers);
      });

      async function visit(faults = {}) {
        poll = original.copy();
        [page.server, page.faults] = [await poll.serve(), faults];
        await page.open();
      }

      async function signIn(credential) {
        await page.type('#credential', credential);
        await page.click('#start');
      }

      async function pick(query) {
        await page.type('.search', query);
        assert.lengthOf(await page.texts('.list .row'), 1, query);
        await page.click('.list input');
      }

      async function review() {
        await page.click('#next');
        await page.click('.blank input');
        await page.click('#next');
        return page.see('#tracker');
      }

      it('casts a vote among 250 candidates, then a revote, and the last is tallied', async () => {
        ({ server: page.server, poll } = await startDemonstration());
        await page.open();
        await signIn(` ${poll.credentials[0]} `);
        await page.see('#preparation', /Ready/);
        assert.lengthOf(await page.texts('.list .row'), 250);
        const sentBefore = page.requests.length;
        for (let i = 0; i < 11; i++) await page.click('.list input', i);
        await page.see('.warning', /at most 10/);
        await page.see('.count', /^10 of 10/);
        await page.click('#next');
        await page.click('#next');
        await page.see('.warning', /Choose 1 to go on, or vote blank/);
        await page.click('.list input', 0);
        await page.click('.list input', 2);
        await page.click('#next');
        const first = await page.see('#tracker');
        assert.deepEqual((await page.texts('#summary .name')).slice(9), ['Amber Triangle', 'Every year']);
        // No choice causes a request. A worker that started late may still ask for its script.
        assert.isEmpty(page.requests.slice(sentBefore).filter((line) => !line.startsWith('GET /ecc28.min.js')));
        await page.click('#cast');
        assert.strictEqual(await page.see('#receipt'), first);
        assert.strictEqual(await page.server.status(first), 'counted');

        await page.open();
        await signIn(poll.credentials[0]);
        await page.see('#revote');
        for (const query of ['TRIANGLE verm', '12', 'amber cone']) await pick(query);
        await page.click('.chip', 0);
        await page.click('#next');
        await page.click('.list input', 1);
        await page.click('.blank input');
        await page.click('#next');
        await page.click('#cast');
        await page.see('#replaced');
        await page.open(`check.html#${encodeURIComponent(first)}`);
        await page.see('#tracker-result', /replaced/);
        assert.deepEqual(poll.count(), [ones(250, 11, 249), [1, 0, 0, 0]]);
        assert.notInclude(page.requests.join(), poll.credentials[0]);
        await page.open();
        await page.see('#closed', /has closed/);
      });

      it('keeps names as text, audits a ballot, and then casts another', async () => {
        await visit();
        await signIn(poll.credentials[0]);
        await pick('<img');
        await page.click('#next');
        await page.see('.warning', /Choose 1 more/);
        await pick('angstrom zoe');
        await pick('lucja gross');
        assert.deepEqual(await page.texts('#name, #description, h2, .chip .name'), [
          MARKUP,
          MARKUP,
          MARKUP,
          ...NAMES.slice(0, 3)
        ]);
        await page.click('#next');
        await page.click('#next');
        await page.see('.warning', /Rank at least one/);
        await page.click('.list input', 1);
        await page.click('#next');
        const tracker = await page.see('#tracker');
        const summary = await page.texts('#summary li');
        assert.strictEqual(summary[0], `1 ${MARKUP}`);

        page.faults = { '/spoil': 'lose the answer', '/ballot': 'lose the request' };
        await page.click('#audit');
        await page.see('#problem', /did not confirm/);
        assert.isEmpty(await page.texts('#audit-text, #cast'));
        page.faults = {};
        await page.click('#audit');
        const audit = await page.see('#audit-text');
        const opened = poll.election.verifyAudit(audit);
        assert.deepEqual([opened.tracker, opened.choices], [tracker, [ones(15, 1, 2, 3), [0, 1]]]);
        assert.match((await page.server.post('cast', opened.ballot)).reason, /spoiled/);

        await page.click('#resume');
        await page.click('#next');
        await page.click('#next');
        assert.notStrictEqual(await page.see('#tracker'), tracker);
        assert.deepEqual(await page.texts('#summary li'), summary);
        await page.click('#cast');
        await page.see('#done');
        assert.deepEqual(poll.count(), [ones(15, 1, 2, 3), null]);

        await page.open('check.html');
        await page.type('#audit-text', audit);
        await page.click('#verify');
        assert.strictEqual(await page.see('#audit-result .tracker'), tracker);
        assert.deepEqual(await page.texts('#audit-result li'), summary);
        await page.type('#audit-text', audit.replace('[0,1]]', '[1,0]]'));
        await page.click('#verify');
        await page.see('#audit-result', /not valid/);
      });

      it('keeps the choices when the network fails, and stores the ballot once', async () => {
        await visit({ '/election.json': 'lose the request' });
        await page.see('#problem', /could not be loaded/);
        page.faults = {};
        await page.open();
        await signIn(poll.credentials[0]);
        await page.click('.blank input');
        const tracker = await review();
        for (const [fault, status] of [
          ['lose the request', 'unknown'],
          ['lose the answer', 'counted']
        ]) {
          page.faults = { '/cast': fault, '/ballot': 'lose the request' };
          await page.click('#cast');
          await page.see('#problem', /Your choices are kept/);
          assert.strictEqual(await page.server.status(tracker), status);
          assert.include(await page.texts('#summary li'), 'Blank vote');
          assert.isEmpty(await page.texts('#audit'));
        }
        page.faults = {};
        await page.click('#cast');
        assert.strictEqual(await page.see('#receipt'), tracker);
        assert.lengthOf(poll.stored().trim().split('\n'), 1);
      });

      it('names a mistyped credential, an unlisted one, and an election that has closed meanwhile', async () => {
        await visit();
        await signIn(poll.credentials[0].slice(1));
        await page.see('#problem', /not a credential/);
        await signIn('AAAAA-AAAAAA-AAAAA-AAAAAA');
        await page.see('#problem', /not on this election's list/);
        await signIn(poll.credentials[0].replaceAll('-', ' \u2013 '));
        await page.click('.blank input');
        await review();
        const tally = await hold(poll.folder.location, { purpose: 'tally' });
        await page.click('#cast');
        await page.see('#problem', /Voting is closing.*not stored it/).finally(tally.kill);
        poll.command('tally');
        await page.click('#cast');
        await page.see('#closed', /has closed/);
        await page.see('#sent-list', /was not stored/);
        assert.strictEqual(poll.stored(), '');
      });

      it('stops at a table for another key', async () => {
        const trustees = [vote.createTrustee('Ed25519').message];
        const table = vote.loadElection(vote.createElection({ ...TEMPLATE, trustees })).createTable();
        await visit({ '/table.json': () => table });
        await page.see('#problem', /not for this election's key/);
        assert.isEmpty(await page.texts('#credential'));
      });

      it('stops without a secure random source', async () => {
        // Old WebKit collects a crypto object that no script holds, and then makes a new, unchanged one.
        const remove = 'Object.defineProperty(window.held = window.crypto, "getRandomValues", { value: undefined });';
        await visit({ '/ecc28.min.js': (script) => remove + script });
        await page.see('#problem', /no secure random source/);
        assert.isEmpty(await page.texts('#credential'));
      });
    });
  }
});
