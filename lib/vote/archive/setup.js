'use strict';

// The payload of the Setup event: the election, its trustees and its credentials.

var base64 = require('../../support/base64');
var error = require('../../support/errors').error;
var hex = require('../../support/hex');
var chains = require('./chain');
var credentials = require('../setup/credentials');
var definitions = require('../setup/definition');
var shape = require('../format/shape');
var trustees = require('../setup/trustees');
var about = require('../format/verdict').about;

/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('./files').File} File */

/**
 * An archive whose election has been read.
 * @typedef {chains.Chain & {text: string, election: Definition, trustees: File, credentials: File}} Opened
 */

var GROUP = 'Ed25519';
/** A total is checked by multiplying, so weights may add up to any whole number that is exact. */
var MAX_WEIGHT = 9007199254740991;

/**
 * @param {import('../format/group').FindGroup} findGroup
 * @param {string} text
 * @param {string} hash Of the text's bytes.
 * @returns {Definition}
 */
function readElection(findGroup, text, hash) {
  var election = definitions.read(function (name) {
    if (name === GROUP) return findGroup(name);
    throw error('ERR_FORMAT', 'the group ' + shape.quote(name) + ' is not supported: an archive must use ' + GROUP);
  }, text);
  if (election.fingerprint + '=' === base64.encode(hex.decode(hash, 'the hash'))) return election;
  throw error('ERR_FORMAT', 'it must have no byte order mark, and no line break at its end');
}

/**
 * @param {import('../format/group').FindGroup} findGroup
 * @param {import('./input').Input} input
 * @returns {Opened}
 */
exports.open = function (findGroup, input) {
  var chain = chains.read(input);
  var files = chain.files;
  var parts = about('the setup data', function () {
    var names = ['election', 'trustees', 'credentials'];
    var fields = files.fields(chain.payloads.Setup[0], names);
    return names.map(function (name) {
      return files.find(fields[name], name, chain.payloads.Setup[0]);
    });
  });
  return about('the election', function () {
    var text = files.text(parts[0]);
    return {
      files: files,
      payloads: chain.payloads,
      fault: chain.fault,
      text: text,
      election: readElection(findGroup, text, parts[0].hash),
      trustees: parts[1],
      credentials: parts[2]
    };
  });
};

/**
 * @param {Opened} archive
 * @returns {trustees.Board}
 */
exports.readBoard = function (archive) {
  return about('the trustees', function () {
    return trustees.readBelenios(archive.election, archive.files.value(archive.trustees));
  });
};

/**
 * Belenios 3.3 wants every listed key in the group, whether or not a ballot uses it.
 * @param {Definition} election
 * @param {string[]} entries They have passed readEntries.
 * @param {(done: number) => void} [onProgress]
 * @returns {void}
 */
function checkKeys(election, entries, onProgress) {
  entries.forEach(function (entry, i) {
    election.group.readPoint(entry.split(',')[0], 'credentials[' + i + ']');
    if (onProgress) onProgress(i + 1);
  });
}

/**
 * @param {Opened} archive
 * @param {boolean} checksKeys
 * @returns {credentials.CredentialList}
 */
exports.readList = function (archive, checksKeys) {
  return about('the credentials', function () {
    var entries = /** @type {string[]} */ (archive.files.value(archive.credentials));
    var list = credentials.readEntries(archive.election, entries, MAX_WEIGHT);
    var meter = archive.files.input.progress('Reading the credentials', entries.length);
    try {
      if (checksKeys) checkKeys(archive.election, entries, meter.update);
    } finally {
      meter.end();
    }
    return list;
  });
};

exports.GROUP = GROUP;
exports.MAX_WEIGHT = MAX_WEIGHT;
exports.checkKeys = checkKeys;
