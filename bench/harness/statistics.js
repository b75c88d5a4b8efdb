'use strict';

/** @typedef {import('./types').CaseRecord} CaseRecord */
/** @typedef {import('./types').Estimate} Estimate */
/** @typedef {{name: string, aside?: boolean, facts?: unknown, samples: number[]}} Sampled */

// Student's t at 95%, two-sided, by degrees of freedom from 1. Past the end the last value errs on the wide side.
var STUDENT = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14, 2.13];

// The report refuses a figure with a larger error than MAX_ERROR. Measuring goes on until AIMED_ERROR, since a run that
// stops as soon as its interval is narrow tends to understate that interval.
var MAX_ERROR = 0.2;
var AIMED_ERROR = 0.15;

var BEATEN_BY = 1.25;

/** @type {(values: number[]) => number} */
function sum(values) {
  return values.reduce(function (total, value) {
    return total + value;
  }, 0);
}

/**
 * The geometric mean, and the relative half-width of its 95% interval (null for one value).
 * @type {(values: number[]) => Estimate}
 */
function estimate(values) {
  var logs = values.map(Math.log);
  var mean = sum(logs) / logs.length;
  var freedom = logs.length - 1;
  if (freedom === 0) return { value: values[0], error: null };
  var variance =
    sum(
      logs.map(function (log) {
        return (log - mean) * (log - mean);
      })
    ) / freedom;
  var margin = STUDENT[Math.min(freedom, STUDENT.length) - 1] * Math.sqrt(variance / logs.length);
  return { value: Math.exp(mean), error: Math.exp(margin) - 1 };
}

/**
 * How many times as fast the subject is. Samples pair up by round, so a slow spell of the machine cancels.
 * @type {(subjectSamples: number[], rivalSamples: number[]) => Estimate}
 */
function speedUp(subjectSamples, rivalSamples) {
  return estimate(
    rivalSamples.map(function (seconds, round) {
      return seconds / subjectSamples[round];
    })
  );
}

/** @type {(figure: Estimate, limit: number) => boolean} */
function isWithin(figure, limit) {
  return typeof figure.error === 'number' && figure.error <= limit;
}

/**
 * Leaves out each rival that cannot be the fastest: its best round is far behind the worst of another's. A contender
 * that stands aside is in no such race.
 * @type {<T extends Sampled>(contenders: T[]) => T[]}
 */
function unbeaten(contenders) {
  var rivals = contenders.slice(1).filter(function (rival) {
    return !rival.aside && rival.samples.length >= 2;
  });
  var worstRounds = rivals.map(function (rival) {
    return Math.max.apply(null, rival.samples);
  });
  var bar = BEATEN_BY * Math.min.apply(null, worstRounds);
  return contenders.filter(function (contender) {
    return rivals.indexOf(contender) < 0 || Math.min.apply(null, contender.samples) <= bar;
  });
}

/**
 * The contenders that need another round: each whose time or ratio is not yet precise, and with them the subject.
 * @type {<T extends Sampled>(contenders: T[]) => T[]}
 */
function unsettled(contenders) {
  var subject = contenders[0];
  var rivals = contenders.slice(1).filter(function (rival) {
    var ratio = speedUp(subject.samples, rival.samples);
    return !isWithin(estimate(rival.samples), AIMED_ERROR) || !isWithin(ratio, AIMED_ERROR);
  });
  return rivals.length > 0 || !isWithin(estimate(subject.samples), AIMED_ERROR) ? [subject].concat(rivals) : [];
}

/**
 * One case's record. The first contender is the subject.
 * @type {(name: string, floor: number | undefined, contenders: Sampled[]) => CaseRecord}
 */
function summarise(name, floor, contenders) {
  /** @type {CaseRecord} */
  var record = { name: name, floor: floor, contenders: [] };
  /** @type {{name: string, ratio: Estimate} | undefined} */
  var fastest;
  contenders.forEach(function (contender, index) {
    /** @type {import('./types').Row} */
    var row = { name: contender.name, aside: contender.aside, facts: contender.facts };
    record.contenders.push(row);
    if (contender.samples.length === 0) return;
    row.seconds = estimate(contender.samples);
    row.rounds = contender.samples.length;
    if (index === 0) return;
    row.ratio = speedUp(contenders[0].samples, contender.samples);
    if (!row.aside && (!fastest || row.ratio.value < fastest.ratio.value))
      fastest = { name: row.name, ratio: row.ratio };
  });
  if (fastest) {
    record.against = fastest.name;
    record.ratio = fastest.ratio;
  }
  return record;
}

exports.MAX_ERROR = MAX_ERROR;
exports.estimate = estimate;
exports.isWithin = isWithin;
exports.unbeaten = unbeaten;
exports.unsettled = unsettled;
exports.summarise = summarise;
