import type { Host, Pace, Spec } from '../harness/types';

export type { Host, Pace, Spec };

/** The page times three rounds or more, so each of the harness's figures is there and has its interval. */
export type Estimate = { value: number; error: number };

/** One contender's figures. `ratio` is its time over the first contender's. */
export type Row = { name: string; seconds: Estimate; ratio?: Estimate };
export type CaseRecord = { name: string; contenders: Row[] };

/** A `rival` is not ecc28's own code, and counts towards the verdict. */
export type Entrant = { name: string; rival?: boolean; needs?: 'BigInt' | 'Node' };

/** A case, as the page lists it. */
export type Case = {
  name: string;
  title?: string;
  suite: string;
  pace: Pace;
  scripts: string[];
  modernScripts: string[];
  entrants: Entrant[];
};

/** In seconds. A run aims to end by `aim`, and gives up at `most`, or on one case after `mostForCase`. */
export type Limits = { aim: number; most: number; mostForCase: number };

/** What sets.js holds. */
export type Catalogue = {
  groups: { title: string; note?: string; cases: Case[] }[];
  quickPace: Pace;
  shortRun: { cases: Case[]; limits: Limits };
};

/** `finishBy` and `giveUpAt` are readings of Date.now(). */
export type Job = {
  names: string[];
  scripts: string[];
  modernScripts: string[];
  engine: string;
  pace: Pace;
  peersAreOptional?: boolean;
  finishBy?: number;
  giveUpAt?: number;
};

/** How a case ended. `refusals` has what each peer threw that could not be set up. */
export type Ending = {
  record?: CaseRecord;
  refusals?: Record<string, string>;
  failure?: string;
  unfinished?: 'slow' | 'download' | 'no time' | 'stopped';
};

/** `part` says how much of the case is done, from 0 to 1. */
export type Message = Ending & { progress?: string; part?: number; done?: boolean };
export type Outcome = Ending & { of: Case };

/** `ratio` is above 1 where ecc28 is faster. */
export type Verdict = {
  kind: 'faster' | 'slower' | 'close' | 'alone' | 'own' | 'failed' | 'slow' | 'download' | 'no time' | 'stopped';
  text: string;
  ratio?: Estimate;
};

declare global {
  interface Window {
    ecc28: unknown;
    ecc28BenchSets: Catalogue;
    ecc28Bench: {
      peers: Record<string, unknown>;
      cases: Spec[];
      main(root: Window, job: Job, send: (message: Message) => void, pause: (step: () => void) => void): void;
    };
  }
}
