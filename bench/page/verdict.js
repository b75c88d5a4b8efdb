'use strict';

// Puts outcomes into words. A win or a loss is claimed only where the ratio's whole interval shows it.
var format = require('../harness/format');
var MAX_ERROR = require('../harness/statistics').MAX_ERROR;

/** @typedef {import('./types').Estimate} Estimate */
/** @typedef {import('./types').Outcome} Outcome */
/** @typedef {import('./types').Verdict} Verdict */
/** @typedef {{name: string, ratio: Estimate}} Rival */

// Less than this differs from one start of an engine to the next, however steady the rounds of one start are.
var LEAST_LEAD = 1.05;

var UNFINISHED = {
  slow: 'This device is too slow to time this case within the minute.',
  download: 'Its libraries did not load in time.',
  'no time': 'Not run: the earlier cases used up the time.',
  stopped: 'Not timed: the run was stopped.'
};

/** @type {(value: number) => string} Two significant digits, which is all that a short run supports. */
function factor(value) {
  return value < 9.95 ? value.toFixed(1) : format.number(Number(value.toPrecision(2))).replace(/\.0$/, '');
}

/** @type {(name: string) => string} "noble, with tables" would break a sentence or a list. */
function inProse(name) {
  return name.replace(/, (.*)/, ' ($1)');
}

/** @type {(failure: string) => string} A wrong result is quoted in hex, and may have 64 kB. */
function clipped(failure) {
  return failure.replace(/(\w{24})\w{8,}/g, '$1\u2026');
}

/** @type {(rival: Rival) => boolean} */
function isBehind(rival) {
  return rival.ratio.value >= LEAST_LEAD && rival.ratio.value > 1 + rival.ratio.error;
}

/** @type {(rival: Rival) => boolean} */
function isAhead(rival) {
  return 1 / rival.ratio.value >= LEAST_LEAD && 1 / rival.ratio.value > 1 + rival.ratio.error;
}

/** @type {(winner: string, loser: string, ratio: Estimate) => string} A win and a loss are the same sentence. */
function lead(winner, loser, ratio) {
  var times = factor(Math.max(ratio.value, 1 / ratio.value));
  return winner + ' is ' + (ratio.error > MAX_ERROR ? 'roughly ' : '') + times + ' times as fast as ' + loser + '.';
}

/** @type {(outcome: Outcome, name: string) => import('./types').Row | undefined} */
function rowOf(outcome, name) {
  return (outcome.record ? outcome.record.contenders : []).filter(function (row) {
    return row.name === name;
  })[0];
}

/** @type {(outcome: Outcome) => Rival[]} The rivals that were timed, the fastest first. */
function rivalsOf(outcome) {
  /** @type {Rival[]} */
  var rivals = [];
  outcome.of.entrants.forEach(function (entrant) {
    var row = rowOf(outcome, entrant.name);
    var name = entrant.name === 'BigInt' ? "the browser's BigInt" : inProse(entrant.name);
    if (entrant.rival && row && row.ratio) rivals.push({ name: name, ratio: row.ratio });
  });
  return rivals.sort(function (a, b) {
    return a.ratio.value - b.ratio.value;
  });
}

/** @type {(outcome: Outcome) => Verdict} */
function judge(outcome) {
  if (outcome.unfinished) return { kind: outcome.unfinished, text: UNFINISHED[outcome.unfinished] };
  if (!outcome.record)
    return { kind: 'failed', text: 'Failed, so no time is shown: ' + clipped(String(outcome.failure)) };
  var rivals = rivalsOf(outcome);
  if (rivals.length === 0) {
    var hasRivals = outcome.of.entrants.some(function (entrant) {
      return entrant.rival;
    });
    if (!hasRivals) return { kind: 'own', text: 'The table compares its methods.' };
    var time = format.time(outcome.record.contenders[0].seconds.value);
    return { kind: 'alone', text: 'ecc28 takes ' + time + '. None of its peers on this page runs here.' };
  }
  var ahead = rivals.filter(isAhead)[0];
  if (ahead)
    return {
      kind: 'slower',
      text: lead(ahead.name.replace(/^the /, 'The '), 'ecc28', ahead.ratio),
      ratio: ahead.ratio
    };
  var close = rivals.filter(function (rival) {
    return !isBehind(rival);
  })[0];
  if (!close) return { kind: 'faster', text: lead('ecc28', rivals[0].name, rivals[0].ratio), ratio: rivals[0].ratio };
  var text =
    close.ratio.error > MAX_ERROR
      ? 'The times varied too much to tell ecc28 from ' + close.name + '.'
      : 'ecc28 and ' + close.name + ' are about as fast.';
  return { kind: 'close', text: text, ratio: close.ratio };
}

/**
 * @param {Outcome} outcome
 * @param {boolean} hasBigInt
 * @returns {{name: string, reason: string}[]} The contenders that a timed case went without.
 */
function absentees(outcome, hasBigInt) {
  var refusals = outcome.refusals || {};
  /** @param {import('./types').Entrant} entrant */
  function reason(entrant) {
    if (entrant.needs === 'Node') return 'loaded only in Node, not on this page';
    if (entrant.needs === 'BigInt' && !hasBigInt) return 'cannot run, since this browser has no BigInt';
    if (entrant.name in refusals) return 'cannot run in this browser (' + refusals[entrant.name] + ')';
    return 'cannot be loaded by this browser';
  }
  return outcome.of.entrants
    .filter(function (entrant) {
      return outcome.record && !rowOf(outcome, entrant.name);
    })
    .map(function (entrant) {
      return { name: entrant.name, reason: reason(entrant) };
    });
}

/** @type {(count: number) => string} */
function cases(count) {
  return count + (count === 1 ? ' case' : ' cases');
}

/** @type {(items: string[]) => string} */
function listed(items) {
  return items.length < 2 ? items.join('') : items.slice(0, -1).join(', ') + ' and ' + items[items.length - 1];
}

/** @type {(absent: {name: string, reason: string}[]) => string[]} A line for each reason, with each name once. */
function leftOut(absent) {
  /** @type {Record<string, string[]>} */
  var names = {};
  absent.forEach(function (absentee) {
    var list = (names[absentee.reason] = names[absentee.reason] || []);
    if (list.indexOf(inProse(absentee.name)) < 0) list.push(inProse(absentee.name));
  });
  return Object.keys(names).map(function (reason) {
    return listed(names[reason]) + ': ' + reason + '.';
  });
}

/** @type {(verdicts: Verdict[]) => string} Such as "2.0 to 5.1 times as fast". */
function range(verdicts) {
  var leads = verdicts.map(function (verdict) {
    var value = /** @type {Estimate} */ (verdict.ratio).value;
    return Math.max(value, 1 / value);
  });
  var least = factor(Math.min.apply(null, leads));
  var most = factor(Math.max.apply(null, leads));
  return (least === most ? least : least + ' to ' + most) + ' times as fast';
}

/** @type {(verdicts: Verdict[]) => {headline: string, details: string[]}} It accounts for every case of a run. */
function summarise(verdicts) {
  /** @param {Verdict['kind']} kind */
  function those(kind) {
    return verdicts.filter(function (verdict) {
      return verdict.kind === kind;
    });
  }
  var faster = those('faster');
  var slower = those('slower');
  var close = those('close').length;
  var compared = faster.length + slower.length + close;
  var scores = ['faster in ' + (faster.length || 'none'), 'slower in ' + (slower.length || 'none')];
  if (close) scores.push('too close to call in ' + close);

  /** @type {string[]} */
  var details = [];
  if (faster.length) details.push('Where ecc28 wins, it is ' + range(faster) + ' as the best other library.');
  if (slower.length) details.push('Where it loses, the best other is ' + range(slower) + ' as ecc28.');
  /** @type {(kind: Verdict['kind'], sentence: string) => void} */
  function mention(kind, sentence) {
    if (those(kind).length) details.push(sentence.replace('#', cases(those(kind).length)));
  }
  mention('failed', '# failed.');
  mention('alone', 'In #, no peer runs in this browser.');
  mention('own', 'The table has # comparing methods, not libraries.');
  mention('slow', 'This device is too slow for # in a run this short.');
  mention('download', '# did not load in time.');
  mention('no time', 'No time was left for #.');
  mention('stopped', 'The run was stopped with # to go.');
  if (those('slow').length + those('download').length + those('no time').length) {
    details.push('Cases picked from the list below have no time limit.');
  }
  var score = close === compared ? 'none has a clear winner' : 'ecc28 is ' + listed(scores);
  var headline = 'Of ' + cases(compared) + ' compared here, ' + score + '.';
  return { headline: compared ? headline : 'Nothing was compared with another library.', details: details };
}

module.exports = { judge: judge, absentees: absentees, summarise: summarise, leftOut: leftOut, cases: cases };
