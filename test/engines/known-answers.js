'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { root, filesIn } = require('../../tools/files');

const harness = fs.readFileSync(path.join(__dirname, 'harness.js'), 'utf8');

// One script: the bundles, check(), then the answers.
const script = (bundles, answers) => [...bundles, harness, answers, 'print("end");'].join('\n;\n');

function assertRight(lines) {
  assert.deepEqual(
    lines.filter((line) => !line.startsWith('ok ')),
    ['end']
  );
  assert.isAbove(lines.length, 1, 'no answer was checked');
}

const all = filesIn('test/engines/answers', /\.js$/).map((file) => ({
  name: path.basename(file, '.js'),
  source: fs.readFileSync(path.join(root, file), 'utf8')
}));

// A whole election takes an interpreter a minute or more, so it runs apart from the rest.
const wholeElection = all.find(({ name }) => name === 'archive');
const files = all.filter((file) => file !== wholeElection);

module.exports = { files, wholeElection, script, assertRight };
