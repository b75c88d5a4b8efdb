/* global phantom */
'use strict';

// PhantomJS: runs a file as a plain script in a blank page, with print.
var system = require('system');
var page = require('webpage').create();
var failed = false;

page.onCallback = function (line) {
  system.stdout.writeLine(line);
  system.stdout.flush();
};
page.onError = function (message) {
  failed = true;
  system.stderr.writeLine(message);
};
page.evaluate(function () {
  window.print = function () {
    window.callPhantom(Array.prototype.join.call(arguments, ' '));
  };
});
var found = page.injectJs(system.args[1]);
phantom.exit(found && !failed ? 0 : 1);
