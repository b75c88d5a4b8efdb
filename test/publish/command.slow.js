'use strict';

const fs = require('node:fs');
const { assert } = require('chai');
const { parse } = require('csv-parse/sync');
const { POLICY } = require('../../node/pages/files');
const { publish } = require('../../node/publish/site');
const { Store } = require('../../node/store');
const { SAMPLES, club, filesIn, finished, published, sample } = require('./sites');

const PUBLISH = 'vote publish election --out site';
const contentsOf = (folder) => filesIn(folder).map((name) => [name, fs.readFileSync(`${folder}/${name}`, 'utf8')]);
const edit = (space, file, change) => space.write(file, change(String(space.read(file))));

function refuses(space, line, status, pattern) {
  const before = fs.readdirSync(space.path('.'), { recursive: true });
  space.fails(line, status, pattern);
  assert.deepEqual(fs.readdirSync(space.path('.'), { recursive: true }), before);
}

describe('ecc28 vote publish', function () {
  this.timeout(120000);

  for (const name of ['released', 'weighted', 'ranked']) {
    it(`copies the ${name} sample's record exactly, and "verify" passes the copy`, () => {
      const space = published(sample(name));
      assert.deepEqual(contentsOf(space.path('site/record')), contentsOf(space.path('election')));
      const verdict = String(space.ecc28('vote verify site/record')).split('\n');
      assert.match(verdict[0], /^The record is valid/);
      assert.includeMembers(space.output.split('\n'), verdict.slice(1, 3));
      assert.include(space.output, JSON.parse(space.read('election/tally.json')).trackers);
    });
  }

  it("writes the result, each ballot's status, the list of files and the policy", () => {
    const space = published(club());
    const rows = parse(space.read('site/result.csv'), { bom: true }).map((row) => row.slice(1, 4).join('|'));
    assert.includeMembers(rows, ['1|ليلى|2', "2|'=1+1|0", '|Blank votes|1', '1|琵琶湖|', '|Voters on the roll|5']);
    const { cast, spoiled, late } = space.trackers;
    assert.deepEqual(JSON.parse(space.read('site/trackers/1.json')).trackers, {
      [cast[0]]: 'replaced',
      ...Object.fromEntries(cast.slice(1).map((tracker) => [tracker, 'counted'])),
      [spoiled[0]]: 'spoiled',
      [late[0]]: 'late'
    });
    assert.sameDeepMembers(
      JSON.parse(space.read('site/site.json')).files,
      filesIn(space.path('election')).map((name) => ({ name, bytes: space.read(`election/${name}`).length }))
    );
    assert.include(String(space.ecc28('vote verify site/record')), late[0]);
    const pages = contentsOf(space.path('site')).filter(([name]) => name.endsWith('.html'));
    assert.lengthOf(pages, 3);
    for (const [, html] of pages) {
      assert.include(html.split(/<link|<script/)[0], `<meta http-equiv="Content-Security-Policy" content="${POLICY}"`);
    }
  });

  for (const group of ['p192', 'p224', 'p256', 'p384', 'p521', 'secp256k1']) {
    it(`publishes an election on ${group}`, async () => {
      const template = { name: 'Small', questions: [{ question: 'Which?', answers: ['A', 'B'], min: 1, max: 1 }] };
      const space = finished({ group, template, voters: 2, cast: [[0, [[0, 1]]]] });
      const [folder, out] = [space.path('election'), space.path('site')];
      await publish(new Store(folder), { folder, out }, { threads: 1 });
      assert.deepEqual((await new Store(`${out}/record`).verify({ threads: 1 })).totals, [[0, 1]]);
    });
  }

  it('copies no secret and no stray file, wherever they lie in the folder', () => {
    const space = sample('released');
    const secret = fs.readFileSync(`${SAMPLES}/throw-away-secrets/trustee-1.json`);
    fs.cpSync(`${SAMPLES}/throw-away-secrets`, space.path('election/keys'), { recursive: true });
    const strays = ['trustee.secret', 'letters.csv', 'secret.json', '.env', 'index.html', 'result.csv', 'site.json'];
    const nearMisses = ['trustees/1.secret', 'trustees/.1.json', 'shares/1.json.bak', 'ballots.jsonl.cut-0123'];
    for (const name of [...strays, ...nearMisses]) space.write(`election/${name}`, secret);
    fs.symlinkSync('keys', space.path('election/link'));
    space.ecc28(PUBLISH);
    assert.deepEqual(contentsOf(space.path('site')), contentsOf(published(sample('released')).path('site')));
  });

  for (const name of ['trustees/3.json', 'shares/3.json', 'table.json', 'ballots.jsonl.late-0123']) {
    it(`writes nothing if a secret poses as ${name}`, () => {
      const space = sample('released');
      fs.cpSync(`${SAMPLES}/throw-away-secrets/trustee-1.json`, space.path(`election/${name}`));
      refuses(space, PUBLISH, 1, new RegExp(name.startsWith('trustees') ? 'trustee 3' : name));
    });
  }

  it('publishes a folder that was saved on Windows, and names its files by number', () => {
    const space = sample('released');
    for (const name of filesIn(space.path('election'))) {
      edit(space, `election/${name}`, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
    }
    edit(space, 'election/ballots.jsonl', (text) => text.replace('\r\n', '\r\n\r\n').trimEnd());
    space.write('election/tally.json', Buffer.from(String(space.read('election/tally.json')), 'utf16le'));
    fs.renameSync(space.path('election/shares/2.json'), space.path('election/shares/from Ann #2.json'));
    space.ecc28(PUBLISH);
    assert.deepEqual(contentsOf(space.path('site/record')), contentsOf(`${SAMPLES}/record`));
  });

  it('refuses a record that does not verify', () => {
    const space = sample('released');
    edit(space, 'election/result.json', (text) => text.replace(/"ballots":\d+/, '"ballots":7'));
    refuses(space, PUBLISH, 1, /the result states 7 ballots/);
  });

  for (const [what, change] of Object.entries({
    shortened: (text) => text.replace(/.*\n$/, ''),
    lengthened: (text) => `${text}a secret\n`
  })) {
    it(`leaves nothing if a log is ${what} after it was verified`, async () => {
      const space = sample('released');
      const [folder, out] = [space.path('election'), space.path('site')];
      const store = new Store(folder);
      const verify = store.publicRecord.bind(store);
      store.publicRecord = () => verify({ threads: 1 }).finally(() => edit(space, 'election/ballots.jsonl', change));
      assert.match(await publish(store, { folder, out }).catch(String), /ballots.jsonl changed after it was verified/);
      assert.deepEqual(fs.readdirSync(space.path('.')), ['election']);
    });
  }

  it('says what comes first while there is no result', () => {
    const space = sample('released');
    fs.rmSync(space.path('election/result.json'));
    refuses(space, PUBLISH, 1, /no result to publish yet: "ecc28 vote count" comes first/);
    fs.rmSync(space.path('election/credentials.json'));
    refuses(space, PUBLISH, 1, /"ecc28 vote credentials", and after the voting "count", comes first/);
  });

  it("refuses a place that is taken, or that is in the election's folder", () => {
    const space = sample('released');
    fs.mkdirSync(space.path('taken'));
    space.write('taken/mine', 'mine');
    fs.symlinkSync('election/shares', space.path('link'));
    const to = (out, status, pattern) => refuses(space, `vote publish election --out ${out}`, status, pattern);
    for (const out of ['taken', 'taken/mine']) to(out, 1, /cannot write taken.*never overwritten/);
    for (const out of ['election', 'election/new/site', 'link/site', 'link/../site']) to(out, 1, /cannot be inside/);
    to('.', 1, /cannot be the current folder/);
    to('-', 2, /--out must name a folder/);
  });

  it('fills an empty folder, and makes the folders above a new one', () => {
    const space = sample('released');
    fs.mkdirSync(space.path('election-site'));
    for (const out of ['election-site/', 'www/2031/site']) {
      space.ecc28(`vote publish election --out ${out}`);
      assert.include(filesIn(space.path(out)), 'verify.html');
    }
  });
});
