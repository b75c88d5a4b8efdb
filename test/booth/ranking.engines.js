/* global document, innerHeight */
'use strict';

// A ranked question in real browsers. Each test ends in an audit, which shows what was really encrypted.

const { assert } = require('chai');
const { launchChromium, openTab } = require('../helpers/chromium');
const { makeElection, stopServers } = require('./booth');
const { pressKeys } = require('./keys');
const { Remote } = require('./remote');

const CITIES = ['Lisbon', 'القاهرة', '<b>Oslo</b>', 'Αθήνα', 'Quito'];
const [LISBON, CAIRO, OSLO, ATHENS, QUITO] = CITIES;
// The most that any group has room for.
const PLOTS = Array.from({ length: 63 }, (_, i) => `Plot ${String(i + 1).padStart(2, '0')}`);

const rankedElection = (group, answers) =>
  makeElection(group, {
    name: 'Outing',
    description: '',
    questions: [{ type: 'NonHomomorphic', value: { question: 'Where to?', answers } }]
  });

describe('a ranked question', function () {
  this.timeout(300000);
  let cities, server;
  before(async () => {
    cities = rankedElection('Ed25519', CITIES);
    server = await cities.serve();
  });
  after(stopServers);

  for (const browser of ['phantomjs', 'qtwebkit']) {
    it(`encrypts the order that it shows, in ${browser}`, async () => {
      const page = new Remote(browser);
      page.server = server;
      try {
        await page.open();
        await page.type('#credential', cities.credentials[0]);
        await page.click('#start');
        for (const i of [3, 0, 4, 1, 2]) await page.click('.list input', i);
        await page.click('.ordered .remove', 2);
        await page.type('.ordered select', '0', 3);
        await page.click('.ordered .down', 1);
        await page.click('.ordered .tie', 1);
        await page.click('.ordered .up', 3);
        assert.deepEqual(await page.texts('.ordered .name'), [OSLO, LISBON, CAIRO, ATHENS]);
        await page.click('#next');
        await page.see('#tracker');
        assert.deepEqual(await page.texts('#summary li'), [
          `1st ${LISBON} tied`,
          `1st ${OSLO} tied`,
          `3rd ${CAIRO}`,
          `4th ${ATHENS}`,
          `– ${QUITO} not ranked`,
          'What is not ranked counts as last.'
        ]);
        await page.click('#audit');
        assert.deepEqual(cities.election.verifyAudit(await page.see('#audit-text')).choices, [[1, 2, 1, 3, 0]]);
      } finally {
        await page.close();
      }
    });
  }

  it('is answered with keys alone in PhantomJS', async () => {
    const audit = await pressKeys(server.url, [
      ...['#credential', cities.credentials[1], 'Enter', '#question-1-title'],
      // Ticks the first three names, and passes the other two.
      ...['Tab', ' ', 'Tab', ' ', 'Tab', ' ', 'Tab', 'Tab'],
      // Lisbon goes down by its menu and then by its button, and is tied with Oslo.
      ...['Tab', 'Down', 'Tab', 'Tab', ' ', 'Tab', ' '],
      ...['Tab', 'Tab', 'Tab', '#next', 'Enter', '#review', 'Tab', 'Tab', 'Tab', '#audit', 'Enter', '#audited']
    ]);
    assert.deepEqual(cities.election.verifyAudit(audit).choices, [[2, 1, 2, 0, 0]]);
  });

  describe('in Chromium', () => {
    let browser, page;
    before(async () => {
      browser = await launchChromium();
    });
    after(() => browser.close());
    afterEach(() => assert.isEmpty(page.errors));

    const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
    const said = async () => (await texts('.ranking > [role=status]'))[0];
    const labelled = (label) => `[aria-label="${label}"]`;

    /** The label of the control that has the focus, which must be in sight. */
    const focused = () =>
      page.evaluate(() => {
        const { top, bottom } = document.activeElement.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight ? document.activeElement.ariaLabel : 'out of sight';
      });

    async function press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    }

    /** The key ends the wait for a double tap, as a pause would. */
    async function tap(selector) {
      await press('Shift');
      await page.tap(selector);
    }

    const tick = (name) => tap(`.list .row:nth-child(${CITIES.indexOf(name) + 1})`);

    async function signIn(size, poll = cities, url = server.url) {
      page = await openTab(browser, size);
      page.setDefaultTimeout(90000);
      await page.goto(url);
      await page.waitForSelector('#credential', { visible: true });
      await page.keyboard.type(`${poll.credentials[0]}\n`);
      await page.waitForSelector('.ranking', { visible: true });
    }

    async function audit(poll = cities) {
      await page.focus('#next');
      await press('Enter');
      await (await page.waitForSelector('#audit', { visible: true })).focus();
      const summary = await texts('#summary li');
      await press('Enter');
      const text = await (await page.waitForSelector('#audit-text', { visible: true })).evaluate((area) => area.value);
      return { summary, ranks: poll.election.verifyAudit(text).choices[0] };
    }

    it('is answered by touch, and says each change', async () => {
      await signIn('narrow');
      for (const name of [QUITO, OSLO, LISBON, CAIRO]) await tick(name);
      assert.strictEqual(await said(), `${CAIRO} is 4th. 4 of 5 ranked.`);
      await tap('.ordered li:nth-child(3) .tie');
      assert.strictEqual(await said(), `${LISBON} is 2nd, tied with ${OSLO}. 4 of 5 ranked.`);
      assert.deepEqual(await texts('.badge'), ['=2nd', '4th', '=2nd', '', '1st']);
      await tap(labelled(`Move ${CAIRO} up`));
      assert.strictEqual(await said(), `${CAIRO} is 2nd. 4 of 5 ranked.`, 'it passes the tie, and does not join it');
      assert.strictEqual(await focused(), `Move ${CAIRO} up`);
      await tick(QUITO);
      assert.strictEqual(await said(), `${QUITO} is not ranked. 3 of 5 ranked.`);
      // Neither of these can act on the first name.
      await tap('.ordered .up');
      await tap('.ordered .tie');
      assert.deepEqual(await texts('.ordered .name'), [CAIRO, OSLO, LISBON]);
      assert.deepEqual(await texts('.ordered option:checked'), ['1st', '=2nd', '=2nd']);
      assert.deepEqual(await texts('.rest'), ['2 names are not ranked. They share the last place.']);
      const { summary, ranks } = await audit();
      assert.deepEqual(summary.slice(0, 3), [`1st ${CAIRO}`, `2nd ${LISBON} tied`, `2nd ${OSLO} tied`]);
      assert.deepEqual(ranks, [2, 1, 2, 0, 0]);
    });

    it('keeps its boxes still while names are ticked', async () => {
      await signIn('narrow');
      const boxes = () => page.$$eval('.list .row', (rows) => rows.map((row) => [row.offsetTop, row.offsetHeight]));
      const before = await boxes();
      for (const name of CITIES) {
        await tick(name);
        assert.deepEqual(await boxes(), before);
      }
    });

    it('is blank only on purpose, and keeps the order behind a blank vote', async () => {
      await signIn('narrow');
      await tick(OSLO);
      await tap('.ordered .remove');
      assert.isTrue(await page.$eval('.list input', (box) => box === document.activeElement));
      await tap('#next');
      assert.deepEqual(await texts('.warning'), ['Rank at least one name to go on, or vote blank.']);
      await tick(ATHENS);
      await tap('.blank');
      assert.deepEqual(await audit(), { summary: ['Blank vote: nothing is ranked'], ranks: [0, 0, 0, 0, 0] });
      await tap('#resume');
      await tap('.blank');
      assert.deepEqual((await audit()).ranks, [0, 0, 0, 1, 0]);
    });

    it('orders 63 names with keys alone', async () => {
      const plots = rankedElection('p521', PLOTS);
      await signIn('wide', plots, (await plots.serve()).url);
      await press('Tab');
      await page.keyboard.type('plot 40\nplot 07\n');
      await press('Escape', 'ArrowDown');
      const rest = PLOTS.filter((name) => !/40|07/.test(name));
      for (const name of PLOTS) await press(...(rest.includes(name) ? ['Space'] : []), 'ArrowRight');
      assert.deepEqual(await texts('.ordered .name'), ['Plot 40', 'Plot 07', ...rest]);

      await press('Tab', 'Tab', 'End');
      assert.strictEqual(await focused(), 'Move Plot 63 up');
      await press('Enter', 'Enter');
      assert.strictEqual(await said(), 'Plot 63 is 61st. 63 of 63 ranked.');
      await page.keyboard.down('Shift');
      await press('Tab');
      await page.keyboard.up('Shift');
      await press('Home', 'ArrowDown');
      assert.strictEqual(await said(), 'Plot 63 is 2nd. 63 of 63 ranked.');
      assert.strictEqual(await focused(), 'Place of Plot 63');
      await press('Tab', 'Tab', 'Tab', 'Space');
      assert.strictEqual(await focused(), 'Tie with above: Plot 63 with Plot 40');
      await press('Tab', 'ArrowDown', 'Space');
      assert.strictEqual(await focused(), 'Remove Plot 01');
      await press('Tab', 'Tab');
      assert.strictEqual(await page.evaluate(() => document.activeElement.id), 'next');

      const expected = { 'Plot 40': 1, 'Plot 63': 1, 'Plot 07': 0 };
      assert.deepEqual(
        (await audit(plots)).ranks,
        PLOTS.map((name) => expected[name] ?? rest.indexOf(name) + 2)
      );
    });
  });
});
