'use strict';

// The quick passes find some faults long before the proofs that precede them are checked. Such a fault is held back, so
// that the one reported is the first in the archive.

var attempt = require('../../support/errors').attempt;
var isRefusal = require('../format/verdict').isRefusal;

/**
 * @param {() => void} check
 * @returns {Error | null} Its refusal. Any other failure is thrown.
 */
exports.of = function (check) {
  return attempt(
    function () {
      check();
      return null;
    },
    function (failure) {
      if (!isRefusal(failure)) throw failure;
      return failure;
    }
  );
};
