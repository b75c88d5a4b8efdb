/* global axe, booth, document, innerWidth */
'use strict';

// Walks through every screen of the booth with awkward names, and checks each for screen readers and for phones.
// With SCREENSHOTS set to a folder, it saves a picture of each there.

const path = require('node:path');
const { source: AXE } = require('axe-core');
const { assert } = require('chai');
const { WINDOWS, launchChromium, openTab } = require('../helpers/chromium');
const { makeElection, stopServers } = require('./booth');

const UNBROKEN = 'Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch'.repeat(2);
const NAMES = [
  'Lisbon',
  'القاهرة (مصر)',
  'תל אביב-יפו 2',
  'Θεσσαλονίκη',
  '<img src="x"> &amp; <b>Co</b>',
  UNBROKEN,
  'The old boathouse by the lower lock, if its roof has been mended by then'
];
const TEMPLATE = {
  name: `Outing to ${UNBROKEN}`,
  description: 'رحلة النادي السنوية.',
  questions: [
    { question: 'إلى أين نذهب؟', answers: NAMES, min: 1, max: 2, blank: true },
    { question: UNBROKEN, answers: [...NAMES, ...NAMES], min: 0, max: 3 },
    { type: 'NonHomomorphic', value: { question: 'In what order?', answers: NAMES } }
  ]
};
const ones = (length, ...places) => Array.from({ length }, (_, i) => Number(places.includes(i)));
const CHOICES = [ones(8, 1, 2), ones(14, 0, 5), [2, 1, 2, 0, 3, 4, 0]];

// The height and width that phones' makers advise for a finger.
const TARGET_PX = 44;

/** Runs in the page. A link in a sentence is as high as its line, and a box is pressed through its label. */
function findSmallTargets(least) {
  return [...document.querySelectorAll('button, .button, select, input, textarea, .footer a')]
    .map((control) => (control.type === 'checkbox' ? control.closest('label') : control))
    .filter((control) => control.offsetWidth > 0 && Math.min(control.offsetWidth, control.offsetHeight) < least)
    .map((control) => control.outerHTML);
}

/** Runs in the page. Text that is wider than its box covers its neighbours or is cut off. */
function findOverflows() {
  return [...document.querySelectorAll('body *:not(input, textarea, select, .spoken)')]
    .filter((element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 3)
    .map((element) => element.outerHTML.slice(0, 100));
}

describe("the booth's screens", () => {
  let original, browser, page, size;
  before(async () => {
    original = makeElection('Ed25519', TEMPLATE);
    browser = await launchChromium();
  });
  after(() => Promise.all([browser.close(), stopServers()]));

  const see = (selector) => page.waitForSelector(selector, { visible: true });

  /** By keyboard, so every control that the walk uses is known to work without a pointer. */
  async function use(selector, key = 'Enter') {
    await (await see(selector)).focus();
    await page.keyboard.press(key);
  }

  async function tick(question, ...rows) {
    for (const row of rows) await use(`#question-${question} .list .row:nth-child(${row}) input`, 'Space');
  }

  async function inspect(name, selector) {
    await see(selector);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${size}-${name}.png`), fullPage: true });
    }
    if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE);
    const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ['violations'] }));
    const faults = {
      axe: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      width: await page.evaluate(() => Math.max(innerWidth, document.documentElement.scrollWidth)),
      overflows: await page.evaluate(findOverflows),
      small: size === 'narrow' ? await page.evaluate(findSmallTargets, TARGET_PX) : [],
      markup: (await page.$$('img')).length,
      errors: page.errors
    };
    const none = { axe: [], width: WINDOWS[size].width, overflows: [], small: [], markup: 0, errors: [] };
    assert.deepEqual(faults, none, name);
  }

  async function walkToReview(credential) {
    await inspect('sign-in', '#credential');
    await page.keyboard.type('x\n');
    await inspect('mistyped', '#problem');
    await page.keyboard.press('Backspace');
    await page.keyboard.type(`${credential}\n`);
    await see('#question-1');
    await tick(1, 2, 6, 1);
    await inspect('choose', '#question-1 .warning');
    await use('#next');
    await tick(2, 2, 6, 8);
    await inspect('long-list', '.chip');
    await use('#next');
    await tick(3, 2, 1, 3, 6, 7);
    await use('.ordered li:nth-child(3) .tie');
    await inspect('rank', '.ordered');
    await use('#next');
    await inspect('review', '#review');
  }

  async function reviewAgain() {
    for (let question = 0; question < TEMPLATE.questions.length; question++) await use('#next');
    await see('#review');
  }

  for (const name of Object.keys(WINDOWS)) {
    it(`have labels, fit and can be pressed in a ${name} window`, async function () {
      this.timeout(300000);
      size = name;
      const poll = original.copy();
      const server = await poll.serve();
      page = await openTab(browser, size);
      page.setDefaultTimeout(90000);
      await page.goto(server.url);
      await walkToReview(poll.credentials[0]);
      await use('#audit');
      await inspect('audited', '#audited');
      const audit = await page.$eval('#audit-text', (area) => area.value);
      await use('#resume');
      await reviewAgain();

      await page.setOfflineMode(true);
      await use('#cast');
      await inspect('unconfirmed', '#problem');
      await page.setOfflineMode(false);
      await server.post('cast', poll.ballot(0, CHOICES).text);
      await use('#cast');
      await inspect('conflict', '#conflict');
      await use('#replace');
      await inspect('done', '#done');
      // These pass in a moment, or lie off this path.
      for (const screen of ['loading', 'waiting', 'kept']) {
        await page.evaluate((id) => booth.screens.show(id), screen);
        await inspect(screen, `#${screen}`);
      }
      await page.evaluate(() => booth.screens.show('done'));

      await Promise.all([page.waitForNavigation(), use('#look-up')]);
      await see('#tracker-result .success');
      await (await see('#audit-text')).focus();
      await page.keyboard.sendCharacter(audit);
      await use('#verify');
      await inspect('check', '#audit-result .summary');

      await server.post('cast', poll.ballot(1, CHOICES).text);
      await server.post('cast', poll.ballot(2, [ones(8, 0), ones(14), Array(7).fill(0)]).text);
      poll.command('tally');
      await page.goto(server.url);
      await inspect('closed', '#closed');
      poll.command('count', '--secret home/trustee.secret');
      await page.reload();
      await inspect('result', '#outcome .standings');
    });
  }
});
