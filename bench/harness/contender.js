'use strict';

/** @typedef {import('./types').Timer} Timer */
/** @typedef {import('./types').Work} Work */
/** @typedef {(index: number) => string} Expected The right result for the input at an index, as text. */

/**
 * The last result of a batch and the time of one call in it, as Benchmark.js clocks it. Benchmark.js
 * rehearses a test once before it starts the clock. That call is skipped, since a call can take seconds.
 * @param {Timer} Benchmark
 * @param {Work['run']} run
 * @param {unknown[]} args
 * @param {number} count
 */
function clock(Benchmark, run, args, count) {
  var calls = 0;
  /** @type {unknown} */
  var output;
  var benchmark = new Benchmark(
    function () {
      if (++calls !== 2) return;
      for (var i = 0, at = 0; i < count; i++) {
        output = run(args[at]);
        if (++at === args.length) at = 0;
      }
    },
    { initCount: 1, minSamples: 1, minTime: -1, maxTime: -1 }
  ).run();
  if (benchmark.error) throw benchmark.error;
  if (calls !== 2) throw new Error('Benchmark.js ran a batch ' + calls + ' times, not twice');
  return { output: output, seconds: benchmark.times.period / count };
}

/**
 * Results are compared as text, and bytes as hex.
 * @type {(value: unknown) => string}
 */
function text(value) {
  if (value === undefined || value === null) throw new Error('it returned no result');
  if (typeof value !== 'object') return String(value);
  var bytes = /** @type {ArrayLike<number>} */ (value);
  if (typeof bytes.length !== 'number') throw new Error('its result is neither bytes nor a primitive');
  return Array.prototype.map
    .call(bytes, function (byte) {
      return (256 + byte).toString(16).slice(1);
    })
    .join('');
}

/** @type {(value: unknown) => unknown} */
function identity(value) {
  return value;
}

/**
 * One library's way through a case, ready to check and to time.
 * @param {import('./types').Entry} spec
 * @param {Work | Work['run']} work What its setup returned.
 * @param {unknown[]} inputs
 */
function Contender(spec, work, inputs) {
  /** @type {Work} */
  this.work = typeof work === 'function' ? { run: work } : work;
  this.name = spec.name;
  this.aside = spec.aside;
  this.facts = this.work.facts;
  this.scale = this.work.scale || 1;
  this.inputs = inputs;
  /** @type {unknown[]} */
  this.prepared = [];
  /** @type {string[]} */
  this.answers = [];
  /** @type {number[]} */
  this.samples = [];
  this.count = 1;
  this.next = 0;
}

/** @param {number} index */
Contender.prototype.argument = function (index) {
  if (this.work.fresh || !(index in this.prepared)) {
    this.prepared[index] = (this.work.prepare || identity)(this.inputs[index]);
  }
  return this.prepared[index];
};

/** @param {unknown} output */
Contender.prototype.describe = function (output) {
  return text((this.work.result || identity)(output));
};

/** @param {number} index */
Contender.prototype.answer = function (index) {
  if (!(index in this.answers)) this.answers[index] = this.describe(this.work.run(this.argument(index)));
  return this.answers[index];
};

/**
 * Throws unless the output is right: by the contender's own check, else by expected(index).
 * @param {unknown} output
 * @param {number} index
 * @param {Expected} expected
 */
Contender.prototype.check = function (output, index, expected) {
  if (this.work.check) {
    if (this.work.check(output, this.inputs[index]) !== true) throw new Error('its check failed on input ' + index);
    return;
  }
  var actual = this.describe(output);
  var wanted = expected(index);
  if (actual !== wanted) throw new Error('input ' + index + ' gave ' + actual + ', not ' + wanted);
};

/**
 * Checks one input after another, until all are done or the time is spent. Returns a call's time, roughly.
 * @param {Expected} expected
 * @param {number} seconds
 */
Contender.prototype.checkInputs = function (expected, seconds) {
  var end = Date.now() + 1000 * seconds;
  var index = 0;
  var took;
  do {
    var argument = this.argument(index);
    var start = Date.now();
    var output = this.work.run(argument);
    took = Date.now() - start;
    this.check(output, index, expected);
  } while (++index < this.inputs.length && Date.now() < end);
  this.next = index;
  return took / 1000;
};

/**
 * Times a batch that lasts about this long, or one call if that is longer, and checks its last result.
 * @param {Timer} Benchmark
 * @param {Expected} expected
 * @param {number} seconds
 */
Contender.prototype.sample = function (Benchmark, expected, seconds) {
  for (;;) {
    var count = this.count;
    var length = this.work.fresh ? count : Math.min(count, this.inputs.length);
    var args = [];
    for (var i = 0; i < length; i++) args.push(this.argument((this.next + i) % this.inputs.length));
    var batch = clock(Benchmark, this.work.run, args, count);
    this.check(batch.output, (this.next + count - 1) % this.inputs.length, expected);
    this.next += count;
    this.count = Math.min(16 * count, Math.ceil(seconds / batch.seconds));
    if (batch.seconds * count >= 0.6 * seconds) return batch.seconds * this.scale;
  }
};

Contender.text = text;

module.exports = Contender;
