import type { Ed25519 } from './shared/curve25519.js';

/** Ed25519 signatures, and the points of edwards25519. */
declare const ed25519: Ed25519;

export = ed25519;
