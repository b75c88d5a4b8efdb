'use strict';

/** @typedef {import('./types').CaseRecord} CaseRecord */
/** @typedef {import('./types').Estimate} Estimate */

/**
 * Three significant digits, with thousands marked.
 * @type {(value: number) => string}
 */
function number(value) {
  var text = value >= 99.95 ? String(Number(value.toPrecision(3))) : value.toPrecision(3);
  return value >= 999.5 ? text.replace(/\B(?=(\d{3})+$)/g, ',') : text;
}

/** @type {(seconds: number) => string} */
function time(seconds) {
  if (seconds >= 0.9995) return number(seconds) + ' s';
  return seconds >= 0.0009995 ? number(seconds * 1e3) + ' ms' : number(seconds * 1e6) + ' \u00b5s';
}

/** @type {(estimate: Estimate) => string} */
function margin(estimate) {
  return estimate.error === null ? '' : ' \u00b1' + Math.round(estimate.error * 100) + '%';
}

/** @type {(estimate: Estimate) => string} */
function ratio(estimate) {
  return number(estimate.value) + '\u00d7' + margin(estimate);
}

/** @type {(text: string, width: number) => string} */
function pad(text, width) {
  while (text.length < width) text += ' ';
  return text;
}

/** @type {(record: CaseRecord) => string} */
function verdict(record) {
  if (!record.ratio || !record.floor) return '';
  return (
    ': ' +
    ratio(record.ratio) +
    ' against ' +
    record.against +
    ', floor ' +
    record.floor +
    '\u00d7' +
    (record.ratio.value >= record.floor ? '' : '  BELOW THE FLOOR')
  );
}

/**
 * One case's record as lines of text. Each ratio is that contender's time over the first one's.
 * @type {(record: CaseRecord) => string[]}
 */
function lines(record) {
  if (!record.contenders[0].seconds) {
    return [
      record.name +
        ': checked ' +
        record.contenders
          .map(function (row) {
            return row.name;
          })
          .join(', ')
    ];
  }
  return [record.name + verdict(record)].concat(
    record.contenders.map(function (row) {
      var seconds = /** @type {Estimate} */ (row.seconds);
      var timing = time(seconds.value) + margin(seconds);
      return '    ' + pad(row.name, 34) + (row.ratio ? pad(timing, 18) + ratio(row.ratio) : timing);
    })
  );
}

exports.number = number;
exports.time = time;
exports.ratio = ratio;
exports.lines = lines;
