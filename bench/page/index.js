'use strict';

// The page's buttons, and the progress of a run.
var dom = require('./dom');
var launch = require('./launch');
var picker = require('./picker');
var listenToRemote = require('./remote-control');
var results = require('./results');
var schedule = require('./schedule');

var byId = dom.byId;
var catalogue = window.ecc28BenchSets;
var picked = picker(catalogue.groups);

/** @type {{stop: () => void, hasLimits: boolean} | null} */
var run = null;
/** What the status says when the run is over. */
var lastWords = '';
var wasHidden = false;

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  // Stop has a place of its own, so that a second press of either button never lands on the other.
  ['run', 'run-picked'].forEach(function (id) {
    if (isRunning) byId(id).setAttribute('aria-disabled', 'true');
    else byId(id).removeAttribute('aria-disabled');
  });
  dom.show(byId('running'), isRunning);
}

/** @param {string} text A screen reader speaks each change, so this changes only once a case. */
function say(text) {
  if (byId('status').textContent !== text) byId('status').textContent = text;
}

/**
 * @param {import('./types').Case[]} cases
 * @param {import('./types').Limits | null} limits
 */
function start(cases, limits) {
  var began = Date.now();
  lastWords = 'Done.';
  wasHidden = false;
  results.clear();
  showRunning(true);
  var stop = schedule(cases, limits, launch, {
    progress: function (index, step, part) {
      var byTime = limits ? (Date.now() - began) / (1000 * limits.most) : 0;
      var percent = Math.floor(100 * Math.min(1, Math.max((index + part) / cases.length, byTime)));
      say('Case ' + (index + 1) + ' of ' + cases.length + ': ' + (cases[index].title || cases[index].name));
      byId('step').textContent = step;
      byId('meter').setAttribute('aria-valuenow', String(percent));
      byId('filled').style.width = percent + '%';
    },
    outcome: results.add,
    end: function () {
      var isWatching = ['run', 'stop', 'status'].indexOf((document.activeElement || document.body).id) >= 0;
      run = null;
      showRunning(false);
      say(lastWords + (wasHidden ? ' This page was not always in front, so the times may be too long.' : ''));
      results.conclude();
      if (isWatching) byId('summary').focus();
    }
  });
  run = { stop: stop, hasLimits: limits !== null };
}

/** @type {(words: string) => boolean} Says whether there was a run to stop. */
function stop(words) {
  if (!run) return false;
  lastWords = words;
  run.stop();
  return true;
}

function stopOnRequest() {
  return stop('Stopped.');
}

byId('run').onclick = function () {
  if (!run) start(catalogue.shortRun.cases, catalogue.shortRun.limits);
};

byId('run-picked').onclick = function () {
  if (run) return;
  var cases = picked().map(function (each) {
    return dom.field('quick').checked ? Object.create(each, { pace: { value: catalogue.quickPace } }) : each;
  });
  dom.show(byId('none-picked'), cases.length === 0);
  if (cases.length === 0) return;
  start(cases, null);
  window.scrollTo(0, 0);
  byId('status').focus();
};

byId('stop').onclick = stopOnRequest;
listenToRemote(stopOnRequest);

// A browser slows a hidden page's timers, and the time limit would then blame the device. Picked cases may take an hour
// and so go on, but a phone gives a hidden page less of its processor.
document.addEventListener(
  'visibilitychange',
  function () {
    if (!document.hidden || !run) return;
    if (run.hasLimits) stop('Stopped, because this page was no longer in front.');
    else wasHidden = true;
  },
  false
);

byId('run').focus();
