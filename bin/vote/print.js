'use strict';

// Names come from the election's text, so they must not reach a terminal as control characters.
const plain = (text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Prints a number beside each answer, for totals or for one voter's choices. */
function printAnswers(election, rows) {
  election.questions.forEach((question, i) => {
    console.log(`\n${plain(question.question)}`);
    if (!rows[i]) {
      console.log('  Not counted: a non-homomorphic question needs a shuffle.');
      return;
    }
    const names = question.blank ? ['(blank)', ...question.answers] : question.answers;
    const width = String(Math.max(...rows[i])).length;
    console.log(names.map((name, j) => `  ${String(rows[i][j]).padStart(width)}  ${plain(name)}`).join('\n'));
  });
}

const describeList = ({ size, fingerprint }) => `Credential list: ${count(size, 'voter')}, fingerprint ${fingerprint}`;

module.exports = { count, describeList, printAnswers };
