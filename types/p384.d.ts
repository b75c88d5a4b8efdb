import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-384. */
declare const p384: WeierstrassCurve<'p384'>;

export = p384;
