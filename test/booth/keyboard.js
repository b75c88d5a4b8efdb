/* global phantom, document */
'use strict';

// PhantomJS: works the booth with key presses alone. Its arguments are the booth's address and a list of steps in JSON.
// "#id" waits until the focus is in that element, a key's name presses it, and other text is typed.
var system = require('system');
var page = require('webpage').create();

var steps = JSON.parse(system.args[2]);
var deadline = Date.now() + 100000;

function hasFocus(selector) {
  var element = document.querySelector(selector);
  return element !== null && element.contains(document.activeElement);
}

function readAudit() {
  return document.getElementById('audit-text').value;
}

function advance() {
  var step = steps[0];
  if (step === undefined) {
    system.stdout.write(page.evaluate(readAudit));
    return phantom.exit(0);
  }
  if (Date.now() > deadline) {
    system.stderr.writeLine('the focus did not reach ' + step);
    return phantom.exit(1);
  }
  if (step.charAt(0) !== '#') page.sendEvent('keypress', page.event.key[steps.shift()] || step);
  else if (page.evaluate(hasFocus, step)) steps.shift();
  setTimeout(advance, 10);
}

page.viewportSize = { width: 1000, height: 800 };
page.open(system.args[1], advance);
