'use strict';

var assert = require('chai').assert;
var embedding = require('../../../lib/vote/format/embedding');
var schulze = require('../../../lib/vote/count/schulze');
var fixtures = require('./fixtures');
var size = require('../../helpers/size');

// Rankings from groups such as "5 ACB": five voters put A first, C second and B third.
function profile(answers, groups) {
  var rankings = [];
  groups.forEach(function (group) {
    var words = group.split(' ');
    var ranks = answers.split('').map(function (answer) {
      return words[1].indexOf(answer) + 1;
    });
    for (var i = 0; i < Number(words[0]); i++) rankings.push(ranks);
  });
  return rankings;
}

describe('vote: the mixnet', function () {
  size.choose(['Ed25519'], ['Ed25519', 'p28224']).forEach(function (name) {
    it('shuffles, checks and reads rankings on ' + name, function () {
      var ours = fixtures.setUp(name);
      var rankings = [
        [0, 0, 0],
        [1, 2, 2],
        [3, 0, 1]
      ];
      var lists = [rankings.map(ours.encrypt)];
      var made = ours.make(lists);
      ours.check(lists, made);
      var read = made.ciphertexts[0].map(function (ciphertext) {
        return embedding.toValues(ours.group, ours.decrypt(ciphertext), 3).values;
      });
      assert.deepEqual(read.sort(), rankings);
      made.proofs[0][1][4].reverse();
      assert.throws(function () {
        ours.check(lists, made);
      }, 'fails its equation for t-hat[0]');
    });
  });
});

describe("vote: Schulze's method", function () {
  it("gives the result of the 45 voters in Wikipedia's example", function () {
    var groups = ['5 ACBED', '5 ADECB', '8 BEDAC', '3 CABED', '7 CAEBD', '2 CBADE', '7 DCEBA', '8 EBADC'];
    assert.deepEqual(schulze.count(5, profile('ABCDE', groups)), {
      blank: 0,
      preferences: [
        [0, 20, 26, 30, 22],
        [25, 0, 16, 33, 18],
        [19, 29, 0, 17, 24],
        [15, 12, 28, 0, 14],
        [23, 27, 21, 31, 0]
      ],
      order: [[4], [0], [2], [1], [3]]
    });
  });

  it('takes equal ranks as ties, 0 as last, and all zeros as blank', function () {
    assert.deepEqual(
      schulze.count(3, [
        [0, 0, 0],
        [7, 7, 0],
        [255, 255, 0],
        [1, 1, 1]
      ]),
      {
        blank: 1,
        preferences: [
          [0, 0, 2],
          [0, 0, 2],
          [0, 0, 0]
        ],
        order: [[0, 1], [2]]
      }
    );
  });

  it('measures a link by its support, and then by its opposition', function () {
    assert.deepEqual(schulze.count(4, fixtures.BY_WINNING_VOTES).order, [[1], [2, 3], [0]]);
  });

  it('ties an even cycle, and all answers when nobody votes', function () {
    assert.deepEqual(schulze.count(3, profile('ABC', ['1 ABC', '1 BCA', '1 CAB'])).order, [[0, 1, 2]]);
    assert.deepEqual(schulze.count(2, []).order, [[0, 1]]);
  });
});
