'use strict';

// Shows the outcomes of the latest run: in words, as a chart and as a table. The JSON keeps earlier runs' cases too.
var drawChart = require('./chart');
var dom = require('./dom');
var table = require('./table');
var verdicts = require('./verdict');

var byId = dom.byId;

/** @type {Record<string, import('./types').CaseRecord>} */
var records = {};
/** @type {import('./types').Verdict[]} */
var judged = [];
/** @type {import('./chart').Line[]} */
var lines = [];
/** @type {{name: string, reason: string}[]} */
var missing = [];

/** @param {import('./types').CaseRecord} record */
function keep(record) {
  records[record.name] = record;
  dom.field('json').value = JSON.stringify({
    format: 'ecc28-bench',
    version: 1,
    machine: navigator.userAgent,
    versions: {},
    engines: { browser: records }
  });
  dom.show(byId('export'), true);
}

function showChart() {
  drawChart(byId('chart'), lines);
  dom.show(byId('legend'), byId('chart').querySelector('.track') !== null);
  dom.show(byId('comparison'), true);
}

exports.clear = function () {
  judged = [];
  lines = [];
  missing = [];
  table.clear(byId('results'));
  ['comparison', 'summary', 'missing', 'figures'].forEach(function (id) {
    dom.show(byId(id), false);
  });
};

/** @param {import('./types').Outcome} outcome */
exports.add = function (outcome) {
  var title = outcome.of.title || outcome.of.name;
  var verdict = verdicts.judge(outcome);
  judged.push(verdict);
  if (outcome.record) {
    var absentees = verdicts.absentees(outcome, 'BigInt' in window);
    missing = missing.concat(absentees);
    byId('reasons').textContent = '';
    verdicts.leftOut(missing).forEach(function (line) {
      dom.add(byId('reasons'), 'li', '', line);
    });
    dom.show(byId('missing'), missing.length > 0);
    table.addCase(byId('results'), title, outcome.record, absentees);
    dom.show(byId('figures'), true);
    keep(outcome.record);
  }
  if (verdict.kind === 'own' || verdict.kind === 'stopped') return;
  lines.push({ title: title, verdict: verdict });
  showChart();
};

exports.conclude = function () {
  var summary = verdicts.summarise(judged);
  byId('headline').textContent = summary.headline;
  byId('details').textContent = summary.details.join(' ');
  dom.show(byId('summary'), true);
  showChart();
};
