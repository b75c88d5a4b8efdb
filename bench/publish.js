'use strict';

// `npm run bench:publish` measures all that the manual publishes, and then writes its tables and figures.
const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { lazy } = require('../lib/support/objects');
const { build } = require('../tools/build');
const format = require('./harness/format');
const { report } = require('./report');
const { LOWEST_OF, TABLE_SHAPES, measurements } = require('./report/published');
const { impreciseCases } = require('./report/render');
const plan = require('./runner/plan');
const profile = require('./runner/profile');
const resultsFile = require('./runner/results');
const { openSession } = require('./runner/session');
const startup = require('./runner/startup');
const { tableSizes } = require('./runner/table-sizes');
const belenios = require('./vote/belenios');
const election = require('./vote/election');

const USAGE = `Usage: node bench/publish.js [--resume] [--minutes N] [--engine NAME]... [--json FILE]

Measures every figure of the manual into bench/results.json, and rewrites the tables. Run it on an idle machine.
A case whose error is above 20% is dropped, and measured again while there is time.

  --resume       keep the results so far, and measure only what they lack
  --minutes N    start nothing new after N minutes (default: 13.5)
  --engine NAME  measure only in this engine; may be repeated
  --json FILE    write to FILE, and leave the manual alone

The exit status is 1 if a result is wrong, or if a figure is still missing at the end.`;

const PASSES = 4;
// The headline figures come first, in case time runs out.
const ENGINES = ['node', 'phantomjs', 'duktape', 'chromium', 'firefox', 'qtwebkit'];

const startupLibraries = lazy(() => startup.libraries(build()));

function readArguments() {
  const { values } = parseArgs({
    options: {
      resume: { type: 'boolean' },
      minutes: { type: 'string', default: '13.5' },
      engine: { type: 'string', multiple: true, default: ENGINES },
      json: { type: 'string' },
      help: { type: 'boolean' }
    }
  });
  if (!(Number(values.minutes) > 0)) throw new Error('--minutes must be a number above 0');
  const unknown = values.engine.find((name) => !ENGINES.includes(name));
  if (unknown) throw new Error(`unknown engine "${unknown}": use ${ENGINES.join(', ')}`);
  return values;
}

/** Short steps that measure the named cases of one engine. */
function stepsFor(session, engine, names, isPaper) {
  const keep = (record) => {
    console.log(`${engine}: ${record.contenders ? format.lines(record).join('\n') : record.name}`);
    session.keep(engine, record);
  };
  const folder = path.join(__dirname, isPaper ? 'paper/suites' : 'suites');
  function inHarness(chosen, runs) {
    const jobs = plan.jobs(folder, engine, { names: chosen });
    // The paper's jobs are short, and share one start of the browser.
    const batches = isPaper && jobs.length > 0 ? [jobs] : jobs.map((job) => [job]);
    return batches.map((batch) => () => session.run(engine, batch, plan.PACES[isPaper ? 'paper' : 'published'], runs));
  }
  const isRepeated = (name) => engine === LOWEST_OF.engine && name === LOWEST_OF.name;

  const steps = [
    ...inHarness(names.filter(isRepeated), LOWEST_OF.runs),
    ...inHarness(names.filter((name) => !isRepeated(name)))
  ];
  if (names.includes(startup.NAME)) {
    steps.push(async () => keep(await startup.measure(engine, await startupLibraries(), startup.ROUNDS[engine])));
  }
  if (names.some((name) => belenios.NAMES.includes(name))) {
    steps.push(async () => (await belenios.compare()).forEach(keep));
  }
  if (names.some((name) => election.NAMES.includes(name))) {
    steps.push(async () => (await election.compare()).forEach(keep));
  }
  if (names.includes(election.SCALE)) steps.push(async () => keep(await election.scale()));
  const profiles = names.filter((name) => name.startsWith(profile.PREFIX));
  return [...steps, ...profiles.map((name) => () => keep(profile.measure(name)))];
}

async function main() {
  const options = readArguments();
  if (options.help) return console.log(USAGE);
  const start = Date.now();
  const minutes = () => (Date.now() - start) / 60000;
  const json = options.json ?? path.join(__dirname, 'results.json');
  if (!options.resume && options.engine !== ENGINES && fs.existsSync(json)) {
    throw new Error(`that would drop the other engines' results from ${json}: add --resume, or name a new file`);
  }
  const results = options.resume ? resultsFile.open(json) : resultsFile.empty();
  results.tableSizes = tableSizes(TABLE_SHAPES);
  const session = openSession(results, { json });
  const wanted = measurements().filter(({ engine }) => options.engine.includes(engine));
  const missing = () => wanted.filter(({ engine, name }) => !results.engines[engine]?.[name]);

  async function dropImprecise() {
    for (const { engine, name } of await impreciseCases(results)) {
      console.log(`Too imprecise in ${engine}: ${name}`);
      delete results.engines[engine][name];
    }
    resultsFile.write(json, results);
  }

  async function measure(isPaper) {
    for (const engine of ENGINES) {
      const names = missing().flatMap((each) => (each.engine === engine && each.isPaper === isPaper ? each.name : []));
      for (const step of stepsFor(session, engine, names, isPaper)) {
        if (minutes() >= Number(options.minutes)) break;
        try {
          await step();
        } catch (error) {
          console.error(`FAILED in ${engine}: ${error.message}`);
          process.exitCode = 1;
        }
      }
    }
    await dropImprecise();
  }

  if (options.resume) await dropImprecise();
  for (let pass = 0; pass < PASSES && missing().length > 0; pass++) {
    // The manual's own figures get a second try before the paper's experiments get their first.
    await measure(false);
    if (pass > 0 || missing().every(({ isPaper }) => isPaper)) await measure(true);
  }

  // The file has rounded figures, and the manual must agree with it to the last digit.
  if (!options.json) await report(resultsFile.read(json));
  for (const { engine, name } of missing()) console.error(`Missing in ${engine}: ${name}`);
  console.log(
    `${wanted.length - missing().length} of ${wanted.length} measurements, in ${minutes().toFixed(1)} minutes.`
  );
  if (missing().length > 0) throw new Error('Run this again with --resume to measure the rest.');
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
