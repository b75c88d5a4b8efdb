'use strict';

// Shows a result: on the terminal, and as CSV for --csv.

const { Job } = require('../../node/files/job');
const { resultCsv } = require('../../node/sheets/result');
const { FILES } = require('../../node/store');
const { printable } = require('../../node/printable');
const { count, describeRow, describeTurnout } = require('./print');

/** @typedef {import('../../node/store').Election} Election */
/** @typedef {import('../../node/store').Outcome} Outcome */
/** @typedef {ReturnType<Election['standings']>} Standings */

const CSV_HELP = '  --csv FILE       Also save the result for a spreadsheet, in a new file. "-" is standard output.';
const NO_ROLL = `${FILES.credentials} is missing, or is not the list that was tallied`;

/**
 * An archive's outcome has no text in our format, which is what the library reads.
 * @type {(election: Election, outcome: Outcome) => Standings}
 */
function standingsOf(election, { ballots, totals, weight, ranked }) {
  const heading = { format: 'ecc28-result', version: 2, election: election.fingerprint };
  return election.standings(JSON.stringify({ ...heading, ballots, weight, totals, ranked }));
}

/** @type {(names: readonly string[], answers: Standings['questions'][number]['answers']) => string[]} */
function describePlaces(names, answers) {
  const [placeWidth, totalWidth] = [names.length, answers[0].total].map((most) => String(most).length);
  return answers.map(({ index, place, tied, total }) => {
    // The numbers come first, where a right-to-left name cannot change their order.
    const votes = total === null ? '' : `${String(total).padStart(totalWidth)}  `;
    return `  ${String(place).padStart(placeWidth)}.  ${votes}${printable(names[index])}${tied ? '  (tied)' : ''}`;
  });
}

/** @type {(election: Election, outcome: Outcome, standings: Standings) => string[]} */
function describeQuestions(election, { totals }, { ballots, questions }) {
  return election.questions.flatMap((question, i) => {
    const { counted, answers, blank, invalid } = questions[i];
    const heading = ['', printable(question.question)];
    if (!counted) return [...heading, ...describeRow(question, null)];
    const places = describePlaces(question.answers, answers);
    if (totals[i]) return [...heading, ...describeRow(question, totals[i]), '  In order of votes:', ...places];
    const rankings = count(ballots - Number(blank) - Number(invalid), 'ranking');
    return [...heading, ...places, `  By Schulze's method, from ${rankings}. Blank: ${blank}. Invalid: ${invalid}.`];
  });
}

class Presenter {
  #election;
  #csv;
  #job;

  /**
   * Refuses a file that is in the way, before any long work.
   * @param {Election} election
   * @param {string} [csv] The value of --csv.
   */
  constructor(election, csv) {
    this.#election = election;
    this.#csv = csv;
    this.#job = csv === undefined ? undefined : new Job(['result as CSV', election.fingerprint], [{ file: csv }]);
    this.#job?.checkFree();
  }

  /** @param {string} text It keeps off standard output if the CSV goes there. */
  say(text) {
    if (this.#csv === '-') console.error(text);
    else console.log(text);
  }

  /** @type {(outcome: Outcome, roll: import('../../node/store').ListSummary | undefined) => void} */
  present(outcome, roll) {
    const standings = standingsOf(this.#election, outcome);
    const turnout = roll ? describeTurnout(outcome, roll) : `Turnout: unknown, since ${NO_ROLL}`;
    this.say([turnout, ...describeQuestions(this.#election, outcome, standings)].join('\n'));
    if (!this.#job) return;
    if (!roll) throw new Error(`the result is not saved as CSV, since ${NO_ROLL}: restore it`);
    this.#job.write(() => [resultCsv(this.#election, standings, roll)]);
    if (this.#csv !== '-') this.say(`\nSaved as ${this.#csv}`);
  }

  /** To be called last. Until then, the same command after a kill does not find its own file in the way. */
  end() {
    this.#job?.end();
  }
}

module.exports = { CSV_HELP, Presenter };
