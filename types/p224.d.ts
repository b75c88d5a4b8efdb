import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-224. */
declare const p224: WeierstrassCurve<'p224'>;

export = p224;
