'use strict';

// Every contender's figures, in one group of rows for each case.
var format = require('../harness/format');
var dom = require('./dom');

/**
 * @param {HTMLElement} table
 * @param {string} title
 * @param {import('./types').CaseRecord} record
 * @param {{name: string, reason: string}[]} absentees
 */
exports.addCase = function (table, title, record, absentees) {
  var body = dom.add(table, 'tbody');
  var heading = dom.add(dom.add(body, 'tr'), 'th', 'case', title);
  heading.scope = 'rowgroup';
  heading.colSpan = 3;

  /** @param {string} name */
  function addRow(name) {
    var row = dom.add(body, 'tr');
    dom.add(row, 'th', '', name.replace(/^released/, 'ecc28, last release')).scope = 'row';
    return row;
  }

  record.contenders.forEach(function (contender) {
    var row = addRow(contender.name);
    dom.add(row, 'td', '', format.time(contender.seconds.value));
    var ratio = contender.ratio;
    var cell = dom.add(row, 'td', '', (ratio ? format.number(ratio.value) : '1') + '\u00d7 ');
    var ends = ratio && [ratio.value / (1 + ratio.error), ratio.value * (1 + ratio.error)];
    dom.add(cell, 'span', 'ends', ends && '(' + ends.map(format.number).join(' to ') + ')');
  });
  absentees.forEach(function (absentee) {
    dom.add(addRow(absentee.name), 'td', 'absent', absentee.reason).colSpan = 2;
  });
};

/** @param {HTMLElement} table */
exports.clear = function (table) {
  for (var body; (body = table.querySelector('tbody'));) table.removeChild(body);
};
