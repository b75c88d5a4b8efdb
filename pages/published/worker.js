// A worker of crew.js. Its first message is the record, and each later one is a request of checks.js.

(function () {
  'use strict';

  var PROGRESS_MS = 100;

  // The types of a page know nothing of a worker's scope.
  var scope = /** @type {any} */ (self);
  scope.booth = {};
  scope.importScripts('ecc28.min.js', 'checks.js');

  /** @type {Checker | undefined} */
  var checker;
  var reported = 0;

  /** @param {number} ballots */
  function report(ballots) {
    if (Math.abs(Date.now() - reported) < PROGRESS_MS) return;
    reported = Date.now();
    scope.postMessage({ progress: ballots });
  }

  /** @param {MessageEvent} event */
  scope.onmessage = function (event) {
    if (checker) scope.postMessage(checker(event.data, report));
    else checker = booth.checks.create(event.data);
  };
  scope.postMessage({ ready: true });
})();
