/* global document, window, location */
'use strict';

const { setTimeout: sleep } = require('node:timers/promises');
const { assert } = require('chai');
const { launchChromium } = require('../helpers/chromium');
const { makeElection, stopServers } = require('./booth');
const { centreOf, chromiumDevice, phantomDevice } = require('./devices');
const { Gate } = require('./gate');

const PATIENCE_MS = 60000;
const TEMPLATE = {
  name: 'Club',
  description: '',
  questions: [
    { question: 'Board', answers: [...'ABCDEFGHIJKLM'].map((letter) => `Member ${letter}`), min: 0, max: 4 },
    { question: 'Days', answers: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'], min: 0, max: 5 },
    { type: 'NonHomomorphic', value: { question: 'Trip', answers: ['Oslo', 'Rome', 'Lima', 'Pune'] } }
  ]
};

// What to press, which of them, and what then comes into view.
const JOURNEY = [
  ['#start', 0, '#question-1'],
  ['.list .name', 0],
  ['.list input', 1],
  ['.list .row', 2],
  ['.chip', 0],
  ['#next', 0, '#question-2'],
  ['#back', 0, '#question-1'],
  ['#next', 0, '#question-2'],
  ['.list .row', 3],
  ['#next', 0, '#question-3'],
  ...[0, 1, 2, 3].map((index) => ['.list .row', index]),
  ['.up', 2],
  ['.down', 0],
  ['.tie', 2],
  ['.remove', 0],
  ['#next', 0, '#review'],
  ['#audit', 0, '#audited'],
  ['#resume', 0, '#question-1'],
  ['#next', 0, '#question-2'],
  ['#next', 0, '#question-3'],
  ['#next', 0, '#review'],
  ['#cast', 0, '#done'],
  ['#look-up', 0, '#audit-text']
];

// These run in the page, in ES5.

function isShown(selector) {
  return Array.prototype.some.call(document.querySelectorAll(selector), function (element) {
    return element.getClientRects().length > 0;
  });
}

function describePage() {
  function describeEach(selector) {
    return Array.prototype.filter
      .call(document.querySelectorAll(selector), function (element) {
        return element.getClientRects().length > 0;
      })
      .map(function (element) {
        return element.textContent;
      });
  }
  var focus = document.activeElement;
  return {
    path: location.pathname,
    titles: describeEach('.screen:not(#sent) h2, .problem'),
    choices: describeEach('input:checked + *, .ordered p, #summary li'),
    tied: describeEach('.joined p'),
    focus: [focus.nodeName, focus.id, focus.className, focus.getAttribute('aria-label')].join(),
    selection: String(window.getSelection())
  };
}

function textOf(selector) {
  return document.querySelector(selector).textContent;
}

describe('a double click or tap', () => {
  const gate = new Gate();
  let browser, original, shared, device;

  before(async () => {
    original = makeElection('Ed25519', TEMPLATE);
    [browser, shared] = await Promise.all([launchChromium(), original.copy().serve(), gate.listen()]);
  });
  afterEach(async () => {
    gate.edits = {};
    await device.close();
  });
  after(() => {
    gate.close();
    return Promise.all([browser.close(), stopServers()]);
  });

  /** No machine is too slow for this pause. Only a key, or a press elsewhere, ends it. */
  function stretchPause(script) {
    assert.include(script, 'PAUSE_MS = 500;');
    return script.replace('PAUSE_MS = 500;', 'PAUSE_MS = 600000;');
  }

  const look = () => device.evaluate(describePage);

  async function until(...question) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
      const answer = await device.evaluate(...question).catch((error) => assert.match(error.message, /context/i));
      if (answer) return answer;
    }
    return assert.fail(`never true: ${question[0].name} ${question.slice(1)} in ${JSON.stringify(await look())}`);
  }

  /** A press that is meant, and so follows a key. */
  async function press(selector, index = 0, counts = [1]) {
    const point = await until(centreOf, selector, index);
    await device.shift();
    await device.press(point, counts);
    return point;
  }

  async function enterCredential(guard = String, server = shared) {
    [gate.server, gate.posts, gate.edits['/clicks.js']] = [server, [], guard];
    await device.open(gate.url);
    await until(isShown, '#credential');
    await device.type(original.credentials[0]);
  }

  async function reachFirstQuestion(guard) {
    await enterCredential(guard);
    await press('#start');
    await until(isShown, '#question-1');
  }

  /** The pause is over after ten of the page's own ticks, however slow the machine is. */
  async function outwaitPause() {
    await device.evaluate(function tick(left) {
      document.body.id = left === 0 ? 'rested' : '';
      if (left > 0) setTimeout(tick.bind(null, left - 1), 50);
    }, 12);
    await until(isShown, '#rested');
  }

  for (const [name, open] of Object.entries({
    'a wide Chromium': () => chromiumDevice(browser, 'wide'),
    'a narrow Chromium with touch': () => chromiumDevice(browser, 'narrow'),
    PhantomJS: phantomDevice
  })) {
    describe(`in ${name}`, () => {
      beforeEach(async () => {
        device = await open();
      });

      it('does what a single one does at every step, and the box gets what was chosen', async () => {
        const poll = original.copy();
        await enterCredential(stretchPause, await poll.serve());
        for (const [selector, index, next] of JOURNEY) {
          const point = await press(selector, index);
          await until(isShown, next ?? 'body');
          const single = await look();
          // A second and a third as the system counts them, and one that it takes for a first.
          await device.press(point, [2, 3, 1]);
          assert.deepEqual(await look(), single, selector);
        }
        await until(isShown, '#tracker-result .success');
        assert.deepEqual(gate.posts, ['/spoil', '/cast']);
        const [board, days] = poll.count();
        assert.deepEqual([board.join(''), days.join('')], ['0110000000000', '00010']);
      }).timeout(300000);

      it('changes the vote without the guard', async () => {
        await reachFirstQuestion(() => '');
        await press('.list input', 0, [1, 2]);
        assert.isEmpty((await look()).choices);
        for (const index of [0, 1, 2]) await press('.list .row', index);
        await press('.chip', 0, [1, 2]);
        assert.deepEqual((await look()).choices, ['3 Member C']);
      });

      it('counts quick presses on different answers, whatever count the system gives them', async () => {
        await reachFirstQuestion(stretchPause);
        await press('#next');
        await until(centreOf, '.list .row', 4);
        for (const index of [0, 1, 2, 4]) await device.press(await until(centreOf, '.list input', index), [index + 1]);
        assert.deepEqual((await look()).choices, ['1 Monday', '2 Tuesday', '3 Wednesday', '5 Friday']);
        await press('.list input', 4, [2]);
        assert.lengthOf((await look()).choices, 3, 'a press after a key is no second half');
      });

      it('drops a second half that waited for a frozen page, and counts a press after the pause', async () => {
        await reachFirstQuestion();
        await device.evaluate(function () {
          document.querySelector('.list input').addEventListener('change', function freeze() {
            this.removeEventListener('change', freeze);
            for (var end = Date.now() + 800; Date.now() < end;);
          });
        });
        // Chromium hands over the waiting press first. PhantomJS runs its overdue timers first, and then stands still.
        const point = await press('.list .row', 0, name === 'PhantomJS' ? [1] : [1, 1]);
        if (name === 'PhantomJS') await device.press(point, [1]);
        assert.deepEqual((await look()).choices, ['1 Member A']);
        await outwaitPause();
        await device.press(point, [1]);
        assert.isEmpty((await look()).choices);
      });

      it('drops a second half that lands on a link of the next page', async () => {
        const link = (to) => (html) => html.replace('<body>', `<body><a class="button" id="first" href="${to}">On</a>`);
        gate.edits = { '/': link('check.html'), '/check.html': link('#wrong') };
        await enterCredential(stretchPause);
        const point = await press('#first');
        await until(isShown, '#audit-text');
        await device.press(point, [1]);
        const traces = await device.evaluate(function () {
          return [location.hash, window.sessionStorage.length];
        });
        assert.deepEqual(traces, ['', 0]);
      });

      it('lets a held Enter remove one answer, and takes every click from a key or a screen reader', async () => {
        await reachFirstQuestion(stretchPause);
        for (const index of [0, 1, 2]) await press('.list .row', index);
        await press('.list .row', 3, [1, 2]);
        await device.evaluate(function () {
          document.querySelectorAll('.list input')[3].click();
          document.querySelector('.chip').focus();
        });
        await device.holdEnter();
        assert.deepEqual((await look()).choices, ['2 Member B', '3 Member C']);
        await device.holdEnter();
        assert.deepEqual((await look()).choices, ['3 Member C']);
      });

      if (name.includes('touch')) return;

      it("goes by the system's count for a slow double click, and still selects a word", async () => {
        await reachFirstQuestion();
        const point = await press('.list .row');
        await outwaitPause();
        await device.press(point, [2]);
        assert.deepEqual((await look()).choices, ['1 Member A']);

        await press('.search');
        await device.type('x'.repeat(150));
        await press('.search', 0, [1, 2]);
        await device.type('Member');
        assert.strictEqual(
          await device.evaluate(function () {
            return document.querySelector('.search').value;
          }),
          'Member'
        );
        await press('#fingerprint', 0, [1, 2]);
        const { selection } = await look();
        assert.isNotEmpty(selection);
        assert.include(await device.evaluate(textOf, '#fingerprint'), selection);
      });
    });
  }

  describe('with a hand that strays', () => {
    beforeEach(async () => {
      device = await chromiumDevice(browser, 'wide');
    });

    it("drops a second half that slips over an answer's edge, or follows a choice from a menu", async () => {
      await reachFirstQuestion(stretchPause);
      await press('#next');
      const row = await (await device.page.$('#question-2 .row')).boundingBox();
      const edge = { x: row.x + 100, y: row.y + row.height };
      await device.press({ ...edge, y: edge.y - 2 }, [1]);
      await device.press({ ...edge, y: edge.y + 5 }, [1]);
      assert.deepEqual((await look()).choices, ['1 Monday']);
      await device.press({ ...edge, y: edge.y + 20 }, [1]);
      assert.deepEqual((await look()).choices, ['1 Monday', '2 Tuesday']);

      await press('#next');
      for (const index of [0, 1]) await press('.list .row', index);
      await press('.ordered select');
      for (const key of ['ArrowDown', 'Enter']) await device.page.keyboard.press(key);
      await device.page.waitForFunction(() => document.querySelector('.ordered .name').textContent === 'Rome');
      const chosen = await look();
      await device.press(await until(centreOf, '.remove', 1), [1]);
      assert.deepEqual(await look(), chosen);
    });

    it("goes by the system's count on a new page where storage is forbidden", async () => {
      await device.page.evaluateOnNewDocument(() => {
        Object.defineProperty(window, 'sessionStorage', { get: () => window.forbidden.storage });
      });
      await enterCredential();
      await device.press(await until(centreOf, '#start', 0), [2]);
      assert.isTrue(await device.evaluate(isShown, '#sign-in'));
      assert.strictEqual(await device.evaluate(textOf, '#start'), 'Start');
      await press('#start');
      await until(isShown, '#question-1');
    });
  });
});
