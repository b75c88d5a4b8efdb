/** A geometric mean, and the relative half-width of its 95% interval. One value alone has no interval. */
export type Estimate = { value: number; error: number | null };

/** One contender's figures, of which a run that only checks has none. `ratio` is its time over the first one's. */
export type Row = {
  name: string;
  aside?: boolean;
  facts?: unknown;
  seconds?: Estimate;
  rounds?: number;
  ratio?: Estimate;
};

/** `ratio` is that of the fastest rival, which `against` names. */
export type CaseRecord = { name: string; floor?: number; contenders: Row[]; against?: string; ratio?: Estimate };

/** One of those in bench/runner/plan.js. */
export type Pace = {
  rounds: number;
  minRounds: number;
  sample: number;
  warmUp: number;
  budget: number;
  overtime?: number;
  dropsBeaten?: boolean;
};

export type Environment = { engine: string; ecc28: unknown };

/** The part of Benchmark.js that times a batch. */
export type Timer = new (test: () => void, options: object) => { run(): { error?: Error; times: { period: number } } };

export type Host = Environment & { Benchmark: Timer; peers: Record<string, unknown> };

/** bench/README.md describes this type and the next two. */
export type Work = {
  run: (argument: unknown) => unknown;
  prepare?: (input: unknown) => unknown;
  result?: (output: unknown) => unknown;
  check?: (output: unknown, input: unknown) => boolean;
  fresh?: boolean;
  scale?: number;
  facts?: unknown;
};

/** A contender, as its suite defines it. */
export type Entry = {
  name: string;
  peer?: string;
  aside?: boolean;
  setup: (library: unknown, env: Environment) => Work | Work['run'] | null;
};

/** A case, as its suite defines it. */
export type Spec = {
  name: string;
  floor?: Record<string, number>;
  input: (random: ReturnType<typeof import('../../test/helpers/seeded')>, env: Environment) => unknown;
  inputs?: number;
  stretch?: number;
  expected?: (input: unknown) => unknown;
  engines?: string[];
  group?: string;
  contenders: Entry[];
};
