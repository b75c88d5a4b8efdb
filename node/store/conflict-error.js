'use strict';

/** A valid ballot that was not stored, because its sender did not agree to replace the one that counts. */
class ConflictError extends Error {
  /** @param {string} current The tracker of the voter's ballot that counts. */
  constructor(current) {
    super('another ballot has been cast with this credential');
    this.current = current;
  }
}

module.exports = { ConflictError };
