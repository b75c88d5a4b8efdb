'use strict';

// Takes one case through the harness, in steps that are as short as can be and within the job's time.
var measure = require('../harness/measure');

/** @typedef {import('./types').Message} Message */

// With fewer rounds, a ratio's interval is too wide to say anything.
var FEWEST_ROUNDS = 3;

// A browser that resists fingerprinting may move its clock only every 100 ms. A batch shorter than that counts only if
// it happens to cross a tick, and then reads as a whole one.
var TICKS_IN_A_SAMPLE = 5;

/** @type {(error: unknown) => string} */
function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {import('./types').Spec} spec
 * @param {import('./types').Host} host
 * @param {import('./types').Job} job
 * @param {() => number} now
 * @param {number} tick The stopwatch's resolution, in seconds.
 * @returns {() => Message} Does the next step. The first message without `progress` is the last.
 */
module.exports = function trial(spec, host, job, now, tick) {
  var pace = JSON.parse(JSON.stringify(job.pace));
  pace.sample = Math.max(pace.sample, TICKS_IN_A_SAMPLE * tick);
  var finishBy = job.finishBy || Infinity;
  var giveUpAt = job.giveUpAt || Infinity;
  var waiting = spec.contenders.filter(function (entry) {
    return !entry.peer || host.peers[entry.peer];
  });
  var plannedSteps = 2 * waiting.length + 1 + pace.rounds;
  var ready = Object.create(spec, { contenders: { value: [] } });
  /** @type {Record<string, string>} */
  var refusals = {};
  /** @type {() => Message} */
  var advance;
  var steps = 0;
  var checked = 0;
  var rounds = 0;
  var lastRoundTook = 0;

  // A peer may build tables for seconds, so each setup is a step of its own. The harness is handed what it made.
  /** @param {import('./types').Spec['contenders'][0]} entry */
  function setUp(entry) {
    /** @type {ReturnType<typeof entry.setup>} */
    var work = null;
    try {
      work = entry.setup(entry.peer ? host.peers[entry.peer] : host.ecc28, {
        engine: host.engine,
        ecc28: host.ecc28
      });
    } catch (error) {
      if (!entry.peer || entry === spec.contenders[0]) throw new Error(entry.name + ': ' + reasonOf(error));
      refusals[entry.name] = reasonOf(error);
    }
    if (work)
      ready.contenders.push({
        name: entry.name,
        aside: entry.aside,
        setup: function () {
          return work;
        }
      });
    else if (entry === spec.contenders[0]) throw new Error('the first contender must run in every engine');
    return { progress: 'Set up ' + entry.name };
  }

  /** @returns {Message} */
  function round() {
    var start = now();
    // The harness reads its pace before each round, and sums up once that allows no more.
    if (rounds >= FEWEST_ROUNDS && start + lastRoundTook > Math.min(finishBy, giveUpAt)) pace.rounds = 0;
    var record = advance().record;
    lastRoundTook = now() - start;
    return record ? { record: record, refusals: refusals } : { progress: 'Timed round ' + ++rounds };
  }

  /** @returns {Message} */
  function step() {
    if (rounds < FEWEST_ROUNDS && now() + (FEWEST_ROUNDS - rounds) * lastRoundTook > giveUpAt) {
      return { unfinished: 'slow' };
    }
    var entry = waiting.shift();
    if (entry) return setUp(entry);
    if (!advance) {
      advance = /** @type {() => Message} */ (measure(ready, host, pace));
      return { progress: 'Made the inputs' };
    }
    if (checked === ready.contenders.length) return round();
    advance();
    return { progress: 'Checked ' + ready.contenders[checked++].name };
  }

  return function () {
    try {
      var message = step();
      if (message.progress) message.part = Math.min(1, ++steps / plannedSteps);
      return message;
    } catch (error) {
      return { failure: reasonOf(error) };
    }
  };
};
