'use strict';

// Carries a share from one member to another through public files. As in HPKE's base mode, the sender's ephemeral key
// and the recipient's encryption key agree on a point, and HKDF turns it into a key for AES-256-GCM. That key is
// bound to the ceremony, both members and both public keys. It seals one share only, so its nonce is zero.

var aesGcm = require('../../cipher/aes-gcm').aesGcm;
var bytes = require('../../support/bytes');
var derive = require('./derive');
var hex = require('../../support/hex');
var unless = require('../../support/errors').unless;

/** @typedef {import('./certificates').Ceremony} Ceremony */
/** @typedef {import('../format/group').Scalar} Scalar */
/** @typedef {{from: number, to: number, ephemeralText: string}} Route */

var NONCE = bytes.allocate(12);
var TAG_LENGTH = 16;

/**
 * @param {Ceremony} ceremony
 * @param {Route} route
 * @param {import('../format/group').Point} point One side's public key.
 * @param {Scalar} secret The other side's secret.
 * @returns {import('../../cipher/authenticated').Cipher}
 */
function cipherOf(ceremony, route, point, secret) {
  var points = ceremony.group.points;
  var recipient = ceremony.members[route.to - 1].encryption.keyText;
  var label = ['channel', ceremony.fingerprint, route.from, route.to, route.ephemeralText, recipient].join('|');
  return aesGcm(derive.bytes(ceremony.group, points.encode(points.multiply(point, secret)), label, 32));
}

/**
 * @param {import('../format/group').Group} group
 * @returns {number} The number of hex digits in a sealed share.
 */
exports.lengthOf = function (group) {
  return 2 * (group.scalars.width + TAG_LENGTH);
};

/**
 * @param {Ceremony} ceremony
 * @param {Route} route
 * @param {Scalar} ephemeralSecret
 * @param {Scalar} share
 * @returns {string}
 */
exports.seal = function (ceremony, route, ephemeralSecret, share) {
  var cipher = cipherOf(ceremony, route, ceremony.members[route.to - 1].encryption.key, ephemeralSecret);
  return hex.encode(cipher.seal(NONCE, ceremony.group.scalars.encode(share)));
};

/**
 * @param {Ceremony} ceremony
 * @param {Route} route
 * @param {import('../format/group').Point} ephemeral In the prime-order group, and not its identity.
 * @param {Scalar} decryptionKey
 * @param {string} sealed Hex, of the right length.
 * @returns {Scalar | null} Null unless it opens, and holds a number below the order.
 */
exports.open = function (ceremony, route, ephemeral, decryptionKey, sealed) {
  var cipher = cipherOf(ceremony, route, ephemeral, decryptionKey);
  return unless('ERR_VERIFY', function () {
    return ceremony.group.scalars.decode(cipher.open(NONCE, hex.decode(sealed, 'the share')));
  });
};
