// The part of ecc28's public API that this package uses, and the shape that the three kinds of curve share.

import BN = require('bn.js');

type Bytes = Uint8Array | number[];

export interface Scalar {
  add(other: Scalar): Scalar;
  subtract(other: Scalar): Scalar;
  multiply(other: Scalar): Scalar;
  negate(): Scalar;
  invert(): Scalar;
  equals(other: Scalar): boolean;
  isZero(): boolean;
  toBytes(): Bytes;
}

/** An ecc28 point, which is valid by construction. */
export interface Element {
  add(other: Element): Element;
  double(): Element;
  negate(): Element;
  multiply(scalar: Scalar): Element;
  equals(other: Element): boolean;
  isZero(): boolean;
  toBytes(compressed?: boolean): Bytes;
}

export interface Group {
  Scalar: { from(value: number | string): Scalar; random(): Scalar };
  Point: {
    BASE: Element;
    ZERO: Element;
    fromBytes(bytes: Bytes): Element;
    multiScalarVartime(points: Element[], scalars: Scalar[]): Element;
  };
}

export interface Ecdsa {
  sign(digest: Bytes, secretKey: Bytes, options: object): Bytes;
  verify(signature: Bytes, digest: Bytes, publicKey: Bytes, options: object): boolean;
  recoverPublicKey(signature: Bytes, digest: Bytes, options: object): Bytes;
}

/** How a kind of curve maps elements to coordinates, which are big-endian and as wide as p: x and y, or x alone. */
export interface Form {
  type: 'short' | 'edwards' | 'mont';
  group: Group;
  /** ecc28's own ECDSA, where it has one. */
  ecdsa: Ecdsa | null;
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
