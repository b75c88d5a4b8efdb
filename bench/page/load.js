'use strict';

/** @typedef {import('./types').Job} Job */

/**
 * Loads a job's scripts into a window, and runs it.
 * @param {Window} root
 * @param {Job} job
 * @param {(message: import('./types').Message) => void} send
 * @returns {() => void} Ends the job after the step under way.
 */
module.exports = function load(root, job, send) {
  var queue = job.scripts.concat('BigInt' in root ? job.modernScripts : []);
  var loading = '';
  var ended = false;

  /** @param {unknown} reason */
  function fail(reason) {
    if (ended) return;
    send({ failure: job.names.join(', ') + ': ' + reason });
    send({ done: true });
    ended = true;
  }

  /** @param {() => void} step */
  function pause(step) {
    setTimeout(function () {
      if (!ended) step();
    }, 0);
  }

  function next() {
    if (ended) return;
    loading = queue.shift() || '';
    if (!loading) return root.ecc28Bench.main(root, job, send, pause);
    if (!/^[\w-]+\.js$/.test(loading)) return fail('a script must be in this folder');
    var script = root.document.createElement('script');
    script.onload = next;
    script.onerror = function () {
      fail('cannot load ' + loading);
    };
    script.src = location.href.replace(/[?#].*/, '').replace(/[^/]*$/, loading);
    root.document.body.appendChild(script);
  }

  root.onerror = function (reason) {
    if (job.peersAreOptional && /^peer-/.test(loading)) return true;
    fail(reason);
    return false;
  };
  next();

  return function () {
    ended = true;
  };
};
