'use strict';

// Files for the commands. "-" is standard input. Errors name the file, unless the name may be a secret.
// No file is ever overwritten.

const fs = require('node:fs');
const { getSystemErrorMap } = require('node:util');
const { isKeyText, looksSecret, secretOptionOf, shown } = require('./names');

const CHUNK_LENGTH = 1 << 16;

const REASONS = {
  EACCES: 'permission denied',
  EEXIST: 'it already exists, and is never overwritten: choose another name',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is not a folder'
};

const label = (file) => (file === '-' ? 'standard input' : shown(file));

// The message of a system error quotes the path.
const reasonOf = (cause) => REASONS[cause.code] ?? getSystemErrorMap().get(cause.errno)?.[1] ?? cause.message;

/** Rewords an error of the file system. verb is what was tried, such as "read". */
function fileError(verb, file, cause) {
  const option = cause.code !== 'EEXIST' && secretOptionOf(file);
  const name = option ? `the file given to --${option}` : label(file);
  const hint = verb === 'read' && looksSecret(file) ? " (give a file's name, not its contents)" : '';
  return new Error(`cannot ${verb} ${name}: ${reasonOf(cause)}${hint}`, { cause });
}

/** Runs action, and puts the file's name before the message of any error. */
function about(file, action) {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${label(file)}: ${cause.message}`, { cause });
  }
}

const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);

function readSome(descriptor, buffer) {
  for (;;) {
    try {
      return fs.readSync(descriptor, buffer);
    } catch (error) {
      // Windows reports the end of a pipe as an error, and a non-blocking pipe may have nothing yet.
      if (error.code === 'EOF') return 0;
      if (error.code !== 'EAGAIN') throw error;
      pause();
    }
  }
}

/** Yields a file in pieces. Each is valid only until the next is asked for. */
function* readChunks(file) {
  const buffer = Buffer.alloc(CHUNK_LENGTH);
  let descriptor;
  try {
    descriptor = file === '-' ? 0 : fs.openSync(file, 'r');
    for (let count; (count = readSome(descriptor, buffer)) > 0;) yield buffer.subarray(0, count);
  } catch (error) {
    throw fileError('read', file, error);
  } finally {
    if (descriptor) fs.closeSync(descriptor);
  }
}

// Only a hint: a pipe has no length, and a file can grow. Reading reports any fault.
function expectedLength(file) {
  try {
    return file === '-' ? 0 : fs.statSync(file).size;
  } catch {
    return 0;
  }
}

/** Reads a whole file of at most limit bytes. */
function readBytes(file, limit = 1 << 26) {
  const checkLength = (length) => {
    if (length > limit) throw new Error(`${label(file)} is too large: the limit is ${limit} bytes`);
    return length;
  };
  let bytes = Buffer.alloc(checkLength(expectedLength(file)));
  let length = 0;
  for (const chunk of readChunks(file)) {
    const end = checkLength(length + chunk.length);
    if (end > bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * end, limit));
    length += chunk.copy(bytes, length);
  }
  return bytes.subarray(0, length);
}

/** Decodes UTF-8, or the UTF-16 that PowerShell writes, and drops a byte order mark. Anything else gives undefined. */
function decodeText(bytes) {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] || 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads a whole text file of at most limit bytes. */
function readText(file, limit) {
  const text = decodeText(readBytes(file, limit));
  if (text === undefined) throw new Error(`${label(file)} is not text in UTF-8`);
  return text;
}

/** Creates a file and flushes it to disk. A write that fails leaves no file. */
function writeNew(file, data, mode = 0o666) {
  let descriptor;
  try {
    descriptor = fs.openSync(file, 'wx', mode);
    fs.writeFileSync(descriptor, data);
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (descriptor !== undefined) fs.rmSync(file, { force: true });
    throw fileError('write', file, error);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Creates a file that only its owner can read. */
function writeSecret(file, data) {
  writeNew(file, data, 0o600);
}

// process.stdout reports a failure only later, when the caller can no longer take back the files that go with this.
function writeStandardOutput(data) {
  const bytes = Buffer.from(data);
  for (let done = 0; done < bytes.length;) {
    try {
      done += fs.writeSync(1, bytes, done);
    } catch (error) {
      // A reader such as head may close the pipe early, which is no fault.
      if (error.code === 'EPIPE') return;
      if (error.code !== 'EAGAIN') throw fileError('write', 'standard output', error);
      pause();
    }
  }
}

/** Writes to a new file, or to standard output if file is undefined or "-". */
function writeOutput(file, data) {
  if (file !== undefined && file !== '-') writeNew(file, data);
  else if (process.stdout.isTTY) process.stdout.write(data); // A Windows console needs the stream's conversion.
  else writeStandardOutput(data);
}

function isTaken(file) {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError('write', file, error);
  }
}

/** Fails now, before long work or the first of several writes, if any of these files exists or is named by a key. */
function checkAbsent(...files) {
  for (const file of files.filter((name) => name !== undefined && name !== '-')) {
    if (isKeyText(file)) throw fileError('write', file, { message: 'its name is PEM or JSON: give a name instead' });
    if (isTaken(file)) throw fileError('write', file, { code: 'EEXIST' });
  }
}

module.exports = {
  about, checkAbsent, decodeText, fileError, label, readBytes, readChunks, readText, writeNew, writeOutput, writeSecret
};
