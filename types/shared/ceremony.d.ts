import type { ElectionGroup } from './election.js';

/** One member's place in a key ceremony. All members give the same group, threshold and size. */
export interface CeremonyPlace {
  group: ElectionGroup;
  /** How many members it takes to decrypt: from 1 to `size`. */
  threshold: number;
  /** How many members there are: from 2 to 100. */
  size: number;
  /** This member's own number: from 1 to `size`. */
  index: number;
}

export interface NamedTexts {
  /** What an error calls each text, such as its file's name. */
  names?: readonly string[];
}

export interface CeremonyOptions extends NamedTexts {
  /** Called after each polynomial is checked. */
  onProgress?: (done: number, total: number) => void;
}

/** What a step of the ceremony gives. */
export interface CeremonyStep {
  /** The text to publish. */
  message: string;
  /** Of all the certificates. The members must compare it over another channel than the one that carries the texts. */
  fingerprint: string;
  group: ElectionGroup;
  threshold: number;
  size: number;
}

/** A mandatory trustee, or a threshold group. Every party is needed to decrypt. */
export interface TrusteeParty {
  /** How many of its trustees must decrypt. */
  threshold: number;
  /** Its trustees' numbers, which count from 1 through all parties in order. */
  numbers: number[];
  /** Its ceremony's, or null for a mandatory trustee. */
  fingerprint: string | null;
}

export interface TrusteeRole {
  /** The trustee's number among all trustees. In a group with a threshold of 1, it is the first member's. */
  number: number;
  /** The trustee's place in its party, from 1. */
  index: number;
  party: TrusteeParty;
  parties: TrusteeParty[];
}
