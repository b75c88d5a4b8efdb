import type * as group from './shared/group.js';
import type { Secp256k1 } from './shared/weierstrass.js';

/** SEC 2's secp256k1, with ECDSA and BIP 340 Schnorr signatures. */
declare const secp256k1: Secp256k1;

declare namespace secp256k1 {
  type Point = group.Point<'secp256k1'>;
  type Scalar = group.Scalar<'secp256k1'>;
}

export = secp256k1;
