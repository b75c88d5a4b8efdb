'use strict';

// Gives each job a new frame, so that none inherits what a JIT learnt from another. Frames talk by messages, which
// also works between files on a disk.

var launched = 0;

/**
 * @param {import('./types').Job} job
 * @param {(message: import('./types').Message) => void} receive
 * @returns {() => void} Ends the job.
 */
module.exports = function launch(job, receive) {
  var frame = document.createElement('iframe');

  /** @param {MessageEvent} event */
  function onMessage(event) {
    if (event.source === frame.contentWindow) receive(JSON.parse(event.data));
  }

  frame.className = 'job';
  frame.tabIndex = -1;
  frame.title = 'The case being timed';
  frame.setAttribute('aria-hidden', 'true');
  frame.src = 'frame.html?' + ++launched + '#' + encodeURIComponent(JSON.stringify(job));
  window.addEventListener('message', onMessage, false);
  document.body.appendChild(frame);

  return function () {
    window.removeEventListener('message', onMessage, false);
    document.body.removeChild(frame);
  };
};
