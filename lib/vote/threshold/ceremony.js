'use strict';

// Pedersen's key ceremony, as Belenios 3 specifies it, in four steps on texts. Every member joins, deals and accepts,
// and then anyone concludes. A polynomial's message holds every member's sealed share, so nobody has to route them.

var about = require('../format/verdict').about;
var certificates = require('./certificates');
var checkOptions = require('../../support/options').check;
var contexts = require('./context');
var error = require('../../support/errors').error;
var extend = require('../../support/objects').extend;
var inbox = require('./inbox');
var integer = require('../../support/options').integer;
var outcomes = require('./outcome');
var polynomials = require('./polynomial');
var secrets = require('./secret');
var seeds = require('./seed');
var shape = require('../format/shape');
var signed = require('./signed');

/** @typedef {import('./certificates').Ceremony} Ceremony */
/** @typedef {import('./context').Terms} Terms */
/** @typedef {import('../format/group').FindGroup} FindGroup */
/** @typedef {import('./inbox').Letter} Letter */
/** @typedef {import('./seed').Owner} Owner */
/** @typedef {import('./outcome').Transcript} Transcript */
/** @typedef {{names?: readonly string[], onProgress?: (done: number, total: number) => void}} Options */
/** @typedef {{message: string, fingerprint: string, group: string, size: number, threshold: number}} Report */

/**
 * @param {unknown} texts
 * @param {unknown} given
 * @returns {Options}
 */
function readOptions(texts, given) {
  var options = checkOptions(given, ['names', 'onProgress']);
  var onProgress = /** @type {Options['onProgress']} */ (options.onProgress);
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw error('ERR_TYPE', 'onProgress must be a function');
  }
  return { names: inbox.readNames(options.names, texts), onProgress: onProgress };
}

/**
 * @param {Ceremony} ceremony
 * @param {string} message
 * @returns {Report}
 */
function report(ceremony, message) {
  return {
    message: message,
    fingerprint: ceremony.fingerprint,
    group: ceremony.group.name,
    size: ceremony.size,
    threshold: ceremony.threshold
  };
}

/**
 * @param {Ceremony} ceremony
 * @param {Owner} owner
 * @param {string} name What an error calls the certificate in the owner's place.
 */
function checkOwn(ceremony, owner, name) {
  var listed = ceremony.members[owner.index - 1];
  var points = owner.group.points;
  var isOwn =
    points.equals(listed.verification.key, owner.group.multiplyBase(owner.signingKey)) &
    points.equals(listed.encryption.key, owner.group.multiplyBase(owner.decryptionKey));
  if (!isOwn) {
    var cause = 'one of the two is from another ceremony, or the certificate was replaced';
    throw error('ERR_VERIFY', name + ' was not made with this seed: ' + cause);
  }
}

/**
 * @param {FindGroup} findGroup
 * @param {Terms} terms
 * @param {unknown} texts
 * @param {readonly string[] | undefined} sources
 * @returns {{ceremony: Ceremony, names: string[]}}
 */
function readCertificates(findGroup, terms, texts, sources) {
  var given = inbox.open(findGroup, texts, ['certificate'], sources);
  inbox.checkTerms(terms, given);
  var letters = inbox.arrange(terms, given, 'certificate');
  var certs = letters.map(function (letter) {
    return about(letter.name, function () {
      return signed.read(terms.group, letter.fields.certificate, 'certificate');
    });
  });
  var names = letters.map(function (letter) {
    return letter.name;
  });
  return { ceremony: certificates.checkAll(terms, certs, names), names: names };
}

/**
 * @param {Letter} letter A polynomial or a key.
 * @returns {string} The fingerprint of the ceremony that it claims to belong to.
 */
function ceremonyOf(letter) {
  return about(letter.name, function () {
    if (letter.noun === 'key') return shape.string(letter.fields.ceremony, 'ceremony');
    return certificates.fingerprintOf(certificates.readList(letter.context, letter.fields.certs));
  });
}

/**
 * @param {Terms} terms
 * @param {string} fingerprint
 * @param {Letter[]} letters Polynomials, and perhaps keys.
 * @param {Options} options
 * @returns {{transcript: Transcript, dealt: import('./polynomial').Dealt[], letters: Letter[]}} In the members' order.
 */
function readPolynomials(terms, fingerprint, letters, options) {
  inbox.checkTerms(terms, letters);
  var claims = letters.map(ceremonyOf);
  letters.forEach(function (letter, i) {
    if (claims[i] === fingerprint) return;
    var cause =
      claims.indexOf(fingerprint) < 0
        ? 'no polynomial has the fingerprint that was given, so it is mistyped, or ' +
          letter.source +
          ' is from another ceremony'
        : letter.name + ' is from another ceremony, or was changed';
    throw error('ERR_VERIFY', cause + '. The certificates of that file have the fingerprint ' + shape.quote(claims[i]));
  });
  var arranged = inbox.arrange(terms, letters, 'polynomial');
  var ceremony = certificates.checkAll(terms, certificates.readList(terms, arranged[0].fields.certs));
  var dealt = arranged.map(function (letter, i) {
    var one = about(letter.name, function () {
      return polynomials.read(ceremony, i + 1, letter.fields);
    });
    if (options.onProgress) options.onProgress(i + 1, terms.size);
    return one;
  });
  var all = dealt.map(function (one) {
    return one.commitments;
  });
  return { transcript: outcomes.transcriptOf(ceremony, all), dealt: dealt, letters: arranged };
}

/**
 * @param {FindGroup} findGroup
 * @param {unknown} place
 * @returns {{seed: string, message: string}}
 */
exports.join = function (findGroup, place) {
  var fields = checkOptions(place, contexts.FIELDS);
  var size = integer(fields.size, 'size', 2, contexts.MAX_TRUSTEES);
  var made = seeds.create({
    group: findGroup(fields.group),
    size: size,
    threshold: integer(fields.threshold, 'threshold', 1, size),
    index: integer(fields.index, 'index', 1, size)
  });
  var certificate = certificates.write(made.owner);
  return { seed: made.text, message: inbox.write('certificate', made.owner, { certificate: certificate }) };
};

/**
 * @param {FindGroup} findGroup
 * @param {unknown} seed
 * @param {unknown} texts Every member's certificate.
 * @param {unknown} [options]
 * @returns {Report & {index: number}}
 */
exports.deal = function (findGroup, seed, texts, options) {
  var owner = seeds.read(findGroup, seed);
  var read = readCertificates(findGroup, owner, texts, inbox.readNames(checkOptions(options, ['names']).names, texts));
  checkOwn(read.ceremony, owner, read.names[owner.index - 1]);
  var message = inbox.write('polynomial', owner, polynomials.deal(read.ceremony, owner));
  return extend(report(read.ceremony, message), { index: owner.index });
};

/**
 * @param {FindGroup} findGroup
 * @param {unknown} seed
 * @param {unknown} texts Every member's polynomial.
 * @param {unknown} fingerprint The one that the members compared. A member may have dealt to a false list of
 *   certificates before that showed it to be false, and must not be led on with that list.
 * @param {unknown} [given]
 * @returns {Report & {index: number, secret: string}}
 */
exports.accept = function (findGroup, seed, texts, fingerprint, given) {
  if (typeof fingerprint !== 'string') {
    throw error('ERR_TYPE', 'fingerprint must be the text that dealing gave, and that the members compared');
  }
  var options = readOptions(texts, given);
  var owner = seeds.read(findGroup, seed);
  var scalars = owner.group.scalars;
  var letters = inbox.open(findGroup, texts, ['polynomial'], options.names);
  var read = readPolynomials(owner, fingerprint.trim(), letters, options);
  var ceremony = read.transcript.ceremony;
  checkOwn(ceremony, owner, contexts.nameOf(owner.index, 'certificate'));
  var secret = read.dealt.reduce(function (sum, dealt, i) {
    return about(read.letters[i].name, function () {
      return scalars.add(sum, polynomials.takeShare(ceremony, owner, dealt));
    });
  }, scalars.zero);
  var own = outcomes.writeKey(read.transcript, owner, secret);
  var message = inbox.write('key', owner, {
    ceremony: ceremony.fingerprint,
    commitments: read.transcript.all.map(function (one) {
      return one.fingerprint;
    }),
    verification_key: own.published,
    endorsement: own.endorsement
  });
  return extend(report(ceremony, message), { index: owner.index, secret: secrets.write(owner.group, secret) });
};

/**
 * @param {Letter[]} letters
 * @returns {Letter} One from the ceremony that most of them are from, so that an error names the odd one.
 */
function typicalOf(letters) {
  var claims = letters.map(function (letter) {
    return signed.stringify([contexts.write(letter.context, 1), ceremonyOf(letter)]);
  });
  var counts = claims.map(function (claim) {
    return claims.filter(function (other) {
      return other === claim;
    }).length;
  });
  return letters[counts.indexOf(Math.max.apply(null, counts))];
}

/**
 * @param {FindGroup} findGroup
 * @param {unknown} texts Every member's polynomial and key.
 * @param {unknown} [given]
 * @returns {Report}
 */
exports.conclude = function (findGroup, texts, given) {
  var options = readOptions(texts, given);
  var letters = inbox.open(findGroup, texts, ['polynomial', 'key'], options.names);
  var typical = typicalOf(letters);
  var transcript = readPolynomials(typical.context, ceremonyOf(typical), letters, options).transcript;
  /** @type {import('../proof/schnorr').Proof[]} */
  var endorsements = [];
  var memberKeys = inbox.arrange(typical.context, letters, 'key').map(function (letter, i) {
    return about(letter.name, function () {
      shape.list(letter.fields.commitments, 'commitments', transcript.all.length, function (seen, name, j) {
        if (seen === transcript.all[j].fingerprint) return;
        throw error('ERR_VERIFY', 'it was made with another polynomial from member ' + (j + 1) + ' than the one given');
      });
      var own = outcomes.readKey(transcript, i + 1, letter.fields.verification_key);
      endorsements.push(outcomes.readEndorsement(transcript, i + 1, own, letter.fields.endorsement));
      return own;
    });
  });
  return report(transcript.ceremony, outcomes.write(transcript, memberKeys, endorsements));
};
