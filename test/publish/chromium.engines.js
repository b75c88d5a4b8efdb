'use strict';

/* global axe, document, location, MutationObserver, window */

// What needs real input or a look inside the page: keys, double clicks, the address, widths, and axe-core's rules.

const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { assert } = require('chai');
const { source: AXE } = require('axe-core');
const { launchChromium, openTab } = require('../helpers/chromium');
const { club, finished, published, startHost } = require('./sites');

const PATIENCE = { timeout: 120000 };

describe('the published site, with real input in Chromium', function () {
  this.timeout(300000);
  let browser, host, site, page;

  const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
  const see = (selector) => page.waitForSelector(selector, { ...PATIENCE, visible: true });
  const go = (address) => page.goto(host.url + host.prefix + address, PATIENCE);
  const hold = (file) =>
    new Promise((resolve) => {
      host.changes = { [file]: (text, response) => resolve(() => response.end(text)) };
    });

  async function tabTo(selector) {
    await see(selector);
    for (let presses = 0; !(await page.$(`${selector}:focus`)); presses++) {
      assert.isBelow(presses, 30, `Tab does not reach ${selector}`);
      await page.keyboard.press('Tab');
    }
  }

  async function press(selector) {
    await tabTo(selector);
    await page.keyboard.press('Enter');
  }

  /** Waits for a screen, which must pass axe-core and fit the window. */
  async function audit(selector) {
    await see(selector);
    await page.evaluate(AXE);
    const faults = await page.evaluate(async () => {
      const { violations } = await axe.run({ preload: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    });
    assert.deepEqual(faults, []);
    assert.isAtMost(await page.evaluate(() => document.documentElement.scrollWidth), page.viewport().width);
  }

  before(async () => {
    site = published(club());
    [browser, host] = await Promise.all([launchChromium(), startHost()]);
  });
  beforeEach(async () => {
    Object.assign(host, { root: site.path('site'), changes: {} });
    page = await openTab(browser);
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(page.errors, []);
  });
  after(async () => {
    host?.close();
    await browser?.close();
  });

  for (const size of ['wide', 'narrow']) {
    it(`works by keyboard alone in a ${size} window, and each screen passes axe-core`, async () => {
      await page.close();
      page = await openTab(browser, size);
      await go('');
      await audit('.turnout');
      await press('.tabs [href="check.html"]');
      await tabTo('#tracker');
      await page.keyboard.type(`${site.trackers.cast[1]}\n`);
      await audit('#verdict .success');
      await press('.tabs [href="verify.html"]');
      const held = hold('result.csv');
      await press('#run');
      const send = await held;
      await audit('.running [role="progressbar"]');
      send();
      await audit('#verdict .success');
      host.changes = { 'record/tally.json': () => null };
      await press('#run');
      await audit('#verdict .problem');
    });
  }

  it("follows the address's # part", async () => {
    await go(`check.html#${site.trackers.cast[1]}`);
    await see('#verdict .success');
    await page.evaluate((tracker) => (location.hash = tracker), site.trackers.spoiled[0]);
    await see('#verdict .notice');
    await page.evaluate(() => (location.hash = ''));
    await page.waitForSelector('#verdict:empty', PATIENCE);
  });

  it('gives up a look-up when the tracker changes before its answer', async () => {
    const held = hold('trackers/1.json');
    await go(`check.html#${site.trackers.cast[1]}`);
    const send = await held;
    const ended = new Promise((resolve) => page.once('requestfailed', resolve).once('requestfinished', resolve));
    await page.type('#tracker', 'x');
    send();
    await ended;
    assert.strictEqual(await textOf('#verdict'), '');
  });

  it('does not stop on the second half of a double click', async () => {
    await go('verify.html');
    host.changes = { 'result.csv': () => {} };
    await (await see('#run')).click({ count: 2 });
    assert.deepEqual([await textOf('#run'), await textOf('#verdict')], ['Stop', '']);
  });

  it('starts a worker for each core, and ends them when it is stopped', async () => {
    await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
    await go('verify.html');
    const held = hold('result.csv');
    await press('#run');
    await held;
    while (page.workers().length < 3) await new Promise((resolve) => page.once('workercreated', resolve));
    assert.lengthOf(page.workers(), 3);
    await press('#run');
    while (page.workers().length > 0) await new Promise((resolve) => page.once('workerdestroyed', resolve));
  });

  it('verifies the ballots in steps without workers, and can be stopped between two', async () => {
    const template = { name: 'Steps', questions: [{ question: 'Which?', answers: ['A', 'B', 'C'], min: 1, max: 1 }] };
    const cast = Array.from({ length: 30 }, (_, i) => [i, [[0, 1, 0]]]);
    host.root = published(finished({ template, voters: 30, cast })).path('site');
    await page.evaluateOnNewDocument(() => (window.Worker = undefined));
    await go('verify.html');
    await see('#run');
    // An observer runs only when the page's script has let go.
    const seen = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const counts = new Set();
          new MutationObserver(() => {
            const state = document.querySelector('.running:nth-child(4) .state');
            if (state && counts.add(state.textContent).size === 3) document.querySelector('#run').click();
            if (document.querySelector('#verdict > div')) window.setTimeout(() => resolve([...counts]), 500);
          }).observe(document.body, { childList: true, subtree: true });
          document.querySelector('#run').click();
        })
    );
    assert.match(seen.join(), /^0 of 30,\d of 30,1?\d of 30$/);
    assert.match(await textOf('#verdict'), /^Stopped/);
  });

  it('links to each file, and gives a command that downloads a record which verifies', async () => {
    await go('index.html?from=mail#top');
    await see('#files a');
    for (const address of await page.$$eval('a', (links) => links.map((link) => link.href))) {
      assert.strictEqual((await fetch(address)).status, 200, address);
    }
    const [, folder, names] = /^curl --fail --create-dirs -o "record\/#1" "(.*)\{(.*)\}"$/.exec(
      await textOf('#download')
    );
    for (const name of names.split(',')) {
      fs.mkdirSync(path.dirname(site.path(`record/${name}`)), { recursive: true });
      site.write(`record/${name}`, await (await fetch(folder + name)).text());
    }
    assert.match(String(site.ecc28('vote verify record')), /^The record is valid/);
  });

  it('says what to do when it is opened from a disk', async () => {
    for (const name of fs.readdirSync(site.path('site')).filter((file) => file.endsWith('.html'))) {
      await page.goto(pathToFileURL(site.path(`site/${name}`)).href, PATIENCE);
      await see('#problem');
      assert.match(await textOf('#problem'), /opened from a disk.*Put its folder on a web server/);
    }
  });
});
