'use strict';

const fs = require('node:fs');
const path = require('node:path');
const matches = require('../harness/matches');

// Seconds for each contender: a sample's length, the warm-up, and the budget after which rounds stop at minRounds.
// `overtime` is how many more seconds a whole case may take while a figure of it is not precise. With
// `dropsBeaten`, a rival stops once another is clearly faster, since the manual shows only the fastest.
exports.PACES = {
  full: { rounds: 15, minRounds: 5, sample: 0.04, warmUp: 0.25, budget: 0.6, overtime: 20 },
  published: { rounds: 10, minRounds: 5, sample: 0.03, warmUp: 0.25, budget: 0.3, overtime: 12, dropsBeaten: true },
  paper: { rounds: 9, minRounds: 5, sample: 0.02, warmUp: 0.1, budget: 0.2, overtime: 6 },
  quick: { rounds: 5, minRounds: 3, sample: 0.03, warmUp: 0.15, budget: 0.15 },
  once: { rounds: 0, minRounds: 0, sample: 0, warmUp: 0, budget: 0 }
};

/**
 * The cases to run in one engine, as jobs { file, names, peers }. Each job gets a fresh engine. Cases are chosen by
 * words, by having a floor, or by their whole `names`.
 * @param {string} folder
 * @param {string} engine
 * @param {{filter?: string[], floors?: boolean, names?: string[]}} choice
 * @returns {{file: string, names: string[], peers: Set<string>}[]}
 */
exports.jobs = (folder, engine, { filter: filters = [], floors, names }) => {
  const jobs = new Map();
  for (const entry of fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .sort()) {
    const file = path.join(folder, entry);
    for (const spec of require(file)) {
      if (!matches(`${path.basename(entry, '.js')} ${spec.name}`, filters)) continue;
      if (names && !names.includes(spec.name)) continue;
      if ((floors && !spec.floor?.[engine]) || (spec.engines && !spec.engines.includes(engine))) continue;
      const key = `${entry} ${spec.group}`;
      if (!jobs.has(key)) jobs.set(key, { file, names: [], peers: new Set() });
      jobs.get(key).names.push(spec.name);
      for (const { peer } of spec.contenders) if (peer) jobs.get(key).peers.add(peer);
    }
  }
  return [...jobs.values()];
};
