// The types that the booth's scripts share.

type Draft = ReturnType<Election['prepareBallot']>;
type DraftCallback = (error: Error | null, draft: Draft | null) => void;
type SealedBallot = { text: string; tracker: string };

/** The value is there only if there is no failure. */
type Reply<T> = (failure: RequestFailure | null, value: T) => void;

interface RequestFailure {
  reason: string;
  /** The server turned the request down. Any other request may have arrived, or may yet arrive. */
  refused?: boolean;
  closed?: boolean;
  closing?: boolean;
  /** The tracker that counts, if a cast was refused because it did not name that one. */
  current?: string;
  /** The library's, if it refused what the server sent. */
  code?: string;
}

type CastReceipt = { tracker: string; replaces: string | null };
type BoothStatus = { open: boolean; closing: boolean; counted: boolean };
type TrackerStatus = 'counted' | 'replaced' | 'spoiled' | 'unknown';
type Phase = 'open' | 'closing' | 'closed' | 'counted';

/**
 * `stored` was in the box, and may have been replaced since. `pending` is not in the box but may yet arrive, and
 * `absent` never will. `unknown` could not be asked about.
 */
type Fate = 'counted' | 'replaced' | 'spoiled' | 'stored' | 'pending' | 'absent' | 'unknown';

interface SentBallot {
  tracker: string;
  action: 'cast' | 'spoil';
  fate: Fate;
  /** It was sent since this sign-in. An older one may be another voter's. */
  isOwn?: boolean;
  /** The box would refuse a copy that is still on its way. */
  isBarred?: boolean;
}
