'use strict';

// What people bring that is not a key we can read, and what to do about it.

var error = require('../support/errors').error;

var NOT_CONVERTIBLE = ', not an elliptic-curve key, and cannot be converted: make a new one with "ecc28 keygen"';

var MESSAGES = {
  encrypted: 'an encrypted key: decrypt it with "openssl pkey -in KEY -out plain.pem"',
  pkcs12: 'an encrypted PKCS#12 file: extract the key with "openssl pkcs12 -in FILE -nodes -nocerts -out key.pem"',
  rsa: 'an RSA key' + NOT_CONVERTIBLE,
  dsa: 'a DSA key' + NOT_CONVERTIBLE,
  symmetric: 'a symmetric key' + NOT_CONVERTIBLE,
  ed448: 'an Ed448 key, which is not supported',
  x448: 'an X448 key, which is not supported',
  sshSecret: 'an OpenSSH private key: convert a copy of it in place with "ssh-keygen -p -N \'\' -m PKCS8 -f COPY" ' +
    '(OpenSSH 9.2 converts ECDSA keys, but not Ed25519)',
  sshPublic: 'an OpenSSH public key: convert it with "ssh-keygen -e -m PKCS8 -f KEY.pub" ' +
    '(OpenSSH 9.2 converts ECDSA keys, but not Ed25519)',
  putty: 'a PuTTY key: convert it with "puttygen KEY.ppk -O private-openssh -o key.pem"',
  pgp: 'OpenPGP data, which is not supported',
  request: 'a certificate request: extract its key with "openssl req -in FILE -pubkey -noout" ' +
    '(add -inform DER if it is binary)',
  parameters: 'EC PARAMETERS without a key: make one with "openssl ecparam -genkey" or "ecc28 keygen"',
  hex: 'hex: convert it with utils.fromHex, and give the option curve if it is a raw public key',
  unknown: 'not a whole key in PEM, DER or JWK: for the bytes of a raw public key, give the option curve'
};

/** @typedef {keyof typeof MESSAGES} Kind */

/**
 * @param {Kind} kind
 * @returns {Error}
 */
exports.refusal = function (kind) {
  return error('ERR_FORMAT', 'input is ' + MESSAGES[kind]);
};
