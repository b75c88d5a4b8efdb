/* global document */
'use strict';

// The README's path from two spreadsheets to a published result, typed as it stands there, with the package installed
// outside the checkout. Two of three trustees count, and every voter votes in Chromium.

const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { createInterface } = require('node:readline');
const { assert } = require('chai');
const { parse } = require('csv-parse/sync');
const { root } = require('../../tools/files');
const { launchChromium, openTab } = require('../helpers/chromium');
const { scratchFolder } = require('../helpers/scratch');
const { startHost } = require('../publish/sites');
const { env } = require('./clone');

const STEP_MS = 300000;
const MEMBERS = ['first', 'second', 'third'];

// As Excel saves them where the comma is the decimal sign.
const saved = (...rows) => `\ufeff${rows.join('\r\n')}\r\n`;
const QUESTIONS = saved(
  'Summer outing;;',
  ';;',
  'QUESTION;Candidate;Type',
  'In which month?;June;choose',
  ';July;',
  'Where to?;Lisbon;rank',
  ';القاهرة;',
  ';"Oslo; then Bergen";'
);
const VOTERS = saved('Name;Email', ...[1, 2, 3, 4].map((n) => `Member ${n};member${n}@example.org`));

// The month that each voter ticks, and the places in the order of ticking. The fourth voter stays away.
const VOTES = [
  { month: 1, order: [1, 0, 2] },
  { month: 1, order: [1, 2, 0] },
  { month: 0, order: [0, 1, 2] }
];
const RANKING = ['July', 'June', 'القاهرة', 'Lisbon', 'Oslo; then Bergen'];

function readmeLines() {
  const lines = fs.readFileSync(path.join(root, 'README.md'), 'utf8').match(/^ecc28 vote .*/gm);
  return lines.map((line) => line.replace(/ +#.*/, ''));
}

describe("the README's election, from the installed package", function () {
  this.timeout(STEP_MS);
  let cwd, options, browser, booth, host;

  const type = (line) => execFileSync('sh', ['-c', line], { ...options, encoding: 'utf8' });
  const see = (page, selector) => page.waitForSelector(selector, { visible: true, timeout: STEP_MS });
  const press = async (page, selector) => (await see(page, `${selector}:enabled`)).press('Enter');
  const textOf = async (page, selector) => (await see(page, selector)).evaluate((element) => element.textContent);

  before(async () => {
    cwd = scratchFolder('election');
    const PATH = [path.join(cwd, 'node_modules/.bin'), env.PATH].join(path.delimiter);
    options = { cwd, env: { ...env, PATH }, stdio: ['ignore', 'pipe', 'pipe'] };
    const packed = execFileSync('npm', ['pack', '--silent', '--pack-destination', cwd], { cwd: root, env });
    fs.writeFileSync(path.join(cwd, 'package.json'), '{"private":true}');
    type(`npm install --no-audit --no-fund --offline ./${String(packed).trim()}`);
    fs.writeFileSync(path.join(cwd, 'questions.csv'), QUESTIONS);
    fs.writeFileSync(path.join(cwd, 'voters.csv'), VOTERS);
    browser = await launchChromium();
  });

  after(async () => {
    booth?.kill();
    host?.close();
    await browser?.close();
  });

  function holdCeremony() {
    const each = (line) => MEMBERS.map((name, i) => type(`ecc28 vote ${line(name, i + 1)}`));
    const group = '--group Ed25519 --threshold 2 --size 3';
    each((name, n) => `join ${group} --index ${n} --seed ${name}.seed --out certificate-${n}.json`);
    const [dealt] = each((name, n) => `deal certificate-*.json --seed ${name}.seed --out polynomial-${n}.json`);
    const [print] = dealt.match(/--fingerprint \S+/);
    each(
      (name, n) => `accept polynomial-*.json --seed ${name}.seed ${print} --secret ${name}.secret --out key-${n}.json`
    );
    type('ecc28 vote conclude polynomial-*.json key-*.json --out trustees.json');
    type('rm second.secret *.seed');
  }

  async function startBooth(line) {
    booth = spawn('sh', ['-c', `exec ${line} --port 0`], { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
    for await (const printed of createInterface({ input: booth.stdout })) {
      const address = printed.match(/http:\/\/127\.0\.0\.1:\d+\//);
      if (address) return address[0];
    }
    throw new Error('the booth ended without an address');
  }

  async function vote(address, credential, { month, order }) {
    const page = await openTab(browser);
    const tick = async (index) => {
      const boxes = await page.$$('#questions > :not([hidden]) .list input');
      await boxes[index].press('Space');
    };
    await page.goto(address);
    await (await see(page, '#credential')).type(credential);
    await page.keyboard.press('Enter');
    await see(page, '#next');
    await tick(month);
    await press(page, '#next');
    for (const index of order) await tick(index);
    await press(page, '#next');
    await press(page, '#cast');
    const tracker = await textOf(page, '#receipt');
    assert.isEmpty(page.errors);
    return tracker;
  }

  async function assertShowsResult(page) {
    assert.include(await textOf(page, '#standings'), '3 of 4 voters');
    const names = await page.$$eval('#standings .name', (all) => all.map((name) => name.textContent));
    assert.deepEqual(names, RANKING);
  }

  it('goes from two spreadsheets to a site that a browser verifies', async () => {
    const lines = readmeLines();
    assert.lengthOf(lines, 5);
    const [setup, credentials, serve, count, publish] = lines;
    holdCeremony();
    type(setup);
    type(credentials);
    const letters = parse(fs.readFileSync(path.join(cwd, 'letters.csv')), { bom: true, columns: true });
    assert.lengthOf(letters, 4);

    const address = await startBooth(serve);
    const trackers = [];
    for (const [i, choices] of VOTES.entries()) trackers.push(await vote(address, letters[i].Credential, choices));
    type(count);
    const page = await openTab(browser);
    await page.goto(address);
    await assertShowsResult(page);
    booth.kill();
    await once(booth, 'exit');

    type(publish);
    host = Object.assign(await startHost(), { root: path.join(cwd, 'site') });
    const site = host.url + host.prefix;
    await page.goto(site);
    await assertShowsResult(page);
    await page.goto(`${site}check.html#${trackers[0]}`);
    await page.waitForFunction(() => /and it counts/.test(document.getElementById('verdict').textContent));
    await page.goto(`${site}verify.html`);
    await press(page, '#run');
    await see(page, '#verified');
    await assertShowsResult(page);
    assert.isEmpty(page.errors);
  });
});
