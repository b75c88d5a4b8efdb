// What the scripts of the published site pass to each other.

interface Fault {
  /** Only 'damaged' says anything about the site. */
  kind: 'damaged' | 'network' | 'unable';
  reason: string;
  /** The file or folder that it is about, by its address within the site. */
  file?: string;
}

/** A file of record/. */
interface Listed {
  name: string;
  bytes: number;
}

/** What site.json states. Nothing in it is verified. */
interface Site {
  /** Its fingerprint. */
  election: string;
  roll: { size: number; fingerprint: string; weight?: number };
  trackerPages: number;
  files: Listed[];
}

/** What became of the ballot with each tracker. */
type Statuses = Record<string, string>;

/** The texts of a downloaded record. */
interface Parts {
  election: string;
  table?: string;
  /** The ballots that were set aside because they came after the tally. */
  late: string[];
  record: Record<'credentials' | 'tally' | 'result', string> &
    Record<'trustees' | 'spoiled' | 'ballots' | 'shuffles' | 'shares', string[]>;
}

type CheckRequest =
  | { kind: 'election' | 'table' | 'trustees' | 'credentials' }
  | { kind: 'enter'; log: 'spoiled' | 'ballots' | 'late'; start: number; end: number }
  | { kind: 'slice'; slice: number; of: number }
  | { kind: 'count'; receipts: string[] };
type CheckReply = { value?: any; fault?: Fault };
type Checker = (request: CheckRequest, onProgress: (ballots: number) => void) => CheckReply;

/** A worker, or the page itself. It takes one request at a time. */
interface Hand {
  isWorker: boolean;
  ask(request: CheckRequest, onProgress: (ballots: number) => void, callback: (reply: CheckReply) => void): void;
  /** No callback comes after this. */
  dismiss(): void;
}

type Stage = 'download' | 'setup' | 'rules' | 'ballots' | 'count' | 'site';

interface Verified {
  election: Election;
  standings: Standings;
  roll: Site['roll'];
  parties: ReturnType<typeof ecc28.vote.describeTrustees>;
  /** The fingerprint of the trackers that count. */
  counted: string;
  statuses: Statuses;
  workers: number;
}

interface Watcher {
  /** The fraction is null if it cannot be known. */
  onProgress: (stage: Stage, fraction: number | null, words: string) => void;
  onFault: (fault: Fault) => void;
  onValid: (verified: Verified) => void;
}
