'use strict';

// Schulze's method, with links measured by winning votes, as Belenios counts. In a ranking 1 is best, equal ranks are
// ties, and 0 is unranked, which comes after every rank.

/**
 * @typedef {object} Count
 * @property {number} blank How many rankings are all zeros.
 * @property {number[][]} preferences Entry [a][b] is how many rankings put answer a strictly before answer b.
 * @property {number[][]} order Groups of tied answers, by their indexes, with the winners first.
 */

/**
 * @param {number} size
 * @param {(a: number, b: number) => number} entry
 * @returns {number[][]}
 */
function square(size, entry) {
  var rows = [];
  for (var a = 0; a < size; a++) {
    for (var b = 0, row = []; b < size; b++) row.push(entry(a, b));
    rows.push(row);
  }
  return rows;
}

/**
 * A link from a to b exists where more voters prefer a to b than b to a. It is the stronger for more support or, at
 * equal support, for less opposition. A path is as strong as its weakest link.
 * @param {number[][]} preferences
 * @param {number} voters Below 2^26, so that a strength is exact.
 * @returns {number[][]} The strength of the strongest path from each answer to each other one, or 0 if there is none.
 */
function strongestPaths(preferences, voters) {
  var size = preferences.length;
  var paths = square(size, function (a, b) {
    return preferences[a][b] > preferences[b][a] ? preferences[a][b] * (voters + 1) - preferences[b][a] : 0;
  });
  for (var via = 0; via < size; via++) {
    for (var from = 0; from < size; from++) {
      for (var to = 0; to < size; to++) {
        paths[from][to] = Math.max(paths[from][to], Math.min(paths[from][via], paths[via][to]));
      }
    }
  }
  return paths;
}

/**
 * An answer beats another if its path there is stronger than the path back. That relation is transitive, so some of
 * any set of answers are unbeaten within it.
 * @param {number[][]} paths
 * @returns {number[][]} The unbeaten answers, then those that only they beat, and so on.
 */
function rank(paths) {
  var order = [];
  var left = paths.map(function (row, a) {
    return a;
  });
  /** @type {(a: number) => boolean} */
  var isBeaten = function (a) {
    return left.some(function (b) {
      return paths[b][a] > paths[a][b];
    });
  };
  /** @type {(a: number) => boolean} */
  var isUnbeaten = function (a) {
    return !isBeaten(a);
  };
  while (left.length > 0) {
    order.push(left.filter(isUnbeaten));
    left = left.filter(isBeaten);
  }
  return order;
}

/**
 * @param {number} answerCount
 * @param {readonly (readonly number[])[]} rankings Each has a rank from 0 to 255 for every answer.
 * @returns {Count}
 */
exports.count = function (answerCount, rankings) {
  var blank = 0;
  var preferences = square(answerCount, function () {
    return 0;
  });
  rankings.forEach(function (ranks) {
    var isBlank = true;
    for (var a = 0; a < answerCount; a++) {
      if (ranks[a] === 0) continue;
      isBlank = false;
      for (var b = 0; b < answerCount; b++) if (ranks[b] === 0 || ranks[a] < ranks[b]) preferences[a][b]++;
    }
    if (isBlank) blank++;
  });
  return { blank: blank, preferences: preferences, order: rank(strongestPaths(preferences, rankings.length)) };
};
