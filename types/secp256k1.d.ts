import type { Secp256k1 } from './shared/weierstrass.js';

/** SEC 2's secp256k1, with ECDSA and BIP 340 Schnorr signatures. */
declare const secp256k1: Secp256k1;

export = secp256k1;
