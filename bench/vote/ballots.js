'use strict';

// Makes ballots on every core.

const { on } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
const { progress } = require('../../node/terminal/progress');
const vote = require('../../lib/vote');

/** Appends one ballot for each credential to a file. The voters take the choices of `choiceList` in turn. */
exports.makeBallots = async (file, text, credentials, choiceList) => {
  const meter = progress('Making ballots', credentials.length);
  const threads = Math.min(os.availableParallelism(), credentials.length);
  let done = 0;
  await Promise.all(
    Array.from({ length: threads }, async (_, thread) => {
      const own = credentials.filter((credential, i) => i % threads === thread);
      const worker = new Worker(__filename, { workerData: { text, credentials: own, choiceList } });
      for await (const [ballot] of on(worker, 'message')) {
        if (ballot === null) return;
        fs.appendFileSync(file, `${ballot}\n`);
        meter.update(++done);
      }
    })
  );
  meter.end();
};

if (!isMainThread) {
  const { text, credentials, choiceList } = workerData;
  const election = vote.loadElection(text);
  credentials.forEach((credential, i) => {
    parentPort.postMessage(election.prepareBallot(credential).finish(choiceList[i % choiceList.length]).text);
  });
  parentPort.postMessage(null);
}
