import type { Bytes, BytesLike } from './shared/basics.js';
import type {
  CeremonyOptions,
  CeremonyPlace,
  CeremonyStep,
  NamedTexts,
  TrusteeParty,
  TrusteeRole
} from './shared/ceremony.js';
import type {
  Election,
  ElectionGroup,
  ElectionTemplate,
  PublicRecord,
  Verdict,
  VerifiedOutcome
} from './shared/election.js';
import type { TableJson } from './shared/group.js';

export * from './shared/ceremony.js';
export * from './shared/election.js';

/** Makes a mandatory trustee's key: `secret` is the text to keep, and `message` the text to publish. */
export function createTrustee(group: ElectionGroup): { secret: string; message: string };

/** Step 1 of a key ceremony, for each member: `seed` is the text to keep, and `message` the certificate to publish. */
export function joinCeremony(place: CeremonyPlace): { seed: string; message: string };

/** Step 2, for each member: checks all certificates, in any order. `message` is the member's polynomial. */
export function dealShares(
  seed: string,
  certificates: readonly string[],
  options?: NamedTexts
): CeremonyStep & { index: number };

/**
 * Step 3, for each member: checks all polynomials, in any order, and the member's share of each. `secret` is the text
 * that decrypts, and `message` the member's verification key.
 * @param fingerprint The one from `dealShares`, once the members have compared it.
 */
export function acceptShares(
  seed: string,
  polynomials: readonly string[],
  fingerprint: string,
  options?: CeremonyOptions
): CeremonyStep & { index: number; secret: string };

/** Step 4, for anyone: checks all polynomials and verification keys. `message` goes among an election's `trustees`. */
export function concludeCeremony(messages: readonly string[], options?: CeremonyOptions): CeremonyStep;

/** Checks mandatory trustees' messages and ceremonies' outcomes, and says who is needed to decrypt. */
export function describeTrustees(trustees: readonly string[], options?: NamedTexts): TrusteeParty[];

/**
 * Checks the trustees' messages, and throws unless they hold this secret's key.
 * @param options `election` is the text of an election whose key they must make. `fingerprint` names the ceremony in
 *   which the key must stand.
 */
export function confirmTrustee(
  secret: string,
  trustees: readonly string[],
  options?: { election?: string; fingerprint?: string }
): TrusteeRole;

/** Gives the election's text, to publish exactly as it is. */
export function createElection(template: ElectionTemplate): string;

/** @param options `table` is the election key's, and is checked. Without it, one is built when first needed. */
export function loadElection(text: string, options?: { table?: string | TableJson }): Election;

/** An archive that is not held in memory. `read` returns exactly those bytes, synchronously. */
export interface ArchiveReader {
  length: number;
  read(start: number, length: number): BytesLike;
}

/** Verifies a whole Ed25519 record, then hands its Belenios archive to `write`, piece by piece. */
export function exportArchive(election: string, record: PublicRecord, write: (bytes: Bytes) => void): void;

/** Checks a whole Belenios archive, and names the first part that fails. `election` is the election's text. */
export function verifyArchive(archive: BytesLike | ArchiveReader): Verdict<VerifiedOutcome & { election: string }>;
