import type * as group from './shared/group.js';
import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-384. */
declare const p384: WeierstrassCurve<'p384'>;

declare namespace p384 {
  type Point = group.Point<'p384'>;
  type Scalar = group.Scalar<'p384'>;
}

export = p384;
