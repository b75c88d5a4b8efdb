// Compares result.csv with a verified result. The rows are those that node/sheets/result.js writes.

booth.sheet = (function () {
  'use strict';

  /** @typedef {(string | number)[]} Row */

  /** @type {(part: number, whole: number) => string} */
  function percentOf(part, whole) {
    var tenths = part === 0 ? 0 : Math.round((1000 * part) / whole);
    if (tenths === 0 && part > 0) return 'under 0.1%';
    return tenths === 1000 && part < whole ? 'over 99.9%' : tenths / 10 + '%';
  }

  /** @type {(question: Question, outcome: Standings['questions'][number]) => Row[]} */
  function questionRows(question, outcome) {
    var title = question.question;
    if (!outcome.counted) return [[title, '', '', '', 'Not counted: the ranked ballots were not shuffled']];
    var rows = outcome.answers.map(function (answer) {
      var total = answer.total === null ? '' : answer.total;
      return [title, answer.place, question.answers[answer.index], total, answer.tied ? 'Tied' : ''];
    });
    if (outcome.blank !== null) rows.push([title, '', 'Blank votes', outcome.blank, '']);
    if (outcome.invalid !== null)
      rows.push([title, '', 'Invalid ballots', outcome.invalid, "Ranked by Schulze's method"]);
    return rows;
  }

  /** @type {(election: Election, standings: Standings, roll: Site['roll']) => Row[]} */
  function rowsOf(election, standings, roll) {
    /** @type {Row[]} */
    var rows = [['Question', 'Place', 'Answer', 'Votes', 'Note']];
    election.questions.forEach(function (question, i) {
      rows = rows.concat(questionRows(question, standings.questions[i]));
    });
    var ballots = standings.ballots;
    var weight = standings.weight;
    rows.push(['Turnout', '', 'Ballots counted', ballots, percentOf(ballots, roll.size) + ' of the voters']);
    rows.push(['Turnout', '', 'Voters on the roll', roll.size, '']);
    if (weight !== null && roll.weight !== undefined) {
      rows.push(['Turnout', '', 'Weight counted', weight, percentOf(weight, roll.weight) + ' of the weight']);
      rows.push(['Turnout', '', 'Weight on the roll', roll.weight, '']);
    }
    return rows.concat([['Election', '', election.name, '', 'Fingerprint ' + election.fingerprint]]);
  }

  /**
   * Text is quoted, and may have the apostrophe that keeps a spreadsheet from changing it.
   * @param {string | number} cell
   * @returns {string[]}
   */
  function spellingsOf(cell) {
    if (typeof cell === 'number' || cell === '') return [String(cell)];
    // UTF-8 has no place for half of a surrogate pair.
    var text = cell
      .replace(/"/g, '""')
      .replace(/([\ud800-\udbff][\udc00-\udfff])|[\ud800-\udfff]/g, function (all, pair) {
        return pair || '\ufffd';
      });
    return ['"' + text + '"', '"\'' + text + '"'];
  }

  /**
   * @param {string} text The file.
   * @param {Election} election
   * @param {Standings} standings
   * @param {Site['roll']} roll
   * @returns {number} The first row that is wrong, missing or extra, counting from 1, or 0 if there is none.
   */
  function firstWrongRow(text, election, standings, roll) {
    var rows = rowsOf(election, standings, roll);
    var at = text.charAt(0) === '\ufeff' ? 1 : 0;

    /** @param {string} wanted */
    function take(wanted) {
      if (text.slice(at, at + wanted.length) !== wanted) return false;
      at += wanted.length;
      return true;
    }

    /** @type {(cell: string | number, i: number) => boolean} */
    function takeCell(cell, i) {
      return (i === 0 || take(',')) && spellingsOf(cell).some(take);
    }

    for (var i = 0; i < rows.length; i++) {
      if (!rows[i].every(takeCell) || !['\r\n', '\n'].some(take)) return i + 1;
    }
    return at === text.length ? 0 : rows.length + 1;
  }

  return { firstWrongRow: firstWrongRow };
})();
