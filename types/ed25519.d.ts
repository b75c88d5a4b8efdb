import type * as group from './shared/group.js';
import type { Ed25519, Ed25519Point } from './shared/curve25519.js';

/** Ed25519 signatures, and the points of edwards25519. */
declare const ed25519: Ed25519;

declare namespace ed25519 {
  type Point = Ed25519Point;
  type Scalar = group.Scalar<'ed25519'>;
}

export = ed25519;
