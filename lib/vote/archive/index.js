'use strict';

// The public calls on archives, which do all their work on this thread.

var error = require('../../support/errors').error;
var extend = require('../../support/objects').extend;
var definitions = require('../setup/definition');
var inputs = require('./input');
var plan = require('./export').plan;
var setup = require('./setup');
var survey = require('../count/survey');
var synchronous = require('../count/synchronous');
var tasks = require('../count/tasks');
var verdict = require('../format/verdict');
var verifying = require('./verify');

/** @typedef {import('../format/group').FindGroup} FindGroup */
/** @typedef {inputs.Given} Given */

/**
 * @template T
 * @param {definitions.Definition} election
 * @param {survey.LogTexts} texts
 * @param {survey.Step<T>} step
 * @returns {T}
 */
function complete(election, texts, step) {
  return tasks.finish(election, step.conclude(survey.addAll(election, texts, step.logs)));
}

/**
 * @param {FindGroup} findGroup
 * @param {unknown} given
 * @returns {verdict.Verdict<import('../count/record').VerifiedOutcome & {election: string}>}
 */
exports.verify = function (findGroup, given) {
  var input = inputs.from(given);
  return verdict.of(function () {
    var archive = setup.open(findGroup, input);
    if (verifying.isUnfinished(archive)) throw error('ERR_VERIFY', 'the archive has no result yet, or is cut off');
    var pass = verifying.check(archive);
    var findings = complete(archive.election, { ballots: verifying.ballotsOf(archive, pass.ballots) }, pass.step);
    var outcome = /** @type {import('../count/result').Outcome} */ (findings.outcome);
    return extend(outcome, { credentials: pass.step.credentials, election: archive.text });
  });
};

/**
 * @param {FindGroup} findGroup
 * @param {string} text The election's.
 * @param {import('../count/record').PublicRecord} record
 * @param {import('./writer').Write} write
 * @returns {void}
 */
exports.exportRecord = function (findGroup, text, record, write) {
  if (typeof write !== 'function') throw error('ERR_TYPE', 'write must be a function that takes bytes');
  var election = definitions.read(findGroup, text);
  var planned = plan(election, text, record);
  planned.write(complete(election, record, planned.step), function (piece) {
    synchronous.call(undefined, write, piece, 'write must be done with each piece before it returns');
  });
};
