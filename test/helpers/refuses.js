'use strict';

var assert = require('chai').assert;

// Asserts that action throws an Error with this code, and a message that matches pattern if given.
module.exports = function refuses(action, code, pattern) {
  var thrown;
  try {
    action();
  } catch (error) {
    thrown = error;
  }
  assert.instanceOf(thrown, Error, 'expected ' + code);
  assert.strictEqual(thrown.code, code, thrown.message);
  if (pattern) assert.match(thrown.message, pattern);
  return thrown;
};
