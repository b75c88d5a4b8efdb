'use strict';

var seeded = require('../../test/helpers/seeded');
var Contender = require('./contender');
var statistics = require('./statistics');

/** @typedef {import('./types').Host} Host */
/** @typedef {import('./types').Spec} Spec */

var INPUTS = 16;

// A case that has been timed for this long stops short of its pace's minRounds, though never of FEWEST_ROUNDS.
var LONG_SECONDS = 10;
var FEWEST_ROUNDS = 3;
var MAX_ROUNDS = 200;

/** @type {<T>(name: string, action: () => T) => T} */
function blaming(name, action) {
  try {
    return action();
  } catch (error) {
    throw new Error(name + ': ' + ((error && /** @type {Error} */ (error).message) || error));
  }
}

/** @type {(spec: Spec, host: Host, inputs: unknown[]) => Contender[]} */
function makeContenders(spec, host, inputs) {
  /** @type {Contender[]} */
  var contenders = [];
  spec.contenders.forEach(function (entry, index) {
    var library = entry.peer ? host.peers[entry.peer] : host.ecc28;
    if (entry.peer && !library) return;
    var work = blaming(entry.name, function () {
      return entry.setup(library, { engine: host.engine, ecc28: host.ecc28 });
    });
    if (work) contenders.push(new Contender(entry, work, inputs));
    else if (index === 0) throw new Error('the first contender must run in every engine');
  });
  return contenders;
}

/**
 * A result is compared with the case's own expected value, else with that of the first contender, whose
 * result the others then confirm.
 * @type {(spec: Spec, contenders: Contender[], inputs: unknown[]) => (index: number) => string}
 */
function expectation(spec, contenders, inputs) {
  if (spec.expected)
    return function (index) {
      return Contender.text(/** @type {Required<Spec>} */ (spec).expected(inputs[index]));
    };
  var comparable = contenders.filter(function (contender) {
    return !contender.work.check;
  });
  if (comparable.length === 1) throw new Error('nothing checks ' + comparable[0].name + ': add check or expected');
  return function (index) {
    return comparable[0].answer(index);
  };
}

/**
 * Checks and times one case. Each call of the returned function does a short step, so that a page stays
 * alive, and returns { progress } or, at the end, { record }.
 * @param {Spec} spec
 * @param {Host} host
 * @param {import('./types').Pace} pace
 * @returns {() => {progress?: string, record?: import('./types').CaseRecord}}
 */
module.exports = function measure(spec, host, pace) {
  var random = seeded(28);
  var stretch = spec.stretch || 1;
  var inputs = [];
  while (inputs.length < (pace.rounds ? spec.inputs || INPUTS : 1)) {
    inputs.push(spec.input(random, { engine: host.engine, ecc28: host.ecc28 }));
  }
  var contenders = makeContenders(spec, host, inputs);
  var expected = expectation(spec, contenders, inputs);
  var running = contenders;
  var checked = 0;
  var round = 0;
  var start = 0;
  var overtimeEnd = 0;

  /** @param {Contender} contender */
  function sample(contender) {
    return blaming(contender.name, function () {
      return contender.sample(host.Benchmark, expected, stretch * pace.sample);
    });
  }

  /** @param {Contender} contender */
  function checkAndWarm(contender) {
    var seconds = blaming(contender.name, function () {
      return contender.checkInputs(expected, pace.warmUp);
    });
    var end = Date.now() + 1000 * stretch * pace.warmUp;
    while (seconds < pace.warmUp && Date.now() < end) sample(contender);
  }

  function wantsRound() {
    var allowed = round < pace.minRounds ? LONG_SECONDS : stretch * pace.budget * running.length;
    return round < pace.rounds && (round < FEWEST_ROUNDS || Date.now() - start < 1000 * allowed);
  }

  // Who runs in the next round. After the usual rounds, those whose figures are not yet precise go on into overtime.
  // One that has sat out a round stays out, so that the samples of all still pair up by their place.
  function nextRound() {
    if (pace.dropsBeaten) running = statistics.unbeaten(running);
    if (!overtimeEnd && wantsRound()) return running;
    overtimeEnd = overtimeEnd || Date.now() + 1000 * (pace.overtime || 0);
    return Date.now() < overtimeEnd && round < MAX_ROUNDS ? statistics.unsettled(running) : [];
  }

  return function step() {
    if (checked < contenders.length) {
      checkAndWarm(contenders[checked]);
      start = Date.now();
      return { progress: spec.name + ': checked ' + contenders[checked++].name };
    }
    running = nextRound();
    if (running.length > 0) {
      // Every other round runs backwards, so that no contender always inherits the same neighbour's garbage.
      (round % 2 ? running.slice().reverse() : running).forEach(function (contender) {
        contender.samples.push(sample(contender));
      });
      return { progress: spec.name + ': round ' + ++round };
    }
    return { record: statistics.summarise(spec.name, (spec.floor || {})[host.engine], contenders) };
  };
};
