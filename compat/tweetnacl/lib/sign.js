'use strict';

var buffers = require('./buffers');
var checks = require('./checks');
var ecc28 = require('ecc28/lib/api/nacl');
var random = require('./random');

/** @typedef {import('../nacl')} Nacl */
/** @typedef {import('../nacl').SignKeyPair} KeyPair */

var read = buffers.read,
  write = buffers.write;

var SIGNATURE_LENGTH = 64;

/** @type {(secretKey: Uint8Array) => KeyPair} Adds the public half to secretKey, and keeps it. */
function complete(secretKey) {
  var publicKey = /** @type {Uint8Array} */ (ecc28.ed25519PublicKey(read(secretKey, 0, 32)));
  write(secretKey, 32, publicKey);
  return { publicKey: publicKey, secretKey: secretKey };
}

/** @returns {KeyPair} */
function keyPair() {
  var secretKey = new Uint8Array(64);
  random.fill(secretKey, 32);
  return complete(secretKey);
}

/** @type {(secretKey: Uint8Array) => KeyPair} This only splits the key. Signing checks that its halves agree. */
keyPair.fromSecretKey = function (secretKey) {
  checks.types(secretKey);
  checks.size(secretKey, 64, 'secret key');
  return { publicKey: read(secretKey, 32, 32), secretKey: read(secretKey, 0, 64) };
};

/** @type {(seed: Uint8Array) => KeyPair} */
keyPair.fromSeed = function (seed) {
  checks.types(seed);
  checks.size(seed, 32, 'seed');
  var secretKey = new Uint8Array(64);
  write(secretKey, 0, seed);
  return complete(secretKey);
};

/** @type {(signed: Uint8Array, publicKey: Uint8Array) => Uint8Array | null} */
function open(signed, publicKey) {
  checks.types(signed, publicKey);
  checks.size(publicKey, 32, 'public key');
  if (signed.length < SIGNATURE_LENGTH) return null;
  // The copy is what is verified, so it is what was signed even if the caller's memory is shared.
  var message = read(signed, SIGNATURE_LENGTH, signed.length - SIGNATURE_LENGTH);
  return ecc28.verifyVartime(read(signed, 0, SIGNATURE_LENGTH), message, publicKey) ? message : null;
}

/** @type {(message: Uint8Array, signature: Uint8Array, publicKey: Uint8Array) => boolean} */
function verify(message, signature, publicKey) {
  checks.types(message, signature, publicKey);
  checks.size(signature, SIGNATURE_LENGTH, 'signature');
  checks.size(publicKey, 32, 'public key');
  return ecc28.verifyVartime(signature, message, publicKey);
}

/**
 * @param {Pick<Nacl, 'sign'>} nacl The package's exports, which are read at each call.
 * @returns {Nacl['sign']}
 */
exports.createSign = function (nacl) {
  /**
   * @param {Uint8Array} message
   * @param {Uint8Array} secretKey
   * @returns {Uint8Array} The signature, then the message.
   */
  function sign(message, secretKey) {
    checks.types(message, secretKey);
    checks.size(secretKey, 64, 'secret key');
    return /** @type {Uint8Array} */ (ecc28.sign(message, secretKey));
  }

  /**
   * @param {Uint8Array} message
   * @param {Uint8Array} secretKey
   * @returns {Uint8Array}
   */
  function detached(message, secretKey) {
    return read(nacl.sign(message, secretKey), 0, SIGNATURE_LENGTH);
  }
  detached.verify = verify;

  sign.open = open;
  sign.detached = detached;
  sign.keyPair = keyPair;
  sign.publicKeyLength = 32;
  sign.secretKeyLength = 64;
  sign.seedLength = 32;
  sign.signatureLength = SIGNATURE_LENGTH;
  return sign;
};
