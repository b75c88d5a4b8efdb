'use strict';

// Runs the block for nginx in docs/hosting.md as it is written, but for its ports and its certificate's folder.

const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const https = require('node:https');
const path = require('node:path');
const { text } = require('node:stream/consumers');
const { setTimeout: delay } = require('node:timers/promises');
const { assert } = require('chai');
const { locate } = require('../../tools/engines');
const { root } = require('../../tools/files');
const { openElection } = require('../bin/election');
const { startBooth } = require('../bin/serve');

const HOST = 'club.example';
const CERTIFY =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out certificate.pem ' +
  `-subj /CN=${HOST} -addext subjectAltName=DNS:${HOST}`;

function configure(cwd, boothUrl) {
  const [, block] = /```nginx\n([^`]*)```/.exec(fs.readFileSync(path.join(root, 'docs/hosting.md'), 'utf8'));
  const server = block
    .replace('listen 443', `listen "unix:${cwd}/socket"`)
    .replace('127.0.0.1:8028', new URL(boothUrl).host)
    .replaceAll('/etc/ssl/club', cwd);
  assert.notMatch(server, /443|127\.0\.0\.1:8028\b|\/etc\//);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  return `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log access.log; ${temporary.join(' ')} ${server} }`;
}

describe("the manual's nginx, before the booth,", () => {
  let space, booth, nginx, closed;

  before(async () => {
    space = openElection();
    const cwd = space.path('.');
    booth = await startBooth(space, 'record');
    execFileSync('openssl', CERTIFY.split(' '), { cwd, stdio: 'pipe' });
    space.write('nginx.conf', configure(cwd, booth.url));
    nginx = spawn(locate('nginx'), ['-p', cwd, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'ignore' });
    closed = once(nginx, 'close');
    // nginx writes this file once it listens.
    while (!fs.existsSync(space.path('nginx.pid')) && nginx.exitCode === null) await delay(20);
    assert.isNull(nginx.exitCode, String(space.read('error.log')));
  });

  after(async () => {
    nginx?.kill();
    await Promise.all([closed, booth?.stop()]);
  });

  function begin(address, method, headers) {
    const route = { socketPath: space.path('socket'), host: HOST, ca: space.read('certificate.pem'), agent: false };
    return https.request({ ...route, path: address, method, headers });
  }

  async function send(address, body) {
    const [response] = await once(begin(address, body ? 'POST' : 'GET').end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  it('serves the page and all that it loads under the sub-path, with its policy', async () => {
    assert.match((await send('/vote')).headers.location, /\/vote\/$/);
    const page = await send('/vote/');
    assert.include(page.headers['content-security-policy'], "default-src 'none'");
    const links = [...page.body.matchAll(/ (?:src|href)="([^"]+)"/g)].map(([, link]) => link);
    assert.include(links, 'ecc28.min.js');
    for (const link of links) {
      assert.strictEqual((await send(new URL(link, `https://${HOST}/vote/`).pathname)).status, 200, link);
    }
  });

  it('takes a ballot, looks its tracker up, and logs neither', async () => {
    const { tracker } = JSON.parse((await send('/vote/cast', space.ballots[0])).body);
    assert.strictEqual(space.log(), `${space.ballots[0]}\n`);
    const answer = await send(`/vote/ballot?tracker=${encodeURIComponent(tracker)}`);
    assert.strictEqual(JSON.parse(answer.body).status, 'counted');
    await send('/elsewhere');
    while (!space.read('access.log').includes('/elsewhere')) await delay(20);
    assert.notInclude(String(space.read('access.log')), '/vote/');
  });

  it("invites a body of 2 MB, which is over nginx's default, and refuses a larger one", async () => {
    async function offer(length) {
      const request = begin('/vote/cast', 'POST', { expect: '100-continue', 'content-length': length });
      const [{ statusCode }] = await Promise.race([once(request, 'information'), once(request, 'response')]);
      request.destroy();
      return statusCode;
    }
    assert.deepEqual([await offer(2e6), await offer(3e6)], [100, 413]);
  });
});
