import type * as group from './shared/group.js';
import type { Ristretto255 } from './shared/curve25519.js';

/** The group ristretto255, of prime order. */
declare const ristretto255: Ristretto255;

declare namespace ristretto255 {
  type Point = group.Point<'ristretto255'>;
  type Scalar = group.Scalar<'ristretto255'>;
}

export = ristretto255;
