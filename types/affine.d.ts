import type { Bytes, BytesLike } from './shared/basics.js';
import type { Group, Point } from './shared/group.js';

/**
 * A point's coordinates, big-endian and as wide as the prime, on a Weierstrass curve or on ed25519.
 * Throws `ERR_POINT` for the identity of a Weierstrass curve.
 */
export function fromPoint(point: Point): { x: Bytes; y: Bytes };

/** The point with these coordinates. Throws `ERR_POINT` unless both are below the prime and lie on the curve. */
export function toPoint<Name extends string, P extends Point<Name>>(
  curve: Group<Name, P>,
  coordinates: { readonly x: BytesLike; readonly y: BytesLike }
): P;
