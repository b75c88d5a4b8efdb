'use strict';

// What the suites cannot time: whole commands, in processes of their own.

const { UsageError, parse, wholeNumber } = require('../node/terminal/arguments');
const format = require('./harness/format');
const resultsFile = require('./runner/results');
const belenios = require('./vote/belenios');
const election = require('./vote/election');
const { sampleElection } = require('./vote/sample');
const { measureCheck } = require('./vote/scale');

const help = `Usage: node bench/vote.js [--belenios] [--archives] [--ballots N]... [--candidates N] [--once]
       [--json FILE]

  --belenios      Time making and verifying one Ed25519 ballot, beside belenios-tool. It is found as in the
                  conformance tests.
  --archives      Time shuffling 1,000 ranked ballots, verifying that shuffle and verifying the whole archive,
                  beside belenios-tool. Then report our time and peak memory at 1,000 and 10,000 ballots. The
                  elections are kept in the temporary folder, as ecc28-bench-*.
  --ballots N     Time "ecc28 vote check" on N ballots on p28224, and report its peak memory.
                  Default, without the two above: 100 and 1000, which takes several minutes.
  --candidates N  Default: 250. A voter chooses up to 10.
  --once          Only check that it works, on a tiny election.
  --json FILE     Add the results to FILE.`;

async function main(args) {
  const values = parse(args, {
    help,
    options: {
      belenios: 'boolean',
      archives: 'boolean',
      ballots: 'strings',
      candidates: 'string',
      once: 'boolean',
      json: 'string'
    }
  });
  if (!values) return;
  const candidates = wholeNumber(values.candidates, 'candidates') ?? (values.once ? 3 : 250);
  const counts =
    values.ballots?.map((text) => wholeNumber(text, 'ballots')) ??
    (values.belenios || values.archives ? [] : values.once ? [2] : [100, 1000]);
  const { template, choices } = sampleElection(candidates);

  const results = resultsFile.open(values.json);
  if (values.belenios) {
    for (const record of await belenios.compare({ template, choices }, values.once ? 0 : undefined)) {
      console.log(format.lines(record).join('\n'));
      // The manual's rows are for the default election, so any other size gets a name of its own.
      const name = candidates === 250 ? record.name : `${record.name}, ${candidates} candidates`;
      (results.engines.node ??= {})[name] = { ...record, name };
    }
  }
  if (values.archives) {
    const records = await (values.once ? election.compare(4, 0) : election.compare());
    for (const record of records) console.log(format.lines(record).join('\n'));
    const scale = await (values.once ? election.scale([2], false) : election.scale());
    console.table(scale.rows);
    for (const record of values.once ? [] : [...records, scale]) (results.engines.node ??= {})[record.name] = record;
  }
  const rows = [];
  for (const count of counts) rows.push({ candidates, ...(await measureCheck(template, choices, count)) });
  if (rows.length > 0) {
    results.ballotBox = rows;
    console.table(rows);
  }
  if (values.json) resultsFile.write(values.json, results);
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
