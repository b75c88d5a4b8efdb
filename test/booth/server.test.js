'use strict';

const { Readable } = require('node:stream');
const { assert } = require('chai');
const vote = require('../../lib/vote');
const { reference } = require('../vote/reference');
const { makeElection, startServer, stopServers } = require('./booth');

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

  describe('with one ballot in the box', () => {
    let server;
    let first;
    before(async () => {
      poll = original.copy();
      server = await poll.serve();
      first = poll.ballot(0, [[1, 0, 0]]);
      assert.deepEqual(await server.post('cast', first.text), { code: 200, tracker: first.tracker, replaces: null });
    });
    after(stopServers);

    async function refuses(body, code, pattern) {
      for (const address of ['cast', 'spoil']) {
        const answer = await server.post(address, typeof body === 'function' ? body() : body);
        assert.match(answer.reason, pattern);
        assert.strictEqual(answer.code, code);
      }
      assert.deepEqual([poll.stored(), poll.stored('spoiled')], [lines(first), '']);
      assert.strictEqual(await server.status(first.tracker), 'counted');
    }

    /** Signs these answers as the voter would, so that only their proofs or the box's rules can refuse them. */
    function signedBy(voter, answers) {
      const { sign, secretOf } = reference(poll.folder.text.trim());
      return sign({ ...JSON.parse(poll.ballot(voter, [[0, 0, 0]]).text), answers }, secretOf(poll.credentials[voter]));
    }

    it('ships the election and its table on loopback, under a strict policy', async () => {
      assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
      const [text, table] = await Promise.all(
        ['election.json', 'table.json'].map(async (name) => (await fetch(server.url + name)).text())
      );
      assert.strictEqual(vote.loadElection(text, { table }).fingerprint, poll.election.fingerprint);
      assert.strictEqual(JSON.parse(table).version, 2);
      const policy = (await fetch(server.url)).headers.get('content-security-policy');
      assert.match(policy, /^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
    });

    it('answers nothing but its own addresses and methods', async () => {
      assert.strictEqual((await server.request('server.js')).code, 404);
      assert.strictEqual((await server.request('cast')).code, 405);
      assert.strictEqual((await server.post('election.json', '')).code, 405);
      assert.deepEqual(await server.request('ballot'), { code: 400, reason: 'the address needs ?tracker=' });
    });

    it('tells who is listed and who has voted', async () => {
      const ask = (credential) => server.request(`voter?key=${poll.election.publicCredential(credential)}`);
      assert.deepEqual(await ask(poll.credentials[0]), {
        code: 200,
        listed: true,
        voted: true,
        tracker: first.tracker
      });
      assert.deepEqual(await ask(poll.credentials[1]), { code: 200, listed: true, voted: false, tracker: null });
      assert.deepEqual(await ask('AAAAA-AAAAAA-AAAAA-AAAAAA'), {
        code: 200,
        listed: false,
        voted: false,
        tracker: null
      });
    });

    it('refuses to replace a ballot that the request does not name, and names that one', async () => {
      const { text, tracker } = poll.ballot(0, [[0, 1, 0]]);
      for (const named of ['none', encodeURIComponent(tracker), `none,${'A'.repeat(43)}`]) {
        assert.include(await server.post(`cast?replaces=${named}`, text), { code: 409, current: first.tracker });
      }
      assert.strictEqual(await server.status(tracker), 'unknown');
      assert.strictEqual(poll.stored(), lines(first));
    });

    it('refuses a list of ballots to replace that is malformed or too long', async () => {
      const { text } = poll.ballot(0, [[0, 1, 0]]);
      for (const named of ['', 'any', `${first.tracker},`, first.tracker.slice(1), Array(65).fill(first.tracker)]) {
        const answer = await server.post(`cast?replaces=${named}`, text);
        assert.strictEqual(answer.code, 400);
        assert.match(answer.reason, /up to 64 trackers or "none"/);
      }
      assert.strictEqual(poll.stored(), lines(first));
    });

    it('refuses an overvote', () => {
      const { makeBallot, secretOf } = reference(poll.folder.text.trim());
      return refuses(makeBallot(secretOf(poll.credentials[1]), [[1, 1, 1]]), 422, /overall/);
    });

    it('refuses a changed proof', async () => {
      const ballot = JSON.parse(poll.ballot(1, [[0, 1, 0]]).text);
      ballot.answers[0].individual_proofs[1][0].response = '1';
      await refuses(JSON.stringify(ballot), 422, /signature/);
      await refuses(signedBy(1, ballot.answers), 422, /proof/);
    });

    it("refuses another voter's copy of a ballot", () =>
      refuses(signedBy(1, JSON.parse(first.text).answers), 422, /copies a ciphertext/));

    it('refuses a replay, however it was saved', async () => {
      await refuses(first.text, 422, /replay/);
      await refuses(`\ufeff${first.text}\r\n`, 422, /replay/);
    });

    it('refuses a credential that is not listed', () =>
      refuses(poll.election.prepareBallot('AAAAA-AAAAAA-AAAAA-AAAAAA').finish([[0, 0, 0]]).text, 422, /not on/));

    it('refuses a cut-off ballot, an empty one and bytes that are not text', async () => {
      await refuses(poll.ballot(1, [[0, 1, 0]]).text.slice(0, -40), 422, /cut|JSON/);
      await refuses('', 422, /empty|JSON/);
      await refuses(Buffer.from([0xc3, 0x28]), 400, /UTF-8/);
    });

    it('refuses a request past the size that it states, whether or not the length is declared', async () => {
      const { maxRequestBytes: limit } = await server.request('status');
      assert.include(server.output, `Request limit:  ${limit} bytes`);
      const tooLarge = new RegExp(`too large: the limit is ${limit} bytes`);
      await refuses(first.text.padEnd(limit), 422, /replay/);
      await refuses(first.text.padEnd(limit + 1), 413, tooLarge);
      await refuses(Buffer.alloc(1 << 22, ' '), 413, tooLarge);
      await refuses(() => Readable.from([Buffer.from(first.text), Buffer.alloc(limit, ' ')]), 413, tooLarge);
    });

    it('names a port that is in use', async () => {
      const args = ['--election', poll.folder.location, '--port', new URL(server.url).port];
      assert.match(await failure(startServer(args)), /^status 1: booth: .* in use: choose another with --port/);
    });
  });
});
