'use strict';

var assert = require('chai').assert;

exports.accepted = function (verdict) {
  assert.isTrue(verdict.valid, verdict.reason);
  return verdict;
};

exports.refused = function (verdict, pattern) {
  assert.isFalse(verdict.valid, 'expected a refusal matching ' + pattern);
  assert.match(verdict.reason, pattern);
};
