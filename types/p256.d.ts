import type * as group from './shared/group.js';
import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-256. */
declare const p256: WeierstrassCurve<'p256'>;

declare namespace p256 {
  type Point = group.Point<'p256'>;
  type Scalar = group.Scalar<'p256'>;
}

export = p256;
