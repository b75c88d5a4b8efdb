'use strict';

// What a dependency's range says about major versions. npm's own reader of ranges is not ours to load.

/** @typedef {[number, number]} Span The lowest and the highest major version. */

const COMPARATOR = /^(<=?|>=?|=|\^|~>?)?v?(\d+|[x*])(?:\.(\d+|[x*]))?(?:\.(\d+|[x*]))?(?:[-+][\w.+-]*)?$/i;

/** @type {(comparator: string) => Span | undefined} */
function spanOf(comparator) {
  const [, operator = '', ...parts] = COMPARATOR.exec(comparator) ?? [];
  if (parts.length === 0) return undefined;
  const [major, minor, patch] = parts.map(Number);
  if (Number.isNaN(major)) return [0, Infinity];
  if (operator === '<') return [0, minor || patch ? major : major - 1];
  if (operator === '<=') return [0, major];
  if (operator === '>') return [Number.isNaN(minor) ? major + 1 : major, Infinity];
  return [major, operator === '>=' ? Infinity : major];
}

/**
 * @param {string} spec A value in `dependencies`.
 * @param {number} major
 * @returns {boolean | undefined} Whether it allows some version of that major. Nothing for a tag, a path or a URL.
 */
function admits(spec, major) {
  const range = spec.replace(/^npm:@?[^@]+@?/, '');
  const choices = range.split('||').map((choice) =>
    (choice.trim() || '*')
      .replace(/^(\S+)\s+-\s+(\S+)$/, '>=$1 <=$2')
      .replace(/([<>=^~])\s+/g, '$1')
      .split(/\s+/)
      .map(spanOf)
  );
  if (choices.flat().includes(undefined)) return undefined;
  return choices.some((spans) => spans.every((span) => span && span[0] <= major && major <= span[1]));
}

/** @type {(version: string) => number} */
const majorOf = (version) => parseInt(version, 10);

module.exports = { admits, majorOf };
