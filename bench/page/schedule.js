'use strict';

// Runs cases one after another, and shares out the time if the run has limits.

/** @typedef {import('./types').Message} Message */

/**
 * @typedef {object} Listener
 * @property {(index: number, step: string, part: number) => void} progress
 * @property {(outcome: import('./types').Outcome) => void} outcome Called once for every case, whether it ran or not.
 * @property {() => void} end
 */

/** @type {(cases: import('./types').Case[]) => number} */
function weight(cases) {
  return cases.reduce(function (total, each) {
    return total + each.entrants.length;
  }, 0);
}

/**
 * @param {import('./types').Case[]} cases
 * @param {import('./types').Limits | null} limits
 * @param {(job: import('./types').Job, receive: (message: Message) => void) => () => void} launch Starts a job, and
 *   gives the function that ends it.
 * @param {Listener} listener
 * @returns {() => void} Stops the run.
 */
module.exports = function schedule(cases, limits, launch, listener) {
  var start = Date.now();
  var index = 0;
  /** @type {() => void} */
  var endJob;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  var downloadTimer;

  /** @param {import('./types').Ending} ending */
  function report(ending) {
    var of = cases[index++];
    listener.outcome({
      of: of,
      record: ending.record,
      refusals: ending.refusals,
      failure: ending.failure,
      unfinished: ending.unfinished
    });
  }

  /** @param {'no time' | 'stopped'} reason Why the cases that are left do not run. */
  function finish(reason) {
    while (index < cases.length) report({ unfinished: reason });
    listener.end();
  }

  /** @param {Message} message */
  function receive(message) {
    clearTimeout(downloadTimer);
    if (message.progress) return listener.progress(index, message.progress, message.part || 0);
    endJob();
    report(message);
    next();
  }

  function next() {
    var now = Date.now();
    var chosen = cases[index];
    if (!chosen || (limits && now >= start + 1000 * limits.aim)) return finish('no time');
    /** @type {import('./types').Job} */
    var job = {
      names: [chosen.name],
      scripts: chosen.scripts,
      modernScripts: chosen.modernScripts,
      engine: 'browser',
      pace: chosen.pace,
      peersAreOptional: true
    };
    // A case shares the time that is left by its number of contenders. It may take more to reach any result at all,
    // since on a very slow device a few results are worth more than none.
    if (limits) {
      job.finishBy = now + ((start + 1000 * limits.aim - now) * weight([chosen])) / weight(cases.slice(index));
      job.giveUpAt = Math.min(now + 1000 * limits.mostForCase, start + 1000 * limits.most);
      downloadTimer = setTimeout(function () {
        receive({ unfinished: 'download' });
      }, job.giveUpAt - now);
    }
    listener.progress(index, 'Loading the libraries', 0);
    endJob = launch(job, receive);
  }

  next();

  return function stop() {
    if (index === cases.length) return;
    clearTimeout(downloadTimer);
    endJob();
    finish('stopped');
  };
};
