'use strict';

var assert = require('chai').assert;
var dropIn = require('./drop-in');
var knownAnswers = require('./known-answers');

describe('the drop-in for tiny-secp256k1', function () {
  it('gives the known answers', function () {
    knownAnswers(dropIn, function (label, actual, expected) {
      assert.strictEqual(actual, expected, label);
    });
  });

  // The refusals pass through a catch, which Safari 10's optimiser can lose once the code is hot.
  it('still says false for no point after many calls', function () {
    var wrong = new Uint8Array(33);
    for (var i = 0; i < 3000; i++) assert.isFalse(dropIn.isPoint(wrong));
  });
});
