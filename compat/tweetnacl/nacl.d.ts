// The names of the types are tweetnacl's, since dependants' own declarations refer to them. `lowlevel` is left
// undeclared, as it is there: dependants cast to reach it, or declare it themselves.

declare const nacl: nacl;
export = nacl;
export as namespace nacl;

declare interface nacl {
  /** Throws if the host has no generator and `setPRNG` has given none. */
  randomBytes(length: number): Uint8Array;
  secretbox: nacl.secretbox;
  scalarMult: nacl.scalarMult;
  box: nacl.box;
  sign: nacl.sign;
  hash: nacl.hash;
  /** Compares without stopping at the first difference. Empty arrays are never equal. */
  verify(a: Uint8Array, b: Uint8Array): boolean;
  /** The generator must fill the first `length` bytes of `target` with secure random bytes. */
  setPRNG(generator: (target: Uint8Array, length: number) => void): void;
}

declare namespace nacl {
  /** X25519 keys, of 32 bytes each. */
  interface BoxKeyPair {
    publicKey: Uint8Array;
    secretKey: Uint8Array;
  }

  /** Ed25519 keys. The secret one is a seed of 32 bytes, and then the public one. */
  interface SignKeyPair {
    publicKey: Uint8Array;
    secretKey: Uint8Array;
  }

  /** XSalsa20-Poly1305. */
  interface secretbox {
    /** Gives a tag, then the ciphertext. A nonce must never be used twice with one key. */
    (message: Uint8Array, nonce: Uint8Array, key: Uint8Array): Uint8Array;
    /** Gives null unless the tag is right. */
    open(sealed: Uint8Array, nonce: Uint8Array, key: Uint8Array): Uint8Array | null;
    readonly keyLength: number;
    readonly nonceLength: number;
    readonly overheadLength: number;
  }

  /** X25519. */
  interface scalarMult {
    /** Gives zeros for a point of small order. */
    (scalar: Uint8Array, point: Uint8Array): Uint8Array;
    base(scalar: Uint8Array): Uint8Array;
    readonly scalarLength: number;
    readonly groupElementLength: number;
  }

  /** A secretbox under a key that two key pairs share. */
  interface box {
    (message: Uint8Array, nonce: Uint8Array, theirPublicKey: Uint8Array, secretKey: Uint8Array): Uint8Array;
    /** Gives the shared key, for `after` and `open.after`. */
    before(theirPublicKey: Uint8Array, secretKey: Uint8Array): Uint8Array;
    after(message: Uint8Array, nonce: Uint8Array, sharedKey: Uint8Array): Uint8Array;
    open: boxProps.open;
    keyPair: boxProps.keyPair;
    readonly publicKeyLength: number;
    readonly secretKeyLength: number;
    readonly sharedKeyLength: number;
    readonly nonceLength: number;
    readonly overheadLength: number;
  }

  namespace boxProps {
    interface open {
      /** Gives null unless the tag is right. */
      (sealed: Uint8Array, nonce: Uint8Array, theirPublicKey: Uint8Array, secretKey: Uint8Array): Uint8Array | null;
      after(sealed: Uint8Array, nonce: Uint8Array, sharedKey: Uint8Array): Uint8Array | null;
    }

    interface keyPair {
      (): BoxKeyPair;
      fromSecretKey(secretKey: Uint8Array): BoxKeyPair;
    }
  }

  /** Ed25519. */
  interface sign {
    /** Gives the signature, then the message. Throws if the key's two halves do not belong together. */
    (message: Uint8Array, secretKey: Uint8Array): Uint8Array;
    /** Gives the message, or null unless its signature is right. */
    open(signed: Uint8Array, publicKey: Uint8Array): Uint8Array | null;
    detached: signProps.detached;
    keyPair: signProps.keyPair;
    readonly publicKeyLength: number;
    readonly secretKeyLength: number;
    readonly seedLength: number;
    readonly signatureLength: number;
  }

  namespace signProps {
    interface detached {
      /** Gives the signature alone. */
      (message: Uint8Array, secretKey: Uint8Array): Uint8Array;
      verify(message: Uint8Array, signature: Uint8Array, publicKey: Uint8Array): boolean;
    }

    interface keyPair {
      (): SignKeyPair;
      /** Takes the public key from the second half, unchecked. */
      fromSecretKey(secretKey: Uint8Array): SignKeyPair;
      fromSeed(seed: Uint8Array): SignKeyPair;
    }
  }

  /** SHA-512. */
  interface hash {
    (message: Uint8Array): Uint8Array;
    readonly hashLength: number;
  }
}
