'use strict';

// Runs jobs one after another, each in a new frame, so that none inherits what a JIT learnt from another.
// Frames talk by messages, which also works between files on a disk.
module.exports = function runInFrames(folder, jobs, send, done) {
  var queue = jobs.slice();
  var frame;

  function next() {
    if (frame) document.body.removeChild(frame);
    if (queue.length === 0) {
      window.removeEventListener('message', receive, false);
      return done();
    }
    frame = document.createElement('iframe');
    frame.style.cssText = 'width:1px;height:1px;border:0';
    frame.src = folder + 'frame.html?' + queue.length + '#' + encodeURIComponent(JSON.stringify(queue.shift()));
    document.body.appendChild(frame);
  }

  function receive(event) {
    if (event.source !== frame.contentWindow) return;
    var message = JSON.parse(event.data);
    if (message.done) next();
    else send(message);
  }

  window.addEventListener('message', receive, false);
  next();
};
