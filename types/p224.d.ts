import type * as group from './shared/group.js';
import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-224. */
declare const p224: WeierstrassCurve<'p224'>;

declare namespace p224 {
  type Point = group.Point<'p224'>;
  type Scalar = group.Scalar<'p224'>;
}

export = p224;
