/* global document, window, axe */
'use strict';

const { assert } = require('chai');
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const acorn = require('acorn');
const writePage = require('../../bench/page');
const { TITLES } = require('../../bench/page/short-run');
const plan = require('../../bench/runner/plan');
const resultsFile = require('../../bench/runner/results');
const { Remote } = require('../booth/remote');
const { launchChromium, openTab } = require('../helpers/chromium');
const { scratchFolder } = require('../helpers/scratch');
const { serve, editingCatalogue } = require('./site');

const HASTY = { rounds: 3, minRounds: 3, sample: 0.003, warmUp: 0, budget: 0 };
const AN_HOUR = { aim: 3600, most: 3600, mostForCase: 3600 };

/** The short run with these cases, few samples, and limits that a busy machine does not reach. */
const shortRunOf = (names, limits = AN_HOUR) =>
  editingCatalogue((catalogue) => {
    const cases = catalogue.shortRun.cases.filter(({ name }) => names.includes(name));
    catalogue.shortRun = { cases: cases.map((each) => ({ ...each, pace: HASTY })), limits };
    catalogue.quickPace = HASTY;
  });

/** A script that never arrives keeps a run going for as long as a test needs. */
const never = () => new Promise(() => {});

describe('the benchmark page', function () {
  this.timeout(300000);
  let folder, site;

  before(async () => {
    folder = scratchFolder('bench-page');
    await writePage(folder);
    site = await serve(folder);
  });
  beforeEach(() => {
    site.changes = { 'sets.js': shortRunOf(Object.keys(TITLES)) };
  });
  after(() => site?.close());

  it('is ES5', () => {
    for (const name of ['index.js', 'sets.js', 'timer.js', 'clicks.js']) {
      assert.isNotEmpty(acorn.parse(fs.readFileSync(path.join(folder, name), 'utf8'), { ecmaVersion: 5 }).body);
    }
  });

  for (const name of ['phantomjs', 'qtwebkit', 'chromium']) {
    it(`does the short run, and then a picked case, in ${name} under the policy`, async () => {
      const remote = new Remote(name);
      remote.server = site;
      const isOld = name !== 'chromium';
      try {
        await remote.open('index.html');
        await remote.click('#run');
        for (const title of Object.values(TITLES)) await remote.see('#results .case', new RegExp(title));
        await remote.see('#headline', isOld ? /^Of 6 cases compared/ : /^Of 8 cases compared/);
        assert.lengthOf(await remote.texts('#chart .track'), isOld ? 6 : 8);
        assert.deepEqual(await remote.texts('thead th'), ['Library or method', 'Time for one', 'Relative time']);
        const reasons = (await remote.texts('#reasons li')).join('\n');
        assert.match(reasons, /libsecp256k1 \(native\): loaded only in Node/);
        assert.strictEqual(/^noble, .*this browser has no BigInt/.test(reasons), isOld);
        assert.notMatch(reasons, /cannot be loaded|cannot run in/);

        await remote.type('#filter', 'bn28 divide 256');
        await remote.click('.cases .pick:not(.all) input');
        await remote.click('#run-picked');
        await remote.see('#headline', /^Of 1 case compared/);
        assert.deepEqual(await remote.texts('#results .case'), ['bn28 divide 256']);
        const file = path.join(scratchFolder('bench-json'), 'results.json');
        fs.writeFileSync(file, await remote.see('#json'));
        const records = resultsFile.read(file).engines.browser;
        assert.hasAllKeys(records, [...Object.keys(TITLES), 'bn28 divide 256']);
        assert.deepEqual(
          records['p256 sign'].contenders.map((row) => row.name),
          ['ecc28', 'elliptic', ...(isOld ? [] : ['noble'])]
        );
      } finally {
        await remote.close();
      }
    });
  }

  describe('with real input', () => {
    let browser, page;
    before(async () => {
      browser = await launchChromium();
    });
    afterEach(async () => {
      await page.browserContext().close();
    });
    after(() => browser?.close());

    async function open(size, url = site.url) {
      page = await openTab(browser, size);
      page.setDefaultTimeout(120000);
      await page.goto(url);
    }
    const texts = (selector) =>
      page.$$eval(selector, (all) => all.filter((each) => each.offsetParent).map((each) => each.textContent.trim()));
    const text = async (selector) => (await texts(selector)).join('\n');
    const focused = () =>
      page.evaluate(() => document.activeElement.id || document.activeElement.parentNode.textContent);
    const ended = () => page.waitForSelector('#summary', { visible: true });

    const hide = () =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new window.Event('visibilitychange'));
      });

    async function press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    }

    async function runOf(names, limits) {
      site.changes['sets.js'] = shortRunOf(names, limits);
      await open('wide');
      await press('Enter');
      await ended();
    }

    async function assertAccessible() {
      await page.evaluate(require('axe-core').source);
      const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        []
      );
      assert.isAtMost(await page.evaluate(() => document.documentElement.scrollWidth), page.viewport().width);
    }

    for (const size of ['wide', 'narrow']) {
      it(`starts on a double click and stops on one, and has labels throughout, in a ${size} window`, async () => {
        async function twice(selector) {
          await press('Shift');
          const button = await page.$(selector);
          await button.scrollIntoView();
          const { x, y } = await button.clickablePoint();
          if (size === 'wide') return page.mouse.click(x, y, { count: 2 });
          await page.touchscreen.tap(x, y);
          return page.touchscreen.tap(x, y);
        }
        site.changes['sets.js'] = shortRunOf(['bn28 multiply 256', 'x25519 ecdh']);
        site.changes['peer-tweetnacl.js'] = never;
        await open(size);
        await twice('#run');
        await page.waitForSelector('#meter[aria-valuenow="50"]');
        await page.waitForSelector('#chart li');
        assert.strictEqual(await text('#status'), 'Case 2 of 2: Agree on a key with X25519');
        assert.lengthOf(await page.$$('iframe'), 1);
        await page.type('#filter', 'x25519 ecdh');
        await assertAccessible();

        await twice('#stop');
        await ended();
        assert.strictEqual(await text('#status'), 'Stopped.');
        assert.match(await text('#details'), /The run was stopped with 1 case to go\.$/);
        assert.isEmpty(await page.$$('iframe'));
        await assertAccessible();

        await page.$eval('.group:not([hidden]) .all', (label) => label.click());
        await twice('#run-picked');
        await page.waitForSelector('#stop', { visible: true });
        assert.strictEqual(await text('#status'), 'Case 1 of 1: x25519 ecdh');
        assert.isEmpty(await texts('#headline, #chart li, #results'));
        assert.deepEqual(page.errors, []);
      });
    }

    it('works with only the arrows, OK and Back', async () => {
      async function goTo(key, target) {
        for (let presses = 0; presses < 60 && (await focused()) !== target; presses++) await press(key);
        assert.strictEqual(await focused(), target);
      }
      site.changes['peer-elliptic.js'] = never;
      await open('narrow');
      await press('Enter', 'Enter', 'ArrowDown');
      assert.strictEqual(await focused(), 'stop');
      await press('Enter', 'Enter');
      assert.strictEqual(await text('#status'), 'Stopped.');

      await goTo('ArrowDown', 'run-picked');
      await press('Enter');
      assert.match(await text('#none-picked'), /tick at least one/);
      await goTo('ArrowUp', 'Ed25519 and X25519 3');
      await press('Enter');
      await goTo('ArrowDown', 'ed25519 verify');
      await press('Enter');
      await goTo('ArrowDown', 'run-picked');
      await press('Enter');
      assert.strictEqual(await text('#status'), 'Case 1 of 1: ed25519 verify');
      await press('Escape');
      assert.strictEqual(await text('#status'), 'Stopped.');
      await goTo('ArrowUp', 'run');
    });

    it('lists every case that an old browser can run, and finds them by their words', async () => {
      await open('wide');
      await page.$$eval('.group button, .all input', (all) => all.forEach((each) => each.click()));
      const names = ['suites', 'paper/suites']
        .flatMap((from) => plan.jobs(path.join(__dirname, '../../bench', from), 'phantomjs', {}))
        .flatMap((job) => job.names);
      assert.sameMembers(await texts('.cases .pick:not(.all)'), names);
      assert.strictEqual(await text('#run-picked'), `Run ${names.length} cases`);
      await page.click('#clear');
      assert.strictEqual(await text('#run-picked'), 'Run the picked cases');
      await page.type('#filter', 'P256 sign');
      assert.deepEqual(await texts('.cases .pick:not(.all)'), ['p256 sign', 'drop-in p256 sign']);
      await page.type('#filter', ' (<b>');
      assert.strictEqual(await text('#found'), 'No case has those words.');
    });

    it('draws a loss as long as a win of the same size', async () => {
      const ratios = { 'p256 sign': 4, 'sha256 64 kB': 1 / 4 };
      site.changes['timer.js'] = (script) => `${script}
        ecc28Bench.main = function (root, job, send) {
          var seconds = { value: 1, error: 0 }, ratio = { value: ${JSON.stringify(ratios)}[job.names[0]], error: 0.1 };
          var rows = [{ name: 'ecc28', seconds: seconds }, { name: 'noble', seconds: seconds, ratio: ratio }];
          send({ record: { name: job.names[0], contenders: rows } });
        };`;
      await runOf(Object.keys(ratios));
      assert.deepEqual(await texts('#chart .call'), ['Faster', 'Slower']);
      const [win, loss] = await page.$$eval('#chart .length', (bars) =>
        bars.map((bar) => bar.getBoundingClientRect().toJSON())
      );
      assert.isAbove(win.width, 100);
      assert.closeTo(loss.width, win.width, 1);
      assert.closeTo(loss.right, win.left, 1);
    });

    it('names a peer that the browser cannot parse, and compares with the rest', async () => {
      site.changes['peer-noble-nist.js'] = () => 'syntax of the future';
      await runOf(['p256 sign']);
      assert.strictEqual(await text('#reasons li'), 'noble: cannot be loaded by this browser.');
      assert.match(await text('#chart p'), /elliptic/);
    });

    it('shows no time for a wrong result or a missing file, and goes on', async () => {
      site.changes['peer-noble-sha2.js'] = () =>
        "ecc28Bench.peers['noble-sha2'] = { sha256: function () { return '<b>'; } };";
      site.changes['peer-noble-nist.js'] = () => null;
      await runOf(['p256 sign', 'sha256 64 kB', 'bn28 multiply 256']);
      assert.match(await text('#chart .failed p'), /cannot load peer-noble-nist.js\n.*noble: input 0 gave <b>, not/);
      assert.deepEqual(await texts('#results .case'), ['Multiply 256-bit numbers']);
      await assertAccessible();
    });

    it('says that the device is too slow when a case outlasts its limit', async () => {
      site.changes['timer.js'] = (script) => `Date.now = function () { return Infinity; };\n${script}`;
      await runOf(['sha256 64 kB']);
      assert.strictEqual(await text('#headline'), 'Nothing was compared with another library.');
      assert.match(await text('#chart p'), /^This device is too slow/);
    });

    it('does not wait for a download beyond its limit', async () => {
      site.changes['ecc28.js'] = never;
      await runOf(['sha256 64 kB'], { ...AN_HOUR, mostForCase: 0.2 });
      assert.strictEqual(await text('#chart p'), 'Its libraries did not load in time.');
    });

    it('stops the short run when another tab comes in front', async () => {
      site.changes['ecc28.js'] = never;
      await open('wide');
      await press('Enter');
      await hide();
      assert.match(await text('#status'), /no longer in front/);
    });

    it('goes on with picked cases behind another tab, and warns of it in that run alone', async () => {
      site.changes['ecc28.js'] = never;
      await open('wide');
      await page.$eval('.all input', (box) => box.click());
      await page.$eval('#run-picked', (button) => button.click());
      await hide();
      assert.match(await text('#status'), /^Case 1 of/);
      await press('Escape');
      assert.match(await text('#status'), /^Stopped\. This page was not always in front/);
      await page.$eval('#run-picked', (button) => button.click());
      await press('Escape');
      assert.strictEqual(await text('#status'), 'Stopped.');
    });

    it('runs from a folder on the disk', async () => {
      await open('wide', pathToFileURL(path.join(folder, 'index.html')).href);
      await page.type('#filter', 'sha256 96');
      await press('ArrowDown', 'ArrowDown', 'Enter');
      await page.click('#run-picked');
      await ended();
      assert.match(await text('#headline'), /^Of 1 case compared/);
    });
  });
});
