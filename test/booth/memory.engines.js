'use strict';

// Searches the memory of the booth's page, as the next person at a shared device could with the browser's tools.

const { assert } = require('chai');
const { launchChromium, openTab } = require('../helpers/chromium');
const { makeElection, stopServers } = require('./booth');

const TEMPLATE = { name: 'Lunch', questions: [{ question: 'Where?', answers: ['Inn', 'Park'], min: 1, max: 1 }] };

/** Gives all that the page's scripts can still reach, as text. */
async function readHeap(page) {
  const session = await page.createCDPSession();
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  return chunks.join('');
}

describe("the booth's memory", () => {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => Promise.all([browser.close(), stopServers()]));

  it('lets go of the credential once the ballot is cast', async () => {
    const poll = makeElection('p28224', TEMPLATE);
    const [credential] = poll.credentials;
    const page = await openTab(browser);
    page.setDefaultTimeout(60000);
    const press = async (selector) => {
      await page.waitForSelector(selector, { visible: true });
      await page.$eval(selector, (element) => element.click());
    };
    await page.goto((await poll.serve()).url);
    await page.waitForSelector('#credential', { visible: true });
    await page.type('#credential', credential);
    await press('#start');
    await press('.list input');
    assert.isTrue((await readHeap(page)).includes(credential));
    await press('#next');
    await press('#cast');
    await page.waitForSelector('#done', { visible: true });
    assert.isFalse((await readHeap(page)).includes(credential));
  });
});
