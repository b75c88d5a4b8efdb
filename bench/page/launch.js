'use strict';

// Gives each job a new frame, so that none inherits what a JIT learnt from another. The frame is blank, and this page
// puts the scripts in. Old WebKit would refuse one with an address under the content security policy.
var load = require('./load');

/**
 * @param {import('./types').Job} job
 * @param {(message: import('./types').Message) => void} receive
 * @returns {() => void} Ends the job.
 */
module.exports = function launch(job, receive) {
  var frame = document.createElement('iframe');
  var ended = false;
  /** @type {(() => void) | undefined} */
  var unload;

  /** @param {import('./types').Message} message It is passed on as a copy, which does not keep the frame alive. */
  function send(message) {
    var copy = JSON.parse(JSON.stringify(message));
    setTimeout(function () {
      if (!ended) receive(copy);
    }, 0);
  }

  frame.className = 'job';
  frame.tabIndex = -1;
  frame.title = 'The case being timed';
  frame.setAttribute('aria-hidden', 'true');
  frame.onload = function () {
    unload = load(/** @type {Window} */ (frame.contentWindow), job, send);
  };
  document.body.appendChild(frame);

  return function () {
    ended = true;
    if (unload) unload();
    document.body.removeChild(frame);
  };
};
