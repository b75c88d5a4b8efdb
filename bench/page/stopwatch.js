'use strict';

// The part of Benchmark.js that harness/contender.js uses. Benchmark.js itself compiles its timing loop from text,
// which the content security policy forbids.

var clock = typeof performance === 'object' && 'now' in performance ? performance : Date;

/**
 * @constructor
 * @param {() => void} test
 */
function Stopwatch(test) {
  this.test = test;
}

/** Calls the test once as a rehearsal and once on the clock, as Benchmark.js does. */
Stopwatch.prototype.run = function () {
  this.test();
  var start = clock.now();
  this.test();
  return { times: { period: (clock.now() - start) / 1000 } };
};

/** The seconds between two readings of the clock that differ. A pause can only lengthen one, so the least counts. */
Stopwatch.tick = function () {
  function once() {
    var start = clock.now();
    do var end = clock.now();
    while (end === start);
    return (end - start) / 1000;
  }
  return Math.min(once(), once(), once());
};

module.exports = Stopwatch;
