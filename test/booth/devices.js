/* global phantom, document, window */
'use strict';

// Real presses at coordinates, from a mouse and a finger in Chromium and from a mouse in PhantomJS. Each device has:
//   open(url), evaluate(es5Function, ...args), close()
//   press(point, counts)  one press for each count, sent with no wait between them; a finger has no count to give
//   type(text), shift(), holdEnter()

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { createInterface } = require('node:readline');
const { assert } = require('chai');
const { locate, PHANTOMJS_ENV } = require('../../tools/engines');
const { openTab, WINDOWS } = require('../helpers/chromium');
const { scratchFolder } = require('../helpers/scratch');

async function chromiumDevice(browser, size) {
  const page = await openTab(browser, size);
  const session = await page.createCDPSession();
  page.on('dialog', (dialog) => dialog.accept());
  const click = ({ x, y }, clickCount) =>
    ['mousePressed', 'mouseReleased'].map((type) =>
      session.send('Input.dispatchMouseEvent', { type, x, y, clickCount, button: 'left' })
    );
  const tap = (point) => [
    session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
    session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  ];
  return {
    page,
    open: (url) => page.goto(url),
    evaluate: (...args) => page.evaluate(...args),
    async press(point, counts) {
      await Promise.all(counts.flatMap((count) => (WINDOWS[size].hasTouch ? tap : click)(point, count)));
      // The mouse events that a tap makes may still be on their way. Input keeps its order, so they precede this.
      if (WINDOWS[size].hasTouch) await page.keyboard.up('Shift');
    },
    type: (text) => page.keyboard.sendCharacter(text),
    shift: () => page.keyboard.press('Shift'),
    async holdEnter() {
      for (let i = 0; i < 4; i++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
    },
    async close() {
      await page.browserContext().close();
      assert.isEmpty(page.errors);
    }
  };
}

// Runs in PhantomJS, in ES5. It reads a command a line, and the page runs for a moment after each.
function servePhantom() {
  var system = require('system');
  var page = require('webpage').create();
  var errors = [];
  var commands = {
    open: function (url) {
      page.open(url);
    },
    evaluate: function (source) {
      return page.evaluateJavaScript(source);
    },
    // PhantomJS gives the count 2 to the press of 'mousedoubleclick', and 1 to any other.
    press: function (point, counts) {
      counts.forEach(function (count) {
        page.sendEvent(count === 2 ? 'mousedoubleclick' : 'mousedown', point.x, point.y);
        page.sendEvent('mouseup', point.x, point.y);
      });
    },
    keys: function (types, key) {
      types.forEach(function (type) {
        page.sendEvent(type, page.event.key[key] || key);
      });
    }
  };
  page.viewportSize = { width: 1280, height: 800 };
  page.onError = function (message) {
    errors.push(message);
  };
  page.onConfirm = function () {
    return true;
  };
  (function serve() {
    var line = system.stdin.readLine();
    if (!line) return phantom.exit(0);
    var command = JSON.parse(line);
    var value = commands[command[0]].apply(null, command.slice(1));
    (function reply() {
      setTimeout(function () {
        if (page.loading) return reply();
        system.stdout.writeLine(JSON.stringify({ value: value, errors: errors }));
        system.stdout.flush();
        serve();
      }, 5);
    })();
  })();
}

function phantomDevice() {
  const script = path.join(scratchFolder('devices'), 'phantom.js');
  fs.writeFileSync(script, `(${servePhantom})();`);
  const child = spawn(locate('phantomjs'), ['--proxy-type=none', script], {
    env: { ...process.env, ...PHANTOMJS_ENV },
    stdio: ['pipe', 'pipe', 'inherit']
  });
  const ended = once(child, 'close');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function command(...words) {
    child.stdin.write(`${JSON.stringify(words)}\n`);
    const { value, errors } = JSON.parse((await lines.next()).value);
    assert.isEmpty(errors, errors.join());
    return value;
  }
  return {
    open: (url) => command('open', url),
    evaluate: (action, ...args) =>
      command('evaluate', `function () { return (${action}).apply(null, ${JSON.stringify(args)}); }`),
    press: (point, counts) => command('press', point, counts),
    type: (text) => command('keys', ['keypress'], text),
    shift: () => command('keys', ['keypress'], 'Shift'),
    holdEnter: () => command('keys', ['keydown', 'keydown', 'keydown', 'keydown', 'keyup'], 'Enter'),
    close() {
      child.kill();
      return ended;
    }
  };
}

/** Runs in the page. Brings a visible element into view and gives its centre, or null while there is none. */
function centreOf(selector, index) {
  var element = Array.prototype.filter.call(document.querySelectorAll(selector), function (each) {
    return each.getClientRects().length > 0;
  })[index];
  if (!element) return null;
  for (var attempt = 0; attempt < 3; attempt++) {
    var box = element.getBoundingClientRect();
    var point = { x: Math.round(box.left + box.width / 2), y: Math.round(box.top + box.height / 2) };
    if (point.y < window.innerHeight && element.contains(document.elementFromPoint(point.x, point.y))) return point;
    element.scrollIntoView(attempt === 1);
  }
  return null;
}

module.exports = { centreOf, chromiumDevice, phantomDevice };
