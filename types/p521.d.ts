import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-521. */
declare const p521: WeierstrassCurve<'p521'>;

export = p521;
