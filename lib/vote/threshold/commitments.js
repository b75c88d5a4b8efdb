'use strict';

// The public side of a member's polynomial: each coefficient times G, which Belenios calls `coefexps`. They are signed
// twice, alone and together with the certificates.

var digest = require('../format/digest');
var error = require('../../support/errors').error;
var keys = require('./keys');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');
var signed = require('./signed');

/** @typedef {import('./certificates').Ceremony} Ceremony */
/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('../format/group').Scalar} Scalar */
/** @typedef {{coefexps: import('./signed').Signed, signature: import('../proof/schnorr').Proof}} Published */
/** @typedef {Published & {points: Point[], fingerprint: string}} Commitments */

/**
 * @param {Ceremony} ceremony
 * @param {unknown} texts
 * @returns {string}
 */
function withCertificates(ceremony, texts) {
  return keys.signing('certs_sig|{"certs":' + ceremony.certsText + ',"coefexps":' + JSON.stringify(texts) + '}');
}

/**
 * @param {Ceremony} ceremony
 * @param {Scalar} signingKey
 * @param {Scalar[]} coefficients
 * @returns {Published}
 */
exports.write = function (ceremony, signingKey, coefficients) {
  var group = ceremony.group;
  var texts = group.pointTexts(coefficients.map(group.multiplyBase, group));
  return {
    coefexps: signed.write(group, signingKey, { coefexps: texts }),
    signature: keys.prove(group, signingKey, withCertificates(ceremony, texts))
  };
};

/**
 * @param {Ceremony} ceremony
 * @param {number} index The sender's.
 * @param {unknown} coefexpsValue
 * @param {unknown} signatureValue
 * @returns {Commitments}
 */
exports.read = function (ceremony, index, coefexpsValue, signatureValue) {
  var group = ceremony.group;
  var sender = ceremony.members[index - 1].verification;
  var coefexps = signed.read(group, coefexpsValue, 'coefexps');
  var signature = schnorr.read(group, signatureValue, 'signature');
  keys.check(group, sender, keys.signing(coefexps.message), coefexps.signature, 'the signature of the commitments');
  var texts = signed.content(coefexps, ['coefexps']).coefexps;
  var points = shape.list(texts, 'the commitments', ceremony.threshold, function (text, name, k) {
    return group.readKey(text, 'commitment ' + k);
  });
  keys.check(group, sender, withCertificates(ceremony, texts), signature, 'the signature of the certificates');
  return {
    coefexps: coefexps,
    signature: signature,
    points: points,
    fingerprint: digest.fingerprint(coefexps.message)
  };
};

/**
 * @param {Group} group
 * @param {Commitments[]} all
 * @returns {Point[]} The commitments to the sum of the polynomials. The first is the group's key.
 */
exports.sum = function (group, all) {
  var sums = all[0].points.map(function (first, k) {
    return all.slice(1).reduce(function (sum, one) {
      return group.points.add(sum, one.points[k]);
    }, first);
  });
  if (group.points.isZero(sums[0]))
    throw error('ERR_VERIFY', "the polynomials cancel: the group's key is the identity");
  if (group.points.isZero(sums[sums.length - 1])) {
    throw error('ERR_VERIFY', 'the polynomials cancel in their last term: fewer than the threshold could decrypt');
  }
  return sums;
};

/**
 * Horner's rule. An index has at most 7 bits, so each step is a few doublings and additions.
 * @param {Group} group
 * @param {Point[]} points The commitments to f.
 * @param {number} index Public.
 * @returns {Point} f(index) G
 */
exports.evaluateVartime = function (group, points, index) {
  var last = points.length - 1;
  // MuJS needs the first value spelt out when a list has one item.
  return points.slice(0, last).reduceRight(function (value, point) {
    return group.points.add(group.multiplySmallVartime(value, index), point);
  }, points[last]);
};
