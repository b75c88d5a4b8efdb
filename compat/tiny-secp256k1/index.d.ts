// A private key, a tweak, a hash and an x-only key are 32 bytes, a point is 33 or 65, and a signature is 64. Numbers are
// big-endian, and n is the order of the generator G. A wrong argument gets a TypeError, except in the `is` functions.

/** 1 if y is odd. */
export type TweakParity = 0 | 1;

/** Bit 0 is the parity of the nonce point's y, and bit 1 says that its x is r + n. */
export type RecoveryIdType = 0 | 1 | 2 | 3;

export interface XOnlyPointAddTweakResult {
  parity: TweakParity;
  xOnlyPubkey: Uint8Array;
}

export interface RecoverableSignature {
  signature: Uint8Array;
  recoveryId: RecoveryIdType;
}

/** Builds the generator's table now. Otherwise the first call that needs it does. */
export function __initializeContext(): void;

/** True from 1 to n − 1. */
export function isPrivate(key: Uint8Array): boolean;
/** The sum modulo n, or null if it is 0. A tweak is from 0 to n − 1. */
export function privateAdd(key: Uint8Array, tweak: Uint8Array): Uint8Array | null;
/** The difference modulo n, or null if it is 0. */
export function privateSub(key: Uint8Array, tweak: Uint8Array): Uint8Array | null;
export function privateNegate(key: Uint8Array): Uint8Array;

/** True for a point of the curve in the compressed, uncompressed or hybrid form. */
export function isPoint(point: Uint8Array): boolean;
export function isPointCompressed(point: Uint8Array): boolean;
/** key · G, compressed by default. It is never null, and has that type to match tiny-secp256k1's. */
export function pointFromScalar(key: Uint8Array, compressed?: boolean): Uint8Array | null;
/** Here and in the next three, the result is by default as long as the first argument. */
export function pointCompress(point: Uint8Array, compressed?: boolean): Uint8Array;
/** a + b, or null if that is the identity. */
export function pointAdd(a: Uint8Array, b: Uint8Array, compressed?: boolean): Uint8Array | null;
/** point + tweak · G, or null if that is the identity. */
export function pointAddScalar(point: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null;
/** tweak · point, or null if the tweak is 0. The tweak may be a secret. */
export function pointMultiply(point: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null;

/** True if a point of the curve has this x. As a key, it stands for the one whose y is even. */
export function isXOnlyPoint(x: Uint8Array): boolean;
export function xOnlyPointFromScalar(key: Uint8Array): Uint8Array;
export function xOnlyPointFromPoint(point: Uint8Array): Uint8Array;
/** The x-only key plus tweak · G, as in BIP 341, or null if that is the identity. */
export function xOnlyPointAddTweak(x: Uint8Array, tweak: Uint8Array): XOnlyPointAddTweakResult | null;
/** Whether `xOnlyPointAddTweak` gives this key and, if one is given, this parity. */
export function xOnlyPointAddTweakCheck(
  x: Uint8Array,
  tweak: Uint8Array,
  tweaked: Uint8Array,
  parity?: TweakParity
): boolean;

/** ECDSA, with a low s and the nonce of RFC 6979, into which 32 bytes of `extraData` are mixed. */
export function sign(hash: Uint8Array, key: Uint8Array, extraData?: Uint8Array): Uint8Array;
export function signRecoverable(hash: Uint8Array, key: Uint8Array, extraData?: Uint8Array): RecoverableSignature;
/** A high s passes unless `strict` is true. */
export function verify(hash: Uint8Array, point: Uint8Array, signature: Uint8Array, strict?: boolean): boolean;
/** The signer's point, uncompressed by default, or null if there is none. */
export function recover(
  hash: Uint8Array,
  signature: Uint8Array,
  recoveryId: RecoveryIdType,
  compressed?: boolean
): Uint8Array | null;

/** BIP 340. `auxRand` is 32 bytes, and zeros by default. */
export function signSchnorr(hash: Uint8Array, key: Uint8Array, auxRand?: Uint8Array): Uint8Array;
export function verifySchnorr(hash: Uint8Array, x: Uint8Array, signature: Uint8Array): boolean;
