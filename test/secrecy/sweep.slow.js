'use strict';

// Every case, on every curve and on many secrets.

const { assert } = require('chai');
const { CASES } = require('./cases');
const EXCEPTIONS = require('./exceptions');
const { assertSameTraces, needs, resultsOf, tracedCopy } = require('./run');
const { FEW, MANY } = require('./secrets');
const { loadPlain } = require('./tracer/load');

describe('secrecy: the wide sweep', () => {
  for (const path of new Set(CASES.map((testCase) => testCase.path))) {
    const cases = CASES.filter((testCase) => testCase.path === path);
    it(`has one trace for all secrets in ${path}`, () => assertSameTraces(cases, MANY));
  }

  it('excepts the reading of text only in cases that need it, since that exception names no place', () => {
    for (const exception of EXCEPTIONS.filter(({ text }) => text)) {
      const spare = CASES.filter((testCase) => exception.cases.test(testCase.name) && !needs(testCase, exception, FEW));
      assert.deepEqual(
        spare.map(({ name }) => name),
        []
      );
    }
  });

  it('computes with its probes what the library computes without them', () => {
    const [plain, secrets] = [loadPlain(), FEW.slice(0, 1)];
    for (const testCase of CASES) {
      assert.deepEqual(resultsOf(tracedCopy(), testCase, secrets), resultsOf(plain, testCase, secrets), testCase.name);
    }
  });
});

describe('secrecy: the exceptions', () => {
  for (const exception of EXCEPTIONS) {
    it(`still need "${exception.id}"`, () => {
      const covered = CASES.filter(({ name, wide }) => !wide && exception.cases.test(name));
      assert.isTrue(
        covered.some((testCase) => needs(testCase, exception, FEW)),
        'no case needs it: remove it'
      );
    });
  }
});
