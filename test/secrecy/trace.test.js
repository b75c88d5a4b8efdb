'use strict';

// In each public call that takes a secret, the branches taken and the indexes used must be the same for all secrets.
// This is the algorithmic property that docs/security.md claims. Time is not measured. sweep.slow.js runs more cases on
// more secrets, and mutants.slow.js shows that a leak fails these tests.

const { assert } = require('chai');
const { CASES, CONTROLS, caseNamed } = require('./cases');
const { pointOf, tableOf } = require('./cases/common');
const EXCEPTIONS = require('./exceptions');
const MUTANTS = require('./mutants');
const { assertSameTraces, byModule, compare, tracedCopy } = require('./run');
const { FEW } = require('./secrets');
const { sitesIn } = require('./tracer/compare');
const { sites } = require('./tracer/instrument');
const { record } = require('./tracer/recorder');
const { findOnce } = require('./tracer/source');

const QUICK = CASES.filter(({ wide }) => !wide);

describe('secrecy: the trace', () => {
  for (const [name, cases] of byModule(QUICK)) {
    it(`is the same for all secrets in ${name}`, () => assertSameTraces(cases, FEW));
  }

  it('differs in every Vartime function', () => {
    for (const control of CONTROLS) assert.isNotNull(compare(tracedCopy(), control, FEW).difference, control.name);
  });

  it('shows that the loop of the comb makes no element: 225 rounds make as many arrays as 3', () => {
    const { ecc } = tracedCopy();
    const k = ecc.p28224.Scalar.from(7);
    const makesArray = ({ kind, node }) => kind === 'array' || node.callee?.property?.name === 'slice';
    function countArrays(tables, teeth) {
      const table = tableOf(ecc, 'p28224', { tables, teeth });
      const { events } = record(() => table.multiply(k), EXCEPTIONS);
      return events.filter((number, at) => at % 2 === 0 && makesArray(sites[number])).length;
    }
    assert.isAbove(countArrays(1, 1), 0);
    assert.isAtMost(countArrays(1, 1), countArrays(15, 5));
  });

  for (const group of ['p28224', 'Ed25519']) {
    it(`shows that on ${group} only a non-homomorphic question leaves curve work for finish`, () => {
      const { ecc } = tracedCopy();
      const name = group.toLowerCase();
      const [point, k] = [pointOf(ecc, name), ecc[name].Scalar.from(2)];
      // No work on points avoids the kernels of the base field, which doubling uses and scalars do not.
      const ofScalars = sitesIn(record(() => k.add(k).multiply(k).invert().toBytes()).events);
      const ofPoints = [...sitesIn(record(() => point.double()).events)].filter((site) => !ofScalars.has(site));
      function curveWork(kind) {
        const finishing = caseNamed(`vote.loadElection().prepareBallot().finish of a ${kind} ballot on ${group}`);
        const { passed } = compare(tracedCopy(), finishing, FEW.slice(0, 1), []);
        return ofPoints.filter((site) => passed.has(site));
      }
      assert.isEmpty(curveWork('homomorphic'));
      assert.isNotEmpty(curveWork('ranked'));
    });
  }
});

describe('secrecy: the exceptions', () => {
  it('have different names', () => {
    assert.lengthOf(new Set(EXCEPTIONS.map(({ id }) => id)), EXCEPTIONS.length);
  });

  for (const exception of EXCEPTIONS) {
    it(`give a reason and a place for "${exception.id}"`, () => {
      assert.isNotEmpty(exception.reason);
      if (exception.snippet) findOnce(exception);
    });
  }
});

describe('secrecy: the mutants', () => {
  for (const mutant of MUTANTS) {
    it(`have a place and a quick case for "${mutant.leak}"`, () => {
      findOnce(mutant);
      assert.isNotOk(caseNamed(mutant.caughtBy).wide);
    });
  }
});
