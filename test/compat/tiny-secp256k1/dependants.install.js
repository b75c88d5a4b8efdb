'use strict';

// bitcoinjs-lib, bip32 and ecpair, unchanged: on the drop-in they must make the bytes that they make on tiny-secp256k1.

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { locate } = require('../../../tools/engines');
const { download } = require('../../package/downloads');
const { installed, switched } = require('../project');

const INSTALL_MS = 300000;
const NAME = 'tiny-secp256k1';
/** In bytes, gzipped. */
const DOWNLOAD_LIMIT = 34000;

const GENERATIONS = [
  { amounts: 'number', versions: { 'bitcoinjs-lib': '6.1.10', bip32: '4.0.0', ecpair: '2.1.0' } },
  { amounts: 'bigint', versions: { 'bitcoinjs-lib': '7.0.5', bip32: '5.0.1', ecpair: '3.0.2' } }
];

const KEY = 'new Uint8Array(32).fill(1)';
const SIGNS = `console.log([].join.call(sign(${KEY}, ${KEY})));`;

function runProgram(project, file, source, command = 'node') {
  fs.writeFileSync(project.file(file), source);
  return project.run(`${command} ${file}`);
}

for (const { amounts, versions } of GENERATIONS) {
  describe(`the drop-in for ${NAME}, installed beside bitcoinjs-lib ${versions['bitcoinjs-lib']},`, function () {
    this.timeout(INSTALL_MS);
    let original, project;

    before(() => {
      original = installed({ ...versions, [NAME]: '2.2.5' });
      project = switched(original, NAME);
    });

    it('stands in its place', () => {
      const nameIn = (each) => JSON.parse(fs.readFileSync(each.file('node_modules', NAME, 'package.json'))).name;
      assert.deepEqual([original, project].map(nameIn), [NAME, `ecc28-${NAME}`]);
    });

    it('derives the same wallet, and signs the same P2WPKH, Taproot key-path and script-path spends', () => {
      const [theirs, ours] = [original, project].map((each) => {
        fs.copyFileSync(path.join(__dirname, 'consumers/wallet.js'), each.file('wallet.js'));
        return JSON.parse(each.run(`node wallet.js ${amounts}`));
      });
      assert.deepEqual(ours, theirs);
      assert.sameMembers([...new Set(ours.map(({ tag }) => tag))], [2, 3], 'keys of both parities');
      for (const { xpub, watchOnlyXpub, spends } of ours) {
        assert.equal(watchOnlyXpub, xpub);
        assert.deepEqual(
          spends.map(({ address, valid }) => valid && address.slice(0, 4)),
          ['bc1q', 'bc1p', 'bc1p', 'bc1p']
        );
      }
    });

    it('has the same named imports in an ES module', () => {
      const source = `import * as ecc from '${NAME}'; import { sign } from '${NAME}'; ${SIGNS}
        console.log(Object.keys(ecc).filter((name) => typeof ecc[name] === 'function'));`;
      assert.equal(runProgram(project, 'named.mjs', source), runProgram(original, 'named.mjs', source));
    });

    it('signs in Node 4, and with no WebAssembly or BigInt', () => {
      const source = `var sign = require('${NAME}').sign; ${SIGNS}`;
      const expected = runProgram(original, 'old.js', source);
      assert.equal(runProgram(project, 'old.js', source, `"${locate('node4')}"`), expected);
      assert.equal(runProgram(project, 'bare.js', `WebAssembly = BigInt = undefined; ${source}`), expected);
    });

    it("has declarations that fit the dependants', and that are interchangeable with the original's", () => {
      fs.copyFileSync(original.file('node_modules', NAME, 'lib/index.d.ts'), project.file('original.d.ts'));
      const source = `
        import * as ecc from '${NAME}';
        import type { RecoverableSignature, RecoveryIdType, TweakParity, XOnlyPointAddTweakResult } from '${NAME}';
        import { BIP32Factory } from 'bip32';
        import { initEccLib } from 'bitcoinjs-lib';
        import { ECPairFactory } from 'ecpair';
        declare const original: typeof import('./original.js');
        const both: [Omit<typeof ecc, 'default'>, typeof original] = [original, ecc];
        initEccLib(ecc), BIP32Factory(ecc), ECPairFactory(ecc);
        // @ts-expect-error
        ecc.sign('hash', ${KEY});`;
      const tsc = `node "${require.resolve('typescript/bin/tsc')}" --noEmit --strict --skipLibCheck --module node16`;
      // Only what goes to stderr becomes part of the error.
      assert.equal(runProgram(project, 'typed.mts', source, `${tsc} >&2`), '');
    });

    it(`is at most ${DOWNLOAD_LIMIT} bytes gzipped through a bundler`, () => {
      assert.isAtMost(download(`use(require('${NAME}'));`, project.folder).size, DOWNLOAD_LIMIT);
    });
  });
}
