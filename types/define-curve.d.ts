import type { CurveDefinition, WeierstrassCurve } from './shared/weierstrass.js';

/** Checks the parameters of a Weierstrass curve of prime order, and gives it the API of the built-in ones. */
declare function defineCurve<Name extends string>(definition: CurveDefinition<Name>): WeierstrassCurve<Name>;

export = defineCurve;
