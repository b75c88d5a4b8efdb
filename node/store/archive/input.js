'use strict';

// An archive's file as the library reads it. Every ballot is hashed and decoded three times, so Node does that.

const fs = require('node:fs');
const { decodeUtf8 } = require('../../../lib/api/archive');
const { fileError, label } = require('../../files/files');
const { digestOf } = require('../../files/whole');

/** @typedef {import('../../../lib/api/archive').Input} Input */

const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** @type {Input['textOf']} The library's decoder says where the fault is. */
function textOf(content, name) {
  try {
    return decoder.decode(/** @type {Uint8Array} */ (content));
  } catch {
    return decodeUtf8(content, name);
  }
}

/**
 * Whatever is appended to the file after this call is left out.
 * @param {string} file
 * @param {Input['progress']} progress
 * @returns {Input & {close: () => void}} A read after `close` opens the file again.
 */
function inputOf(file, progress) {
  /** @type {number | undefined} */
  let descriptor;
  /** @type {<T>(action: () => T) => T} */
  const reading = (action) => {
    try {
      return action();
    } catch (error) {
      throw fileError('read', file, error);
    }
  };
  const stats = reading(() => fs.statSync(file));
  if (!stats.isFile()) throw new Error(`${label(file)} is not a file: an archive is read more than once`);
  return {
    length: stats.size,
    read: (start, length) =>
      reading(() => {
        descriptor ??= fs.openSync(file, 'r');
        const content = Buffer.allocUnsafe(length);
        for (let done = 0, count; done < length; done += count) {
          count = fs.readSync(descriptor, content, done, length - done, start + done);
          if (count === 0) throw new Error('it became shorter while it was read');
        }
        return content;
      }),
    hashOf: (content) => digestOf(/** @type {Uint8Array} */ (content)),
    textOf,
    progress,
    close() {
      if (descriptor !== undefined) fs.closeSync(descriptor);
      descriptor = undefined;
    }
  };
}

module.exports = { inputOf };
