import type { Bytes, BytesLike } from './shared/basics.js';

/** Returns `length` secure random bytes. */
export type RandomSource = (length: number) => BytesLike;

/** Reads hex in either case, with an optional `0x` and surrounding white space. */
export function fromHex(text: string): Bytes;
/** Writes lower-case hex. */
export function toHex(bytes: BytesLike): string;
/** Encodes text as TextEncoder does. */
export function fromUtf8(text: string): Bytes;
/** Decodes well-formed UTF-8, and refuses anything else. */
export function toUtf8(bytes: BytesLike): string;
/** Reads base64 in either alphabet, padded or not. */
export function fromBase64(text: string): Bytes;
/** Writes base64 in the standard alphabet, padded. */
export function toBase64(bytes: BytesLike): string;
/** Writes base64 in the URL alphabet, not padded. */
export function toBase64Url(bytes: BytesLike): string;
export function concat(...parts: BytesLike[]): Bytes;
/** Compares every byte, wherever the first difference is. */
export function equal(a: BytesLike, b: BytesLike): boolean;
/** Takes bytes from the current random source. Throws `ERR_NO_RANDOM` where there is none. */
export function randomBytes(length: number): Bytes;
/** Replaces the random source of the whole library. `null` restores the host's. */
export function setRandomSource(source: RandomSource | null): void;
/** Makes a random source from at least 32 secret random bytes that were never used before. */
export function seededRandom(seed: BytesLike): (length: number) => Bytes;
