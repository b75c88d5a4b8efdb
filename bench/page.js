'use strict';

// `node bench/page.js [FOLDER]` writes the static page that runs the suites in whatever browser opens it.
const fs = require('node:fs');
const path = require('node:path');
const { assembler } = require('./runner/assemble');
const plan = require('./runner/plan');
const PEERS = require('./peers');
const shortRun = require('./page/short-run');

/** @typedef {import('./page/types').Case} Case */

const OWN_FILES = ['index.html', 'index.js', 'bench.css', 'frame.html', 'frame.js', 'timer.js'];
const COMMON_FILES = ['style.css', 'clicks.js', 'icon.svg'];

/**
 * The list's groups in their order, each with its suites. A suite that is not named here gets a group of its own.
 * @type {{title: string, suites: string[], note?: string}[]}
 */
const GROUPS = [
  { title: 'ECDSA and ECDH', suites: ['weierstrass'] },
  { title: 'Ed25519 and X25519', suites: ['curve25519'] },
  { title: 'Schnorr, OPRF and sums of points', suites: ['schnorr', 'oprf', 'multi-scalar'] },
  { title: 'Hashes and encryption', suites: ['hash', 'encryption'] },
  { title: 'Big integers', suites: ['bn28'] },
  { title: 'Drop-in replacements', suites: ['compat', 'tweetnacl'] },
  {
    title: 'p28224, its tables and ballots',
    suites: ['p28224', 'tables', 'vote'],
    note: 'JSBN has no p28224, so it works on P-224. Its ballot is an estimate: one multiplication, times 1,500.'
  },
  { title: "The paper's integers and fields", suites: ['1-integers', '2-fields'] },
  { title: "The paper's points and open questions", suites: ['3-points', '4-open-questions'] }
];

/**
 * On the page, the engine's own BigInt is a rival like any library, though no floor counts it.
 * @type {(contender: {name: string, peer?: string}, hasRivals: boolean) => import('./page/types').Entrant}
 */
function entrantOf({ name, peer }, hasRivals) {
  if (name === 'BigInt') return { name, rival: hasRivals, needs: 'BigInt' };
  if (!peer) return { name };
  const { host, modern } = PEERS[peer];
  return { name, rival: hasRivals && peer !== 'released', needs: host ? 'Node' : modern ? 'BigInt' : undefined };
}

/** @type {(scripts: ReturnType<typeof assembler>) => Promise<Case[]>} Each has only the scripts that it needs. */
async function assembleCases(scripts) {
  const cases = [];
  for (const [from, pace] of /** @type {const} */ ([
    ['suites', 'full'],
    ['paper/suites', 'paper']
  ])) {
    // The page may meet any browser, so it holds the cases that the oldest one runs.
    for (const { file, names } of plan.jobs(path.join(__dirname, from), 'phantomjs', { filter: [] })) {
      /** @type {import('./page/types').Spec[]} */
      const specs = require(file);
      for (const { name, contenders } of specs.filter((spec) => names.includes(spec.name))) {
        const peers = [...new Set(contenders.flatMap(({ peer }) => peer ?? []))];
        const job = await scripts.job({ file, names: [name], peers });
        cases.push({
          name,
          suite: path.basename(file, '.js'),
          pace: plan.PACES[pace],
          scripts: job.scripts.map((script) => (script === 'harness.js' ? 'timer.js' : script)),
          modernScripts: job.modernScripts,
          entrants: contenders.map((contender) => entrantOf(contender, from === 'suites'))
        });
      }
    }
  }
  return cases;
}

/** @type {(cases: Case[]) => import('./page/types').Catalogue} */
function catalogueOf(cases) {
  const others = new Set(cases.map(({ suite }) => suite));
  for (const suite of GROUPS.flatMap(({ suites }) => suites)) others.delete(suite);
  /** @type {typeof GROUPS} */
  const groups = [...GROUPS, ...[...others].map((suite) => ({ title: suite, suites: [suite] }))];
  const short = Object.entries(shortRun.TITLES).map(([name, title]) => {
    const found = cases.find((each) => each.name === name);
    if (!found) throw new Error(`bench/page/short-run.js names "${name}", which no suite has`);
    return { ...found, title, pace: shortRun.PACE };
  });
  return {
    groups: groups.map(({ title, note, suites }) => ({
      title,
      note,
      cases: suites.flatMap((suite) => cases.filter((each) => each.suite === suite))
    })),
    quickPace: plan.PACES.quick,
    shortRun: { cases: short, limits: shortRun.LIMITS }
  };
}

/** @type {(folder: string) => Promise<string>} Gives the file to open. */
async function writePage(folder) {
  fs.mkdirSync(folder, { recursive: true });
  const scripts = assembler(folder);
  const catalogue = catalogueOf(await assembleCases(scripts));
  fs.writeFileSync(path.join(folder, 'sets.js'), `var ecc28BenchSets = ${JSON.stringify(catalogue)};\n`);
  for (const name of OWN_FILES) await scripts.page(name);
  for (const name of COMMON_FILES)
    fs.copyFileSync(path.join(__dirname, '../pages/common', name), path.join(folder, name));
  return path.join(folder, 'index.html');
}

module.exports = writePage;

if (require.main === module) {
  const [folder = path.join(__dirname, 'build'), ...rest] = process.argv.slice(2);
  const written =
    folder.startsWith('-') || rest.length > 0
      ? Promise.reject(new Error('Usage: node bench/page.js [FOLDER]'))
      : writePage(folder);
  written.then(
    (file) => console.log(`Open ${file}, or serve its folder to another device.`),
    (error) => {
      console.error(error.message);
      process.exitCode = 1;
    }
  );
}
