'use strict';

// The work of checking a shuffle that is done for each ciphertext. verify.js has the equations. All of it is public.

var bytes = require('../../support/bytes');
var columns = require('./columns');
var digest = require('../format/digest');
var error = require('../../support/errors').error;
var fold = require('./fold').fold;
var generators = require('./generators');
var hex = require('../../support/hex');
var runs = require('./runs');
var transcript = require('./transcript');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('../format/group').Scalar} Scalar */

/**
 * @typedef {object} Task
 * @property {number} start
 * @property {string} seed Of the challenges u.
 * @property {string} challenge c
 * @property {import('./wire').Ciphertext[]} inputs
 * @property {import('./wire').Ciphertext[]} outputs
 * @property {string[]} commitments
 * @property {string} before The link of the chain before the run, which for the first run is h.
 * @property {string[]} chain c-hat
 * @property {string[]} announced t-hat
 * @property {string[]} ofLinks s-hat
 * @property {string[]} ofPermuted s'
 */

/**
 * @typedef {object} Result
 * @property {Bytes[]} sums This run's terms of c-bar, and of the equations for t3, t4,1 and t4,2.
 * @property {Bytes} product That of its challenges u, as a column.
 * @property {number} broken The first place whose equation for t-hat fails, or -1.
 */

/**
 * The equations t-hat[i] + c c-hat[i] - s-hat[i] G - s'[i] c-hat[i - 1] = 0 of one run.
 * @typedef {object} Links
 * @property {Scalar} c
 * @property {Point[]} chain From the link before the run.
 * @property {Point[]} announced
 * @property {Scalar[]} ofLinks
 * @property {Scalar[]} ofPermuted
 */

/**
 * @param {Group} group
 * @param {Task} task
 * @returns {Scalar[]} A weight of 128 bits for each link, odd so that it is not zero. They come from a hash of the
 *   responses and of c, which binds every point, so no random source is needed.
 */
function weigh(group, task) {
  var statement = ['ecc28-shuffle-weights', task.challenge, task.start, task.ofLinks.join(), task.ofPermuted.join()];
  var seed = hex.encode(digest.of(statement.join('|')));
  return task.chain.map(function (link, i) {
    var hash = digest.of(seed + '|' + i);
    hash[15] |= 1;
    return group.scalars.reduce(bytes.slice(hash, 0, 16));
  });
}

/**
 * Every point is in the prime-order group. So if an equation fails, their weighted sum holds with a chance of 2^-127.
 * @param {Group} group
 * @param {Links} links
 * @param {Scalar[]} weights
 * @returns {boolean}
 */
function allHold(group, links, weights) {
  var scalars = group.scalars;
  var factors = [scalars.zero];
  weights.forEach(function (weight, i) {
    factors[i] = scalars.subtract(factors[i], scalars.multiply(weight, links.ofPermuted[i]));
    factors.push(scalars.multiply(weight, links.c));
  });
  var ofBase = scalars.negate(runs.dot(group, weights, links.ofLinks));
  var sum = group.curve.sumWithBaseVartime(ofBase, links.chain.concat(links.announced), factors.concat(weights));
  return group.points.isZero(sum) === 1;
}

/**
 * @param {Group} group
 * @param {Links} links They do not all hold.
 * @returns {number} The first that fails.
 */
function findBroken(group, links) {
  var minusC = group.scalars.negate(links.c);
  // If all of the others hold, it is the last.
  for (var i = 0; i < links.announced.length - 1; i++) {
    var pair = links.chain.slice(i, i + 2);
    var expected = group.curve.sumWithBaseVartime(links.ofLinks[i], pair, [links.ofPermuted[i], minusC]);
    if (!group.points.equals(expected, links.announced[i])) break;
  }
  return i;
}

exports.kind = 'shuffle-check';

/**
 * @param {import('../setup/definition').Definition} election
 * @param {Task} task
 * @returns {Result}
 */
exports.perform = function (election, task) {
  var group = election.group,
    scalars = group.scalars,
    count = task.inputs.length;

  /** @type {(texts: string[], name: string) => Point[]} The name has # for the place. */
  function readPoints(texts, name) {
    return texts.map(function (text, i) {
      return group.readPoint(text, name.replace('#', String(task.start + i)));
    });
  }

  /** @type {(name: 'alpha' | 'beta') => Point[]} */
  function readInputs(name) {
    return task.inputs.map(function (input) {
      return group.readCurvePoint(input[name], "an input's " + name);
    });
  }

  var alphas = readPoints(runs.pluck(task.outputs, 'alpha'), 'ciphertexts[#].alpha');
  alphas.forEach(function (alpha, i) {
    if (group.points.isZero(alpha))
      throw error('ERR_POINT', 'ciphertexts[' + (task.start + i) + '].alpha is the identity');
  });
  var betas = readPoints(runs.pluck(task.outputs, 'beta'), 'ciphertexts[#].beta');
  var commitments = readPoints(task.commitments, "the proof's c[#]");
  var before = group.readPoint(task.before, "the proof's c-hat[" + (task.start - 1) + ']');
  var links = {
    c: group.parseScalar(task.challenge),
    chain: [before].concat(readPoints(task.chain, "the proof's c-hat[#]")),
    announced: readPoints(task.announced, "the proof's t-hat[#]"),
    ofLinks: task.ofLinks.map(group.parseScalar, group),
    ofPermuted: task.ofPermuted.map(group.parseScalar, group)
  };

  var bases = generators.list(group, task.start, count);
  var challenges = transcript.challenges(group, task.seed, task.start, task.start + count);
  var minusC = scalars.negate(links.c);
  var factors = links.ofPermuted.concat(
    challenges.map(function (u) {
      return scalars.multiply(minusC, u);
    })
  );
  var sums = [
    group.points.subtract(fold(commitments, group.points.add), fold(bases, group.points.add)),
    group.points.sumVartime(bases.concat(commitments), factors),
    group.points.sumVartime(betas.concat(readInputs('beta')), factors),
    group.points.sumVartime(alphas.concat(readInputs('alpha')), factors)
  ];
  return {
    sums: runs.writeSums(group, sums),
    product: columns.ofScalars(group, [fold(challenges, scalars.multiply)]),
    broken: allHold(group, links, weigh(group, task)) ? -1 : task.start + findBroken(group, links)
  };
};
