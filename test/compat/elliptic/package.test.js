'use strict';

const { execFileSync } = require('node:child_process');
const util = require('node:util');
const vm = require('node:vm');
const { assert } = require('chai');
const elliptic = require('elliptic');
const { root } = require('../../../tools/files');
const sizes = require('../../helpers/size');
const { download } = require('../../package/downloads');
const dropIn = require('./drop-in');

const LIMIT = 74000;

// As a user has it, with elliptic's bn.js 4.
const alias = { 'bn.js': require.resolve('bn.js', { paths: [require.resolve('elliptic')] }) };
const bundle = (more = '') => download(`use(require('./compat/elliptic')); ${more}`, root, { alias });

describe('the package ecc28-elliptic', () => {
  it('loads a curve when it is asked for, and no other', () => {
    const script = `const tables = () => Object.keys(require.cache).filter((file) => /precomp/.test(file));
      const { ec } = require('./drop-in'), before = tables();
      ec('p521').sign([1], '01');
      console.log(JSON.stringify([before, tables().map((file) => path.basename(file))]));`;
    const printed = execFileSync(process.execPath, ['-e', script], { cwd: __dirname });
    assert.deepEqual(JSON.parse(printed), [[], ['p521.json']]);
  });

  it(`fits in ${LIMIT} bytes gzipped, and signs on the curves whose kernels a bundle leaves out`, () => {
    const { size, text } = bundle();
    assert.isAtMost(size, LIMIT);
    assert.isAbove(bundle("use(require('ecc28/p521'));").size, LIMIT);
    let bundled;
    vm.runInNewContext(text, { use: (value) => (bundled = value) });
    for (const name of sizes.choose(['p192'], ['p192', 'p224', 'p521'])) {
      const signWith = ({ ec }) => ec(name).sign('0102', 'c0ffee').toDER('hex');
      assert.strictEqual(signWith(bundled), signWith(elliptic));
    }
  });

  it("has the files under elliptic's lib/ that dependants require", () => {
    const inside = (file) => require(`../../../compat/elliptic/lib/${file}`);
    const ec = dropIn.ec('p256');
    assert.strictEqual(inside('elliptic'), dropIn);
    for (const part of ['ec', 'eddsa', 'curves', 'utils']) assert.strictEqual(inside(`elliptic/${part}`), dropIn[part]);
    assert.isTrue(inside('elliptic/ec/key').fromPublic(ec, ec.g).getPublic().eq(ec.g));
    assert.instanceOf(ec.sign([1], '01'), inside('elliptic/ec/signature.js'));
  });

  it('tells two EdDSA key pairs apart in a deep comparison', () => {
    const pairs = ['01', '02'].map((secret) => dropIn.eddsa('ed25519').keyFromSecret(secret));
    for (const pair of pairs) pair.getPublic();
    assert.isFalse(util.isDeepStrictEqual(...pairs));
  });

  it('keeps secrets out of console.log', () => {
    const keys = [dropIn.ec('p256').keyFromPrivate('c0ffee'), dropIn.eddsa('ed25519').keyFromSecret('c0ffee')];
    assert.notMatch(util.inspect(keys, { depth: 4 }), /c0ffee|192,\s+255,\s+238|_secret/);
  });
});
