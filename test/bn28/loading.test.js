'use strict';

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const { assert } = require('chai');
const bn28 = require('../../lib/bn28');

const ENTRY = require.resolve('../../lib/bn28');

// Loads another copy in a new realm, after `prelude`, with each file passed through `edit`.
function loadCopy(prelude = '', edit = (source) => source) {
  const context = vm.createContext();
  const modules = new Map();
  vm.runInContext(prelude, context);
  function load(file) {
    if (!modules.has(file)) {
      const module = vm.runInContext('({ exports: {} })', context);
      modules.set(file, module);
      const source = edit(fs.readFileSync(file, 'utf8'), path.basename(file));
      const run = vm.runInContext(`(function (module, exports, require) {${source}\n})`, context);
      run(module, module.exports, (name) => load(path.resolve(path.dirname(file), `${name}.js`)));
    }
    return modules.get(file).exports;
  }
  return load(ENTRY);
}

describe('loading bn28', () => {
  it('accepts values from a second copy, in every place', () => {
    const other = loadCopy();
    const [x, y] = ['-123456789012345678901234567890', '13'];
    const binary = Object.keys(bn28).filter((name) => bn28[name].length === 2 && !/^as|toBytes/.test(name));
    assert.includeMembers(binary, ['add', 'EQ', 'ADD', 'modInverse', 'leftShift']);
    const call = (name, from, ...texts) => String(bn28[name](...texts.map((text) => from.BigInt(text))));
    const cases = [
      ...binary.map((name) => [name, '-1234567890123456789012345678901', y]),
      ...['BigInt', 'toNumber', 'unaryMinus', 'bitwiseNot', 'bitLength'].map((name) => [name, x]),
      ['modPow', x, y, '1000003'],
      ['toBytes', y]
    ];
    for (const [name, ...texts] of cases) assert.strictEqual(call(name, other, ...texts), call(name, bn28, ...texts));
    assert.instanceOf(bn28.BigInt(other.BigInt(x)), bn28);
    assert.strictEqual(bn28.asUintN(8, other.BigInt(-1)).toString(), '255');
  });

  it('works with a frozen Object.prototype and only what ES5 has', () => {
    const bare = loadCopy(`
      for (const name of ['Float64Array', 'Uint8Array', 'Symbol', 'BigInt', 'console']) delete globalThis[name];
      delete Array.prototype.fill; delete Math.imul; delete Math.clz32;
      Object.freeze(Object.prototype);
    `);
    const power = bare.modPow(bare.BigInt(7), bare.BigInt(99), bare.BigInt(String(10n ** 80n)));
    assert.strictEqual(power.toString(), String(7n ** 99n % 10n ** 80n));
    assert.strictEqual(JSON.stringify(bare.toBytes(bare.BigInt(258), 3)), '[0,1,2]');
  });

  for (const file of ['blocks.js', 'columns.js']) {
    it(`throws ERR_ENGINE, every time, if x + M - M is folded to x in ${file}`, () => {
      const fold = (source) => source.replace(/ \+ (\d{16,}) - \1/g, '');
      const broken = loadCopy('', (source, name) => (name === file ? fold(source) : source));
      const x = broken.BigInt('123456789012345678901234567890');
      for (const name of ['multiply', 'multiply', 'divide']) {
        assert.strictEqual(assert.throws(() => broken[name](x, x)).code, 'ERR_ENGINE');
      }
    });
  }

  it('serves default and named imports', () => {
    const program = `import JSBI, { add, BigInt } from ${JSON.stringify(require('node:url').pathToFileURL(ENTRY))};
      console.log(String(add(BigInt(2), JSBI.BigInt(3))), BigInt(1) instanceof JSBI);`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' });
    assert.strictEqual(output, '5 true\n');
    assert.strictEqual(bn28.default, bn28);
  });
});
