'use strict';

const fs = require('node:fs');
const path = require('node:path');

// The folder of published vectors and outside verifiers, which the project does not carry.
const folder = path.resolve(process.env.ECC28_CONFORMANCE || path.join(__dirname, '../../../shared'));

exports.load = (name) => JSON.parse(fs.readFileSync(path.join(folder, 'vectors', `${name}.json`), 'utf8'));
exports.tool = (name) => path.join(folder, 'tools', name);
