'use strict';

// The chain of events. Each names the one before it by its hash, and they come in the order of an election.

var error = require('../../support/errors').error;
var limits = require('../../support/limits');
var Files = require('./files').Files;
var faults = require('./fault');
var shape = require('../format/shape');
var about = require('../format/verdict').about;

/** @typedef {import('./files').File} File */

/**
 * @typedef {object} Chain
 * @property {Files} files
 * @property {Record<string, File[]>} payloads Those of each type of event, up to any fault.
 * @property {Error | null} fault What ended the reading, if it was not the end of the archive.
 */

/** @type {Record<string, string[]>} What each type may follow. The tool needs no EndShuffles, even after a shuffle. */
var FOLLOWS = {
  Setup: [''],
  Ballot: ['Setup', 'Ballot'],
  EndBallots: ['Setup', 'Ballot'],
  EncryptedTally: ['EndBallots'],
  Shuffle: ['EncryptedTally', 'Shuffle'],
  EndShuffles: ['EncryptedTally', 'Shuffle'],
  PartialDecryption: ['EncryptedTally', 'Shuffle', 'EndShuffles', 'PartialDecryption'],
  Result: ['PartialDecryption']
};
var TYPES = Object.keys(FOLLOWS);
var WITHOUT_PAYLOAD = ['EndBallots', 'EndShuffles'];
/** Of shuffles, and of partial decryptions. A trustee may make several. */
var MAX_TURNS = 1000;

/**
 * @param {Chain} chain It gains the event's payload.
 * @param {File} file
 * @param {{height: number, hash?: string, type: string}} last The event before.
 * @returns {string} The event's type.
 */
function readEvent(chain, file, last) {
  var event = chain.files.fields(file, ['parent', 'height', 'type', 'payload']);
  var type = shape.string(event.type, 'its type');
  if (TYPES.indexOf(type) < 0) throw error('ERR_FORMAT', 'its type ' + shape.quote(type) + ' is unknown');
  if (event.parent !== last.hash) {
    var parent = last.hash ? 'is not the event before it' : 'is not in the archive';
    throw error(
      'ERR_VERIFY',
      'its parent ' + parent + ': an event is missing, changed or out of order, as after repacking'
    );
  }
  if (event.height !== last.height + 1) {
    throw error('ERR_VERIFY', 'its height is ' + shape.quote(event.height) + ', not ' + (last.height + 1));
  }
  if (FOLLOWS[type].indexOf(last.type) < 0) {
    var place = last.type ? 'follow ' + last.type : 'come first';
    throw error('ERR_VERIFY', 'an event of the type ' + type + ' cannot ' + place);
  }
  if (WITHOUT_PAYLOAD.indexOf(type) >= 0) {
    if (event.payload !== undefined) throw error('ERR_FORMAT', type + ' must have no payload');
    return type;
  }
  if (type !== 'Ballot') limits.check(chain.payloads[type].length + 1, MAX_TURNS, 'the archive', type + ' events');
  chain.payloads[type].push(chain.files.find(event.payload, 'the payload of ' + type, file));
  return type;
}

/**
 * @param {Chain} chain
 * @param {(done: number) => void} onProgress
 * @returns {void}
 */
function readEvents(chain, onProgress) {
  /** @type {Parameters<typeof readEvent>[2]} */
  var last = { height: -1, type: '' };
  for (var next; (next = chain.files.next());) {
    if (last.type === 'Result') throw error('ERR_VERIFY', 'the archive goes on after its result');
    if (!next.isEvent) continue;
    var type = about('event ' + (last.height + 1), readEvent.bind(null, chain, next.file, last));
    last = { height: last.height + 1, hash: next.file.hash, type: type };
    onProgress(last.height);
  }
  if (!last.type) throw error('ERR_FORMAT', 'the archive has no Setup event: it is cut off');
}

/**
 * Goes through the whole archive, and opens none of its data.
 * @param {import('./input').Input} input
 * @returns {Chain} It has its Setup event.
 */
exports.read = function (input) {
  /** @type {Chain} */
  var chain = { files: new Files(input), payloads: {}, fault: null };
  TYPES.forEach(function (type) {
    chain.payloads[type] = [];
  });
  var meter = input.progress('Reading the events');
  try {
    chain.fault = faults.of(readEvents.bind(null, chain, meter.update));
  } finally {
    meter.end();
  }
  if (chain.payloads.Setup.length === 0) throw chain.fault;
  return chain;
};
