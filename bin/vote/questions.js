'use strict';

// Reads what "setup" is told about the election, from a sheet or a template, and says how a sheet was understood.

const { messageOf } = require('../../node/errors');
const { about, label, readText } = require('../../node/files/files');
const LIMITS = require('../../node/files/limits');
const { printable } = require('../../node/printable');
const { quote } = require('../../node/sheets/cells');
const { readSheet } = require('../../node/sheets/file');
const { parseQuestions } = require('../../node/sheets/questions');
const { readTemplate } = require('../../node/store');
const { UsageError } = require('../../node/terminal/arguments');

/** @typedef {import('../../node/store').Election} Election */
/** @typedef {ReturnType<typeof readTemplate>} Fields */
/** @typedef {{name?: string, description?: string}} Naming */

/**
 * @typedef {object} Source
 * @property {<T>(create: (fields: Fields) => T) => T} use Words an error about the fields in the terms of their file.
 * @property {(election: Election) => string[]} describe
 */

/** @type {(question: Election['questions'][number]) => string} */
function describeRule({ type, min, max, blank }) {
  if (type === 'NonHomomorphic') return 'put in order';
  return `choose ${min === max ? min : `${min} to ${max}`}${blank ? ', or vote blank' : ''}`;
}

/** @type {(election: Election) => string[]} */
const describeElection = ({ name, description, questions }) => [
  `Name: ${name}`,
  ...(description ? [`Description: ${description}`] : []),
  ...questions.flatMap((question, i) => [
    `Question ${i + 1}: ${question.question} (${describeRule(question)})`,
    ...question.answers.map((answer) => `  - ${answer}`)
  ])
];

/** @type {(file: string, naming: Naming) => Source} */
function fromSheet(file, naming) {
  const text = readSheet(file, LIMITS.questions);
  const { title, questions, rows, unused } = about(file, () => parseQuestions(text));
  const { name = title[0], description = title.slice(1).join('\n') } = naming;
  if (name === undefined) {
    throw new UsageError(`the election has no name: give --name, or write a title above the header in ${label(file)}`);
  }
  const notUsed = unused.length > 0 ? [`Columns that are not used: ${unused.map(quote).join(', ')}`] : [];
  return {
    use(create) {
      try {
        return create({ name, description, questions });
      } catch (cause) {
        // The most candidates that a question can have depends on the group, so the library checks that.
        const [, index, rule] = /^questions\[(\d+)\](?:\.value)?\.answers (.*)/.exec(messageOf(cause)) ?? [];
        if (index === undefined) throw cause;
        throw new Error(`${label(file)}: row ${rows[Number(index)]}: the list of candidates ${rule}`, { cause });
      }
    },
    describe: (election) => [...describeElection(election).map(printable), ...notUsed, '']
  };
}

/** @type {(file: string, naming: Naming) => Source} */
function fromTemplate(file, naming) {
  const text = readText(file, LIMITS.template);
  const fields = about(file, () => readTemplate(text));
  return { use: (create) => create({ ...fields, ...naming }), describe: () => [] };
}

/** @type {(values: Naming & {questions?: string, template?: string}) => Source} */
function readQuestions({ questions, template, ...naming }) {
  if (naming.name?.trim() === '') throw new UsageError('--name is empty');
  if (questions !== undefined && template !== undefined)
    throw new UsageError('give --questions or --template, not both');
  if (questions !== undefined) return fromSheet(questions, naming);
  if (template !== undefined) return fromTemplate(template, naming);
  throw new UsageError('--template is missing: give it or --questions, and see --help');
}

module.exports = { readQuestions };
