import type * as group from './shared/group.js';
import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-192. For legacy data only. */
declare const p192: WeierstrassCurve<'p192'>;

declare namespace p192 {
  type Point = group.Point<'p192'>;
  type Scalar = group.Scalar<'p192'>;
}

export = p192;
