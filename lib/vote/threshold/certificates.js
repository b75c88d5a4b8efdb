'use strict';

// Certificates: each member's keys for signing and for receiving shares, signed by the first. Nothing ties one to a
// person, so the members compare the fingerprint of the whole list, which from then on names the ceremony.

var about = require('../format/verdict').about;
var contexts = require('./context');
var digest = require('../format/digest');
var error = require('../../support/errors').error;
var keys = require('./keys');
var shape = require('../format/shape');
var signed = require('./signed');

/** @typedef {import('./context').Terms} Terms */
/** @typedef {import('./signed').Signed} Signed */
/** @typedef {{verification: import('./keys').Key, encryption: import('./keys').Key}} Member */
/** @typedef {Terms & {certs: Signed[], certsText: string, fingerprint: string, members: Member[]}} Ceremony */

/**
 * @param {import('./seed').Owner} owner
 * @returns {Signed}
 */
exports.write = function (owner) {
  return signed.write(owner.group, owner.signingKey, {
    context: contexts.write(owner, owner.index),
    verification: keys.textOf(owner.group, owner.signingKey),
    encryption: keys.textOf(owner.group, owner.decryptionKey)
  });
};

/**
 * @param {Terms} terms
 * @param {Signed} cert
 * @param {number} index
 * @returns {Member}
 */
function check(terms, cert, index) {
  var content = signed.content(cert, ['context', 'verification', 'encryption']);
  var context = shape.object(content.context, 'the context', contexts.FIELDS);
  contexts.checkTerms(terms, context);
  if (context.index !== index) throw error('ERR_VERIFY', 'it is signed for the index ' + shape.quote(context.index));
  var member = {
    verification: keys.read(terms.group, content.verification, 'the signing key'),
    encryption: keys.read(terms.group, content.encryption, 'the encryption key')
  };
  keys.check(terms.group, member.verification, keys.signing(cert.message), cert.signature, 'the signature');
  return member;
}

/**
 * @param {Terms} terms
 * @param {unknown} value
 * @returns {Signed[]} Only their shape is checked.
 */
exports.readList = function (terms, value) {
  return shape.list(value, 'certs', terms.size, function (cert, name, i) {
    return signed.read(terms.group, cert, contexts.nameOf(i + 1, 'certificate'));
  });
};

/**
 * @param {Signed[]} certs
 * @returns {string}
 */
exports.fingerprintOf = function (certs) {
  return digest.fingerprint(signed.stringify(certs));
};

/**
 * @param {Terms} terms
 * @param {Signed[]} certs In the members' order.
 * @param {string[]} [names] What an error calls each.
 * @returns {Ceremony}
 */
exports.checkAll = function (terms, certs, names) {
  /** @type {string[]} */
  var seen = [];
  var members = certs.map(function (cert, i) {
    return about(names ? names[i] : contexts.nameOf(i + 1, 'certificate'), function () {
      var member = check(terms, cert, i + 1);
      [member.verification.keyText, member.encryption.keyText].forEach(function (text) {
        var at = seen.indexOf(text);
        if (at >= 0) throw error('ERR_VERIFY', 'it repeats a key of ' + contexts.nameOf((at >> 1) + 1, 'certificate'));
        seen.push(text);
      });
      return member;
    });
  });
  return {
    group: terms.group,
    size: terms.size,
    threshold: terms.threshold,
    certs: certs,
    certsText: signed.stringify(certs),
    fingerprint: exports.fingerprintOf(certs),
    members: members
  };
};
