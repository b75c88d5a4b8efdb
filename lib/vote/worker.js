'use strict';

/* global self */

// Both ends of the exchange with a Web Worker. The worker is the library itself, started with a mark
// in its address, so a worker that loads the library for its own ends keeps its messages to itself.
//
//   page:   {group, key, table}          worker: []                 (ready)
//   page:   [{kind, scalars, min, max}]  worker: [[point, ...]]     (one list for each job)
//
// Bytes travel as plain arrays, which every engine can clone. A worker draws no randomness.

var jobs = require('./jobs');

/** @typedef {import('./jobs').Job} Job */

var MARK = '#ecc28-vote-worker';

/**
 * @param {import('../support/bytes').Bytes} bytes
 * @returns {number[]}
 */
function plain(bytes) {
  return Array.prototype.slice.call(bytes);
}

/**
 * @param {Job} job
 * @param {(scalar: any) => any} convert
 * @returns {Job}
 */
function convertScalars(job, convert) {
  return { kind: job.kind, scalars: job.scalars.map(convert), min: job.min, max: job.max, points: [] };
}

/**
 * Answers the page, if this script is running as one of our workers. Otherwise does nothing.
 * @param {import('./group').FindGroup} findGroup
 * @returns {void}
 */
exports.serveIfAsked = function (findGroup) {
  /** @type {any} */
  var scope = typeof self === 'undefined' ? undefined : self;
  if (!scope || !scope.importScripts || !scope.location || scope.location.hash !== MARK) return;
  /** @type {import('./group').Group} */
  var group;
  /** @type {import('./group').Table} */
  var table;
  scope.addEventListener('message', function (/** @type {{data: any}} */ event) {
    var data = event.data;
    /** @type {Job[]} */
    var batch = [];
    if (Array.isArray(data)) {
      batch = data.map(function (job) {
        return convertScalars(job, function (bytes) { return group.curve.Scalar.fromBytes(bytes); });
      });
      jobs.run(group, table, batch);
    } else {
      group = findGroup(data.group);
      // The page has checked or built every entry.
      table = group.curve.loadTable(data.table, group.readKey(data.key, 'the election key'), { trusted: true });
    }
    scope.postMessage(batch.map(function (job) { return job.points.map(plain); }));
  }, false);
};

/**
 * @param {string} url
 * @returns {string} The address that makes the library's script serve.
 */
exports.address = function (url) {
  return url.split('#')[0] + MARK;
};

/**
 * @param {import('./definition').Definition} election
 * @returns {object}
 */
exports.greeting = function (election) {
  return { group: election.group.name, key: election.keyText, table: JSON.stringify(election.keyTable()) };
};

/**
 * @param {Job[]} batch
 * @returns {object[]}
 */
exports.request = function (batch) {
  return batch.map(function (job) {
    return convertScalars(job, function (scalar) { return plain(scalar.toBytes()); });
  });
};

/**
 * @param {Job[]} batch
 * @param {unknown} reply
 * @returns {reply is number[][][]}
 */
exports.answers = function (batch, reply) {
  return Array.isArray(reply) && reply.length === batch.length && reply.every(Array.isArray);
};
