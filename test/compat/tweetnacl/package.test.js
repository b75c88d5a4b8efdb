'use strict';

const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const { assert } = require('chai');
const manifest = require('../../../compat/tweetnacl/package.json');
const ecc28 = require('../../../package.json');
const { root } = require('../../../tools/files');
const { download } = require('../../package/downloads');
const dropIn = require('./drop-in');

const MOST_BYTES = 34000;
const PROGRAM = "use(require('./compat/tweetnacl'));";

describe('the package ecc28-tweetnacl', () => {
  let bundle;

  before(() => {
    bundle = download(PROGRAM, root);
  });

  /** The bundle's exports in a new realm that has these globals. */
  function load(globals) {
    let used;
    vm.runInNewContext(bundle.text, { ...globals, use: (value) => (used = value) });
    return used;
  }

  it('pins this release of ecc28, and needs nothing else', () => {
    assert.deepEqual(manifest.dependencies, { ecc28: ecc28.version });
    assert.strictEqual(manifest.version, ecc28.version);
  });

  it("is one module under the name of each of tweetnacl's builds", () => {
    const builds = fs.readdirSync(path.dirname(require.resolve('tweetnacl'))).filter((name) => name.endsWith('.js'));
    assert.lengthOf(builds, 4);
    for (const name of builds) assert.strictEqual(require(`../../../compat/tweetnacl/${name}`), dropIn);
  });

  it(`fits in ${MOST_BYTES} bytes gzipped through esbuild, with no other cipher`, () => {
    assert.isAtMost(bundle.size, MOST_BYTES);
    assert.include(bundle.files, 'lib/cipher/salsa20.js');
    assert.notMatch(bundle.files.join(), /aes|chacha/);
  });

  it('says "no PRNG" where the host has no generator, until it is given one', () => {
    const nacl = load({});
    for (const draw of [() => nacl.randomBytes(1), nacl.box.keyPair, nacl.sign.keyPair])
      assert.throws(draw, /^no PRNG$/);
    nacl.setPRNG((target) => target.fill(7));
    assert.deepEqual([...nacl.box.keyPair().secretKey], Array(32).fill(7));
  });

  it("finds a browser's generator, and never hands back an array that was given for a length", () => {
    const nacl = load({ self: { crypto: { getRandomValues: (target) => target.fill(9) } } });
    assert.deepEqual([...nacl.randomBytes(2)], [9, 9]);
    for (const wrong of [new Uint8Array(32), [1, 2], [0], new Uint8Array(1), null, undefined]) {
      assert.throws(() => nacl.randomBytes(wrong), /must be a number/);
    }
  });
});
