'use strict';

// The files that one command writes, such that the same command finishes them after a kill.
//
// A note comes first, with the digests of the request and of the first file, and the contents of the other files,
// which are public. Until the first file appears, a new run starts afresh. From then on, a run with the same request
// finds that file as the note describes it, and writes the others from the note. The note goes once the command has
// reported, and the files are then in the way of a new run like any others.

const fs = require('node:fs');
const path = require('node:path');
const { checkAbsent, isStream, writeStandardOutput } = require('./files');
const { Note } = require('./note');
const { digestOf, holds, makeFolder, settle, writeNew, writeOnce } = require('./whole');

/** @typedef {string | Uint8Array | number[]} Content */

/**
 * @typedef {object} Output
 * @property {string} [file] Standard output if it is missing or "-".
 * @property {boolean} [isSecret] Only the first output can be.
 * @property {boolean} [isOnlyNoted] Whether it has no file and is kept in the note alone, for the caller to act on.
 * @property {boolean} [makesFolder] Whether to create the file's folder if it is missing.
 */

class Job {
  #outputs;
  #request;
  /** @type {Note<{request: string, size: number, digest: string, others: string[]}> | undefined} */
  #note;
  /** @type {Buffer[] | undefined} The contents that an unfinished run chose. */
  #begun;

  /**
   * @param {unknown[]} request The command's name, and all that decides what it writes.
   * @param {Output[]} outputs In the order of writing. Standard output can only be the last.
   */
  constructor(request, outputs) {
    this.#outputs = outputs;
    this.#request = digestOf(JSON.stringify(request));
    const { file } = outputs[0];
    if (isStream(file)) return;
    this.#note = new Note(file);
    const noted = this.#note.read();
    if (noted?.request !== this.#request || !fs.existsSync(file)) return;
    const stats = fs.lstatSync(file);
    const first = stats.isFile() && stats.size === noted.size && fs.readFileSync(file);
    if (!first || digestOf(first) !== noted.digest) return;
    this.#begun = [first, ...noted.others.map((text) => Buffer.from(text, 'base64'))];
  }

  /** Whether this run finishes an earlier one. */
  get isResumed() {
    return this.#begun !== undefined;
  }

  /** Fails before any long work if a file is in the way. */
  checkFree() {
    if (!this.isResumed) checkAbsent(...this.#outputs.map(({ file }) => file));
  }

  /**
   * @param {() => Content[]} make Gives each output's content. A resumed job does not call it.
   * @returns {Buffer[]} What the outputs hold.
   */
  write(make) {
    const contents = this.#begun ?? make().map((content) => Buffer.from(content));
    this.#outputs.forEach(({ file, isOnlyNoted, makesFolder }, i) => {
      try {
        if (isOnlyNoted) return undefined;
        if (isStream(file)) return writeStandardOutput(contents[i]);
        if (makesFolder) makeFolder(path.dirname(file));
        if (i > 0) return writeOnce(file, contents[i]);
        return this.isResumed ? settle(file) : this.#begin(file, contents);
      } catch (error) {
        if (i > 0 && (isStream(file) || !holds(file, contents[i]))) this.#takeSecretBack();
        throw error;
      }
    });
    return contents;
  }

  /** To be called once the command has reported, and with nothing left to write. */
  end() {
    this.#note?.remove();
  }

  /**
   * @param {string} file
   * @param {Buffer[]} contents
   */
  #begin(file, [first, ...others]) {
    this.#note?.write({
      request: this.#request,
      size: first.length,
      digest: digestOf(first),
      others: others.map((content) => content.toString('base64'))
    });
    try {
      writeNew(file, first, this.#outputs[0].isSecret ? 0o600 : 0o666);
    } catch (error) {
      if (!holds(file, first)) this.end();
      throw error;
    }
  }

  /**
   * Removes a new secret whose public half could not be written, since it is of no use. A resumed job keeps it, because
   * the earlier run may have shown that half.
   */
  #takeSecretBack() {
    const { file, isSecret } = this.#outputs[0];
    if (!isSecret || this.isResumed || isStream(file)) return;
    fs.rmSync(file);
    this.end();
  }
}

/**
 * A whole job of one output that the request alone decides, and that has nothing to report.
 * @param {string} command
 * @param {string | undefined} file
 * @param {{isSecret?: boolean}} [kind]
 * @returns {(content: Content) => void} Writes it. A file in the way is refused before that, if it can be.
 */
function prepareOutput(command, file, { isSecret } = {}) {
  if (isStream(file) || !new Note(file).read()) checkAbsent(file);
  return (content) => {
    const job = new Job([command, digestOf(Buffer.from(content))], [{ file, isSecret }]);
    job.checkFree();
    job.write(() => [content]);
    job.end();
  };
}

module.exports = { Job, prepareOutput };
