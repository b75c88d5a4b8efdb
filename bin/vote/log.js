'use strict';

// A file of ballots, one on each line, that is only ever appended to.

const fs = require('node:fs');
const path = require('node:path');
const { fileError, readChunks, writeNew } = require('../support/files');

const NEWLINE = 10;

function isJson(text) {
  try {
    JSON.parse(text.trim());
    return true;
  } catch {
    return false;
  }
}

/** Yields each line that is not blank, and holds one at a time. A file that does not exist has none. */
function* readLog(file, maxLength) {
  if (!fs.existsSync(file)) return;
  let pieces = [];
  let length = 0;
  let number = 1;
  for (const chunk of readChunks(file)) {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      length += end - start;
      if (length > maxLength) {
        throw new Error(`${file}: line ${number} is too long: a ballot has at most ${maxLength} bytes`);
      }
      pieces.push(Buffer.from(chunk.subarray(start, end)));
      start = end + 1;
      if (newline < 0) break;
      const line = Buffer.concat(pieces).toString();
      [pieces, length] = [[], 0];
      number++;
      if (/\S/.test(line)) yield line;
    }
  }
  const last = Buffer.concat(pieces).toString();
  if (!/\S/.test(last)) return;
  if (!isJson(last)) {
    throw new Error(`${file} is cut off in line ${number}: if it is a copy, copy it again; if a write was ` +
      'interrupted, "ecc28 vote repair" sets the broken line aside');
  }
  yield last;
}

function withFile(file, flags, action) {
  let descriptor;
  try {
    descriptor = fs.openSync(file, flags);
    return action(descriptor);
  } catch (error) {
    throw error.syscall ? fileError('write', file, error) : error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/**
 * Makes the file end with a whole line. A broken last line was never acknowledged, and moves to a file of its own.
 * @returns {string | undefined} That file's name, if there was such a line.
 */
function repairLog(file, maxLength) {
  if (!fs.existsSync(file)) return undefined;
  return withFile(file, 'r+', (descriptor) => {
    const { size } = fs.fstatSync(descriptor);
    const end = Buffer.alloc(Math.min(size, maxLength + 1));
    fs.readSync(descriptor, end, 0, end.length, size - end.length);
    const tail = end.subarray(end.lastIndexOf(NEWLINE) + 1);
    if (tail.length === 0) return undefined;
    if (tail.length > maxLength) throw new Error(`${file} does not end in a ballot or a part of one`);
    const aside = isJson(tail.toString()) ? undefined : `${file}.cut-${Date.now()}`;
    if (aside) {
      writeNew(aside, tail);
      fs.ftruncateSync(descriptor, size - tail.length);
    } else {
      fs.writeSync(descriptor, '\n', size);
    }
    fs.fsyncSync(descriptor);
    return aside;
  });
}

/** Returns once the line is on disk. A write that fails leaves the file as it was. */
function appendToLog(file, text) {
  withFile(file, 'a', (descriptor) => {
    const { size } = fs.fstatSync(descriptor);
    try {
      fs.writeFileSync(descriptor, `${text}\n`);
      fs.fsyncSync(descriptor);
      // A new file also needs its folder flushed, which Windows neither needs nor allows.
      if (size === 0 && process.platform !== 'win32') withFile(path.dirname(file), 'r', fs.fsyncSync);
    } catch (error) {
      fs.truncateSync(file, size);
      throw error;
    }
  });
}

module.exports = { appendToLog, readLog, repairLog };
