'use strict';

// A bar for each case, from a middle line: right where ecc28 is faster, left where it is slower. Both sides have the
// same logarithmic scale, so a loss is as long as a win of the same size. The words beside a bar say all that it does.
var dom = require('./dom');

/** @typedef {{title: string, verdict: import('./types').Verdict}} Line */

// The ratio at the end of the scale is a square, so that the mark half-way there is a whole number.
var HALF_WAY_MARKS = [2, 3, 5, 10, 20, 50, 100];
var LABELS = { faster: 'Faster', slower: 'Slower', close: 'Too close', failed: 'Failed' };

/** @type {(lines: Line[]) => number} */
function halfWayMark(lines) {
  var fitting = HALF_WAY_MARKS.filter(function (mark) {
    return lines.every(function (line) {
      var ratio = line.verdict.ratio;
      return !ratio || Math.max(ratio.value, 1 / ratio.value) <= mark * mark;
    });
  });
  return fitting[0] || HALF_WAY_MARKS[HALF_WAY_MARKS.length - 1];
}

/** @type {(parent: Element, mark: number) => void} */
function drawAxis(parent, mark) {
  var axis = dom.add(parent, 'div', 'axis');
  axis.setAttribute('aria-hidden', 'true');
  dom.add(axis, 'span', 'side slower', '\u2190 ecc28 is slower');
  dom.add(axis, 'span', 'side faster', 'ecc28 is faster \u2192');
  [mark * mark, mark, 1, mark, mark * mark].forEach(function (value, place) {
    dom.add(axis, 'span', 'mark mark' + place, value === 1 ? 'same' : value + '\u00d7');
  });
}

/** @type {(parent: Element, ratio: import('./types').Estimate, mark: number) => void} */
function drawBar(parent, ratio, mark) {
  var track = dom.add(parent, 'div', 'track');
  /** @type {(value: number) => number} Per cent from the left. */
  function place(value) {
    return Math.max(0, Math.min(100, 50 + (25 * Math.log(value)) / Math.log(mark)));
  }
  /** @type {(className: string, from: number, to: number) => void} */
  function span(className, from, to) {
    var style = dom.add(track, 'div', className).style;
    style.left = place(Math.min(from, to)).toFixed(2) + '%';
    style.width = Math.abs(place(to) - place(from)).toFixed(2) + '%';
  }
  span('grid', 1 / mark, mark);
  span('length', 1, ratio.value);
  span('middle', 1, 1);
  span('interval', ratio.value / (1 + ratio.error), ratio.value * (1 + ratio.error));
}

/** @type {(parent: Element, lines: Line[]) => void} */
module.exports = function drawChart(parent, lines) {
  var mark = halfWayMark(lines);
  parent.textContent = '';
  var hasBars = lines.some(function (line) {
    return line.verdict.ratio;
  });
  if (hasBars) drawAxis(parent, mark);
  var list = dom.add(parent, 'ul');
  lines.forEach(function (line) {
    var item = dom.add(list, 'li', line.verdict.kind.replace(' ', '-'));
    var words = dom.add(item, 'div', line.verdict.ratio ? 'words beside' : 'words');
    var label = LABELS[/** @type {keyof LABELS} */ (line.verdict.kind)];
    dom.add(words, 'strong', '', line.title + ' ');
    if (label) dom.add(words, 'span', 'call', label);
    dom.add(words, 'p', '', line.verdict.text);
    if (line.verdict.ratio) drawBar(item, line.verdict.ratio, mark);
  });
};
