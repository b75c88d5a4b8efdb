import type { Bytes, BytesLike, HashName } from './shared/basics.js';

export interface HashStream {
  update(bytes: BytesLike): HashStream;
  /** Ends the message. Any later call on the stream throws `ERR_STATE`. */
  digest(): Bytes;
}

export interface Hash {
  (bytes: BytesLike): Bytes;
  /** Starts a message that comes in parts. */
  create(): HashStream;
  /** In bytes. */
  readonly outputLength: number;
  /** In bytes. */
  readonly blockLength: number;
}

export const sha224: Hash;
export const sha256: Hash;
export const sha384: Hash;
export const sha512: Hash;

export function hmac(hash: Hash, key: BytesLike, message: BytesLike): Bytes;

/** Puts the host's own function in the place of a hash, everywhere in the library. `null` restores ours. */
export function use(name: HashName, fn: ((bytes: Bytes) => BytesLike) | null): void;
