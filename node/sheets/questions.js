'use strict';

// Reads an election's questions from a sheet with one candidate a row. A question, and each of its settings, may be
// written once or on every row.

const { fold, oneLine, quote, wholeNumberOf, wordOf } = require('./cells');
const { readTable } = require('./table');

/** @typedef {'type' | 'min' | 'max' | 'blank'} Setting */
/** @typedef {Record<'question' | 'candidate' | Setting, string>} Values */

/**
 * @typedef {object} Block The rows of one question.
 * @property {number} row The first.
 * @property {string} text
 * @property {Map<string, {row: number, name: string}>} candidates By their folded names.
 * @property {Partial<Record<Setting, {row: number, value: number}>>} settings
 */

/** @type {import('./table').Layout<keyof Values>} */
const LAYOUT = {
  headings: {
    question: /^questions?$/,
    candidate: /^(?:candidate|answer|option|choice)(?:s|name)?$/,
    type: /^(?:question)?type$/,
    min: /^min(?:imum)?(?:choices|answers|votes)?$/,
    max: /^(?:max(?:imum)?(?:choices|answers|votes)?|seats)$/,
    blank: /^(?:allow)?blank(?:votes?)?(?:allowed)?$/
  },
  isHeader: (fields) => fields.includes('question') && fields.includes('candidate'),
  needs: 'the headings Question and Candidate (or Answer), above one candidate a row',
  divisible: 'candidate'
};

// Under such a heading, a rule would be passed over and its default taken.
const LIKE_SETTING =
  /\b(?:(?:min|max)(?:imum)?|seats|winners|vacancies|choose|select(?:ions)?|rank(?:ed|ing)?|blank|abst\w+)\b/;

/** @type {(off: RegExp, on: RegExp) => (cell: string) => number | undefined} Reads one of two words as 0 or 1. */
const either = (off, on) => (cell) => [0, 1].find((value) => [off, on][value].test(wordOf(cell)));

/** @type {Record<Setting, {heading: string, read: (cell: string) => number | undefined, wanted: string}>} */
const SETTINGS = {
  type: { heading: 'Type', read: either(/^cho(?:ose|ice)$/, /^rank(?:ed|ing)?$/), wanted: '"choose" or "rank"' },
  min: { heading: 'Min', read: wholeNumberOf, wanted: 'a whole number' },
  max: { heading: 'Max', read: wholeNumberOf, wanted: 'a whole number' },
  blank: { heading: 'Blank', read: either(/^(?:no?|false|0)$/, /^(?:y|yes|true|1)$/), wanted: '"yes" or "no"' }
};

/** @type {(block: Block, row: number, values: Values) => void} */
function addSettings({ settings }, row, values) {
  for (const setting of /** @type {Setting[]} */ (Object.keys(SETTINGS)).filter((name) => values[name])) {
    const { heading, read, wanted } = SETTINGS[setting];
    const value = read(values[setting]);
    if (value === undefined) throw new Error(`row ${row}: ${heading} must be ${wanted}, not ${quote(values[setting])}`);
    const first = (settings[setting] ??= { row, value });
    if (first.value === value) continue;
    throw new Error(`row ${row} gives its question another ${heading} than row ${first.row} does: keep one`);
  }
}

/** @type {(block: Block, row: number, name: string) => void} */
function addCandidate({ candidates }, row, name) {
  const earlier = candidates.get(fold(name));
  if (earlier) {
    throw new Error(
      `row ${row} repeats the candidate ${quote(earlier.name)} of row ${earlier.row}: remove one, or tell them apart`
    );
  }
  candidates.set(fold(name), { row, name });
}

/** @type {(rows: Iterable<{number: number, values: Values}>) => Block[]} */
function gather(rows) {
  /** @type {Map<string, Block>} */
  const blocks = new Map();
  /** @type {Block | undefined} */
  let block;
  for (const { number: row, values } of rows) {
    const key = fold(values.question);
    const earlier = blocks.get(key);
    if (earlier && earlier !== block) {
      throw new Error(
        `row ${row} goes back to the question ${quote(earlier.text)} of row ${earlier.row}: keep a question's rows ` +
          'together, and word two questions differently'
      );
    }
    if (key && !earlier) {
      block = { row, text: oneLine(values.question), candidates: new Map(), settings: {} };
      blocks.set(key, block);
    }
    if (!block) throw new Error(`row ${row} has no question: write it beside or above its first candidate`);
    addSettings(block, row, values);
    if (fold(values.candidate)) addCandidate(block, row, oneLine(values.candidate));
  }
  return [...blocks.values()];
}

/** @type {(block: Block, answers: string[]) => object} */
function rankedQuestion({ row, text, settings: { min, max, blank } }, answers) {
  const limit = min ?? max;
  if (limit) throw new Error(`row ${limit.row}: a ranked question has no Min or Max, so leave them empty`);
  if (blank?.value === 0) {
    throw new Error(`row ${blank.row}: a voter can always leave a ranking blank, so leave Blank empty`);
  }
  if (answers.length === 1)
    throw new Error(`row ${row}: ${quote(text)} has only one candidate to rank: give each a row`);
  return { type: 'NonHomomorphic', value: { question: text, answers } };
}

/** @type {(block: Block, answers: string[]) => object} */
function choiceQuestion({ row, text, settings }, answers) {
  const min = settings.min?.value ?? 1;
  const max = settings.max?.value ?? Math.max(min, 1);
  const blank = settings.blank?.value === 1;
  const where = `row ${(settings.max ?? settings.min)?.row ?? row}`;
  if (max < 1) throw new Error(`${where}: Max must be at least 1`);
  if (min > max) throw new Error(`${where}: Max is ${max}, which is less than Min, ${min}`);
  if (max > answers.length) {
    throw new Error(`${where}: a voter cannot choose ${max}, since the question's candidates number ${answers.length}`);
  }
  if (min === answers.length && !blank) {
    throw new Error(
      `row ${row}: ${quote(text)} leaves a voter no choice: give each candidate a row, lower Min, or set Blank to "yes"`
    );
  }
  return { question: text, answers, min, max, blank };
}

/** @type {(block: Block) => object} As a template has it. */
function questionOf(block) {
  const answers = [...block.candidates.values()].map(({ name }) => name);
  if (answers.length === 0) {
    throw new Error(`row ${block.row}: the question ${quote(block.text)} has no candidate: add some, or remove it`);
  }
  return (block.settings.type?.value ? rankedQuestion : choiceQuestion)(block, answers);
}

/**
 * @param {string} text
 * @returns {{title: string[], questions: object[], rows: number[], unused: string[]}} Also each question's first row,
 *   and the headings that mean nothing here.
 */
function parseQuestions(text) {
  const { title, header, others, rows } = readTable(text, LAYOUT);
  const suspect = others.find((heading) => LIKE_SETTING.test(fold(heading)));
  if (suspect) {
    throw new Error(
      `row ${header.number}: if ${quote(suspect)} is a rule of the vote, call that column Type, Min, Max or Blank. ` +
        'If not, remove it'
    );
  }
  const blocks = gather(rows);
  if (blocks.length === 0) throw new Error(`it has no question below the header in row ${header.number}`);
  return { title, questions: blocks.map(questionOf), rows: blocks.map(({ row }) => row), unused: others };
}

module.exports = { parseQuestions };
