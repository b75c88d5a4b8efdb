// Those who answer the requests of checks.js: a worker for each core or, where no worker starts, the page itself.

booth.crew = (function (checks) {
  'use strict';

  var MAX_WORKERS = 8;
  // Each worker holds the whole record, so a large one gets fewer.
  var MAX_BYTES_IN_WORKERS = 512 * 1024 * 1024;
  var GREETING_MS = 15000;
  // Ending a worker in the middle of its work can crash PhantomJS, so a dismissed one gets this long to finish.
  var GRACE_MS = 5000;
  // The page draws and takes input in the pause before each of its own steps.
  var PAUSE_MS = 20;

  /** @type {(parts: Parts) => Hand} */
  function onPage(parts) {
    var checker = checks.create(parts);
    var timer = 0;
    return {
      isWorker: false,
      ask: function (request, onProgress, callback) {
        timer = window.setTimeout(function () {
          callback(checker(request, function () {}));
        }, PAUSE_MS);
      },
      dismiss: function () {
        clearTimeout(timer);
      }
    };
  }

  /** @type {(worker: Worker, parts: Parts) => Hand} */
  function inWorker(worker, parts) {
    var isBusy = false;
    worker.postMessage(parts);
    return {
      isWorker: true,
      ask: function (request, onProgress, callback) {
        worker.onmessage = function (event) {
          isBusy = event.data.progress !== undefined;
          if (isBusy) onProgress(event.data.progress);
          else callback(event.data);
        };
        worker.onerror = function (event) {
          event.preventDefault();
          callback({ fault: { kind: 'unable', reason: 'a worker failed: ' + event.message } });
        };
        isBusy = true;
        worker.postMessage(request);
      },
      dismiss: function () {
        worker.onmessage = worker.onerror = null;
        if (isBusy) setTimeout(release.bind(null, worker), GRACE_MS);
        else release(worker);
      }
    };
  }

  /** @param {Worker} worker */
  function release(worker) {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }

  /** @param {number} count It gives fewer if there is no Worker, or the browser forbids it. */
  function startWorkers(count) {
    /** @type {Worker[]} */
    var workers = [];
    try {
      while (workers.length < count) workers.push(new Worker('worker.js'));
    } catch (error) {
      return workers;
    }
    return workers;
  }

  /**
   * @param {Parts} parts
   * @param {number} bytes The record's size.
   * @param {(hands: Hand[]) => void} callback It gets at least one.
   * @returns {() => void} Dismisses them all, even before they have gathered.
   */
  function gather(parts, bytes, callback) {
    var ballots = parts.record.spoiled.length + parts.record.ballots.length;
    var cores = navigator.hardwareConcurrency || 2;
    var waiting = startWorkers(Math.min(cores, MAX_WORKERS, ballots || 1, Math.floor(MAX_BYTES_IN_WORKERS / bytes)));
    /** @type {Hand[]} */
    var hands = [];
    var timer = window.setTimeout(begin, waiting.length > 0 ? GREETING_MS : 0);

    function stopWaiting() {
      clearTimeout(timer);
      waiting.splice(0, waiting.length).forEach(release);
    }

    function begin() {
      stopWaiting();
      if (hands.length === 0) hands.push(onPage(parts));
      callback(hands);
    }

    waiting.forEach(function (worker) {
      /** @param {Event} event */
      worker.onmessage = worker.onerror = function (event) {
        event.preventDefault();
        worker.onmessage = worker.onerror = null;
        waiting.splice(waiting.indexOf(worker), 1);
        if (event.type === 'message') hands.push(inWorker(worker, parts));
        else release(worker);
        if (waiting.length === 0) begin();
      };
    });

    return function () {
      stopWaiting();
      hands.forEach(function (hand) {
        hand.dismiss();
      });
    };
  }

  return { gather: gather };
})(booth.checks);
