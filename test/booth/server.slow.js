'use strict';

const fs = require('node:fs');
const { assert } = require('chai');
const vote = require('../../lib/vote');
const { hold } = require('../bin/hold');
const { makeElection, startDemonstration, stopServers } = require('./booth');

const TEMPLATE = { name: 'Lunch', questions: [{ question: 'Where?', answers: ['A', 'B', 'C'], min: 0, max: 2 }] };

const failure = (promise) =>
  promise.then(
    () => assert.fail('it succeeded'),
    (error) => error.message
  );
const lines = (...ballots) => ballots.map((ballot) => `${ballot.text}\n`).join('');

describe("the booth's server", () => {
  let original;
  let poll;
  before(() => {
    original = makeElection('p28224', TEMPLATE);
  });

  describe('over an election', () => {
    let ballots;
    beforeEach(() => {
      poll = original.copy();
      ballots = [
        [1, 0, 0],
        [1, 1, 0],
        [0, 0, 1]
      ].map((choices, voter) => poll.ballot(voter, [choices]));
    });
    afterEach(stopServers);

    /** Takes a voter off the list, and gives the function that adds them again. */
    function dropLastVoter() {
      const whole = poll.stored('credentials');
      const list = JSON.parse(whole);
      const key = poll.election.publicCredential(poll.credentials[3]);
      list.credentials = list.credentials.filter((entry) => entry !== key);
      fs.writeFileSync(poll.folder.path('credentials'), `${JSON.stringify(list)}\n`);
      return () => fs.writeFileSync(poll.folder.path('credentials'), whole);
    }

    it('keeps the revote, replay and audit rules over a restart, and is tallied by the command', async () => {
      let server = await poll.serve();
      const again = poll.ballot(0, [[0, 1, 0]]);
      await server.post('cast', ballots[0].text);
      await server.post('cast', ballots[1].text);
      await server.post('spoil', ballots[2].text);
      assert.strictEqual((await server.post('cast', again.text)).replaces, ballots[0].tracker);
      await server.stop('SIGKILL');

      server = await poll.serve();
      assert.match((await server.post('cast', ballots[0].text)).reason, /replay/);
      assert.match((await server.post('cast', ballots[2].text)).reason, /spoiled/);
      assert.deepEqual(await Promise.all([...ballots, again].map(({ tracker }) => server.status(tracker))), [
        'replaced',
        'counted',
        'spoiled',
        'counted'
      ]);
      assert.deepEqual(poll.count(), [[1, 2, 0]]);
      assert.deepEqual(await server.post('cast', poll.ballot(3, [[1, 0, 0]]).text), {
        code: 403,
        reason: 'the election is closed'
      });
      assert.strictEqual(poll.stored(), lines(ballots[0], ballots[1], again));
    });

    it('says that voting is closing during a tally, and takes ballots again if the tally dies', async () => {
      const server = await poll.serve();
      // A ballot that the server has not seen, in a log that lacks its last newline.
      fs.writeFileSync(poll.folder.path('ballots'), ballots[0].text);
      const tally = await hold(poll.folder.location, { purpose: 'tally' });
      try {
        for (const address of ['cast', 'spoil']) {
          assert.include(await server.post(address, ballots[1].text), { code: 503, closing: true });
        }
        assert.include(await server.request('status'), { open: true, closing: true });
        assert.strictEqual(await server.status(ballots[0].tracker), 'counted');
        const key = poll.election.publicCredential(poll.credentials[0]);
        assert.include(await server.request(`voter?key=${key}`), { voted: true });
      } finally {
        await tally.kill();
      }
      assert.include(await server.request('status'), { open: true, closing: false });
      assert.strictEqual((await server.post('cast', ballots[1].text)).code, 200);
      assert.strictEqual(poll.stored(), lines(ballots[0], ballots[1]));
    });

    it('does not call a ballot counted that the tally leaves out', async () => {
      const [server, earlier] = [await poll.serve(), poll.copy()];
      await server.post('cast', ballots[0].text);
      earlier.command('tally');
      fs.copyFileSync(earlier.folder.path('tally'), poll.folder.path('tally'));
      assert.isUndefined(await server.status(ballots[0].tracker));
      poll.command('repair');
      assert.strictEqual(await server.status(ballots[0].tracker), 'unknown');
      assert.include(server.errors, '"ecc28 vote repair"');
    });

    it('stores a ballot once when it reaches two servers at the same time', async () => {
      const servers = await Promise.all([poll.serve(), poll.serve()]);
      const answers = await Promise.all(
        ballots.flatMap(({ text }) => [...servers, ...servers].map((server) => server.post('cast', text)))
      );
      assert.sameMembers(
        answers.filter(({ code }) => code === 200).map(({ tracker }) => tracker),
        ballots.map(({ tracker }) => tracker)
      );
      assert.sameMembers(
        poll.stored().trim().split('\n'),
        ballots.map(({ text }) => text)
      );
    });

    it('replaces a ballot that the request names, also after a restart', async () => {
      let server = await poll.serve();
      assert.strictEqual((await server.post('cast?replaces=none', ballots[0].text)).code, 200);
      await server.stop();
      server = await poll.serve();
      const [second, late] = [poll.ballot(0, [[0, 1, 0]]), poll.ballot(0, [[0, 0, 1]])];
      const address = `cast?replaces=${ballots[1].tracker},${ballots[0].tracker}`;
      assert.include(await server.post(address, second.text), { code: 200, replaces: ballots[0].tracker });
      assert.include(await server.post(address, late.text), { code: 409, current: second.tracker });
      assert.strictEqual(poll.stored(), lines(ballots[0], second));
    });

    it("stores only one of a voter's first ballots that reach two servers at the same time", async () => {
      const servers = await Promise.all([poll.serve(), poll.serve()]);
      const rivals = [0, 1, 2, 3].map(() => poll.ballot(0, [[1, 0, 0]]));
      const answers = await Promise.all(rivals.map(({ text }, i) => servers[i % 2].post('cast?replaces=none', text)));
      assert.sameMembers(
        answers.map(({ code }) => code),
        [200, 409, 409, 409]
      );
      assert.strictEqual(poll.stored(), lines(rivals[answers.findIndex(({ code }) => code === 200)]));
    });

    it('gives the result and the roll as soon as they are written, and not a result that is cut off', async () => {
      const server = await poll.serve();
      await server.post('cast', ballots[1].text);
      poll.command('tally');
      assert.include(await server.request('status'), { open: false, counted: false });
      assert.deepEqual(await server.request('result'), { code: 404, reason: 'the election has no result yet' });
      poll.announce();
      assert.include(await server.request('status'), { open: false, counted: true });
      const { text, roll } = await server.request('result');
      assert.deepEqual([text.trim(), roll.size], [poll.stored('result').trim(), 4]);
      fs.writeFileSync(poll.folder.path('result'), text.slice(0, 20));
      assert.strictEqual((await server.request('result')).code, 503);
    });

    it('takes a voter who is added before the first ballot, even after an audit', async () => {
      const restore = dropLastVoter();
      const server = await poll.serve();
      const added = poll.ballot(3, [[0, 0, 1]]);
      const ask = () => server.request(`voter?key=${poll.election.publicCredential(poll.credentials[3])}`);
      assert.strictEqual((await server.post('spoil', ballots[0].text)).code, 200);
      assert.isFalse((await ask()).listed);
      assert.match((await server.post('cast', added.text)).reason, /not on/);
      restore();
      assert.isTrue((await ask()).listed);
      assert.strictEqual((await server.post('cast', added.text)).code, 200);
      assert.deepEqual(poll.count(), [[0, 0, 1]]);
    });

    it('takes a longer list together with a ballot that another process cast under it', async () => {
      const restore = dropLastVoter();
      const [idle, other] = [await poll.serve(), await poll.serve()];
      restore();
      const added = poll.ballot(3, [[0, 0, 1]]);
      await other.post('cast', added.text);
      assert.strictEqual(await idle.status(added.tracker), 'counted');
    });

    it('stops when the list changes after a ballot, and goes on once it is back, however it was saved', async () => {
      const restore = dropLastVoter();
      const short = poll.stored('credentials');
      const server = await poll.serve();
      await server.post('cast', ballots[0].text);
      restore();
      for (const ballot of [poll.ballot(3, [[0, 0, 1]]), ballots[1]]) {
        assert.strictEqual((await server.post('cast', ballot.text)).code, 503);
      }
      fs.writeFileSync(poll.folder.path('credentials'), `\ufeff${short.trim()}\r\n`);
      assert.strictEqual((await server.post('cast', ballots[1].text)).code, 200);
      assert.strictEqual(poll.stored(), lines(ballots[0], ballots[1]));
      await server.stop();
      assert.match(server.errors, /credentials\.json has changed since ballots were cast: restore it/);
    });

    it('keeps accepted ballots when it is killed halfway through a write', async () => {
      let server = await poll.serve({ fault: 'killed halfway' });
      await server.post('cast', ballots[0].text);
      await failure(server.post('cast', ballots[1].text));
      assert.deepEqual(await server.ended, [null, 'SIGKILL']);
      const torn = poll.stored().slice(lines(ballots[0]).length);
      assert.isTrue(torn.length > 0 && ballots[1].text.startsWith(torn));

      server = await poll.serve();
      assert.strictEqual(poll.stored(), lines(ballots[0]));
      assert.strictEqual(await server.status(ballots[1].tracker), 'unknown');
      assert.strictEqual(fs.readFileSync(/cut-off last line to (.*)/.exec(server.errors)[1], 'utf8'), torn);
      assert.strictEqual((await server.post('cast', ballots[1].text)).code, 200);
      assert.deepEqual(poll.count(), [[2, 1, 0]]);
    });

    it('does not answer before the ballot is flushed', async () => {
      const server = await poll.serve({ fault: 'killed at the flush' });
      await server.post('cast', ballots[0].text);
      await failure(server.post('cast', ballots[1].text));
      assert.deepEqual(await server.ended, [null, 'SIGKILL']);
      assert.strictEqual(poll.stored(), lines(ballots[0], ballots[1]));
    });

    it('does not count a ballot that it could not write, and takes it later', async () => {
      const server = await poll.serve({ fault: 'disk full' });
      await server.post('cast', ballots[0].text);
      assert.strictEqual((await server.post('cast', ballots[1].text)).code, 503);
      assert.strictEqual(await server.status(ballots[1].tracker), 'unknown');
      assert.strictEqual((await server.post('cast', ballots[1].text)).code, 200);
      assert.strictEqual(poll.stored(), lines(ballots[0], ballots[1]));
    });

    it('does not start on a ballot file that is cut off before its last line, and leaves it alone', async () => {
      const damaged = `${ballots[0].text.slice(0, 200)}\n${lines(ballots[1])}`;
      fs.writeFileSync(poll.folder.path('ballots'), damaged);
      assert.match(await failure(poll.serve()), /^status 1: booth: .*ballots\.jsonl, ballot 1: /);
      assert.strictEqual(poll.stored(), damaged);
    });

    it('stops when a ballot that it knew has gone or moved, and goes on once the log is back', async () => {
      const server = await poll.serve();
      for (const [i, address] of ['cast', 'cast', 'spoil'].entries()) await server.post(address, ballots[i].text);
      const next = poll.ballot(3, [[1, 0, 0]]).text;
      for (const [part, left] of [
        ['ballots', [ballots[0]]],
        ['ballots', [ballots[1], ballots[0]]],
        ['spoiled', []]
      ]) {
        const whole = poll.stored(part);
        fs.writeFileSync(poll.folder.path(part), lines(...left));
        for (const address of ['cast', 'spoil']) assert.strictEqual((await server.post(address, next)).code, 503);
        assert.strictEqual(poll.stored(part), lines(...left));
        fs.writeFileSync(poll.folder.path(part), whole);
      }
      assert.strictEqual((await server.post('cast', next)).code, 200);
      await server.stop();
      assert.include(server.errors, `has lost or moved the ballot with the tracker ${ballots[1].tracker}`);
    });

    it('does not start without a log, or repair that of a closed election', async () => {
      poll.command('tally');
      fs.writeFileSync(poll.folder.path('ballots'), '{"cut');
      assert.match(await failure(poll.serve()), /is cut off/);
      assert.strictEqual(poll.stored(), '{"cut');
      fs.rmSync(poll.folder.path('ballots'));
      assert.match(await failure(poll.serve()), /ballots\.jsonl is missing/);
    });

    it('does not start with a table for another key', async () => {
      const trustees = [vote.createTrustee('p28224').message];
      const other = vote.loadElection(vote.createElection({ ...TEMPLATE, trustees }));
      fs.writeFileSync(poll.folder.path('table'), other.createTable());
      assert.match(await failure(poll.serve()), /^status 1: booth: .*table\.json: .*another/);
    });

    it('does not start without credentials', async () => {
      fs.rmSync(poll.folder.path('credentials'));
      assert.match(await failure(poll.serve()), /^status 1: booth: .*"ecc28 vote credentials"/);
    });
  });

  it('makes a demonstration of 250 candidates, and prints its credentials', async () => {
    try {
      const { server, poll: made } = await startDemonstration();
      assert.strictEqual(new Set(made.election.questions[0].answers).size, 250);
      for (const credential of made.credentials) assert.include(server.output, credential);
    } finally {
      await stopServers();
    }
  });
});
