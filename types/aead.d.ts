import type { Bytes, BytesLike } from './shared/basics.js';

/** A cipher with its own copy of a key. */
export interface Cipher {
  /** Gives the ciphertext, then a 16-byte tag. The nonce has 12 bytes, and must never be used twice with one key. */
  seal(nonce: BytesLike, plaintext: BytesLike, aad?: BytesLike): Bytes;
  /** Gives the plaintext, or throws `ERR_VERIFY`. */
  open(nonce: BytesLike, sealed: BytesLike, aad?: BytesLike): Bytes;
}

/** The key has 16 or 32 bytes. */
export function aesGcm(key: BytesLike): Cipher;

/** The key has 32 bytes. */
export function chacha20Poly1305(key: BytesLike): Cipher;

/** NaCl's secretbox, with its own copy of a key. It has no associated data, and refuses any. */
export interface Secretbox {
  /** Gives a 16-byte tag, then the ciphertext. The nonce has 24 bytes, so it may be random. */
  seal(nonce: BytesLike, plaintext: BytesLike, aad?: undefined): Bytes;
  /** Gives the plaintext, or throws `ERR_VERIFY`. */
  open(nonce: BytesLike, sealed: BytesLike, aad?: undefined): Bytes;
}

/** The key has 32 bytes. */
export function xsalsa20Poly1305(key: BytesLike): Secretbox;
