import type { WeierstrassCurve } from './shared/weierstrass.js';

/** NIST P-192. For legacy data only. */
declare const p192: WeierstrassCurve<'p192'>;

export = p192;
