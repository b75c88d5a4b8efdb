'use strict';

const { assert } = require('chai');
const { parseQuestions } = require('../../node/sheets/questions');

const read = (...lines) => parseQuestions(lines.join('\n'));
const choose = (question, answers, more) => ({ question, answers, min: 1, max: 1, blank: false, ...more });

describe('a sheet of questions', () => {
  const expected = [choose('Chair?', ['Ann', 'Max']), choose('Agree?', ['Yes', 'Blank'])];

  for (const [form, text] of Object.entries({
    'each question once': 'Question,Candidate\nChair?,Ann\n,Max\nAgree?,Yes\n,Blank',
    'the question on every row': 'Question,Answer\nChair?,Ann\nchair? ,Max\nAgree?,Yes\nAgree?,Blank\n',
    'each question on a row of its own': 'Question,Option\nChair?,\n,Ann\n\n,Max\n,\nAgree?\n,Yes\n,Blank',
    'other columns in another order': 'Note; CANDIDATES ;question:;;\nx, y;Ann;Chair?\n;Max\n;Yes;Agree?;;\n;Blank',
    'the defaults spelt out':
      'Question\tChoice\tType\tMin\tSeats\tBlank\nChair?\tAnn\tChoose\t1.0\t1\tFALSE\n\tMax\t\t1\nAgree?\tYes\n\tBlank'
  })) {
    it(`may have ${form}`, () => assert.deepEqual(parseQuestions(text).questions, expected));
  }

  it('gives its title, its unused columns and the row of each question', () => {
    const { title, unused, rows } = read('', ',Club, 2027', '"Vote\nnow",', 'Question,Candidate,Party', 'A,x', ',y');
    assert.deepEqual([title, unused, rows], [['Club, 2027', 'Vote now'], ['Party'], [5]]);
  });

  const HEADER = 'Question,Candidate,Type,Min,Max,Blank';

  it('takes each setting from any row of its question', () => {
    assert.deepEqual(read(HEADER, 'A,x,,0', ',y,,,2,Yes', 'B,x,,2', ',y', ',z', 'C,"x\nx"', ',y,RANKED').questions, [
      choose('A', ['x', 'y'], { min: 0, max: 2, blank: true }),
      choose('B', ['x', 'y', 'z'], { min: 2, max: 2 }),
      { type: 'NonHomomorphic', value: { question: 'C', answers: ['x x', 'y'] } }
    ]);
  });

  for (const [lines, message] of [
    [['A,Café bar', '', ', CAFE\u0301\u00a0 BAR'], /^row 4 repeats the candidate "Café bar" of row 2/],
    [['A,x', ',y', 'B,x', ',y', 'a,z'], /^row 6 goes back to the question "A" of row 2/],
    [[',x'], /^row 2 has no question/],
    [['A,x', ',y', 'Total'], /^row 4: the question "Total" has no candidate/],
    [['A,x; y'], /^row 2: "A" leaves a voter no choice/],
    [['A,x,multiple'], /^row 2: Type must be "choose" or "rank", not "multiple"/],
    [['A,x,,"1,000"'], /^row 2: Min must be a whole number/],
    [['A,x,,,,maybe'], /^row 2: Blank must be "yes" or "no"/],
    [['A,x,,,1', ',y,,,2'], /^row 3 gives its question another Max than row 2/],
    [['A,x', ',y,,,3'], /^row 3: a voter cannot choose 3/],
    [['A,x,,2,1', ',y'], /^row 2: Max is 1, which is less than Min, 2/],
    [['A,x,,0,0', ',y'], /^row 2: Max must be at least 1/],
    [['A,x,rank', ',y,,,1'], /^row 3: a ranked question has no Min or Max/],
    [['A,"x, y, z",rank'], /^row 2: "A" has only one candidate to rank/],
    [['A,x,rank,,,no', ',y'], /^row 2: a voter can always leave a ranking blank/],
    [['A,x', ',y', 'question,answer'], /^rows 1 and 4 both look like the header/],
    [[], /^it has no question below the header in row 1/]
  ]) {
    it(`is refused with ${message}`, () => assert.throws(() => read(HEADER, ...lines), message));
  }

  it('is refused with a column that may be a setting under another heading', () => {
    for (const heading of ['Number of seats', 'Max. selections', 'Ranked?', 'Winners', 'Abstain']) {
      assert.throws(() => read(`Question,Candidate,${heading}`, 'A,x,2', ',y'), `row 1: if "${heading}" is a rule`);
    }
    assert.deepEqual(read('Question,Candidate,Nominated by', 'A,x', ',y').unused, ['Nominated by']);
  });

  it('is refused if Candidate is merged over two columns', () => {
    assert.throws(() => read('Question,Candidate,', 'A,x,1', ',y,2'), /^row 2 has a cell in column C, which has no/);
  });

  it('is refused without its headings, or with one of them twice', () => {
    assert.throws(() => read('Question,Candidate 1,Candidate 2', 'A,x,y'), /no header: .*Question and Candidate/);
    assert.throws(() => read('Question,Answer,Option'), /"Answer" in column B and "Option" in column C/);
  });
});
