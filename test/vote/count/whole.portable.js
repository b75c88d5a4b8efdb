'use strict';

var assert = require('chai').assert;
var size = require('../../helpers/size');
var fixtures = require('../fixtures');
var accepted = require('../verdicts').accepted;
var tallied = require('./board').tallied;

// Browsers run this at full size, where every group would take minutes.
var GROUPS =
  typeof window === 'undefined'
    ? ['p28224', 'Ed25519', 'p192', 'p224', 'p256', 'p384', 'p521', 'secp256k1']
    : ['Ed25519'];

describe('vote: an election that loses a key', function () {
  size.choose([], GROUPS).forEach(function (group) {
    it('counts its ranked ballots on ' + group, function () {
      var made = tallied(group, [fixtures.rank(3), fixtures.pick(1, 0, 1)], 2, [
        [0, [[2, 1, 0], [1]]],
        [1, [[3, 1, 2], [1]]]
      ]);
      var record = fixtures.finish(made.election, made.record, made.secretsOf([4, 1, 2]));
      var verdict = accepted(made.election.verifyRecord(record));
      assert.deepEqual(verdict.totals, [null, [2]]);
      assert.sameDeepMembers(verdict.ranked[0].rankings, [
        [2, 1, 0],
        [3, 1, 2]
      ]);
      assert.deepEqual(verdict.ranked[0].order, [[1], [0, 2]]);
    });
  });

  it('counts its weights', function () {
    var made = tallied('p28224', [fixtures.pick(1, 0, 1)], [7, 1000], [[1, [[1]]]]);
    var record = fixtures.finish(made.election, made.record, made.secretsOf([1, 3, 4]));
    assert.deepEqual(accepted(made.election.verifyRecord(record)).totals, [[1000]]);
  });
});
