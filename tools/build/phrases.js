'use strict';

// Estimates how well a script will compress, cheaply enough to try a name for each variable: the fewer different
// phrases a text has, the more of it gzip can write as a repeat. A phrase is a run of two to eight tokens.

const LONGEST_PHRASE = 8;
// Phrases are counted by their hashes. A collision only makes the estimate a little worse.
const HASH_BITS = 24;

/** Counts the phrases of all the scripts that it is given, since one bundle holds many of them. */
class Phrases {
  constructor() {
    this.counts = new Uint16Array(2 ** HASH_BITS);
    /** @type {Map<string, number>} */
    this.numbers = new Map();
    this.different = 0;
  }

  /** @type {(token: string) => number} */
  numberOf(token) {
    const number = this.numbers.get(token) ?? this.numbers.size + 1;
    this.numbers.set(token, number);
    return number;
  }

  /**
   * Adds or takes away each phrase that starts at one of the places.
   * @type {(tokens: Int32Array, starts: number[], step: 1 | -1) => void}
   */
  count(tokens, starts, step) {
    const { counts } = this;
    for (const start of starts) {
      const end = Math.min(start + LONGEST_PHRASE, tokens.length);
      for (let at = start + 1, hash = Math.imul(tokens[start], 0x85ebca6b); at < end; at++) {
        hash = Math.imul(hash ^ (hash >>> 15) ^ tokens[at], 0x9e3779b1);
        const slot = hash >>> (32 - HASH_BITS);
        if (counts[slot] === (step > 0 ? 0 : 1)) this.different += step;
        counts[slot] += step;
      }
    }
  }
}

/** @type {(places: number[]) => number[]} Where the phrases start that may hold a token at one of these places. */
function startsAround(places) {
  const starts = places.flatMap((place) => Array.from({ length: LONGEST_PHRASE }, (_, back) => place - back));
  return [...new Set(starts)].filter((start) => start >= 0);
}

module.exports = { Phrases, startsAround };
