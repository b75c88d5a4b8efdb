'use strict';

// A member's polynomial, of degree threshold - 1, and the message that deals its values to all members.

var channel = require('./channel');
var commitments = require('./commitments');
var error = require('../../support/errors').error;
var keys = require('./keys');
var schnorr = require('../proof/schnorr');
var shape = require('../format/shape');

/** @typedef {import('./certificates').Ceremony} Ceremony */
/** @typedef {import('../format/group').Scalar} Scalar */
/** @typedef {import('./seed').Owner} Owner */

/**
 * A polynomial's message, checked as far as anyone can without a secret.
 * @typedef {object} Dealt
 * @property {number} index The sender's.
 * @property {import('./commitments').Commitments} commitments
 * @property {import('./keys').Key} ephemeral
 * @property {string[]} shares Sealed, one for each member.
 */

var NOT_HEX = /[^0-9a-f]/;

/**
 * With this signature, a share that is wrong is its sender's doing and not that of whoever carried the file. No text
 * that Belenios signs starts as this one does.
 * @param {Ceremony} ceremony
 * @param {number} index
 * @param {string} coefexps The signed text of the commitments.
 * @param {string} ephemeralText
 * @param {string[]} shares
 * @returns {string}
 */
function sharesStatement(ceremony, index, coefexps, ephemeralText, shares) {
  var parts = ['ecc28-ceremony-polynomial', 1, ceremony.fingerprint, index, coefexps, ephemeralText, shares.join(',')];
  return keys.signing(parts.join('|'));
}

/**
 * @param {import('../../curve/scalars').Scalars} scalars
 * @param {Scalar[]} coefficients Secret.
 * @param {number} index
 * @returns {Scalar}
 */
function evaluate(scalars, coefficients, index) {
  var x = scalars.fromNumber(index);
  var value = scalars.zero;
  for (var k = coefficients.length - 1; k >= 0; k--) value = scalars.add(scalars.multiply(value, x), coefficients[k]);
  return value;
}

/**
 * The polynomial follows from the seed and the certificates. So the same certificates get the same shares again, and
 * whoever shows a member other certificates learns nothing of this polynomial.
 * @param {Ceremony} ceremony
 * @param {Owner} owner
 * @returns {object} The message's fields.
 */
exports.deal = function (ceremony, owner) {
  var group = ceremony.group;
  /** @type {Scalar[]} */
  var coefficients = [];
  for (var k = 0; k < ceremony.threshold; k++) {
    coefficients.push(owner.derive('coefficient|' + ceremony.fingerprint + '|' + k));
  }
  var ephemeral = owner.derive('ephemeral|' + ceremony.fingerprint);
  var ephemeralText = keys.textOf(group, ephemeral);
  var shares = ceremony.members.map(function (member, i) {
    var route = { from: owner.index, to: i + 1, ephemeralText: ephemeralText };
    return channel.seal(ceremony, route, ephemeral, evaluate(group.scalars, coefficients, i + 1));
  });
  var published = commitments.write(ceremony, owner.signingKey, coefficients);
  var statement = sharesStatement(ceremony, owner.index, published.coefexps.message, ephemeralText, shares);
  return {
    certs: ceremony.certs,
    coefexps: published.coefexps,
    signature: published.signature,
    ephemeral: ephemeralText,
    shares: shares,
    shares_signature: keys.prove(group, owner.signingKey, statement)
  };
};

/**
 * @param {Ceremony} ceremony
 * @param {number} index The sender's.
 * @param {Record<string, unknown>} fields
 * @returns {Dealt}
 */
exports.read = function (ceremony, index, fields) {
  var group = ceremony.group;
  var committed = commitments.read(ceremony, index, fields.coefexps, fields.signature);
  var ephemeral = keys.read(group, fields.ephemeral, 'the ephemeral key');
  var length = channel.lengthOf(group);
  var shares = shape.list(fields.shares, 'shares', ceremony.size, function (share, name, i) {
    if (typeof share === 'string' && share.length === length && !NOT_HEX.test(share)) return share;
    throw error('ERR_FORMAT', 'the share for member ' + (i + 1) + ' must be ' + length + ' lower-case hex digits');
  });
  keys.check(
    group,
    ceremony.members[index - 1].verification,
    sharesStatement(ceremony, index, committed.coefexps.message, ephemeral.keyText, shares),
    schnorr.read(group, fields.shares_signature, 'shares_signature'),
    'the signature of the shares'
  );
  return { index: index, commitments: committed, ephemeral: ephemeral, shares: shares };
};

/**
 * @param {Ceremony} ceremony
 * @param {Owner} owner
 * @param {Dealt} dealt
 * @returns {Scalar} The owner's share of that polynomial.
 */
exports.takeShare = function (ceremony, owner, dealt) {
  var group = ceremony.group;
  var route = { from: dealt.index, to: owner.index, ephemeralText: dealt.ephemeral.keyText };
  var share = channel.open(ceremony, route, dealt.ephemeral.key, owner.decryptionKey, dealt.shares[owner.index - 1]);
  var expected = commitments.evaluateVartime(group, dealt.commitments.points, owner.index);
  if (share && group.points.equals(group.multiplyBase(share), expected)) return share;
  var fault = share ? 'does not match the commitments' : 'cannot be decrypted';
  var blame = 'Member ' + dealt.index + ' signed it, so it was not damaged on the way: start a new ceremony';
  throw error('ERR_VERIFY', 'the share for member ' + owner.index + ' ' + fault + '. ' + blame);
};
