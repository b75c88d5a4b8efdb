import type { X25519 } from './shared/curve25519.js';

/** X25519 key agreement. */
declare const x25519: X25519;

export = x25519;
