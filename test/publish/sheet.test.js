'use strict';

// The verifying page restates the rows of result.csv, and the pages of the tracker index. These tests hold the two
// sides together.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const { assert } = require('chai');
const { BROWSER_LIMIT } = require('../../node/publish/site');
const { writeIndex } = require('../../node/publish/trackers');
const { resultCsv } = require('../../node/sheets/result');
const { Folder } = require('../../node/store/folder');
const { SAMPLES } = require('./sites');

const page = vm.createContext({ booth: {}, ecc28: { utils: require('../../lib/utils') } });
for (const name of ['site', 'trackers', 'sheet']) {
  vm.runInContext(fs.readFileSync(path.join(__dirname, `../../pages/published/${name}.js`), 'utf8'), page);
}
const { sheet, site, trackers } = page.booth;

function resultOf(folder) {
  const record = new Folder(path.join(SAMPLES, folder));
  const roll = record.steps.readList(record.read('credentials'));
  return [record.election, record.election.standings(record.read('result')), roll];
}

/** The text as a browser reads it from the file. */
const saved = (...result) => new TextDecoder().decode(Buffer.from(resultCsv(...result)));

describe('the published site: result.csv', () => {
  for (const folder of ['record', 'version-2/weighted', 'version-2/ranked']) {
    it(`accepts that of ${folder}, and names the row of any changed character`, () => {
      const result = resultOf(folder);
      const text = saved(...result);
      assert.strictEqual(sheet.firstWrongRow(text, ...result), 0);
      for (let i = 0, row = 1; i < text.length; row += text[i++] === '\n' ? 1 : 0) {
        assert.strictEqual(sheet.firstWrongRow(`${text.slice(0, i)}~${text.slice(i + 1)}`, ...result), row);
      }
      assert.strictEqual(sheet.firstWrongRow(`${text}1\r\n`, ...result), text.split('\n').length);
    });
  }

  it('takes the turnout of a roll whose weights are all 0', () => {
    const [election, standings, roll] = resultOf('version-2/weighted');
    const result = [election, { ...standings, weight: 0 }, { ...roll, weight: 0 }];
    assert.strictEqual(sheet.firstWrongRow(saved(...result), ...result), 0);
  });

  it('accepts odd names, and turnouts near none and near all', () => {
    const [election, standings] = resultOf('record');
    for (const name of ['=1+1', '"a",\r\n"b"', "'quoted", '007', '', 'half \ud83d, whole \ud83d\ude00']) {
      for (const ballots of [0, 1, 33333, 99999, 100000]) {
        const result = [{ ...election, name }, { ...standings, ballots }, { size: 100000 }];
        assert.strictEqual(sheet.firstWrongRow(saved(...result), ...result), 0, `${name} ${ballots}`);
      }
    }
  });
});

describe('the published site: the tracker index', () => {
  it('has each tracker on the one small page where the browser looks for it', () => {
    const all = Array.from({ length: 5500 }, (_, i) =>
      createHash('sha256').update(`${i}`).digest('base64').slice(0, 43)
    );
    const texts = writeIndex('E', new Map(all.map((tracker) => [tracker, 'counted'])));
    const pages = texts.map((text) => JSON.parse(text).trackers);
    assert.lengthOf(texts, 6);
    for (const text of texts) assert.isBelow(text.length, 64 * 1024);
    assert.lengthOf(pages.flatMap(Object.keys), all.length);
    for (const tracker of all) assert.property(pages[trackers.pageOf({ trackerPages: 6 }, tracker) - 1], tracker);
  });

  it('has a page even if nobody voted', () => {
    const text = '{"format":"ecc28-trackers","version":1,"election":"E","page":1,"of":1,"trackers":{}}\n';
    assert.deepEqual(writeIndex('E', new Map()), [text]);
  });
});

describe('the published site: its limit', () => {
  it('is the same in the command and on the page', () => {
    assert.strictEqual(site.LIMIT, BROWSER_LIMIT);
  });
});
