'use strict';

const { apply, ignoredByGit, movedVersions } = require('../../node/switch/apply');
const { check, hasModules } = require('../../node/switch/check');
const { choose } = require('../../node/switch/choice');
const { DROP_INS } = require('../../node/switch/drop-ins');
const { isVersion1, linkedIn, lockedTree } = require('../../node/switch/lock');
const { switchedIn } = require('../../node/switch/manifest');
const { checkVersion } = require('../../node/switch/npm');
const { fullyLocked, makePlan } = require('../../node/switch/plan');
const { openProject } = require('../../node/switch/project');
const { UsageError, oneOf, parse } = require('../../node/terminal/arguments');
const { describeUse, printChoice, printFinding, printNoChange, printPlan, printRisks } = require('../switch/print');

/** @typedef {import('../../node/switch/project').Project} Project */
/** @typedef {import('../../node/switch/check').OtherMajors} OtherMajors */

const NAMES = Object.keys(DROP_INS);

const help = `Usage: ecc28 switch NAME... [OPTIONS]

Replaces every copy of a package in the npm project of this folder with ecc28's drop-in. It says what it will change,
puts tarballs in vendor/, edits package.json, runs npm install, and checks that no copy is left.

  NAME                    ${NAMES.map((name) => `${name} (version ${DROP_INS[name].major})`).join(', ')}
  --dry-run               say what would change, and stop
  --check                 only check the lock file and node_modules, as in CI
  --other-majors CHOICE   for dependants that ask for another major version: keep leaves them their copy, and replace
                          gives them the drop-in, on which they may break (default: stop, unless they are tested)`;

/** @type {(project: Project, names: string[], otherMajors: OtherMajors) => void} */
function verify(project, names, otherMajors) {
  const findings = check(project, names, otherMajors);
  findings.forEach(printFinding);
  const faults = findings.flatMap(({ name, left, misfits }) => [
    ...left.map(({ found }) => `${name} is left at ${found.place}`),
    ...misfits.map((use) => `${describeUse(use)} asks for another major version of ${name}`)
  ]);
  if (faults.length > 0) throw new Error(`the check failed: ${faults.join('; ')}. See docs/drop-ins.md`);
}

/** @param {import('../../node/switch/choice').Choice[]} choices */
function checkDecided(choices) {
  const doubts = choices.flatMap(({ name, undecided }) =>
    undecided.map((use) => `${describeUse(use)} does not ask for ${name} ${DROP_INS[name].major}`)
  );
  if (doubts.length === 0) return;
  throw new Error(
    `nothing was changed, since ${doubts.join(', and ')}: upgrade each, or add "--other-majors keep" to leave it its ` +
      'copy, or "--other-majors replace" to give it the drop-in and test it yourself'
  );
}

/**
 * @param {Project} project
 * @param {string[]} names
 * @param {OtherMajors} otherMajors
 * @param {boolean} isDryRun
 * @returns {Project | undefined} The project afterwards, as it is on disk, if it calls for a check.
 */
function switchOver(project, names, otherMajors, isDryRun) {
  const { root, manifest, lockName } = project;
  checkVersion(root, manifest.workspaces ? 'workspaces' : undefined);
  console.log(`Project: ${root}`);
  const locked = fullyLocked(project);
  const tree = lockedTree(locked);
  const all = names.map((name) => choose(tree, name, otherMajors));
  all.forEach(printChoice);
  checkDecided(all);
  const choices = all.filter(
    ({ name, uses, replaced }) => uses.length + replaced.length > 0 || switchedIn(manifest).includes(name)
  );
  if (choices.length === 0) {
    printNoChange(project, tree, names);
    const isBare = project.lockText === undefined && !hasModules(project);
    return isBare && all.every(({ staying }) => staying.length === 0) ? undefined : project;
  }
  // Only a whole lock file shows every link.
  const linked = linkedIn(locked);
  if (linked) checkVersion(root, linked);

  const plan = makePlan(locked, choices, otherMajors);
  printPlan(plan, project);
  if (isVersion1(project)) console.log(`${lockName} goes from version 1 to 3, since npm 6 knows no overrides.`);
  if (isDryRun) {
    printRisks(plan.next);
    console.log('This was a dry run: nothing was changed.');
    return undefined;
  }

  const done = apply(project, plan);
  for (const move of movedVersions(project, plan, done)) console.log(`Warning: npm also moved ${move}.`);
  const files = ['package.json', lockName, ...plan.tarballs.map(({ file }) => file)];
  console.log(`Installed. Commit ${files.join(', ')}.`);
  const ignored = ignoredByGit(root, files).join(' ');
  if (ignored) console.log(`Warning: git ignores files that "npm ci" needs. Add them with: git add -f ${ignored}`);
  printRisks(done);
  console.log('A prebuilt bundle with the old code inside is out of reach, and is not checked: see docs/drop-ins.md.');
  return done;
}

exports.summary = `replace ${NAMES.join(', ')} in a project`;

/** @param {string[]} args */
exports.run = (args) => {
  const values = parse(args, {
    help,
    options: { 'dry-run': 'boolean', check: 'boolean', 'other-majors': 'string' },
    positionals: ['name...']
  });
  if (!values) return;
  const { 'dry-run': isDryRun = false, check: isCheck = false } = values;
  const names = [...new Set(values.name)];
  if (!names.every((name) => NAMES.includes(name))) throw new UsageError(`NAME must be one of ${NAMES.join(', ')}`);
  if (isCheck && isDryRun) throw new UsageError('--check changes nothing: leave out --dry-run');
  const otherMajors = oneOf(values['other-majors'], 'other-majors', ['keep', 'replace']);

  const project = openProject(process.cwd());
  const result = isCheck ? project : switchOver(project, names, otherMajors, isDryRun);
  if (result && !isDryRun) verify(result, names, otherMajors);
};
