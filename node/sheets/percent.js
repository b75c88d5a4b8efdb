'use strict';

/**
 * Rounds to a tenth, but gives 0% only for none and 100% only for all.
 * @type {(part: number, whole: number) => string}
 */
function percentOf(part, whole) {
  // An archive's weights can all be 0.
  if (part === 0) return '0%';
  const tenths = Math.round((1000 * part) / whole);
  if (tenths === 0) return 'under 0.1%';
  if (tenths === 1000 && part < whole) return 'over 99.9%';
  return `${tenths / 10}%`;
}

module.exports = { percentOf };
