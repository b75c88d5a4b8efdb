'use strict';

const { assert } = require('chai');
const { loadScripts } = require('./drawing');

const { result, view } = loadScripts('common/result.js');
const answers = ['Tea', 'Coffee', 'Water'];
const CHOICE = { type: 'Homomorphic', question: 'Drink?', answers, max: 1 };
const RANKED = { type: 'NonHomomorphic', question: 'Order?', answers, max: 255 };

/** Each of `rows` is an index, a place, whether it is tied, and a total. */
function draw(question, { ballots, weight = null, rows, ...rest }, roll = { size: 8 }) {
  const standings = rows.map(([index, place, tied, total = null]) => ({ index, place, tied, total }));
  const outcome = { counted: true, blank: null, invalid: null, answers: standings, ...rest };
  const drawn = result.draw({ questions: [question] }, { ballots, weight, questions: [outcome] }, roll);
  const page = view.make('div', {}, drawn);
  const texts = (tag) => page.all(tag).map((element) => element.text);
  const bars = page.all('div').flatMap(({ style }) => style.width ?? []);
  return { rows: texts('tr').slice(1), words: texts('p'), bars };
}

const allTied = (total) => answers.map((name, index) => [index, 1, true, total]);

describe('a drawn result', () => {
  it('has the turnout, places, ties, totals with bars, and blank votes', () => {
    const rows = [
      [2, 1, true, 2],
      [1, 1, true, 2],
      [0, 3, false, 0]
    ];
    assert.deepEqual(draw(CHOICE, { ballots: 5, blank: 1, rows }), {
      rows: ['1st | Water tied | 2 40%', '1st | Coffee tied | 2 40%', '3rd | Tea | 0 0%'],
      words: ['Turnout: 62.5%. 5 of 8 voters voted.', 'Blank votes: 1 (20%)'],
      bars: ['62.50%', '40.00%', '40.00%', '0.00%']
    });
  });

  it('takes shares of the weight, and rounds none to all or nothing', () => {
    const rows = [
      [0, 1, false, 999999],
      [1, 2, false, 1],
      [2, 3, false, 0]
    ];
    const drawn = draw(CHOICE, { ballots: 2, weight: 1e6, rows }, { size: 8, weight: 2e6 });
    assert.deepEqual(drawn.rows, ['1st | Tea | 999,999 >99.9%', '2nd | Coffee | 1 <0.1%', '3rd | Water | 0 0%']);
    assert.deepEqual(drawn.words.slice(0, 2), [
      'Turnout: 25%. 2 of 8 voters voted.',
      'By weight: 50%. The ballots weigh 1,000,000 of 2,000,000.'
    ]);
  });

  it('has the Schulze order with its ties, and the ballots that ranked nothing', () => {
    const rows = [
      [1, 1, false],
      [0, 2, true],
      [2, 2, true]
    ];
    const drawn = draw(RANKED, { ballots: 4, blank: 1, invalid: 2, rows });
    assert.deepEqual(drawn.rows, ['1st | Coffee', '2nd | Tea tied', '2nd | Water tied']);
    assert.deepEqual(drawn.words.slice(1, 3), [
      'Blank votes: 1 (25%)',
      'Invalid ballots, which hold no ranking: 2 (50%)'
    ]);
  });

  it('puts nothing first if nothing was chosen', () => {
    assert.strictEqual(draw(CHOICE, { ballots: 2, blank: 2, rows: allTied(0) }).rows[0], '– | Tea | 0 0%');
    assert.strictEqual(draw(RANKED, { ballots: 2, blank: 1, invalid: 1, rows: allTied() }).rows[0], '– | Tea');
    assert.deepEqual(draw(CHOICE, { ballots: 0, rows: allTied(0) }), {
      rows: [],
      words: ['Turnout: 0%. 0 of 8 voters voted.', 'No ballot was cast, so this question has no result.'],
      bars: ['0.00%']
    });
  });

  it('says that a ranked question was not counted', () => {
    const drawn = draw(RANKED, { ballots: 3, counted: false, rows: [] });
    assert.isEmpty(drawn.rows);
    assert.match(drawn.words[1], /was not counted/);
  });
});
