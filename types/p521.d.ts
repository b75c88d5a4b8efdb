import type * as group from './shared/group.js';
import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-521. */
declare const p521: WeierstrassCurve<'p521'>;

declare namespace p521 {
  type Point = group.Point<'p521'>;
  type Scalar = group.Scalar<'p521'>;
}

export = p521;
