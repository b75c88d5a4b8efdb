'use strict';

// Runs the job in this frame's address, and posts each message to the parent, as harness/frames.js expects.
var load = require('./load');

load(window, JSON.parse(decodeURIComponent(location.href.split('#')[1])), function (message) {
  window.parent.postMessage(JSON.stringify(message), '*');
});
