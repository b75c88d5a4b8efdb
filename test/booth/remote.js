'use strict';

// Works the booth's real pages in any browser. A proxy on loopback passes on all that the server sends, its policy
// included, adds driver.js to each page, and can stand in for a bad network or a dishonest server.

const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { text: readAll } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');
const { assert } = require('chai');
const { openPage } = require('../../tools/engines');

const DRIVER = fs.readFileSync(path.join(__dirname, 'driver.js'), 'utf8');
const PATIENCE_MS = 60000;

class Remote {
  /** The booth's server. */
  server;
  /**
   * By path: 'lose the request', 'lose the answer', or a function that changes the answer's text. 'delay the request'
   * and 'delay the answer' hold up the next one alone: see `delay`.
   */
  faults = {};
  /** What the page has sent, as "METHOD address body". */
  requests = [];

  #proxy = http.createServer((request, response) => this.#relay(request, response).catch(() => response.destroy()));
  #name;
  #base;
  #onHeld;
  #browser;
  #poll;
  #last;
  #onResult;

  /** `base` is the path under which the proxy offers the booth. It passes on nothing from outside that path. */
  constructor(browserName, base = '/') {
    this.#name = browserName;
    this.#base = base;
    // After a long synchronous command, an idle connection would be closed just as the browser uses it.
    this.#proxy.keepAliveTimeout = 0;
  }

  async #relay(request, response) {
    const body = await readAll(request);
    if (request.url === '/driver.js') return response.setHeader('Content-Type', 'text/javascript').end(DRIVER);
    if (request.url === '/driver') return this.#takeReport(JSON.parse(body), response);
    if (!request.url.startsWith(this.#base)) return response.writeHead(404).end();
    const url = request.url.slice(this.#base.length - 1);
    const address = url.split('?')[0];
    this.requests.push(`${request.method} ${url} ${body}`);
    const fault = this.faults[address];
    if (fault === 'lose the request') return response.destroy();
    const report = fault === 'delay the request' ? await this.#hold(address) : undefined;
    const answer = await fetch(this.server.url + url.slice(1), { method: request.method, body: body || null });
    let text = await answer.text();
    report?.(answer.status);
    if (fault === 'delay the answer') (await this.#hold(address))(answer.status);
    if (fault === 'lose the answer') return response.destroy();
    if (typeof fault === 'function') text = fault(text);
    if (/^<!doctype/i.test(text)) text = text.replace('<script', '<script src="/driver.js"></script><script');
    const headers = { ...Object.fromEntries(answer.headers), 'content-length': Buffer.byteLength(text) };
    return response.writeHead(answer.status, headers).end(text);
  }

  /** A report that comes twice means that its answer, the next command, was lost. */
  #takeReport(report, response) {
    this.#poll = response;
    if (report.id === this.#last?.id) return this.#last.command && response.end(this.#last.command);
    this.#last = { id: report.id };
    return this.#onResult(report);
  }

  /** Resolves once the test lets the request go on, with the function that tells the test the server's status. */
  #hold(address) {
    delete this.faults[address];
    return new Promise((resume) => this.#onHeld(() => new Promise(resume)));
  }

  /**
   * Clicks a button, and holds up its request or answer. Gives the function that lets it go on, which resolves with
   * the server's status. A request then reaches the server even if the page has given it up.
   */
  async delay(what, address, button) {
    this.faults[address] = `delay the ${what}`;
    const held = new Promise((resolve) => {
      this.#onHeld = resolve;
    });
    await this.click(button);
    return held;
  }

  /** Makes the page give up the requests that it is waiting for, as it does after a minute. */
  timeOut() {
    return this.#command('timeOut');
  }

  /** Makes the page do what it does every half minute. */
  tick() {
    return this.#command('tick');
  }

  /** Gives all that the page keeps in the browser, and empties the tab's storage. */
  takeStorage() {
    return this.#command('takeStorage');
  }

  /** All the text that is visible, now. */
  words() {
    return this.#command('words');
  }

  async #result() {
    const { value, errors } = await Promise.race([
      new Promise((resolve) => {
        this.#onResult = resolve;
      }),
      this.#browser.exited.then((output) => ({ errors: [`the browser ended: ${output}`] }))
    ]);
    if (errors.length > 0) assert.fail(errors.join('; '));
    return value;
  }

  #command(name, ...args) {
    this.#last.command = JSON.stringify({ name, args });
    this.#poll.end(this.#last.command);
    return this.#result();
  }

  async open(address = '') {
    if (this.#browser) return this.#command('open', this.#base + address);
    await once(this.#proxy.listen(0, '127.0.0.1'), 'listening');
    this.#browser = openPage(this.#name, `http://127.0.0.1:${this.#proxy.address().port}${this.#base}${address}`);
    return this.#result();
  }

  /** The text of each visible element that matches, now. */
  texts(selector) {
    return this.#command('texts', selector);
  }

  /** Waits for a visible element whose text matches, and gives that text. */
  async see(selector, pattern = /^/) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
      const text = (await this.texts(selector)).find((each) => pattern.test(each));
      if (text !== undefined) return text;
    }
    return assert.fail(`no ${selector} shows ${pattern}: the page has ${await this.texts('h2, .problem')}`);
  }

  async click(selector, index) {
    await this.see(selector);
    await this.#command('click', selector, index);
  }

  async type(selector, text, index) {
    await this.see(selector);
    await this.#command('type', selector, text, index);
  }

  async close() {
    await this.#browser?.close();
    this.#proxy.close();
    this.#proxy.closeAllConnections();
  }
}

module.exports = { Remote };
