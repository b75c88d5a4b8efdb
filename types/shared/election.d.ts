import type { PrecomputeOptions } from './group.js';

export type ElectionGroup = 'Ed25519' | 'p28224' | 'p192' | 'p224' | 'p256' | 'p384' | 'p521' | 'secp256k1';

/** A check's answer: what it found, or why it refuses. */
export type Verdict<Found> = ({ valid: true; reason?: undefined } & Found) | { valid: false; reason: string };

/** A question as an election's text has it. */
export type QuestionTemplate =
  | { question: string; answers: readonly string[]; min: number; max: number; blank?: boolean }
  | { type: 'NonHomomorphic'; value: { question: string; answers: readonly string[] } };

export interface ElectionTemplate {
  name: string;
  description?: string;
  questions: readonly QuestionTemplate[];
  /** Each trustee's public message. They decide the group. */
  trustees: readonly string[];
  /** Random unless given. */
  uuid?: string;
  administrator?: string;
  credential_authority?: string;
}

export interface Question {
  readonly type: 'Homomorphic' | 'NonHomomorphic';
  readonly question: string;
  readonly answers: readonly string[];
  /** Whether a blank vote is allowed. Its flag then leads the choices. */
  readonly blank: boolean;
  /** The fewest answers to choose or, if non-homomorphic, the least value. */
  readonly min: number;
  /** The most answers to choose or, if non-homomorphic, the greatest value. */
  readonly max: number;
}

export interface Ballot {
  text: string;
  /** What the voter looks for in the public record. */
  tracker: string;
}

/** A ballot's curve work, done before the choices exist. It cannot be stored. */
export interface Draft {
  /**
   * Makes the ballot, once only: a second call throws `ERR_STATE`. Refused choices do not use the draft up.
   * @param choices One array for each question.
   */
  finish(choices: readonly (readonly number[])[]): Ballot;
  /** Opens the finished ballot, which must then not be cast. */
  audit(): string;
  /** Lets go of the choices and the randomness. */
  discard(): void;
}

export interface BackgroundOptions {
  /** Called as the work goes from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** A classic script that loads `ecc28/vote`, such as dist/ecc28.min.js. Without it the page works in slices. */
  workerUrl?: string;
  /** Unless given, one for each core, up to 8. */
  workers?: number;
}

/** Runs once, with either an error or a draft. */
export type DraftCallback = (error: (Error & { code?: string }) | null, draft?: Draft) => void;

export interface BackgroundTask {
  /** The callback then gets `ERR_STATE`. */
  cancel(): void;
}

export interface Receipt extends Ballot {
  /** The public credential. */
  credential: string;
  /** The tracker of the voter's earlier ballot, which no longer counts. */
  replaces: string | null;
}

export interface BoxOptions {
  /** Called with the canonical text after every check. It must be synchronous. If it throws, the box is unchanged. */
  store?: (text: string) => void;
  /** Skips the curve work, for a ballot that was verified before. */
  trusted?: boolean;
}

/** Applies the rules between ballots: listed credentials only, the last ballot counts, and no replays. */
export interface Box {
  cast(text: string, options?: BoxOptions): Verdict<Receipt>;
  /** Bars an audited ballot from being cast. */
  spoil(text: string, options?: BoxOptions): Verdict<Receipt>;
  /** What `cast` would answer, with no change to the box. */
  check(text: string): Verdict<Receipt>;
  status(tracker: string): 'counted' | 'replaced' | 'spoiled' | 'unknown';
  /** Of the ballots that count, in the order cast. */
  trackers(): string[];
}

/** An array of texts, or an object that streams them synchronously, as often as it is asked. */
export interface Texts {
  forEach(visit: (text: string) => void): void;
}

/** The texts that an election publishes. Each step reads only the parts that it needs. */
export interface PublicRecord {
  trustees?: readonly string[];
  credentials?: string;
  /** In the order cast, replaced ones included. */
  ballots?: Texts;
  spoiled?: Texts;
  tally?: string;
  /** In the order made. */
  shuffles?: readonly string[];
  shares?: readonly string[];
  result?: string;
}

/** The count of a ranked question, by Schulze's method. */
export interface Ranking {
  /** Every ballot's values, in the order of the last shuffle. 1 is best, and 0 is unranked. */
  rankings: number[][];
  /** The places, in `rankings`, of the ballots that encrypt no ranking. They are not counted. */
  invalid: number[];
  /** How many ballots rank nobody. */
  blank: number;
  /** How many ballots put answer i above answer j. */
  preferences: number[][];
  /** The indexes of the answers, the winners first, with tied ones in one list. */
  order: number[][];
}

export interface Outcome {
  /** How many ballots count. */
  ballots: number;
  /** For each question, laid out like its choices; null for a non-homomorphic one. */
  totals: (number[] | null)[];
  /** The total weight of those ballots, if the voters have weights. */
  weight?: number;
  /** For each question, if the ranked ones were shuffled; null for a homomorphic one. */
  ranked?: (Ranking | null)[];
}

export interface VerifiedOutcome extends Outcome {
  /** The list that the ballots were checked against. Compare it with the one that its maker announced. */
  credentials: { size: number; fingerprint: string; weight?: number };
}

export interface Standing {
  /** In the question's answers. */
  index: number;
  /** One more than the number of answers above it, so that two first places precede a third. */
  place: number;
  tied: boolean;
  /** Null in a ranked question. */
  total: number | null;
}

export interface QuestionStandings {
  /** False for a ranked question whose ballots were not shuffled. It then has no answers. */
  counted: boolean;
  /** Null if the question allows no blank vote, or was not counted. */
  blank: number | null;
  /** How many ballots hold no ranking. Null unless rankings were counted. */
  invalid: number | null;
  /** The winners first. */
  answers: Standing[];
}

export interface Standings {
  ballots: number;
  /** The total weight of the ballots, or null if the voters have no weights. */
  weight: number | null;
  questions: QuestionStandings[];
}

export interface Election {
  readonly name: string;
  readonly description: string;
  readonly uuid: string;
  readonly group: ElectionGroup;
  /** As the election's text spells it. */
  readonly publicKey: string;
  /** The hash of the election's exact text. */
  readonly fingerprint: string;
  readonly questions: readonly Question[];
  /** No valid ballot has more bytes. */
  readonly maxBallotLength: number;

  /**
   * The key's table as JSON text, for a server to ship. It is of version 1 unless `version` is 2. With no other
   * option, it is the table that was loaded, or else the one that is fastest for this ballot.
   */
  createTable(options?: PrecomputeOptions): string;
  /**
   * One secret for each voter, and the public list.
   * @param voters Their number, or the weight of each.
   */
  createCredentials(voters: number | readonly number[]): { secrets: string[]; list: string };
  /** The key that stands for a secret credential on the list and in ballots. */
  publicCredential(credential: string): string;

  /** Does all of the curve work. Throws `ERR_NO_RANDOM` without a secure source, or if an α or a nonce repeats. */
  prepareBallot(credential: string): Draft;
  /** The same in Web Workers, or in short time slices. */
  prepareBallotAsync(
    credential: string,
    options: BackgroundOptions | undefined,
    callback: DraftCallback
  ): BackgroundTask;
  prepareBallotAsync(credential: string, callback: DraftCallback): BackgroundTask;

  /** Checks one ballot alone. A box also checks its credential against the list, and refuses replays. */
  verifyBallot(text: string): Verdict<{ tracker: string; credential: string }>;
  verifyAudit(text: string): Verdict<{ tracker: string; choices: number[][]; ballot: string }>;
  createBox(credentialList: string): Box;

  /** The encrypted tally, after verifying every ballot. */
  tally(record: PublicRecord): string;
  /** One trustee's shuffle of the ranked ballots, after verifying every ballot and the shuffles before. */
  shuffle(secret: string, record: PublicRecord): string;
  /** One trustee's proved shares, after verifying the key, every ballot, the tally and every shuffle. */
  decrypt(secret: string, record: PublicRecord): string;
  /** The result, after checking the shares' proofs. */
  combine(record: PublicRecord): Outcome & { text: string };
  /** Puts a result in the order that people read it. It checks the text's form, and not that it is true. */
  standings(result: string): Standings;
  /** Checks a whole record, and names the first part that fails. */
  verifyRecord(record: PublicRecord): Verdict<VerifiedOutcome>;
  /** Verifies every `of`th ballot from the `slice`th on. The receipt is the caller's own note, and proves nothing. */
  verifySlice(record: PublicRecord, slice: number, of: number): Verdict<{ receipt: string }>;
  /** As `verifyRecord`, with the caller's own receipts, one for each slice, in place of the ballots' proofs. */
  mergeSlices(record: PublicRecord, receipts: readonly string[]): Verdict<VerifiedOutcome>;
}
