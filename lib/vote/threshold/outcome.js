'use strict';

// What a ceremony publishes: Belenios's threshold_parameters, and in our own message an endorsement from each member.
//
// Belenios's proof of knowledge is tied to nothing but the key, so it could be copied into an outcome with other
// certificates or commitments. An endorsement is made with the member's final secret, and covers all of those. So an
// outcome that holds a member's key is the one whose commitments that member checked the shares against.

var about = require('../format/verdict').about;
var certificates = require('./certificates');
var commitments = require('./commitments');
var contexts = require('./context');
var digest = require('../format/digest');
var error = require('../../support/errors').error;
var keys = require('./keys');
var messages = require('../format/messages');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');
var signed = require('./signed');

/** @typedef {import('./certificates').Ceremony} Ceremony */
/** @typedef {import('./commitments').Commitments} Commitments */
/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('./keys').Key} Key */
/** @typedef {import('../proof/schnorr').Proof} Proof */
/** @typedef {{pok: Proof, public_key: string, signature: Proof}} PublishedKey Belenios's trustee_public_key. */
/** @typedef {Key & {published: PublishedKey}} MemberKey */

/**
 * All that is public once every member has dealt.
 * @typedef {object} Transcript
 * @property {Ceremony} ceremony
 * @property {Commitments[]} all
 * @property {Point[]} sums
 * @property {string} fingerprint Of the certificates and all commitments.
 */

/** @typedef {Transcript & {keys: MemberKey[]}} Outcome */

/**
 * @param {Ceremony} ceremony
 * @param {Commitments[]} all
 * @returns {Transcript}
 */
function transcriptOf(ceremony, all) {
  var fingerprints = all.map(function (one) {
    return one.fingerprint;
  });
  return {
    ceremony: ceremony,
    all: all,
    sums: commitments.sum(ceremony.group, all),
    fingerprint: digest.fingerprintOfList([ceremony.fingerprint].concat(fingerprints))
  };
}

/**
 * @param {Transcript} transcript
 * @param {number} index
 * @param {string} keyText
 * @returns {string} The statement of an endorsement. It is not part of Belenios.
 */
function endorsing(transcript, index, keyText) {
  return ['ecc28-threshold', 1, transcript.fingerprint, index, keyText, ''].join('|');
}

/**
 * @param {Transcript} transcript
 * @param {import('./seed').Owner} owner
 * @param {import('../format/group').Scalar} secret The sum of the owner's shares.
 * @returns {{published: PublishedKey, endorsement: Proof}}
 */
function writeKey(transcript, owner, secret) {
  var group = owner.group;
  var keyText = keys.textOf(group, secret);
  return {
    published: {
      pok: keys.prove(group, secret, keys.knowledge(group, keyText)),
      public_key: keyText,
      signature: keys.prove(group, owner.signingKey, keys.signing(keyText))
    },
    endorsement: keys.prove(group, secret, endorsing(transcript, owner.index, keyText))
  };
}

/**
 * @param {Transcript} transcript
 * @param {number} index
 * @param {unknown} value
 * @returns {MemberKey}
 */
function readKey(transcript, index, value) {
  var group = transcript.ceremony.group;
  var fields = keys.fieldsOf(value, ['pok', 'public_key', 'signature']);
  var own = keys.read(group, fields.public_key, 'public_key');
  var pok = schnorr.read(group, fields.pok, 'pok');
  var signature = schnorr.read(group, fields.signature, 'signature');
  var signer = transcript.ceremony.members[index - 1].verification;
  keys.check(group, signer, keys.signing(own.keyText), signature, 'the signature');
  if (!group.points.equals(own.key, commitments.evaluateVartime(group, transcript.sums, index))) {
    throw error('ERR_VERIFY', 'it is not the key that the commitments give this member');
  }
  keys.check(group, own, keys.knowledge(group, own.keyText), pok, 'the proof of knowledge');
  return { key: own.key, keyText: own.keyText, published: { pok: pok, public_key: own.keyText, signature: signature } };
}

/**
 * @param {Transcript} transcript
 * @param {number} index
 * @param {Key} own
 * @param {unknown} value
 * @returns {Proof}
 */
function readEndorsement(transcript, index, own, value) {
  var group = transcript.ceremony.group;
  var proof = schnorr.read(group, value, 'endorsement');
  var name = 'the endorsement of these certificates and commitments';
  keys.check(group, own, endorsing(transcript, index, own.keyText), proof, name);
  return proof;
}

/**
 * @param {Transcript} transcript
 * @param {MemberKey[]} memberKeys
 * @returns {object} Belenios's threshold_parameters.
 */
function parametersOf(transcript, memberKeys) {
  return {
    threshold: transcript.ceremony.threshold,
    certs: transcript.ceremony.certs,
    coefexps: transcript.all.map(function (one) {
      return one.coefexps;
    }),
    signatures: transcript.all.map(function (one) {
      return one.signature;
    }),
    verification_keys: memberKeys.map(function (own) {
      return own.published;
    })
  };
}

/**
 * @param {Group} group
 * @param {unknown} value Belenios's threshold_parameters, parsed.
 * @returns {Outcome}
 */
function readParameters(group, value) {
  var fields = shape.object(value, 'the parameters', [
    'threshold',
    'certs',
    'coefexps',
    'signatures',
    'verification_keys'
  ]);
  /** @type {(field: string, length: number | [number, number]) => unknown[]} */
  var listOf = function (field, length) {
    return shape.list(fields[field], field, length, function (entry) {
      return entry;
    });
  };
  var size = listOf('certs', [1, contexts.MAX_TRUSTEES]).length;
  var terms = { group: group, size: size, threshold: shape.integer(fields.threshold, 'threshold', 1, size) };
  var coefexps = listOf('coefexps', size);
  var signatures = listOf('signatures', size);
  var keyValues = listOf('verification_keys', size);
  var ceremony = certificates.checkAll(terms, certificates.readList(terms, fields.certs));
  var all = coefexps.map(function (entry, i) {
    return about(contexts.nameOf(i + 1, 'polynomial'), function () {
      return commitments.read(ceremony, i + 1, entry, signatures[i]);
    });
  });
  var transcript = transcriptOf(ceremony, all);
  var memberKeys = keyValues.map(function (entry, i) {
    return about(contexts.nameOf(i + 1, 'key'), function () {
      return readKey(transcript, i + 1, entry);
    });
  });
  return { ceremony: ceremony, all: all, sums: transcript.sums, fingerprint: transcript.fingerprint, keys: memberKeys };
}

/**
 * @param {Transcript} transcript
 * @param {MemberKey[]} memberKeys
 * @param {Proof[]} endorsements
 * @returns {string}
 */
exports.write = function (transcript, memberKeys, endorsements) {
  return messages.write('threshold', {
    group: transcript.ceremony.group.name,
    parameters: parametersOf(transcript, memberKeys),
    endorsements: endorsements
  });
};

/**
 * @param {import('../format/group').FindGroup} findGroup
 * @param {unknown} text
 * @returns {Outcome}
 */
exports.read = function (findGroup, text) {
  var message = messages.read('threshold', text, 'the message', ['group', 'parameters', 'endorsements']);
  var outcome = readParameters(findGroup(message.group), message.parameters);
  shape.list(message.endorsements, 'endorsements', outcome.keys.length, function (value, name, i) {
    return about(contexts.nameOf(i + 1, 'key'), function () {
      return readEndorsement(outcome, i + 1, outcome.keys[i], value);
    });
  });
  return outcome;
};

/**
 * @param {Outcome} outcome
 * @returns {string} Its item of Belenios's `trustees`.
 */
exports.toBelenios = function (outcome) {
  return signed.stringify(['Pedersen', parametersOf(outcome, outcome.keys)]);
};

exports.transcriptOf = transcriptOf;
exports.writeKey = writeKey;
exports.readKey = readKey;
exports.readEndorsement = readEndorsement;
exports.readParameters = readParameters;
