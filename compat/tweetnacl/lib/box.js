'use strict';

var checks = require('./checks');
var ecc28 = require('ecc28/lib/api/nacl');
var random = require('./random');
var read = require('./buffers').read;
var secretbox = require('./secretbox').secretbox;

/** @typedef {import('../nacl')} Nacl */
/** @typedef {import('../nacl').BoxKeyPair} KeyPair */

/** @type {(secretKey: Uint8Array) => KeyPair} The pair keeps secretKey. */
function pairOf(secretKey) {
  return { publicKey: /** @type {Uint8Array} */ (ecc28.x25519PublicKey(secretKey)), secretKey: secretKey };
}

/** @returns {KeyPair} */
function keyPair() {
  return pairOf(random.randomBytes(32));
}

/** @type {(secretKey: Uint8Array) => KeyPair} */
keyPair.fromSecretKey = function (secretKey) {
  checks.types(secretKey);
  checks.size(secretKey, 32, 'secret key');
  return pairOf(read(secretKey, 0, 32));
};

/**
 * @param {Pick<Nacl, 'box' | 'secretbox'>} nacl The package's exports, which are read at each call.
 * @returns {Nacl['box']}
 */
exports.createBox = function (nacl) {
  /**
   * @param {Uint8Array} message
   * @param {Uint8Array} nonce
   * @param {Uint8Array} publicKey
   * @param {Uint8Array} secretKey
   * @returns {Uint8Array}
   */
  function box(message, nonce, publicKey, secretKey) {
    return nacl.secretbox(message, nonce, nacl.box.before(publicKey, secretKey));
  }

  /**
   * @param {Uint8Array} sealed
   * @param {Uint8Array} nonce
   * @param {Uint8Array} publicKey
   * @param {Uint8Array} secretKey
   * @returns {Uint8Array | null}
   */
  function open(sealed, nonce, publicKey, secretKey) {
    return nacl.secretbox.open(sealed, nonce, nacl.box.before(publicKey, secretKey));
  }
  open.after = secretbox.open;

  /** @type {(publicKey: Uint8Array, secretKey: Uint8Array) => Uint8Array} */
  box.before = function (publicKey, secretKey) {
    checks.types(publicKey, secretKey);
    checks.size(publicKey, 32, 'public key');
    checks.size(secretKey, 32, 'secret key');
    return /** @type {Uint8Array} */ (ecc28.boxKey(secretKey, publicKey));
  };

  box.after = secretbox;
  box.open = open;
  box.keyPair = keyPair;
  box.publicKeyLength = 32;
  box.secretKeyLength = 32;
  box.sharedKeyLength = 32;
  box.nonceLength = secretbox.nonceLength;
  box.overheadLength = secretbox.overheadLength;
  return box;
};
