'use strict';

const { assert } = require('chai');
const fs = require('node:fs');
const path = require('node:path');
const { pages } = require('../../bench/report');
const { crossing, payOff } = require('../../bench/report/paper-tables');
const performanceTables = require('../../bench/report/performance-tables');
const published = require('../../bench/report/published');
const { impreciseCases, render, fill } = require('../../bench/report/render');
const { createView } = require('../../bench/report/view');
const plan = require('../../bench/runner/plan');
const profile = require('../../bench/runner/profile');
const resultsFile = require('../../bench/runner/results');
const startup = require('../../bench/runner/startup');
const belenios = require('../../bench/vote/belenios');
const election = require('../../bench/vote/election');
const { scratchFolder } = require('../helpers/scratch');
const size = require('../helpers/size');

const ROOT = path.join(__dirname, '../..');
const SAMPLE = path.join(ROOT, 'bench/results.json');

describe('benchmark results', () => {
  const file = path.join(scratchFolder('bench'), 'results.json');
  const reading = (text) => () => {
    fs.writeFileSync(file, text);
    return resultsFile.read(file);
  };

  it('reads the committed file, also with a BOM and CRLF, and writes it back unchanged', () => {
    const text = fs.readFileSync(SAMPLE, 'utf8');
    resultsFile.write(file, reading(`\ufeff${text.replaceAll('\n', '\r\n')}`)());
    assert.deepEqual(resultsFile.read(file), JSON.parse(text));
  });

  it('refuses a file that is cut short, of another kind or version, or from another machine', () => {
    assert.throws(reading('{"format":'), /cannot read results from/);
    assert.throws(reading('null'), /is not version 1 of ecc28-bench/);
    assert.throws(reading(JSON.stringify({ ...resultsFile.empty(), version: 2 })), /is not version 1/);
    reading(JSON.stringify({ ...resultsFile.empty(), machine: 'a netbook' }))();
    assert.throws(() => resultsFile.open(file), /another machine \(a netbook\)/);
  });

  if (size.isFull) {
    it('gives the tables that the docs show, and their figures', async () => {
      const { tables, figures } = await render(resultsFile.read(SAMPLE));
      assert.includeMembers(pages(), ['README.md', 'docs/performance.md', 'docs/paper.md', 'docs/tables.md']);
      for (const name of pages()) {
        const page = fs.readFileSync(path.join(ROOT, name), 'utf8');
        assert.strictEqual(fill(page, tables), page, `${name} is out of date: run npm run bench:report`);
        for (const [, figure] of page.matchAll(/\((?:docs\/)?figures\/([^)]+\.svg)\)/g))
          assert.match(figures[figure], /^<svg.*<\/svg>$/ms);
      }
      assert.notMatch(JSON.stringify([tables, figures]), /NaN|undefined|Infinity/);
    });
  }

  if (size.isFull) {
    it('renders a run that holds nothing', async () => {
      const { tables, figures } = await render(resultsFile.empty());
      assert.hasAllKeys(figures, ['fixed-base-counted.svg']);
      assert.notMatch(JSON.stringify(tables), /NaN|undefined/);
    });
  }

  it('fills only between markers, and refuses a broken one', () => {
    assert.strictEqual(
      fill('a <!-- bench:x -->old<!-- /bench --> b', { x: '$&' }),
      'a <!-- bench:x -->\n\n$&\n\n<!-- /bench --> b'
    );
    assert.throws(() => fill('<!-- bench:y --><!-- /bench -->', { x: '' }), /names no table/);
    assert.throws(() => fill('<!-- bench:x --> prose <!-- bench:x --><!-- /bench -->', { x: '' }), /needs <!--/);
  });

  it("finds Karatsuba's last crossing, and when a table has paid off", () => {
    const line = (...ratios) => ratios.map((ratio, i) => ({ bits: 1000 * (i + 1), ratio }));
    assert.deepEqual([line(1.1, 0.9, 1.3), line(0.5, 0.9), line(1.1, 1.2)].map(crossing), [
      '2,300',
      'above 2,000',
      'below 1,000'
    ]);
    const record = (withTable) => ({
      contenders: Object.entries({ 'multiply with the table': withTable, 'multiply without': 5, build: 10 }).map(
        ([name, value]) => ({ name, seconds: { value } })
      )
    });
    assert.deepEqual(
      [2, 6].map((time) => payOff(record(time), (seconds) => seconds('build'))),
      [3, 'never']
    );
  });
});

describe('the published figures', () => {
  const SUITES = path.join(ROOT, 'bench/suites');
  const namesIn = (engine, options) => plan.jobs(SUITES, engine, options).flatMap(({ names }) => names);
  const own = published.measurements().filter(({ isPaper }) => !isPaper);

  function withErrors(timeError, ratioError) {
    const ratio = { value: 4, error: ratioError };
    const contenders = [
      { name: 'ecc28', seconds: { value: 1, error: timeError } },
      { name: 'unpublished', aside: true, seconds: { value: 9, error: 3 } },
      { name: 'noble', seconds: { value: 4, error: 0 }, ratio }
    ];
    const node = { 'p256 sign': { name: 'p256 sign', contenders, against: 'noble', ratio } };
    return { ...resultsFile.empty(), engines: { node } };
  }

  it('fit a page of 150 lines', () => {
    const lines = fs.readFileSync(path.join(ROOT, 'docs/performance.md'), 'utf8').trimEnd().split('\n');
    assert.isAtMost(lines.length, 150);
  });

  it('each have a case that measures them', () => {
    const elsewhere = [startup.NAME, ...belenios.NAMES, ...election.NAMES, election.SCALE];
    const known = Object.fromEntries(published.FOUR.map((engine) => [engine, [...namesIn(engine, {}), ...elsewhere]]));
    assert.deepEqual(
      own.filter(({ engine, name }) => !known[engine].includes(name.replace(profile.PREFIX, ''))),
      []
    );
  });

  it('include every floor', () => {
    for (const engine of published.THREE) {
      const measured = own.filter((each) => each.engine === engine).map(({ name }) => name);
      assert.includeMembers(measured, namesIn(engine, { floors: true }), engine);
    }
  });

  it('count as imprecise for a time or a ratio above 20%, or with no interval', () => {
    function refused(...errors) {
      const view = createView(withErrors(...errors));
      assert.include(performanceTables(view).peers, '4.00×');
      return view.imprecise().map(({ engine, name }) => `${engine} ${name}`);
    }
    assert.deepEqual(refused(0.2, 0.2), []);
    for (const errors of [
      [0.201, 0],
      [0, 0.201],
      [null, 0]
    ])
      assert.deepEqual(refused(...errors), ['node p256 sign']);
  });

  if (size.isFull) {
    it('are refused when they are imprecise', async () => {
      const message = await render(withErrors(0, 1.5)).catch((error) => error.message);
      assert.match(message, /above ±20%[^]*node: p256 sign \(±150%\)/);
    });

    it('are refused in every table and figure, whichever case is imprecise', async () => {
      const blurred = JSON.parse(fs.readFileSync(SAMPLE, 'utf8'), (key, value) => (key === 'error' ? 0.21 : value));
      const key = ({ engine, name }) => `${engine} ${name}`;
      // The table of time and memory comes from single runs, which have no interval.
      const present = published
        .measurements()
        .filter(({ engine, name }) => blurred.engines[engine]?.[name] && name !== published.ELECTION_SCALE);
      assert.isNotEmpty(present);
      assert.sameMembers((await impreciseCases(blurred)).map(key), present.map(key));
    });
  }

  it("sort a profile's samples into parts, and leave out the small ones", () => {
    const node = (url, functionName, hitCount) => ({ callFrame: { url, functionName }, hitCount });
    const { samples, shares } = profile.sharesOf({
      nodes: [
        node('file:///lib/field/generated/p256.js', 'exports.mul', 500),
        node('file:///lib/field/generated/p256.js', 'exports.scan', 300),
        node('file:///lib/hash/sha256.js', 'exports.compress', 40),
        node('', '(garbage collector)', 160),
        node('node:inspector', 'post', 99)
      ]
    });
    assert.strictEqual(samples, 1000);
    assert.hasAllKeys(shares, ['Other field arithmetic', 'Table scans', 'The rest']);
    assert.strictEqual(shares['Table scans'].value, 0.3);
    assert.closeTo(shares['Other field arithmetic'].error, 0.062, 0.001);
  });
});
