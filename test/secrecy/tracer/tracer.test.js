'use strict';

const vm = require('node:vm');
const { assert } = require('chai');
const { firstDifference } = require('./compare');
const { instrument } = require('./instrument');
const { probes, record } = require('./recorder');
const { findAll, findOnce, parse } = require('./source');

/** The first difference of a function of s, between s = 0 and s = 1. */
function differenceOf(body, exceptions = []) {
  const code = `var t = [5, 6];\nfunction helper(x) { return t[x]; }\nexports.f = function (s) {\n${body}\n};`;
  const load = vm.compileFunction(instrument(parse('a.js', code), exceptions), ['exports', ...Object.keys(probes)]);
  const made = {};
  load(made, ...Object.values(probes));
  const [one, other] = [0, 1].map((s) => record(() => made.f(s), exceptions).events.slice());
  return firstDifference(one, other);
}

describe('secrecy: the tracer', () => {
  const LEAKS = [
    'if (s) t.x = 1;',
    'return s ? 1 : 2;',
    'return s && 1;',
    'return s || 1;',
    'while (s--);',
    'do; while (s--);',
    'for (; s; ) s--;',
    'switch (s) { case 0: }',
    'switch (true) { case s > 0: t.x = 1; } return [];',
    'switch (true) { case s > 0: case s < 9: t.x = 1; } return [];',
    'return [s].map("".charCodeAt, "ab");',
    'return "".charCodeAt.bind("ab")(s);',
    'var a = "a" + s, b = "a0"; return a < b;',
    'return new Set([0]).has(s);',
    'try { t[0].toFixed(-s); } catch (e) {}',
    'return t[s];',
    't[s] = 1;',
    't[s]++;',
    'return { a: 1 }["k" + s];',
    'return s in t;',
    '[].length = s;',
    'return "a" + s === "a0";',
    'return "ab".charAt(s);',
    'return "ab".charCodeAt(s);',
    'return t.slice(s, s + 1);',
    'return Array.prototype.slice.call(t, s, s + 1);',
    'return t.indexOf(s);',
    'return new Array(s);',
    'return Array(s);',
    'return new Uint8Array(s);',
    'return Math.max(s, 1);',
    'var abs = Math.abs; return abs(s);',
    'return (s + 2).toString(2);',
    'return parseInt("" + s, 16);',
    'return /x/.test("" + s);'
  ];

  it('sees each kind of leak, and names its file, line and function', () => {
    for (const body of LEAKS)
      assert.match(differenceOf(body)?.message ?? '', /^(one run reaches )?a\.js:4, in f: /, body);
  });

  it('sees none in arithmetic and in copying', () => {
    assert.isNull(differenceOf('var r = t.slice(0, 1); r.push(s ^ t[1]); return String.fromCharCode.apply(null, r);'));
  });

  it('excepts one call, but neither its arguments nor the same function elsewhere', () => {
    const excepting = (snippet) => [{ id: 'test', snippet, call: 'helper' }];
    assert.isNull(differenceOf('helper(s);', excepting('helper(s)')));
    assert.include(differenceOf('helper(s); helper(+s);', excepting('helper(s)')).message, 'a.js:2, in helper');
    assert.include(differenceOf('helper(t[s] - 5);', excepting('helper(t[s] - 5)')).message, 'a.js:4, in f');
  });

  it('excepts the text that the engine reads, but not what it finds there', () => {
    const text = [{ id: 'test', text: true }];
    assert.isNull(differenceOf('/x/.test("" + s);', text));
    assert.isNotNull(differenceOf('/1/.test("" + s);', text));
    assert.isNotNull(differenceOf('"01".indexOf("" + s);', text));
  });

  it('matches a snippet whatever its layout, and only with its meaning', () => {
    const source = parse('a.js', 'function f() { x = ((a * b) /* c */ +\n 0xFF); g("y"); }');
    const count = (snippet, inside) => findAll([source], { snippet, inside }).length;
    assert.deepEqual([count('a*b+255'), count("x = a * b + 0xff; g('y');"), count('a * b', 'f')], [1, 1, 1]);
    assert.deepEqual([count('a * (b + 255)'), count('x = a * b + 255; h();'), count('a * b', 'g')], [0, 0, 0]);
  });

  it('refuses a snippet that occurs in the traced code never, or more than once', () => {
    assert.throws(() => findOnce({ snippet: 'noSuchName + 1' }), /occurs 0 times/);
    assert.throws(() => findOnce({ snippet: 'i++' }), /occurs \d\d+ times/);
  });
});
