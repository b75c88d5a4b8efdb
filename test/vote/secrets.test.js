'use strict';

// V8's block coverage counts how often each branch runs. Two voters, or two votes, must give the same counts.

const { execFileSync } = require('node:child_process');
const { assert } = require('chai');

describe('vote: making a ballot', () => {
  for (const group of ['p28224', 'Ed25519']) {
    describe(`on ${group}`, () => {
      let traces;

      before(() => {
        // Optimised code does not count the calls that it inlines.
        const flags = ['--no-opt', '--no-maglev'];
        traces = JSON.parse(execFileSync(process.execPath, [...flags, require.resolve('./trace'), group]));
      });

      const inVote = (trace) => trace.filter((line) => /^vote\/(?!decimal)/.test(line));
      const curveWork = (trace) => trace.filter((line) => /^(comb\/|curve\/(point|jacobian|edwards))/.test(line));

      it('takes the same branches in prepareBallot for every credential and randomness', () => {
        const [first, ...others] = traces.preparing;
        assert.isNotEmpty(curveWork(first));
        for (const other of others) assert.deepEqual(other, first);
      });

      it('takes the same branches for every homomorphic vote, blank or not', () => {
        const [first, ...others] = traces.homomorphic.map(inVote);
        assert.isTrue(first.some((line) => line.startsWith('vote/disjunction')));
        for (const other of others) assert.deepEqual(other, first);
      });

      it('does no curve operation for homomorphic questions', () => {
        assert.isEmpty(traces.homomorphic.flatMap(curveWork));
      });

      it('does both for a non-homomorphic question, which shows that the trace can tell', () => {
        assert.isAbove(new Set(traces.nonHomomorphic.map((trace) => inVote(trace).join())).size, 1);
        assert.isNotEmpty(curveWork(traces.nonHomomorphic[0]));
      });
    });
  }
});
