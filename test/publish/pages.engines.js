'use strict';

// The published pages in three browsers, from a server that only sends files, under a sub-path.

const fs = require('node:fs');
const { assert } = require('chai');
const { openPage, title } = require('../../tools/engines');
const { Remote } = require('../booth/remote');
const { club, finished, published, sample, startHost } = require('./sites');

const UNKNOWN = 'A'.repeat(43);

/** Changes the last digit of a proof's first response. Like each damage below, it does not shorten the file. */
const breakProof = (text) => text.replace(/(response\\*":\\*"\d+)(\d)/, (all, start, last) => start + (last ^ 1));
const editJson = (change) => (text) => {
  const value = JSON.parse(text);
  change(value);
  return JSON.stringify(value).padEnd(text.length);
};
const withoutWorkers = (text) => `window.Worker = undefined;${text}`;

// The proxy of Remote sends whole answers only. With this script the page verifies by itself, and posts the verdict.
const SELF_DRIVEN = `document.getElementById('run').click();
var watch = setInterval(function () {
  var xhr = new XMLHttpRequest(), verdict = document.getElementById('verdict').textContent;
  if (!verdict) return;
  clearInterval(watch);
  xhr.open('GET', 'verdict?' + encodeURIComponent(verdict));
  xhr.send();
}, 50);`;

/** Each has the file, its change, and the part and the reason that the page must name. */
const DAMAGE = [
  ['record/election.json', (text) => text.replace('2031', '2032'), /definition.*election.json: its fingerprint/],
  ['record/table.json', (text) => text.replace('p28224', 'p28225'), /table of the election's key.*table.json/],
  ['record/trustees/1.json', breakProof, /the trustees' keys\..*record\/trustees\//],
  ['record/credentials.json', editJson((list) => list.credentials.push('0')), /credential list\..*credentials\[5\]/],
  ['record/spoiled.jsonl', breakProof, /the spoiled ballots\..*spoiled ballot 1: .*changed after it was signed/],
  // The signature's own proof is outside the signed text, so only the curve work finds this.
  [
    'record/ballots.jsonl',
    (text) => text.replace(/"signature".*\n$/, breakProof),
    /the ballots\..*ballot 4: .*signature/
  ],
  ['record/tally.json', editJson((tally) => tally.sums[0].reverse()), /encrypted tally\..*not the sum of the ballots/],
  ['record/shuffles/2.json', breakProof, /the shuffles\..*shuffle 2, by trustee 3/],
  ['record/shares/3.json', breakProof, /decryption shares\..*trustee 3: the decryption proof/],
  ['record/result.json', editJson((result) => result.totals[0].reverse()), /at the result\..*totals\[0\]\[0\] is 0/]
];

/** These do not depend on where the proofs are checked. */
const MORE_DAMAGE = [
  ['result.csv', (text) => text.replace('",2,', '",3,'), /spreadsheet\..*result.csv: row 2 /],
  ['site.json', editJson((site) => site.roll.size--), /list of contents\..*the roll/],
  ['trackers/1.json', (text) => text.replace('"replaced"', '"counted"'), /tracker index\..*its ballot is replaced/],
  ['record/ballots.jsonl', (text) => text + text, /the ballots\..*ballot 5: the ballot is a replay/],
  ['record/ballots.jsonl', (text) => text.replace(/.*\n$/, ''), /the ballots\..*cut off: it has \d+ of its \d+ bytes/],
  ['record/ballots.jsonl.late-0123456789abcdef', breakProof, /the late ballots\..*jsonl\.late-\*: late ballot 1/],
  ['record/shares/2.json', () => null, /decryption shares\..*shares\/2.json: the file is missing/],
  ['record/tally.json', () => '<html>Welcome</html>', /tally.json: the file is missing/],
  ['record/result.json', editJson((result) => result.ranked[1].order.reverse()), /at the result\..*order/],
  ['record/credentials.json', editJson((list) => list.credentials.splice(0, 3)), /credential list\..*its fingerprint/],
  ['site.json', editJson((site) => (site.roll.fingerprint = UNKNOWN)), /list of contents\..*the roll/],
  ['site.json', (text) => text.replace(/"ballots\.jsonl\.late-\w+"/, '[$&]'), /list of contents\./],
  ['site.json', (text) => text.slice(0, 50), /list of contents\..*cut off/],
  ['site.json', (text) => text.replace('table.json', '../table.json'), /list of contents\./],
  ['site.json', editJson((site) => site.files.splice(-2, 1)), /decryption shares\..*too few trustees/],
  ['site.json', editJson((site) => site.trackerPages++), /tracker index\./],
  ['trackers/1.json', editJson((page) => (page.trackers[UNKNOWN] = 'counted')), /tracker index\..*no ballot/],
  ['trackers/1.json', editJson((page) => (page.trackers = {})), /tracker index\..*its ballot is/]
];

describe('the published site', function () {
  this.timeout(600000);
  let host, site, others;

  before(async () => {
    site = published(club());
    const template = { name: 'Nobody came', questions: [{ question: 'Which?', answers: ['A', 'B'], min: 1, max: 1 }] };
    others = [sample('released'), sample('weighted'), finished({ template, voters: 1 })].map(published);
    host = await startHost();
  });
  after(() => host?.close());

  for (const name of ['phantomjs', 'qtwebkit', 'chromium']) {
    describe(`in ${title(name)}`, () => {
      const page = new Remote(name);
      const open = (address) => page.open(host.prefix + address);

      /** A click clears the last verdict at once. */
      async function verify(changes = {}) {
        host.changes = changes;
        await page.click('#run');
        return page.see('#verdict > div');
      }

      async function lookUp(tracker) {
        await page.type('#tracker', tracker);
        await page.click('#look-up');
        return page.see('#verdict > div', /^(?!Looking)/);
      }

      /** Resolves once the file is asked for, with the function that sends it. */
      const hold = (file) =>
        new Promise((resolve) => {
          host.changes = { [file]: (text, response) => resolve(() => response.end(text)) };
        });

      beforeEach(() => {
        Object.assign(host, { root: site.path('site'), changes: {}, requests: [] });
        Object.assign(page, { server: host, faults: {} });
      });
      after(() => page.close());

      it('shows the result with its names as text, and links to the record', async () => {
        await open('');
        assert.include(await page.see('.turnout'), '3 of 5 voters');
        assert.deepEqual((await page.texts('#standings .name')).slice(0, 3), ['ليلى', '<b>Zoë</b>', '=1+1']);
        assert.deepEqual(await page.texts('#fingerprint'), [site.election.fingerprint]);
        assert.includeMembers(await page.texts('#files a'), ['ballots.jsonl', 'shuffles/2.json', 'shares/3.json']);
        host.changes = { 'record/result.json': () => null };
        await open('index.html');
        assert.match(await page.see('#problem'), /damaged.*result.json: the file is missing/);
      });

      it('looks a tracker up without the ballots, and drops a verdict when the tracker changes', async () => {
        const { cast, spoiled, late } = site.trackers;
        await open(`check.html#${encodeURIComponent(cast[1])}`);
        await page.see('#verdict', /it counts/);
        await page.type('#tracker', cast[0]);
        assert.deepEqual(await page.texts('#verdict > div'), []);
        assert.match(await lookUp(` ${cast[0].replace(/.{20}/, '$& ')} `), /a later one .* replaced it/);
        assert.match(await lookUp(`https://club.example/check.html#${spoiled[0]}`), /spoiled by an audit/);
        assert.match(await lookUp(late[0]), /came after the tally/);
        assert.match(await lookUp(UNKNOWN), /has no ballot with this tracker/);
        assert.match(await lookUp('constructor'), /43 letters/);
        assert.notInclude(host.requests, 'record/ballots.jsonl');
      });

      it('does not call a ballot absent when the index cannot be read', async () => {
        await open('check.html');
        for (const change of [() => null, (text) => text.slice(0, 150)]) {
          host.changes = { 'trackers/1.json': change };
          assert.match(await lookUp(UNKNOWN), /^This site is damaged.*trackers\/1.json/);
        }
        page.faults = { [`/${host.prefix}trackers/1.json`]: 'lose the request' };
        assert.match(await lookUp(UNKNOWN), /Check your connection/);
      });

      for (const [how, changes, where] of [
        ['in workers', {}, /Verified in \d workers?/],
        ['without workers', { 'view.js': withoutWorkers }, /Verified without workers/]
      ]) {
        it(`verifies ${how}, and names each damaged part`, async () => {
          host.changes = changes;
          await open('verify.html');
          const verdict = await verify();
          assert.match(verdict, /^Valid.*3 counted, 1 replaced, 1 spoiled, 1 set aside as late/);
          assert.match(verdict, where);
          const tally = JSON.parse(site.read('election/tally.json'));
          const shown = await page.texts('#fingerprints dd');
          assert.deepEqual(shown.slice(0, 3), [tally.election, tally.credentials, tally.trackers]);
          assert.lengthOf(shown, 4);
          for (const [file, change, pattern] of DAMAGE) {
            assert.match(await verify({ [file]: change }), new RegExp(`^Not valid.*${pattern.source}`));
            assert.deepEqual(await page.texts('#verified'), []);
          }
        });
      }

      it('names a file that is missing or cut off, and a spreadsheet, a roll or an index that was edited', async () => {
        await open('verify.html');
        for (const [file, change, pattern] of MORE_DAMAGE) {
          assert.match(await verify({ [file]: change }), new RegExp(`^Not valid.*${pattern.source}`));
        }
      });

      it('takes the shuffles in the order of their names, as the command does', async () => {
        const shuffle = (number) => () => String(site.read(`election/shuffles/${number}.json`));
        await open('verify.html');
        const verdict = await verify({
          'site.json': (text) => text.replace(/(?<=shuffles\/)\d/g, (number) => 3 - number),
          'record/shuffles/1.json': shuffle(2),
          'record/shuffles/2.json': shuffle(1)
        });
        assert.match(verdict, /^Not valid.*list of contents\./);
      });

      it('gives no verdict when the network or the server fails, or the record is too large', async () => {
        await open('verify.html');
        page.faults = { [`/${host.prefix}record/tally.json`]: 'lose the answer' };
        assert.match(await verify(), /^No verdict.*tally.json: the connection failed/);
        page.faults = {};
        const busy = (text, response) => void response.writeHead(503).end('Busy');
        assert.match(await verify({ 'record/ballots.jsonl': busy }), /^No verdict.*error 503/);
        const huge = editJson((contents) => (contents.files[0].bytes = 300 * 2 ** 20));
        assert.match(await verify({ 'site.json': huge }), /^No verdict.*has 300 MiB, and this page takes 256 MiB/);

        const held = hold('record/tally.json');
        await page.click('#run');
        const send = await held;
        await page.timeOut();
        assert.match(await page.see('#verdict > div'), /^No verdict.*stopped answering/);
        send();
      });

      it('takes a transfer that breaks half way for a fault of the network', async () => {
        const reported = new Promise((resolve) => {
          host.changes = {
            'verify.js': (text) => text + SELF_DRIVEN,
            'record/ballots.jsonl': (text, response) => {
              response.writeHead(200, { 'Content-Length': text.length });
              response.write(text.slice(0, 5000), () => response.socket.end());
            },
            verdict: (text, response) => resolve(decodeURIComponent(response.req.url.split('?')[1]))
          };
        });
        const browser = openPage(name, `${host.url}${host.prefix}verify.html`);
        const verdict = await Promise.race([reported, browser.exited]).finally(browser.close);
        assert.match(verdict, /^No verdict.*ballots.jsonl: the connection failed/);
      });

      it('shows its progress, stops, and starts again, on the page if its workers do not load', async () => {
        await open('verify.html');
        const held = hold('result.csv');
        await page.click('#run');
        const send = await held;
        assert.lengthOf(await page.texts('#stages .passed'), 5);
        await page.click('#run');
        send();
        assert.match(await page.see('#verdict > div'), /^Stopped/);
        assert.match(await verify({ 'worker.js': () => null }), /^Valid.*without workers/);
      });

      it("verifies a released election, a weighted one and an empty one, and no other election's keys", async () => {
        for (const other of others) {
          host.root = other.path('site');
          await open('verify.html');
          assert.match(await verify(), /^Valid/);
        }
        const keys = () => fs.readFileSync(site.path('election/trustees/1.json'), 'utf8').padEnd(10000);
        assert.match(await verify({ 'record/trustees/1.json': keys }), /^Not valid.*trustees' keys\..*do not add up/);
      });
    });
  }
});
