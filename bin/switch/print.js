'use strict';

// What `ecc28 switch` says.

const { copiesOf } = require('../../node/switch/copies');
const { DROP_INS } = require('../../node/switch/drop-ins');
const { parseObject } = require('../../node/switch/json');
const { linkedIn, lockedTree } = require('../../node/switch/lock');
const { publishedIn } = require('../../node/switch/manifest');
const { OLDEST } = require('../../node/switch/npm');
const { isOutside } = require('../../node/switch/tree');

/** @typedef {import('../../node/switch/copies').Copy} Copy */
/** @typedef {import('../../node/switch/copies').Use} Use */
/** @typedef {import('../../node/switch/project').Project} Project */

/** @type {(use: Use) => string} */
const describeUse = ({ user, spec }) =>
  `${user.place ? `${user.name} ${user.version}`.trim() : 'this project'} (${spec})`;

/** @type {(verb: string, copy: Copy, remark?: string) => void} */
function printCopy(verb, { found, uses, obstacle }, remark = '') {
  console.log(`  ${verb.padEnd(8)}${found.name} ${found.version} at ${found.place}${remark}`);
  if (uses.length > 0) console.log(`            needed by ${uses.map(describeUse).join(', ')}`);
  if (obstacle) console.log(`            no override reaches it: ${obstacle}`);
}

/** @param {import('../../node/switch/choice').Choice} choice */
function printChoice({ name, replaced, staying, uses }) {
  const count = replaced.length + staying.length;
  if (count === 0)
    console.log(`${name}: ${uses.length > 0 ? 'no old copy is locked' : 'npm installs no copy for this project'}.`);
  else console.log(`${name}: ${count} ${count === 1 ? 'copy' : 'copies'}`);
  for (const copy of replaced) printCopy('replace', copy);
  for (const copy of staying) printCopy('leave', copy);
  for (const use of uses.filter(({ fits }) => !fits)) {
    const verdict = use.isTested ? 'and is tested on the drop-in' : `and may break: ${DROP_INS[name].difference}`;
    console.log(`  note    ${describeUse(use)} asks for another major version, ${verdict}`);
  }
}

/**
 * @param {import('../../node/switch/plan').Plan} plan
 * @param {Project} project
 */
function printPlan({ added, superseded, edits, next }, { lockName, lockText }) {
  const lines = added.map(({ file }) => `write   ${file}`);
  for (const { keys, before, after } of edits) {
    const was = before === undefined ? '' : ` (was ${before})`;
    const entry = `package.json: ${keys.join(' > ')}`;
    lines.push(after === undefined ? `remove  ${entry}${was}` : `set     ${entry} = ${after}${was}`);
  }
  if (lockText === undefined) lines.push(`write   ${lockName}`);
  else if (edits.length > 0 || next.lockText !== lockText) lines.push(`update  ${lockName}`);
  lines.push('run     npm install', ...superseded.map((file) => `delete  ${file}`));
  console.log(`Changes:\n${lines.map((line) => `  ${line}`).join('\n')}`);
}

/**
 * Says why the check may find copies although there is nothing to switch.
 * @param {Project} project
 * @param {import('../../node/switch/tree').Tree} tree What its lock file would hold if it were up to date.
 * @param {string[]} names
 */
function printNoChange(project, { packages, links }, names) {
  console.log('There is nothing to switch.');
  const listed = names.flatMap((name) => copiesOf(lockedTree(project), name));
  if (listed.some(({ found }) => !packages.has(found.place))) {
    console.log(`${project.lockName} is out of date, and has copies that nothing needs: run "npm install".`);
  }
  for (const folder of new Set([...links.values()].filter(isOutside))) {
    console.log(`${folder} is linked from outside the project: if it has a copy of its own, run this there.`);
  }
}

/** @param {Project} switched As the plan leaves it. */
function printRisks(switched) {
  const linked = linkedIn(switched);
  if (linked) {
    console.log(
      `Warning: a project with ${linked} needs npm ${OLDEST.linking} or later on every machine, CI too. ` +
        'With npm 10, "npm ci" fails, and "npm install" puts the old package back.'
    );
  }
  const published = publishedIn(parseObject(switched.manifestText)).join(', ');
  if (published) {
    console.log(
      `Warning: this package is not "private". Do not publish it with the file: entry of ${published}: installing it ` +
        'could fetch "ecc28" from the registry, where that name is not ours. See docs/drop-ins.md.'
    );
  }
}

/** @param {import('../../node/switch/check').Finding} finding */
function printFinding({ name, sources, left, kept, misfits }) {
  const other = kept.length > 0 ? ` ${DROP_INS[name].major}` : '';
  console.log(`${left.length > 0 ? 'A' : 'No'} copy of ${name}${other} is left in ${sources.join(' or ')}.`);
  for (const copy of left) printCopy('left', copy, `, in ${copy.sources.join(' and ')}`);
  for (const copy of kept) printCopy('kept', copy);
  for (const use of misfits) {
    console.log(`  unsafe  ${describeUse(use)} gets the drop-in, and may break: ${DROP_INS[name].difference}`);
  }
}

module.exports = { describeUse, printChoice, printFinding, printNoChange, printPlan, printRisks };
