'use strict';

// The booth's page behind a proxy that loses or holds up requests and answers, and offers the booth under a sub-path.
// What the page says is compared with the files of the box.

const { createHash } = require('node:crypto');
const { assert } = require('chai');
const { hold } = require('../bin/hold');
const { makeElection, stopServers } = require('./booth');
const { Remote } = require('./remote');

const TEMPLATE = {
  name: 'Lunch',
  questions: [{ question: 'Where?', answers: ['Inn', 'Café', 'Park'], min: 1, max: 1 }]
};
const INVITATION = /vote again|new (one|ballot)|” again|To vote|cannot start/i;
const COUNTS = /it counts/;
const REPLACED = /was stored, and a later ballot replaced it/;
const NOT_STORED = /was not stored/;
const PENDING = /not stored so far/;
const UNKNOWN = /not known whether/;

describe('the booth on a bad network', () => {
  let original;
  before(() => {
    original = makeElection('p28224', TEMPLATE);
  });

  for (const browser of ['phantomjs', 'qtwebkit', 'chromium']) {
    describe(`in ${browser}`, () => {
      const page = new Remote(browser, '/club/vote/');
      let poll;
      after(() => page.close());
      beforeEach(async () => {
        poll = original.copy();
        [page.server, page.faults] = [await poll.serve(), {}];
        await page.open();
        await signIn(0);
      });
      afterEach(() => page.takeStorage().finally(stopServers));

      async function signIn(voter) {
        await page.type('#credential', poll.credentials[voter]);
        await page.click('#start');
      }

      /** Makes a ballot for an answer, and gives its tracker. */
      async function choose(answer) {
        if ((await page.texts('#review')).length > 0) await page.click('.change');
        await page.click('.list input', answer);
        await page.click('#next');
        return page.see('#tracker');
      }

      /** The server takes the ballot, and then nothing reaches the page until it has told the voter so. */
      async function sendInTheDark(button, address) {
        page.faults = { [address]: 'lose the answer' };
        for (const lookUp of ['/status', '/ballot', '/voter']) page.faults[lookUp] = 'lose the answer';
        await page.click(button);
        await page.see('#problem', /did not confirm/);
        page.faults = {};
      }

      /** The page gives up a ballot that is still on its way. Gives the function that lets it arrive. */
      async function castSlowly() {
        const arrive = await page.delay('request', '/cast', '#cast');
        await page.timeOut();
        await page.see('#problem', /has not stored it so far/);
        return arrive;
      }

      async function castElsewhere() {
        const ballot = poll.ballot(0, [[0, 0, 1]]);
        assert.strictEqual((await page.server.post('cast', ballot.text)).code, 200);
        return ballot.tracker;
      }

      const escape = (tracker) => tracker.replaceAll('+', '\\+');
      const says = (tracker, fate) => page.see('#sent-list > div', new RegExp(`${fate.source}.*${escape(tracker)}`));

      const trackersIn = (part) =>
        (poll.stored(part).match(/.+/g) ?? []).map((line) =>
          createHash('sha256').update(line).digest('base64').slice(0, 43)
        );

      it('asks the box at once when an answer is lost, for an audit and for a vote', async () => {
        page.faults = { '/spoil': 'lose the answer', '/cast': 'lose the answer' };
        const audited = await choose(0);
        await page.click('#audit');
        assert.strictEqual(poll.election.verifyAudit(await page.see('#audit-text')).tracker, audited);
        await page.click('#resume');
        const cast = await choose(1);
        await page.click('#cast');
        assert.strictEqual(await page.see('#receipt'), cast);
        assert.deepEqual([trackersIn('spoiled'), trackersIn('ballots')], [[audited], [cast]]);
      });

      it('tells of every ballot when the election closes mid-vote, and then shows the result', async () => {
        const audited = await choose(2);
        await sendInTheDark('#audit', '/spoil');
        const first = await choose(1);
        await sendInTheDark('#cast', '/cast');
        await says(first, UNKNOWN);
        const second = await choose(0);
        await sendInTheDark('#cast', '/cast');
        const third = await choose(1);
        poll.command('tally');
        await page.click('#cast');

        const seeAll = async () => {
          await says(audited, /spoiled/);
          await says(first, REPLACED);
          await says(second, COUNTS);
          await says(third, NOT_STORED);
          assert.notMatch(await page.words(), INVITATION);
        };
        await page.see('#closed', /has closed.*not counted yet/s);
        await page.see('#sent-verdict', /Ballot 3 from this tab counts/);
        await seeAll();
        await page.open();
        await page.see('#closed', /has closed.*not counted yet/s);
        await seeAll();
        assert.deepEqual(trackersIn('ballots'), [first, second]);

        poll.announce();
        page.faults['/result'] = 'lose the answer';
        await page.tick();
        await page.see('#problem', /result could not be loaded/);
        page.faults = {};
        await page.tick();
        await page.see('#outcome', /Where\?.*Inn.*Café.*Park/s);
        assert.isEmpty(await page.texts('#problem'));
        await seeAll();
        const kept = [`spoil:${audited}`, ...[first, second, third].map((tracker) => `cast:${tracker}`)];
        assert.strictEqual(await page.takeStorage(), kept.join(' '));
      });

      it('keeps a delayed ballot from replacing a later, confirmed one', async () => {
        const first = await choose(0);
        const arrive = await castSlowly();
        await says(first, PENDING);
        const second = await choose(1);
        await page.click('#cast');
        await page.see('#done');
        assert.strictEqual(await arrive(), 409);
        await says(first, NOT_STORED);
        await says(second, COUNTS);
        assert.deepEqual(poll.count(), [[0, 1, 0]]);
        await page.see('#done .while-open', /vote again/);
        await page.tick();
        await page.see('#done .once-closed');
        assert.notMatch(await page.words(), INVITATION);
      });

      it('lets the latest choice count when delayed ballots arrive in order, across a reload', async () => {
        const first = await choose(0);
        const arriveFirst = await castSlowly();
        await page.open();
        await says(first, PENDING);
        await signIn(0);
        const second = await choose(1);
        const arriveSecond = await castSlowly();
        assert.deepEqual([await arriveFirst(), await arriveSecond()], [200, 200]);
        await page.tick();
        assert.strictEqual(await page.see('#receipt'), second);
        await says(first, REPLACED);
        assert.deepEqual(trackersIn('ballots'), [first, second]);
      });

      it("replaces another device's ballot only when the voter says so", async () => {
        const own = await choose(0);
        await sendInTheDark('#cast', '/cast');
        const other = await castElsewhere();
        await page.click('#cast');
        await page.see('#problem', /was stored, and a later one has replaced it/);
        await says(other, COUNTS);

        const last = await choose(1);
        const arrive = await castSlowly();
        assert.strictEqual(await arrive(), 409);
        await page.click('#cast');
        assert.strictEqual(await page.see('#other-tracker'), other);
        const newer = await castElsewhere();
        await page.click('#replace');
        await page.see('#other-tracker', new RegExp(escape(newer)));
        assert.deepEqual(trackersIn('ballots'), [own, other, newer]);
        await page.click('#replace');
        assert.strictEqual(await page.see('#receipt'), last);
        assert.deepEqual(trackersIn('ballots'), [own, other, newer, last]);
      });

      it("keeps another device's ballot, and does not pass one voter's ballot off as the next one's", async () => {
        const own = await choose(0);
        const other = await castElsewhere();
        await page.click('#cast');
        await page.click('#keep');
        await page.see('#kept');
        await says(own, NOT_STORED);
        await says(other, COUNTS);
        assert.deepEqual(trackersIn('ballots'), [other]);

        await page.open();
        await page.click('#forget');
        assert.isEmpty(await page.texts('#sent'));
        await signIn(1);
        const neighbours = await choose(1);
        await page.click('#cast');
        await page.see('#done');
        await page.open();
        await page.see('#sent-verdict', /some may be theirs/);
        await signIn(2);
        await says(neighbours, /another credential/);
        assert.lengthOf(await page.texts('#sent-list > div'), 1);
      });

      it('says so when a slow answer confirms a ballot that has been replaced, in an election now closed', async () => {
        const own = await choose(0);
        const answer = await page.delay('answer', '/cast', '#cast');
        const other = await castElsewhere();
        poll.command('tally');
        await answer();
        await says(own, REPLACED);
        await says(other, COUNTS);
        assert.notMatch(await page.words(), INVITATION);
      });

      it('waits out a count that is called off, and tells a voter who is still choosing of the close', async () => {
        const tracker = await choose(0);
        const tally = await hold(poll.folder.location, { purpose: 'tally' });
        try {
          await page.click('#cast');
          await page.see('#problem', /Voting is closing.*not stored it so far.*choices are kept/);
          await page.open();
          await page.see('#closed', /Voting is closing/);
        } finally {
          await tally.kill();
        }
        const other = await castElsewhere();
        await page.tick();
        await signIn(0);
        await page.see('#revote');
        await says(other, COUNTS);
        poll.command('tally');
        await page.tick();
        await page.see('#closed', /has closed/);
        await says(tracker, NOT_STORED);
        await page.see('#sent-verdict', /cast earlier or elsewhere counts/);
        assert.notMatch(await page.words(), INVITATION);
        assert.deepEqual(trackersIn('ballots'), [other]);
      });

      it('keeps its message true as the box changes, and tells of the close at sign-in', async () => {
        const own = await choose(0);
        await sendInTheDark('#cast', '/cast');
        const other = await castElsewhere();
        await page.tick();
        await page.see('#problem', /was stored, and a later one has replaced it/);
        await page.open();
        await page.see('#credential');
        poll.command('tally');
        await signIn(0);
        await page.see('#closed', /has closed/);
        await says(own, REPLACED);
        await says(other, COUNTS);
      });

      it('drops its doubts when the receipt comes, before the box has been asked again', async () => {
        await choose(0);
        await castSlowly();
        await page.see('#sent-verdict', /no ballot that counts/);
        const answer = await page.delay('answer', '/status', '#cast');
        await page.see('#done');
        assert.notMatch(await page.words(), /not stored|no ballot that counts/);
        await answer();
      });

      it('tells a page that is left open that its ballot has been replaced', async () => {
        const own = await choose(0);
        await page.click('#cast');
        await page.see('#done');
        await page.open();
        await says(own, COUNTS);
        await castElsewhere();
        await page.tick();
        await says(own, REPLACED);
      });

      it('does not deny a ballot that was sent for an audit and cast on the way', async () => {
        const own = await choose(0);
        page.faults['/spoil'] = 'lose the request';
        await page.click('#audit');
        await says(own, /never cast/);
        const sent = page.requests.findLast((line) => line.startsWith('POST /spoil '));
        assert.strictEqual((await page.server.post('cast', sent.slice('POST /spoil '.length))).code, 200);
        page.faults = {};
        await page.click('#audit');
        await page.see('#done');
        await page.open();
        await says(own, COUNTS);
      });

      it('leaves nothing of a voter to the next one when a count is called off', async () => {
        const own = await choose(0);
        await page.click('#cast');
        await page.see('#done');
        await page.open();
        const interrupt = async (action) => {
          await page.type('#credential', poll.credentials[0]);
          const tally = await hold(poll.folder.location, { purpose: 'tally' });
          await action()
            .then(() => page.see('#closed', /Voting is closing/))
            .finally(tally.kill);
          await page.tick();
          await page.see('#credential');
        };
        await interrupt(() => page.click('#start'));
        await says(own, COUNTS);
        assert.notMatch(await page.words(), /counts for you/);
        await interrupt(() => page.tick());
        await page.click('#start');
        await page.see('#problem', /not a credential/);
      });

      it("does not pass a ballot off as the next voter's when a closed box opens again", async () => {
        const own = await choose(0);
        await sendInTheDark('#cast', '/cast');
        await choose(1);
        page.faults['/status'] = (text) => text.replace('"open":true', '"open":false');
        await page.tick();
        await page.see('#closed', /has closed/);
        page.faults = {};
        await page.tick();
        await signIn(1);
        await says(own, /another credential/);
      });

      it('remembers without storage, and shows a late audit after the close with no call to vote', async () => {
        const forbid =
          'Storage.prototype.getItem = Storage.prototype.setItem = function () { throw new Error("no"); };';
        page.faults['/sent.js'] = (script) => forbid + script;
        await page.open();
        await signIn(0);
        const cast = await choose(0);
        await sendInTheDark('#cast', '/cast');
        const audited = await choose(1);
        await sendInTheDark('#audit', '/spoil');
        assert.isEmpty(await page.texts('#audit-text, #cast'));
        poll.command('tally');
        await page.click('#audit');
        assert.strictEqual(await page.see('#audit-tracker'), audited);
        await says(cast, COUNTS);
        assert.notMatch(await page.words(), INVITATION);
        await page.open();
      });
    });
  }
});
