'use strict';

var vote = require('../../../lib/vote');

function pluck(list, field) {
  return list.map(function (entry) {
    return entry[field];
  });
}

/**
 * Holds a whole ceremony. `message` is its outcome, and `secrets` are the members' final ones, in order. The other
 * fields are what passed on the way.
 */
exports.hold = function (group, threshold, size) {
  var joined = [];
  for (var index = 1; index <= size; index++) {
    joined.push(vote.joinCeremony({ group: group, threshold: threshold, size: size, index: index }));
  }
  var seeds = pluck(joined, 'seed');
  var certificates = pluck(joined, 'message');
  var dealt = seeds.map(function (seed) {
    return vote.dealShares(seed, certificates);
  });
  var polynomials = pluck(dealt, 'message');
  var accepted = seeds.map(function (seed) {
    return vote.acceptShares(seed, polynomials, dealt[0].fingerprint);
  });
  var keys = pluck(accepted, 'message');
  return {
    message: vote.concludeCeremony(polynomials.concat(keys)).message,
    secrets: pluck(accepted, 'secret'),
    fingerprint: dealt[0].fingerprint,
    seeds: seeds,
    certificates: certificates,
    polynomials: polynomials,
    keys: keys
  };
};
