'use strict';

// Reads the voters' weights: one whole number a line, as an editor or a spreadsheet's single column saves them.

const { about, readText } = require('../../node/files/files');
const LIMITS = require('../../node/files/limits');
const { wholeNumberOf } = require('../../node/sheets/cells');
const { MAX_VOTERS, MAX_WEIGHT } = require('../../node/store');

const HEADING = /^weights?$/i;

/** @type {(line: string) => string} Without the quotes and the empty cells that a spreadsheet adds. */
function cellOf(line) {
  let end = line.length;
  while (end > 0 && /[\s,;]/.test(line[end - 1])) end--;
  return line
    .slice(0, end)
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim();
}

/**
 * A voter's place in the file decides whose credential has the weight, so no line among the weights is skipped. An
 * error quotes no line, in case the file is a secret that was named by mistake.
 * @param {string} text
 * @returns {number[]}
 */
function parseWeights(text) {
  const cells = text.split(/\r*\n|\r/).map(cellOf);
  while (cells.at(-1) === '') cells.pop();
  const first = HEADING.test(cells[0] ?? '') ? 1 : 0;
  if (cells.length === first) throw new Error('it has no weights: give one whole number a line, for each voter');
  if (cells.length - first > MAX_VOTERS) throw new Error(`it has more than ${MAX_VOTERS} lines`);
  return cells.slice(first).map((cell, i) => {
    const line = `line ${first + i + 1}`;
    if (cell === '') throw new Error(`${line} is empty: give that voter's weight, or remove the line`);
    const weight = wholeNumberOf(cell);
    if (weight === undefined) {
      throw new Error(`${line} must be one whole number, with no title, other column or mark between its thousands`);
    }
    if (weight < 1 || weight > MAX_WEIGHT) throw new Error(`${line} must be a weight from 1 to ${MAX_WEIGHT}`);
    return weight;
  });
}

/** @type {(file: string) => number[]} */
function readWeights(file) {
  const text = readText(file, LIMITS.weights);
  return about(file, () => parseWeights(text));
}

module.exports = { parseWeights, readWeights };
