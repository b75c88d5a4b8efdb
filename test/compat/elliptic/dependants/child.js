'use strict';

// Runs one job on one project, in a process of its own, since dependants patch globals and elliptic's prototypes.

const attempts = require('./offline');
const assert = require('node:assert/strict');
const { Session } = require('node:inspector/promises');
const { createRequire } = require('node:module');
const path = require('node:path');

// The innermost package in a script's address.
const PACKAGE = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** Starts V8's call counts, and gives a function that names the packages whose code ran since it was last called. */
async function watch(session) {
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true });
  return async () => {
    const { result } = await session.post('Profiler.takePreciseCoverage');
    const ran = result.filter(({ functions }) => functions.some(({ ranges }) => ranges[0].count > 0));
    return [...new Set(ran.flatMap(({ url }) => PACKAGE.exec(url)?.[1] ?? []))];
  };
}

async function run({ folder, file, id, inputs }) {
  const job = require(file)[id],
    load = createRequire(path.join(folder, 'package.json')),
    session = new Session();
  const packagesRun = await watch(session),
    library = load(id),
    [first, ...rest] = inputs;

  // Loading a dependant may run elliptic, which proves nothing about the job.
  await packagesRun();
  const results = [await job(library, first, load)],
    reached = await packagesRun();
  session.disconnect();

  for (const input of rest) results.push(await job(library, input, load));
  assert.deepEqual(attempts, [], 'the job tried to use the network');
  return { results, reached };
}

process.once('message', async (request) => {
  const reply = await run(request).catch((error) => ({ failure: String(error.stack ?? error) }));
  process.send(reply, () => process.exit());
});
