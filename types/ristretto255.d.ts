import type { Ristretto255 } from './shared/curve25519.js';

/** The group ristretto255, of prime order. */
declare const ristretto255: Ristretto255;

export = ristretto255;
