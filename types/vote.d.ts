import type { Election, ElectionGroup, ElectionTemplate } from './shared/election.js';
import type { TableJson } from './shared/group.js';

export * from './shared/election.js';

/** Makes a trustee's key: `secret` is the text to keep, and `message` the text to publish. */
export function createTrustee(group: ElectionGroup): { secret: string; message: string };

/** Gives the election's text, to publish exactly as it is. */
export function createElection(template: ElectionTemplate): string;

/** @param options `table` is the election key's, and is checked. Without it, one is built when first needed. */
export function loadElection(text: string, options?: { table?: string | TableJson }): Election;
