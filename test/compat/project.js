'use strict';

// A user's project, before and after it switches to a drop-in.

const { execSync } = require('node:child_process');
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { root } = require('../../tools/files');
const { scratchFolder } = require('../helpers/scratch');

// Without what `npm run` adds, which would point the inner npm at this checkout.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix$|NODE_PATH$)/.test(name)
  )
);

// No install script runs, so no native addon is built.
const env = {
  ...inherited,
  ECC28: path.resolve(root),
  npm_config_ignore_scripts: 'true',
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true'
};

function open(folder) {
  const file = (...parts) => path.join(folder, ...parts);
  return {
    folder,
    file,
    require: createRequire(file('package.json')),
    run: (command) => execSync(`set -e\n${command}`, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' })
  };
}

/** A new project with these dependencies installed, and with any further fields of package.json. */
exports.installed = (dependencies, fields = {}) => {
  const project = open(scratchFolder('project'));
  fs.writeFileSync(project.file('package.json'), JSON.stringify({ private: true, dependencies, ...fields }));
  project.run('npm install');
  return project;
};

// The command builds the bundles when it runs from a checkout, which is slow. Later runs use what the first installed.
let home = root;

/** A copy of a project, in which our drop-in stands for each copy of the package with this name. */
exports.switched = (original, name) => {
  const project = open(scratchFolder('switched'));
  const manifest = JSON.parse(fs.readFileSync(original.file('package.json'), 'utf8'));
  // The command leaves alone a project that does not use the package.
  manifest.dependencies[name] ??= '*';
  fs.writeFileSync(project.file('package.json'), JSON.stringify(manifest));
  fs.copyFileSync(original.file('package-lock.json'), project.file('package-lock.json'));
  project.run(`"${process.execPath}" "${path.join(home, 'bin/ecc28.js')}" switch ${name} --other-majors replace`);
  if (home === root) {
    home = scratchFolder('package');
    fs.cpSync(project.file('node_modules/ecc28'), home, { recursive: true });
  }
  return project;
};

exports.env = env;
exports.open = open;
