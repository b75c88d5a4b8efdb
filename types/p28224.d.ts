import type { WeierstrassCurve } from './shared/weierstrass.js';

/** The curve over 2^224 + 2^140 + 2^56 + 1. It is in no standard, and gives about 112-bit security. */
declare const p28224: WeierstrassCurve<'p28224'>;

export = p28224;
