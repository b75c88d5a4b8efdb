import type { KeyInput } from './keys.js';
import type { Bytes, BytesLike } from './shared/basics.js';

export interface VerifiedToken {
  header: { alg: string; [member: string]: unknown };
  payload: Bytes;
}

/**
 * Makes a compact token. The key decides `alg`.
 * @param header More members for the header, such as `kid` and `typ`.
 */
export function sign(payload: BytesLike, key: KeyInput, header?: object): string;

/** Checks the signature, or throws `ERR_VERIFY`. Claims such as `exp` are the caller's to check. */
export function verify(token: string, key: KeyInput): VerifiedToken;
