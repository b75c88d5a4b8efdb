'use strict';

// A proxy on loopback before the booth's server. It can keep an answer waiting, change it or lose it.

const { once } = require('node:events');
const http = require('node:http');
const { text: readAll } = require('node:stream/consumers');

class Gate {
  /** The booth's server. */
  server;
  /** By path, a function that changes the answer's text. If it throws, the answer is lost. */
  edits = {};
  /** Headers that replace the server's. */
  headers = {};
  /** The path of each POST. */
  posts = [];
  url;

  #proxy = http.createServer((request, response) => this.#relay(request, response).catch(() => response.destroy()));
  #holds = new Map();

  async #relay(request, response) {
    const address = request.url.split('?')[0];
    const body = await readAll(request);
    if (request.method === 'POST') this.posts.push(address);
    const answer = await fetch(this.server.url + request.url.slice(1), { method: request.method, body: body || null });
    const text = (this.edits[address] ?? String)(await answer.text());
    const headers = {
      ...Object.fromEntries(answer.headers),
      ...this.headers,
      'content-length': Buffer.byteLength(text)
    };
    const send = () => new Promise((resolve) => response.writeHead(answer.status, headers).end(text, resolve));
    const hold = this.#holds.get(address) ?? send;
    this.#holds.delete(address);
    await hold(send);
  }

  /** Resolves once the next answer at this path is waiting, to the function that lets it go. */
  hold(address) {
    return new Promise((resolve) => {
      this.#holds.set(address, resolve);
    });
  }

  async listen() {
    await once(this.#proxy.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#proxy.address().port}/`;
  }

  close() {
    this.#proxy.close();
    this.#proxy.closeAllConnections();
  }
}

module.exports = { Gate };
