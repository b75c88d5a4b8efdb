/* global document, window, location, FileReader, XMLHttpRequest */
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { hold } = require('../bin/hold');
const { launchChromium, openTab } = require('../helpers/chromium');
const { scratchFolder } = require('../helpers/scratch');
const { makeElection, stopServers } = require('./booth');
const { Gate } = require('./gate');
const { Remote } = require('./remote');

const TEMPLATE = {
  name: 'Club',
  description: '',
  questions: [{ question: 'Chair', answers: ['Ada', 'Bo'], min: 1, max: 1 }]
};
const UNKNOWN = `${'+/'.repeat(21)}A`;

const refreshingAfter = (ms, script) => script.replace(/REFRESH_MS = \d+/, `REFRESH_MS = ${ms}`);

// Runs in the page, in ES5. It does what a user does outside the page, and counts the answers that the page has had.
function addBrowserControls() {
  document.body.insertAdjacentHTML(
    'beforeend',
    '<input id="words"><b id="enter">#</b><b id="go-back">Back</b><b id="go-forward">Forward</b>' +
      '<b id="restore">Restore</b><b id="check-and-paste">Paste</b><b id="answers">0</b><b id="address">-</b>'
  );
  var byId = document.getElementById.bind(document);
  byId('enter').onclick = function () {
    location.hash = byId('words').value;
  };
  byId('go-back').onclick = window.history.back.bind(window.history);
  byId('go-forward').onclick = window.history.forward.bind(window.history);
  byId('restore').onclick = function () {
    byId('tracker').value = byId('audit-text').value = byId('words').value;
  };
  byId('check-and-paste').onclick = function () {
    byId('verify').click();
    byId('audit-text').value = byId('words').value;
  };
  byId('address').onclick = function () {
    this.textContent = 'at ' + location.hash;
  };
  var open = XMLHttpRequest.prototype.open;
  XMLHttpRequest.prototype.open = function (method, address) {
    this.addEventListener('load', function () {
      if (/^(ballot|status)/.test(address)) byId('answers').textContent++;
    });
    return open.apply(this, arguments);
  };
}

describe('the checking page', () => {
  const gate = new Gate();
  let poll, open, closed, counted, replaced, audits;

  before(async () => {
    poll = makeElection('Ed25519', TEMPLATE);
    const ended = poll.copy();
    ended.command('tally');
    [open, closed] = await Promise.all([poll.serve(), ended.serve(), gate.listen()]);
    replaced = (await open.post('cast', poll.ballot(0, [[1, 0]]).text)).tracker;
    counted = (await open.post('cast', poll.ballot(0, [[0, 1]]).text)).tracker;
    audits = [0, 1].map((choice) => {
      const draft = poll.election.prepareBallot(poll.credentials[1]);
      return { tracker: draft.finish([[1 - choice, choice]]).tracker, text: draft.audit() };
    });
  });
  beforeEach(() => {
    [gate.server, gate.headers] = [open, {}];
    gate.edits = { '/check.js': (script) => `(${addBrowserControls})();${refreshingAfter(3600000, script)}` };
  });
  after(() => {
    gate.close();
    return stopServers();
  });

  for (const browser of ['phantomjs', 'qtwebkit', 'chromium']) {
    describe(`in ${browser}`, () => {
      const page = new Remote(browser);
      let visits = 0;
      after(() => page.close());

      async function visit(hash = '') {
        page.server = gate;
        await page.open(`check.html?${visits++}${hash}`);
        await page.see('#audit-text');
      }

      async function lookUp(tracker) {
        await page.type('#tracker', tracker);
        await page.click('#look-up');
      }

      async function use(control, words) {
        await page.type('#words', words);
        await page.click(control);
      }

      async function seeVerdict(tracker, pattern) {
        await page.see('#tracker-result', pattern);
        assert.deepEqual(await page.texts('#tracker-result .tracker'), [tracker]);
      }

      const assertNoVerdict = async () => assert.isEmpty(await page.texts('[role=status] p'));
      const seeNoVerdict = () => page.see('[role=main]', /Look it up\s*What does[^]*Check the audit\s*$/);

      it('names the tracker of a verdict, and takes the verdict away at any edit', async () => {
        await visit();
        for (const edit of [replaced, counted.slice(0, -1), '']) {
          await lookUp(` ${counted.slice(0, 20)}\u00ad \u200b${counted.slice(20)}`);
          await seeVerdict(counted, /it counts/);
          await page.type('#tracker', edit);
          await assertNoVerdict();
        }
        await page.click('#look-up');
        await page.see('#tracker-result', /43 letters/);
      });

      it('follows the # part of the address, also on Back and Forward', async () => {
        await visit(`#${encodeURIComponent(counted)}`);
        await seeVerdict(counted, /it counts/);
        await use('#enter', replaced);
        await seeVerdict(replaced, /replaced/);
        await page.click('#go-back');
        await seeVerdict(counted, /it counts/);
        await page.click('#go-forward');
        await seeVerdict(replaced, /replaced/);
        await use('#enter', encodeURIComponent(UNKNOWN));
        await seeVerdict(UNKNOWN, /no ballot/);
        await use('#enter', 'cut%E0%2');
        await page.see('#tracker-result', /43 letters/);
        await use('#enter', '');
        await seeNoVerdict();
      });

      it('leaves no other tracker in the address than the one that was typed', async () => {
        await visit(`#${counted}`);
        await lookUp(replaced);
        await seeVerdict(replaced, /replaced/);
        await page.click('#address');
        assert.deepEqual(await page.texts('#address'), ['at ']);
        await use('#enter', counted);
        await seeVerdict(counted, /it counts/);
      });

      it('shows no late answer to an earlier question', async () => {
        await visit();
        let waiting = gate.hold('/ballot');
        await lookUp(counted);
        let release = await waiting;
        await page.type('#tracker', replaced);
        await release();
        await page.see('#answers', /^2$/);
        await assertNoVerdict();

        // The tracker is the same, and the late answer is out of date. In old WebKit no request overtakes its twin.
        if (browser !== 'chromium') return;
        const ballot = poll.ballot(2, [[1, 0]]);
        waiting = gate.hold('/ballot');
        await lookUp(ballot.tracker);
        release = await waiting;
        await open.post('cast', ballot.text);
        await open.post('cast', poll.ballot(2, [[0, 1]]).text);
        await page.click('#look-up');
        await seeVerdict(ballot.tracker, /replaced/);
        await release();
        await page.see('#answers', /^6$/);
        await seeVerdict(ballot.tracker, /replaced/);
      });

      it("takes an audit's verdict away when another is pasted, also during the check", async () => {
        await visit();
        for (const [i, name] of ['Ada', 'Bo'].entries()) {
          await page.type('#audit-text', audits[i].text);
          await assertNoVerdict();
          await page.click('#verify');
          assert.strictEqual(await page.see('#audit-result .tracker'), audits[i].tracker);
          assert.deepEqual(await page.texts('#audit-result .name'), [name]);
        }
        await use('#check-and-paste', audits[0].text);
        await seeNoVerdict();
      });

      it('takes both verdicts away when the fields change with no event', async () => {
        await visit(`#${counted}`);
        await page.type('#audit-text', audits[0].text);
        await page.click('#verify');
        await page.see('#audit-result .success');
        await seeVerdict(counted, /it counts/);
        await use('#restore', replaced);
        await seeNoVerdict();
      });

      it('keeps a verdict that stays on screen true, up to the close', async () => {
        gate.edits['/check.js'] = (script) => refreshingAfter(100, script);
        const ballot = poll.ballot(2, [[1, 0]]);
        await visit(`#${ballot.tracker}`);
        await page.see('#tracker-result', /vote again/);
        await open.post('cast', ballot.text);
        await page.see('#tracker-result', /it counts/);
        await open.post('cast', poll.ballot(2, [[0, 1]]).text);
        await page.see('#tracker-result', /replaced/);
        await lookUp(UNKNOWN);
        await page.see('#tracker-result', /vote again/);
        gate.server = closed;
        await page.see('#tracker-result', /election is closed/);
      });

      it('says to vote again only when the server says that voting is open', async () => {
        async function assertAdvice(pattern) {
          await lookUp(UNKNOWN);
          await seeVerdict(UNKNOWN, pattern);
          assert.notMatch(await page.see('body'), /vote again/i);
        }
        await visit(`#${UNKNOWN}`);
        await seeVerdict(UNKNOWN, /vote again/);
        const tally = await hold(poll.folder.location, { purpose: 'tally' });
        await assertAdvice(/Voting is closing/).finally(tally.kill);
        gate.server = closed;
        await assertAdvice(/election is closed/);
        gate.edits['/status'] = assert.fail;
        await assertAdvice(/If it is right, tell/);
        gate.edits['/ballot'] = () => '{"status":"constructor"}';
        await assertAdvice(/could not be looked up/);
      });
    });
  }

  describe('in Chromium, with real keys and files', () => {
    let browser, page, folder;
    before(async () => {
      browser = await launchChromium();
      folder = scratchFolder('check');
    });
    beforeEach(async () => {
      page = await openTab(browser);
      page.setDefaultTimeout(60000);
      await page.goto(`${gate.url}check.html`);
      await page.waitForSelector('#audit-text', { visible: true });
    });
    afterEach(async () => {
      assert.isEmpty(page.errors);
      await page.close();
    });
    after(() => browser.close());

    const read = (selector, property = 'textContent') => page.$eval(selector, (e, name) => e[name], property);
    const see = (selector, text) =>
      page.waitForFunction((s, t) => document.querySelector(s)?.textContent.includes(t), {}, selector, text);
    const edit = (command) => page.keyboard.press('Shift', { commands: [command] });

    async function choose(name, content) {
      fs.writeFileSync(path.join(folder, name), content);
      await (await page.$('#audit-file')).uploadFile(path.join(folder, name));
    }

    it('takes a verdict away on a key, a cut, a paste and an undo', async () => {
      await page.type('#tracker', counted);
      const edits = [
        () => page.keyboard.press('Backspace'),
        () => edit('undo'),
        () => edit('cut'),
        () => edit('paste')
      ];
      for (const change of edits) {
        await page.keyboard.press('Enter');
        await page.waitForSelector('#tracker-result p:not(.hint)');
        await edit('selectAll');
        await change();
        assert.strictEqual(await read('#tracker-result'), '');
      }
      assert.strictEqual(await read('#tracker', 'value'), counted);
    });

    it('gives the verdict of the file that was chosen last, however it was saved', async () => {
      const laidOut = `\ufeff${JSON.stringify(JSON.parse(audits[1].text), null, 2)}\n`.replaceAll('\n', '\r\n');
      for (const encoding of ['utf8', 'utf16le']) {
        await choose('first.json', audits[0].text);
        await see('#audit-result', audits[0].tracker);
        await choose(`${encoding}.json`, Buffer.from(laidOut, encoding));
        await see('#audit-result', audits[1].tracker);
      }
      await page.type('#audit-text', 'x');
      assert.deepEqual([await read('#audit-result'), await read('#audit-file', 'value')], ['', '']);
      await choose('empty.json', '');
      await see('#audit-result', 'no audit to check');
      await choose('film.mp4', Buffer.alloc(8 * poll.election.maxBallotLength + 1));
      await see('#audit-result', 'The file film.mp4 is too large');
    });

    it('keeps what was typed while a slow file was being read', async () => {
      await choose('first.json', audits[0].text);
      await see('#audit-result', 'is valid');
      await page.evaluate(() => {
        const { readAsText } = FileReader.prototype;
        FileReader.prototype.readAsText = function (file) {
          window.finishReading = () =>
            new Promise((resolve) => {
              this.addEventListener('loadend', resolve);
              readAsText.call(this, file);
            });
        };
      });
      await choose('second.json', audits[1].text);
      await page.waitForFunction(() => window.finishReading);
      assert.strictEqual(await read('#audit-result'), 'Reading…');
      await page.focus('#audit-text');
      await edit('selectAll');
      await page.keyboard.type('mine');
      await page.evaluate(() => window.finishReading());
      assert.deepEqual([await read('#audit-text', 'value'), await read('#audit-result')], ['mine', '']);
    });

    for (const isKept of [false, true]) {
      it(`asks again when Back returns to a page that is ${isKept ? 'kept as it was' : 'loaded anew'}`, async () => {
        // Some browsers keep a page in spite of no-store. Chromium has to be allowed to.
        if (isKept) gate.headers = { 'cache-control': 'no-cache' };
        const { tracker } = await open.post('cast', poll.ballot(3, [[1, 0]]).text);
        await page.goto(`${gate.url}check.html?again#${tracker}`);
        await see('#tracker-result', 'it counts');
        await page.evaluate(() => {
          window.isKept = true;
        });
        await page.goto(gate.url);
        await open.post('cast', poll.ballot(3, [[0, 1]]).text);
        await page.goBack();
        await see('#tracker-result', 'replaced');
        assert.strictEqual(await read('#tracker', 'value'), tracker);
        if (isKept) assert.isTrue(await page.evaluate(() => window.isKept));
      });
    }
  });
});
