'use strict';

// Makes an election's folder.

const fs = require('node:fs');
const path = require('node:path');
const vote = require('../../lib/vote');
const { codeOf } = require('../errors');
const { fileError, isTaken } = require('../files/files');
const { Job } = require('../files/job');
const { isWorkFileOf, makeFolder, settle, writeFolder } = require('../files/whole');
const { Folder } = require('./folder');
const { FILES, LOGS, Layout } = require('./layout');

/** @typedef {import('../../lib/api/store').TemplateFields} TemplateFields */

/**
 * Whatever lay in the folder before, such as a trustee's secret, would be published with it. Only the hidden files
 * that a killed set-up leaves are let pass, since another command's draft may hold a secret.
 * @param {string} location
 */
function checkEmpty(location) {
  let names;
  try {
    names = fs.readdirSync(location).filter((name) => !Object.values(FILES).some((file) => isWorkFileOf(name, file)));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return;
    throw fileError('create', location, error);
  }
  if (names.length === 0) return;
  const hidden = names.every((name) => name.startsWith('.')) ? ` (it holds the hidden ${names[0]})` : '';
  throw new Error(`${location} is not empty${hidden}, and all of it would be public: name a new folder`);
}

/**
 * The job that writes a new election's files. The folder is not an election until the last of them is there.
 * @type {(location: string, fields: TemplateFields, trustees: string[]) => Job}
 */
function setupJob(location, fields, trustees) {
  const layout = new Layout(location);
  return new Job(
    ['setup', fields, trustees],
    [
      { file: layout.path('table') },
      ...trustees.map((_, i) => ({ file: path.join(layout.path('trustees'), `${i + 1}.json`), makesFolder: true })),
      ...LOGS.map((part) => ({ file: layout.path(part) })),
      { file: layout.path('election') }
    ]
  );
}

/**
 * @param {string} location A new or empty folder.
 * @param {TemplateFields} fields
 * @param {string[]} trustees Their messages.
 */
function createFolder(location, fields, trustees) {
  const text = vote.createElection({ ...fields, trustees });
  const make = () => [
    `${vote.loadElection(text).createTable({ version: 2 })}\n`,
    ...trustees.map((message) => `${message.trim()}\n`),
    ...LOGS.map(() => ''),
    `${text}\n`
  ];
  const job = setupJob(location, fields, trustees);
  if (!job.isResumed) checkEmpty(location);
  const place = path.resolve(location);
  // A folder that exists may be a mount point or someone's working folder, so it is filled where it is.
  if (isTaken(place)) job.write(make);
  else writeFolder(place, (draft) => setupJob(draft, fields, trustees).write(make));
  if (job.isResumed) {
    makeFolder(place);
    settle(place);
  }
  // A resumed job keeps the election that the killed one made, so the folder is read back.
  return { election: new Folder(location).election, end: () => job.end() };
}

module.exports = { createFolder };
