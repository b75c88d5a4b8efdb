'use strict';

// Performs a task of any round, by its kind.

var decryption = require('./decryption');
var mix = require('../mix/shuffle');
var rounds = require('../proof/rounds');

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {{kind: string, perform: (election: Definition, task: never) => unknown}} Worker */

var WORKERS = /** @type {Worker[]} */ ([]).concat(decryption.WORKERS, mix.WORKERS);

/**
 * @param {Definition} election
 * @param {string} kind
 * @param {unknown} task
 * @returns {unknown}
 */
function perform(election, kind, task) {
  var workers = WORKERS.filter(function (worker) {
    return worker.kind === kind;
  });
  return workers[0].perform(election, /** @type {never} */ (task));
}

/**
 * Drives work to its end on this thread.
 * @template T
 * @param {Definition} election
 * @param {rounds.Work<T>} work
 * @returns {T}
 */
exports.finish = function (election, work) {
  return rounds.finish(work, perform.bind(null, election));
};

exports.perform = perform;
