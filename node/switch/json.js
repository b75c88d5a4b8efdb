'use strict';

// Reads package.json and lock files, and changes one member of a JSON text while every other character stays.

const { messageOf } = require('../errors');
const { about, readBytes } = require('../files/files');

/** @typedef {{key: string, start: number, keyEnd: number, valueStart: number, end: number}} Member */

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]:,]|[^\s{}[\]:,]+/g;

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(text: string) => Record<string, unknown>} */
function parseObject(text) {
  let value;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new Error(`it is not valid JSON: ${messageOf(cause)}`, { cause });
  }
  if (!isObject(value)) throw new Error('it is not a JSON object');
  return value;
}

/**
 * npm reads only UTF-8. The text keeps its byte order mark, so that writing it gives the same bytes.
 * @param {string} file
 * @param {number} limit
 */
function readJson(file, limit) {
  const bytes = readBytes(file, limit);
  return about(file, () => {
    const text = bytes.toString();
    if (!bytes.equals(Buffer.from(text))) throw new Error('it is not text in UTF-8, which npm needs');
    return { text, value: parseObject(text) };
  });
}

/**
 * Finds the members of an object in a valid text.
 * @param {string} text
 * @param {number} open The place of the object's opening brace.
 * @returns {{members: Member[], close: number}}
 */
function scan(text, open) {
  /** @type {Member[]} */
  const members = [];
  let depth = 0;
  let previous = '';
  for (const { 0: token, index } of text.slice(open).matchAll(TOKEN)) {
    const [start, end] = [open + index, open + index + token.length];
    const last = members[members.length - 1];
    if (depth === 1 && token === '}') return { members, close: start };
    if (depth === 1 && (previous === '{' || previous === ',')) {
      members.push({ key: JSON.parse(token), start, keyEnd: end, valueStart: end, end });
    } else if (last && (depth > 1 || token !== ',')) {
      if (depth === 1 && previous === ':') last.valueStart = start;
      last.end = end;
    }
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    previous = token;
  }
  throw new Error('an object has no end');
}

/** @type {(text: string, end: number) => string} */
const spaceBefore = (text, end) => text.slice(text.slice(0, end).trimEnd().length, end);

/**
 * The text's habits, as its first member shows them.
 * @type {(text: string) => {colon: string, line: (depth: number) => string}}
 */
function styleOf(text) {
  const [first] = scan(text, text.indexOf('{')).members;
  const space = first ? spaceBefore(text, first.start) : '\n  ';
  const [, newline = '', indent = ''] = /(\r?\n)([ \t]*)$/.exec(space) ?? [];
  return {
    colon: first ? text.slice(first.keyEnd, first.valueStart) : ': ',
    line: (depth) => (newline ? newline + indent.repeat(depth) : space)
  };
}

/**
 * Sets a member, and adds the objects on its way. A new member comes last, and of two with one name the last counts.
 * @param {string} text
 * @param {string[]} keys The way to the member, through objects only.
 * @param {string | undefined} value Nothing removes the member.
 * @returns {string}
 */
function withMember(text, keys, value) {
  const { colon, line } = styleOf(text);
  /** @type {(depth: number) => string} Writes the member that keys[depth] names. */
  const written = (depth) =>
    JSON.stringify(keys[depth]) +
    colon +
    (depth === keys.length - 1 ? JSON.stringify(value) : `{${line(depth + 2)}${written(depth + 1)}${line(depth + 1)}}`);
  /** @type {(start: number, end: number, piece: string) => string} */
  const spliced = (start, end, piece) => text.slice(0, start) + piece + text.slice(end);

  for (let depth = 0, open = text.indexOf('{'); ; depth++) {
    const { members, close } = scan(text, open);
    const at = members.findLastIndex(({ key }) => key === keys[depth]);
    const [member, last] = [members[at], members.at(-1)];
    if (!member) {
      if (value === undefined) return text;
      if (!last) return spliced(open + 1, close, line(depth + 1) + written(depth) + line(depth));
      return spliced(last.end, last.end, `,${spaceBefore(text, last.start)}${written(depth)}`);
    }
    if (depth < keys.length - 1) open = member.valueStart;
    else if (value !== undefined) return spliced(member.valueStart, member.end, JSON.stringify(value));
    else if (at > 0) return spliced(members[at - 1].end, member.end, '');
    else return member === last ? spliced(open + 1, close, '') : spliced(member.start, members[1].start, '');
  }
}

/**
 * Writes a value whole, with the indentation and line endings of another text.
 * @type {(value: object, model: string) => string}
 */
function formatLike(value, model) {
  const [, newline = '\n', indent = '  '] = /^\s*\{(\r?\n)([ \t]*)/.exec(model) ?? [];
  return `${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', newline);
}

module.exports = { formatLike, isObject, parseObject, readJson, withMember };
