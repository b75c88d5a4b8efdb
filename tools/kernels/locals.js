'use strict';

// MuJS 1.3 keeps every local of every active call on one stack of 256 values, so a kernel should have few.

const LIMB_VARIABLE = /\b[ar]\d+\b/g;

/**
 * Renames the limb variables of straight-line code, a0, r0 and so on, so that each takes the place of one
 * that is not mentioned again.
 */
function shareLocals(lines) {
  const lastLine = new Map(lines.flatMap((line, at) => (line.match(LIMB_VARIABLE) ?? []).map((name) => [name, at])));
  const slots = [];
  return lines.map((line, at) => {
    const declared = /^var ([ar]\d+) /.exec(line)?.[1];
    const free = declared ? slots.findIndex((name) => lastLine.get(name) < at) : -1;
    if (declared) slots[free < 0 ? slots.length : free] = declared;
    return (free < 0 ? line : line.slice('var '.length)).replace(LIMB_VARIABLE, (name) => `t${slots.indexOf(name)}`);
  });
}

module.exports = { shareLocals };
