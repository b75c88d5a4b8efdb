// ecc28's types without the curve's name, which only the running code knows, and what the three kinds of curve share.

import BN = require('bn.js');
import type * as groups from 'ecc28/lib/shared/group';
import type { WeierstrassCurve } from 'ecc28/lib/shared/weierstrass';

type Bytes = Uint8Array | number[];

export type Scalar = groups.Scalar<any>;
/** An ecc28 point, which is valid by construction. */
export type Element = groups.Point<any>;
export type Group = groups.Group<any>;
export type Ecdsa = WeierstrassCurve<any>;

/** How a kind of curve maps elements to coordinates, which are big-endian and as wide as p: x and y, or x alone. */
export interface Form {
  type: 'short' | 'edwards' | 'mont';
  group: Group;
  /** ecc28's own ECDSA, where it has one. */
  ecdsa: Ecdsa | null;
  /** The caller defined the curve. */
  isCustom?: boolean;
  p: BN;
  red: BN.ReductionContext;
  /** The coefficients, by elliptic's names. */
  constants: Record<string, BN>;
  toCoordinates(element: Element): Bytes[];
  /** Null for coordinates that are not on the curve. */
  fromCoordinates(coordinates: Bytes[]): Element | null;
  /** The point with this x, and a y of this parity (0 or 1). */
  liftX(x: Bytes, parity: number): Element | null;
  /** The same from y. */
  liftY?(y: Bytes, parity: number): Element | null;
  isInSubgroup(element: Element): boolean;
}
