'use strict';

// What the drop-in for tweetnacl is made of. The entry points would add AES, handles and tables' files to its download,
// and they lack the raw pieces of tweetnacl's `lowlevel`. This is not public: it may change in any release, together
// with compat/tweetnacl. The lengths of keys, nonces and signatures are for the caller to check.

var baseTable = require('../comb/edwards25519-generator');
var bytesOf = require('../support/bytes');
var cofactorless = require('../scheme/eddsa-cofactorless');
var createCurve = require('../scheme/curve').createCurve;
var eddsa = require('../scheme/eddsa');
var edwards25519 = require('../curve/25519/edwards25519');
var lazy = require('../support/objects').lazy;
var limits = require('../support/limits');
var poly1305 = require('../cipher/poly1305').poly1305;
var random = require('../support/random');
var salsa20 = require('../cipher/salsa20');
var secretbox = require('../cipher/xsalsa20-poly1305');
var unless = require('../support/errors').unless;
var wordsOf = require('../cipher/words');
var x25519 = require('../scheme/x25519');

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {import('../cipher/words').Words} Words */
/** @typedef {import('../field/kernels').Element} Element */
/** @typedef {import('../curve/points').Point} Point */

var curve = lazy(function () {
  return createCurve(edwards25519.get(), baseTable.get);
});

/** @type {(bytes: Bytes) => Words} */
function toWords(bytes) {
  return wordsOf.from(bytes, bytes.length);
}

/** @type {(words: Words, length: number) => Bytes} */
function toBytes(words, length) {
  return wordsOf.store(bytesOf.allocate(length), 0, words, 0, length);
}

/** @type {(message: Bytes) => Words} */
function inBlocks(message) {
  return secretbox.inBlocks(message, limits.check(message.length, secretbox.MAX_LENGTH, 'message', 'bytes'), 0);
}

/** @type {(key: Bytes, nonce: Bytes, plaintext: Bytes) => Bytes} */
exports.seal = function (key, nonce, plaintext) {
  return secretbox.seal(toWords(key), nonce, plaintext);
};

/** @type {(key: Bytes, nonce: Bytes, sealed: Bytes) => Bytes | null} */
exports.open = function (key, nonce, sealed) {
  return secretbox.open(toWords(key), nonce, sealed);
};

/** @type {(key: Bytes, nonce: Bytes, message: Bytes) => Bytes} Salsa20 for a nonce of 8 bytes, XSalsa20 for 24. */
exports.addKeyStream = function (key, nonce, message) {
  var words = inBlocks(message);
  salsa20.addKeyStream(salsa20.start(toWords(key), toWords(nonce)), words);
  return toBytes(words, message.length);
};

/** @type {(key: Bytes, input: Bytes, constant: Bytes) => Bytes} */
exports.hsalsa20 = function (key, input, constant) {
  return toBytes(salsa20.hsalsa20(toWords(key), toWords(input), toWords(constant)), 32);
};

/** @type {(key: Bytes, message: Bytes) => Bytes} */
exports.poly1305 = function (key, message) {
  return toBytes(poly1305(toWords(key), inBlocks(message), 0, message.length), 16);
};

/** @type {(secretKey: Bytes, publicKey: Bytes) => Bytes} Zeros for a public key of small order, as in RFC 7748. */
exports.x25519 = function (secretKey, publicKey) {
  var shared = unless('ERR_POINT', function () {
    return x25519.sharedSecret(secretKey, publicKey);
  });
  return shared || bytesOf.allocate(32);
};

/** @type {(secretKey: Bytes, publicKey: Bytes) => Bytes} The key of a box: HSalsa20 of zeros, under X25519. */
exports.boxKey = function (secretKey, publicKey) {
  var shared = toWords(exports.x25519(secretKey, publicKey));
  return toBytes(salsa20.hsalsa20(shared, wordsOf.allocate(4), salsa20.SIGMA), 32);
};

/** @type {(seed: Bytes) => Bytes} */
exports.ed25519PublicKey = function (seed) {
  return eddsa.publicKeyOf(curve(), eddsa.expand(curve(), seed));
};

/**
 * @param {Bytes} message
 * @param {Bytes} secretKey The seed and the public key. If they disagree, this throws ERR_POINT.
 * @returns {Bytes} The signature, then the message.
 */
exports.sign = function (message, secretKey) {
  var copy = bytesOf.snapshot(message, 'message');
  return bytesOf.join([eddsa.sign(curve(), eddsa.expand(curve(), secretKey), copy), copy]);
};

/** @type {(signature: Bytes, message: Bytes, publicKey: Bytes) => boolean} */
exports.verifyVartime = function (signature, message, publicKey) {
  var signed = { signature: signature, message: message, publicKey: publicKey, table: null };
  return cofactorless.verifyVartime(curve(), signed);
};

/** @type {(length: number) => Bytes | null} Null if there is no random source. */
exports.randomBytes = function (length) {
  return unless('ERR_NO_RANDOM', function () {
    return random.bytes(length);
  });
};

exports.x25519PublicKey = x25519.publicKeyOf;
exports.sha512 = require('../hash/sha2').get('sha512');
exports.equal = bytesOf.equal;

// These serve the field and point helpers.
exports.curve = curve;
exports.field25519 = require('../curve/25519/field25519').get;
exports.digits = require('../field/digits');
exports.power = require('../field/power').power;
