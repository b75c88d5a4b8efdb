'use strict';

// Checks one question's shuffle: the specification's CheckShuffleProof, with its names. Each sum is over all places i.
//
//   t1       = s1 G - c c-bar, where c-bar is the sum of c[i] - h[i]
//   t2       = s2 G - c (c-hat[last] - u h), where u is the product of all u[i]
//   t3       = s3 G + the sum of s'[i] h[i] - c u[i] c[i]
//   t4,1     = -s4 Y + the sum of s'[i] β'[i] - c u[i] β[i]
//   t4,2     = -s4 G + the sum of s'[i] α'[i] - c u[i] α[i]
//   t-hat[i] = s-hat[i] G + s'[i] c-hat[i - 1] - c c-hat[i], where h stands before the chain

var bytes = require('../../support/bytes');
var columns = require('./columns');
var error = require('../../support/errors').error;
var generators = require('./generators');
var rounds = require('../proof/rounds');
var runs = require('./runs');
var transcript = require('./transcript');
var worker = require('./verifier-task');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('./wire').Ciphertext} Ciphertext */
/** @typedef {import('./wire').Proof} Proof */

var NAMES = ['t1', 't2', 't3', 't4,1', 't4,2'];

/**
 * @param {string} name
 * @returns {Error}
 */
function failure(name) {
  return error('ERR_VERIFY', 'the proof of the shuffle fails its equation for ' + name);
}

/**
 * @param {Definition} election
 * @param {Proof} proof
 * @param {import('../format/group').Scalar} c
 * @param {Point} h
 * @param {worker.Result[]} results
 * @returns {Point[]} What the five single points of the announcement must be.
 */
function expect(election, proof, c, h, results) {
  var group = election.group,
    scalars = group.scalars,
    zero = group.points.zero;
  var withBase = group.curve.sumWithBaseVartime;
  var s = /** @type {string[]} */ (proof[1].slice(0, 4)).map(group.parseScalar, group);
  var minusC = scalars.negate(c),
    minusS4 = scalars.negate(s[3]);
  var chain = proof[3];
  var last = chain.length > 0 ? group.readCurvePoint(chain[chain.length - 1], "the proof's last c-hat") : h;
  var cu = columns.toScalars(group, bytes.join(runs.pluck(results, 'product'))).reduce(scalars.multiply, c);
  var firsts = [
    zero,
    withBase(s[2], [], []),
    group.points.sumVartime([election.key], [minusS4]),
    withBase(minusS4, [], [])
  ];
  var sums = runs.addSums(group, firsts, runs.pluck(results, 'sums'));
  return [withBase(s[0], [sums[0]], [minusC]), withBase(s[1], [last, h], [minusC, cu])].concat(sums.slice(1));
}

/**
 * @param {Definition} election
 * @param {Ciphertext[]} inputs Their points are in the group.
 * @param {Ciphertext[]} outputs
 * @param {Proof} proof Its shape and spelling are checked.
 * @returns {import('../proof/rounds').Work<void>}
 */
exports.check = function (election, inputs, outputs, proof) {
  var group = election.group;
  var t = proof[0],
    s = proof[1],
    chain = proof[3];
  var announced = [t[0], t[1], t[2], t[3][0], t[3][1]].map(function (text, i) {
    return group.readPoint(text, "the proof's " + NAMES[i]);
  });
  var claim = { inputs: inputs, outputs: outputs, commitments: proof[2] };
  var seed = transcript.seed(election, claim),
    c = transcript.challenge(election, claim, t, chain);
  var h = generators.list(group, -1, 1)[0];
  var tasks = runs.split(inputs.length, function (start, end) {
    return {
      start: start,
      seed: seed,
      challenge: group.scalarText(c),
      inputs: inputs.slice(start, end),
      outputs: outputs.slice(start, end),
      commitments: claim.commitments.slice(start, end),
      before: start > 0 ? chain[start - 1] : group.pointText(h),
      chain: chain.slice(start, end),
      announced: t[4].slice(start, end),
      ofLinks: s[4].slice(start, end),
      ofPermuted: s[5].slice(start, end)
    };
  });
  return rounds.map(rounds.ask('Checking a shuffle', worker, tasks), function (results) {
    expect(election, proof, c, h, results).forEach(function (expected, i) {
      if (!group.points.equals(expected, announced[i])) throw failure(NAMES[i]);
    });
    results.forEach(function (result) {
      if (result.broken >= 0) throw failure('t-hat[' + result.broken + ']');
    });
  });
};
