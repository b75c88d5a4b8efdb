'use strict';

// What the page's one button runs. The curves, where ecc28 tends to win, alternate with work where it may lose, so
// that a device which gets through only the first few still shows both.
exports.TITLES = {
  'p256 sign': 'Sign with P-256',
  'sha256 64 kB': 'Hash 64 kB with SHA-256',
  'ed25519 verify': 'Verify an Ed25519 signature',
  'bn28 multiply 256': 'Multiply 256-bit numbers',
  'x25519 ecdh': 'Agree on a key with X25519',
  'aes-256-gcm seal 64 kB': 'Encrypt 64 kB with AES-GCM',
  'secp256k1 verify': 'Verify a secp256k1 signature',
  'bn28 multiply 2048': 'Multiply 2,048-bit numbers'
};

/**
 * It has no overtime, which trial.js could not cut short.
 * @type {import('./types').Pace}
 */
exports.PACE = { rounds: 15, minRounds: 15, sample: 0.04, warmUp: 0.3, budget: 0 };

/**
 * A step under way cannot be interrupted, so `most` leaves it a quarter of the minute.
 * @type {import('./types').Limits}
 */
exports.LIMITS = { aim: 38, most: 45, mostForCase: 25 };
