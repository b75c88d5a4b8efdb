'use strict';

const fs = require('node:fs');
const path = require('node:path');

// Seconds for each contender: a sample's length, the warm-up, and the budget after which rounds stop early.
exports.PACES = {
  full: { rounds: 15, sample: 0.05, warmUp: 0.3, budget: 0.9 },
  paper: { rounds: 7, sample: 0.02, warmUp: 0.05, budget: 0.16 },
  quick: { rounds: 5, sample: 0.03, warmUp: 0.15, budget: 0.15 },
  once: { rounds: 0, sample: 0, warmUp: 0, budget: 0 },
};

// A case matches a filter when its suite's name and its own hold every word of it.
exports.matches = (title, filters) => filters.length === 0 ||
  filters.some((filter) => filter.toLowerCase().split(/\s+/).every((word) => title.toLowerCase().includes(word)));

/** The cases to run in one engine, as jobs { file, names, peers }. Each job gets a fresh engine. */
exports.jobs = (folder, engine, { filter: filters, floors }) => {
  const jobs = new Map();
  for (const entry of fs.readdirSync(folder).filter((name) => name.endsWith('.js')).sort()) {
    const file = path.join(folder, entry);
    for (const spec of require(file)) {
      if (!exports.matches(`${path.basename(entry, '.js')} ${spec.name}`, filters)) continue;
      if ((floors && !spec.floor?.[engine]) || (spec.engines && !spec.engines.includes(engine))) continue;
      const key = `${entry} ${spec.group}`;
      if (!jobs.has(key)) jobs.set(key, { file, names: [], peers: new Set() });
      jobs.get(key).names.push(spec.name);
      for (const { peer } of spec.contenders) if (peer) jobs.get(key).peers.add(peer);
    }
  }
  return [...jobs.values()];
};
