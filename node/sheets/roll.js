'use strict';

// Tells whether two rows are one voter. Two people can share a name or an address, and one person can have two of
// either, so only different IDs settle such a case.

/** @typedef {{id: string, email: string, name: string}} Identity Each is folded, or empty if it is not given. */
/** @typedef {keyof Identity} Mark */

/** @type {Mark[]} */
const MARKS = ['id', 'email', 'name'];

/**
 * @param {Identity} a
 * @param {Identity} b
 * @returns {{shared: Mark, isSure: boolean} | undefined} Nothing for two people.
 */
function compare(a, b) {
  const given = MARKS.filter((mark) => a[mark] && b[mark]);
  const shared = given.find((mark) => a[mark] === b[mark]);
  const different = given.filter((mark) => a[mark] !== b[mark]);
  // With the same address and no other name, two IDs are more likely one member who was entered twice.
  const areTwo = different.includes('id') && (shared === 'name' || different.includes('name'));
  return shared && !areTwo ? { shared, isSure: different.length === 0 } : undefined;
}

/** @type {(identity: Identity) => string[]} The keys under which a match can be found, from the most telling. */
function keysOf(identity) {
  const single = MARKS.filter((mark) => identity[mark]).map((mark) => `${mark}\n${identity[mark]}`);
  return [...(identity.email && identity.name ? [`both\n${identity.email}\n${identity.name}`] : []), ...single];
}

/** @template {{identity: Identity}} Voter */
class Roll {
  /** @type {Map<string, Voter>} The first voter under each key. Any later one there has another ID. */
  #first = new Map();
  /** @type {Voter[]} */
  voters = [];

  /** @param {Voter} voter */
  add(voter) {
    for (const key of keysOf(voter.identity)) if (!this.#first.has(key)) this.#first.set(key, voter);
    this.voters.push(voter);
  }

  /**
   * @param {Identity} identity
   * @returns {{voter: Voter, shared: Mark, isSure: boolean} | undefined} Who this is, or else who it may be.
   */
  find(identity) {
    const matches = keysOf(identity).flatMap((key) => {
      const voter = this.#first.get(key);
      const likeness = voter && compare(identity, voter.identity);
      return likeness ? [{ voter, ...likeness }] : [];
    });
    return matches.find(({ isSure }) => isSure) ?? matches[0];
  }
}

module.exports = { Roll };
