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

/** A log that is lost must not pass for an empty one. */
function logLength(file) {
  try {
    return fs.statSync(file).size;
  } catch (error) {
    if (error.code !== 'ENOENT') throw fileError('read', file, error);
    throw new Error(`${file} is missing: restore it, or make it an empty file if it never held a ballot`,
      { cause: error });
  }
}

function withFile(file, flags, action) {
  let descriptor;
  try {
    descriptor = fs.openSync(file, flags);
    return action(descriptor);
  } catch (error) {
    throw error.syscall ? fileError(flags === 'r' ? 'read' : 'write', file, error) : error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** PowerShell saves text as UTF-16, whose last newline would pass for a line that is cut off. */
function checkEncoding(file) {
  const start = Buffer.alloc(2);
  const length = withFile(file, 'r', (descriptor) => fs.readSync(descriptor, start, 0, 2, 0));
  // A byte order mark, or a ballot's opening brace.
  if (['fffe', 'feff', '7b00', '007b'].includes(start.toString('hex', 0, length))) {
    throw new Error(`${file} is in UTF-16: save it as UTF-8`);
  }
}

/** Yields the first `end` bytes of a file in pieces. */
function* readUpTo(file, end) {
  let left = end;
  for (const chunk of readChunks(file)) {
    yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left <= 0) return;
  }
}

/** Yields each line that is not blank in the first `size` bytes, and holds one at a time. */
function* readLog(file, maxLength, size = logLength(file)) {
  checkEncoding(file);
  let pieces = [];
  let length = 0;
  let number = 1;
  for (const chunk of readUpTo(file, size)) {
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

/** Whether the first `size` bytes are whole lines. */
function endsLine(file, size) {
  if (size === 0) return true;
  const last = Buffer.alloc(1);
  withFile(file, 'r', (descriptor) => fs.readSync(descriptor, last, 0, 1, size - 1));
  return last[0] === NEWLINE;
}

/**
 * Makes the file end with a whole line, on disk. A broken last line was never acknowledged, and moves to a file
 * of its own.
 * @returns {string | undefined} That file's name, if there was such a line.
 */
function repairLog(file, maxLength) {
  const size = logLength(file);
  checkEncoding(file);
  return withFile(file, 'r+', (descriptor) => {
    const end = Buffer.alloc(Math.min(size, maxLength + 1));
    fs.readSync(descriptor, end, 0, end.length, size - end.length);
    const tail = end.subarray(end.lastIndexOf(NEWLINE) + 1);
    if (tail.length > maxLength) throw new Error(`${file} does not end in a ballot or a part of one`);
    const aside = tail.length === 0 || isJson(tail.toString()) ? undefined : `${file}.cut-${Date.now()}`;
    if (aside) {
      writeNew(aside, tail);
      fs.ftruncateSync(descriptor, size - tail.length);
    } else if (tail.length > 0) {
      fs.writeSync(descriptor, '\n', size);
    }
    // A process that was killed may also have written a whole line and not flushed it.
    fs.fsyncSync(descriptor);
    return aside;
  });
}

/** Returns once the line is on disk. A write that fails leaves the file as it was. */
function appendToLog(file, text) {
  withFile(file, fs.constants.O_WRONLY | fs.constants.O_APPEND, (descriptor) => {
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

module.exports = { appendToLog, endsLine, logLength, readLog, repairLog };
