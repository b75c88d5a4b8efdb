'use strict';

// Reads a credential list that the library has accepted. An entry is a key, and may have a weight after it.

/** @type {(list: string) => string[]} */
const entriesOf = (list) => JSON.parse(list.trim()).credentials;

/** @type {(list: string) => Map<string, number>} Each key's weight. */
function weightsOf(list) {
  const entries = entriesOf(list).map((entry) => entry.split(','));
  return new Map(entries.map(([key, weight = '1']) => [key, Number(weight)]));
}

module.exports = { entriesOf, weightsOf };
