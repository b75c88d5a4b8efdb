'use strict';

// The tables of the README and the manual, apart from the paper's, by the name of their marker.
const format = require('../harness/format');
const { PARTS, LEAST_SHARE } = require('../runner/profile');
const published = require('./published');
const { engineTitle, table } = require('./view');

const time = (row) => row && format.time(row.seconds.value);
const percent = (share) => `${Math.round(100 * share)}%`;
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
// JSBN's inner loop and the like are in the results file.
const peerOf = (record) => record.against.replace(/ \(.*|, (with|building).*/, '');

function floorOf({ floor, ratio }) {
  if (!floor || !ratio) return '';
  return ratio.value >= floor ? `, floor ${floor}×` : `, **below its floor of ${floor}×**`;
}

function comparison(record) {
  const own = time(record.contenders[0]);
  return record.ratio ? `${format.ratio(record.ratio)} ${peerOf(record)}<br>${own}${floorOf(record)}` : own;
}

// These tables keep a row that was not measured, so that the length of a page does not depend on the results.
function comparisons({ get }, rows) {
  const columns = published.FOUR.filter((engine) => rows.some(([, , engines]) => engines.includes(engine)));
  const cell = (engine, name) => (get(engine, name) ? comparison(get(engine, name)) : '–');
  return table(
    ['Work', ...columns.map(engineTitle)],
    rows.map(([label, name, engines]) => [
      label,
      ...columns.map((engine) => (engines.includes(engine) ? cell(engine, name) : '–'))
    ])
  );
}

function beside({ get }, rows) {
  return table(
    ['Work', 'Other', 'Its time', "ecc28's", 'Ratio'],
    rows.map(([label, name, other]) => {
      const [record, row] = [get('node', name), get('node', name, other)];
      if (!row) return [label, other, '–', '–', '–'];
      const floor = record.against === other ? floorOf(record) : '';
      return [label, other, time(row), time(record.contenders[0]), format.ratio(row.ratio) + floor];
    })
  );
}

function headlines({ get }) {
  const rounded = ({ ratio: { value } }) => `${value < 9.95 ? value.toFixed(1) : Math.round(value)}×`;
  function cell(engine, names) {
    const records = names.map((name) => get(engine, name));
    if (!records.every((record) => record?.ratio)) return '–';
    return `${records.map(rounded).join(', ')} ${[...new Set(records.map(peerOf))].join(', ')}`;
  }
  return table(
    ['Work', ...published.FOUR.map(engineTitle)],
    published.HEADLINES.map(([label, names]) => [label, ...published.FOUR.map((engine) => cell(engine, names))])
  );
}

function profiles({ get }) {
  function cell(record, part) {
    if (!record) return '–';
    return record.shares[part] ? percent(record.shares[part].value) : `under ${percent(LEAST_SHARE)}`;
  }
  return table(
    ['Sampled in Node', ...PARTS],
    published.PROFILES.map(([label, name]) => [label, ...PARTS.map((part) => cell(get('node', name), part))])
  );
}

function waysToATable({ results, get }) {
  const rows = published.TABLE_SHAPES.flatMap(({ shape, name }) => {
    const row = (way, size) => [
      `${shape.tables} × ${shape.teeth}: ${way}`,
      size,
      ...published.THREE.map((engine) => time(get(engine, name, way)))
    ];
    const loads = (results.tableSizes?.[name] ?? []).flatMap(({ version, bytes, gzipped }) => {
      const size = `${kilobytes(bytes)} (${kilobytes(gzipped)})`;
      return ['trusted', 'checked'].map((way) => row(`version ${version}, ${way}`, size));
    });
    return [row('build', 'none'), ...loads];
  });
  return table(['p28224 table', 'Download (gzipped)', ...published.THREE.map(engineTitle)], rows);
}

function electionScale({ get }) {
  const rows = get('node', published.ELECTION_SCALE)?.rows ?? [];
  const sizes = [...new Map(rows.map(({ ballots, archiveBytes }) => [ballots, archiveBytes]))];
  const cell = ({ seconds, peakBytes }) => `${format.time(seconds)}, ${megabytes(peakBytes)}`;
  return table(
    [
      'Time and peak memory',
      ...sizes.map(([ballots, bytes]) => `${ballots.toLocaleString('en')} ballots (${megabytes(bytes)})`)
    ],
    [...new Set(rows.map(({ step }) => step))].map((step) => [
      step[0].toUpperCase() + step.slice(1),
      ...rows.filter((row) => row.step === step).map(cell)
    ])
  );
}

function machine({ results }) {
  const versions = Object.entries(results.versions)
    .filter(([engine]) => engine !== 'node')
    .map(([engine, version]) => (engine === 'qtwebkit' ? `QtWebKit (${version})` : version));
  return `Measured on: ${results.machine}. Other engines: ${versions.join(', ') || 'none'}.`;
}

module.exports = (view) => {
  const each = (lists, draw) => Object.entries(lists).map(([marker, rows]) => [marker, draw(view, rows)]);
  return {
    ...Object.fromEntries([...each(published.COMPARISONS, comparisons), ...each(published.BESIDE, beside)]),
    machine: machine(view),
    headlines: headlines(view),
    profiles: profiles(view),
    'election-scale': electionScale(view),
    'ways-to-a-table': waysToATable(view)
  };
};
