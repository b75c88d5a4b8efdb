// A counted election as people read it: the turnout, and each question's answers in order.

booth.result = (function (view) {
  'use strict';

  var make = view.make;

  /** @typedef {{ size: number, weight?: number | null }} Roll */
  /** @typedef {Standings['questions'][number]} Outcome One question's standings. */

  /**
   * Groups the digits alike in every browser and language.
   * @param {number} count
   */
  function figure(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  }

  /**
   * @param {number} count
   * @param {string} noun
   */
  function counted(count, noun) {
    return figure(count) + ' ' + noun + (count === 1 ? '' : 's');
  }

  /**
   * Rounding never turns "some" into 0%, or "nearly all" into 100%.
   * @param {number} part
   * @param {number} whole
   */
  function percentage(part, whole) {
    var tenths = part === 0 ? 0 : Math.round((1000 * part) / whole);
    if (tenths === 0 && part > 0) return '<0.1%';
    if (tenths === 1000 && part < whole) return '>99.9%';
    return tenths / 10 + '%';
  }

  /**
   * The figures beside a bar say the same, so a screen reader skips it.
   * @param {number} part
   * @param {number} whole
   */
  function bar(part, whole) {
    var filled = make('div', {});
    // The policy forbids a style attribute, and allows this.
    filled.style.width = (part === 0 ? 0 : Math.min(100, (100 * part) / whole)).toFixed(2) + '%';
    view.show(filled, part > 0);
    return make('div', { class: 'bar', 'aria-hidden': 'true' }, [filled]);
  }

  /**
   * @param {string} label
   * @param {number} part
   * @param {number} whole
   * @param {string} words
   */
  function share(label, part, whole, words) {
    return make('div', {}, [
      make('p', {}, [make('b', {}, [label + ': ' + percentage(part, whole) + '.']), ' ' + words]),
      bar(part, whole)
    ]);
  }

  /**
   * @param {Standings} standings
   * @param {Roll} roll
   */
  function turnout(standings, roll) {
    var voters = figure(standings.ballots) + ' of ' + counted(roll.size, 'voter') + ' voted.';
    var lines = [share('Turnout', standings.ballots, roll.size, voters)];
    if (standings.weight !== null) {
      var weight = 'The ballots weigh ' + figure(standings.weight);
      lines.push(
        roll.weight
          ? share('By weight', standings.weight, roll.weight, weight + ' of ' + figure(roll.weight) + '.')
          : make('p', {}, [weight + '.'])
      );
    }
    return make('div', { class: 'turnout' }, lines);
  }

  /**
   * @param {Question} question
   * @param {Outcome} outcome
   * @param {number} cast What the totals are shares of.
   * @param {boolean} hasOrder If no ballot chose anything, no answer has a place.
   */
  function table(question, outcome, cast, hasOrder) {
    var names = view.distinctNames(question);
    var headings = [make('th', { scope: 'col', class: 'place' }, ['Place']), make('th', { scope: 'col' }, ['Answer'])];
    if (question.type === 'Homomorphic') headings.push(make('th', { scope: 'col', class: 'total' }, ['Votes']));
    var rows = outcome.answers.map(function (answer) {
      var name = make('td', {}, [make('bdi', { class: 'name' }, [names[answer.index]])]);
      var cells = [make('td', { class: 'place' }, [hasOrder ? view.place(answer.place) : '–']), name];
      if (hasOrder && answer.tied) view.append(name, [' ', make('span', { class: 'tag' }, ['tied'])]);
      if (answer.total !== null) {
        name.appendChild(bar(answer.total, cast));
        cells.push(
          make('td', { class: 'total' }, [
            make('b', {}, [figure(answer.total)]),
            ' ',
            make('span', { class: 'share' }, [percentage(answer.total, cast)])
          ])
        );
      }
      return make('tr', hasOrder && answer.place === 1 ? { class: 'first' } : {}, cells);
    });
    // The columns have fixed widths, so that a long name wraps. Long figures get wider ones.
    var widths = (cast >= 10000 ? ' large' : '') + (rows.length >= 100 ? ' many' : '');
    return make('table', { class: 'standings' + widths }, [
      make('thead', {}, [make('tr', {}, headings)]),
      make('tbody', {}, rows)
    ]);
  }

  /** @param {string} text */
  function hint(text) {
    return make('p', { class: 'hint' }, [text]);
  }

  /**
   * @param {string} label
   * @param {number} count
   * @param {number} cast
   */
  function remainder(label, count, cast) {
    return make('p', { class: 'remainder' }, [
      label + ': ',
      make('b', {}, [figure(count)]),
      ' (' + percentage(count, cast) + ')'
    ]);
  }

  /**
   * @param {Question} question
   * @param {Outcome} outcome
   * @param {Standings} standings
   * @returns {HTMLElement[]}
   */
  function totals(question, outcome, standings) {
    var cast = standings.weight === null ? standings.ballots : standings.weight;
    var parts = [table(question, outcome, cast, outcome.answers[0].total !== 0)];
    if (outcome.blank !== null) parts.push(remainder('Blank votes', outcome.blank, cast));
    if (standings.weight !== null) parts.push(hint("Each ballot counts as many times as its voter's weight."));
    if (question.max > 1) {
      parts.push(hint('A ballot could choose up to ' + question.max + ', so the shares need not add up to 100%.'));
    }
    return parts;
  }

  /**
   * @param {Question} question
   * @param {Outcome} outcome
   * @param {Standings} standings
   * @returns {HTMLElement[]}
   */
  function order(question, outcome, standings) {
    var blank = outcome.blank || 0;
    var invalid = outcome.invalid || 0;
    var cast = standings.ballots;
    var hasOrder = blank + invalid < cast;
    var parts = [table(question, outcome, cast, hasOrder), remainder('Blank votes', blank, cast)];
    if (invalid > 0) parts.push(remainder('Invalid ballots, which hold no ranking', invalid, cast));
    return parts.concat(
      hint(
        hasOrder
          ? "The order is by Schulze's method, which compares every two answers on every ballot."
          : 'No ballot ranked any answer, so there is no order.'
      )
    );
  }

  /**
   * @param {Question} question
   * @param {Outcome} outcome
   * @param {Standings} standings
   * @returns {HTMLElement[]}
   */
  function answers(question, outcome, standings) {
    if (standings.ballots === 0) return [hint('No ballot was cast, so this question has no result.')];
    if (outcome.counted) return (question.type === 'Homomorphic' ? totals : order)(question, outcome, standings);
    return [
      make('p', { class: 'notice' }, [
        'This ranked question was not counted. The trustees did not shuffle its ballots, so they stay encrypted.'
      ])
    ];
  }

  /**
   * @param {Election} election
   * @param {Standings} standings
   * @param {Roll} roll
   * @returns {HTMLElement[]} They belong under an h2, since each question has an h3.
   */
  function draw(election, standings, roll) {
    return [turnout(standings, roll)].concat(
      election.questions.map(function (question, i) {
        var title = make('h3', { dir: 'auto' }, [question.question]);
        return make('div', { class: 'outcome' }, [title].concat(answers(question, standings.questions[i], standings)));
      })
    );
  }

  return { draw: draw };
})(booth.view);
