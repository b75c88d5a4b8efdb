'use strict';

// The index of trackers, in pages, so that a look-up downloads one small file. pages/published/trackers.js reads it.

// A page holds about this many trackers, in 56 kB. Trackers are hashes, so the pages fill evenly.
const PAGE_SIZE = 1000;

/** @type {(tracker: string, pages: number) => number} Its first 24 bits choose the page, which counts from 1. */
const pageOf = (tracker, pages) => (Buffer.from(tracker.slice(0, 4), 'base64').readUIntBE(0, 3) % pages) + 1;

/**
 * @param {string} election Its fingerprint.
 * @param {Map<string, string>} statuses What became of the ballot with each tracker.
 * @returns {string[]} The text of each page. There is at least one.
 */
function writeIndex(election, statuses) {
  /** @type {Record<string, string>[]} */
  const pages = Array.from({ length: Math.max(1, Math.ceil(statuses.size / PAGE_SIZE)) }, () => ({}));
  for (const [tracker, status] of statuses) pages[pageOf(tracker, pages.length) - 1][tracker] = status;
  return pages.map((trackers, i) => {
    const fields = { format: 'ecc28-trackers', version: 1, election, page: i + 1, of: pages.length, trackers };
    return `${JSON.stringify(fields)}\n`;
  });
}

module.exports = { writeIndex };
