import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-256. */
declare const p256: WeierstrassCurve<'p256'>;

export = p256;
