'use strict';

// The drop-in, through a bundler, in each interpreter and in Node 4.

const esbuild = require('esbuild');
const { runScript, shells, title } = require('../../../tools/engines');
const { script, assertRight } = require('../../engines/known-answers');

const TIMEOUT_MS = 100000;

// An engine without typed arrays takes plain arrays in their place, but only arrays of bytes.
const PROGRAM = `
  var ecc = require('../../../compat/tiny-secp256k1');
  require('./known-answers')(ecc, check);
  [1, 256, -1, 0.5, '1'].forEach(function (last) {
    for (var key = []; key.length < 31; ) key.push(1);
    check('an array with ' + last, ecc.isPrivate(key.concat(last)), last === 1 && typeof Uint8Array === 'undefined');
  });`;

describe('the drop-in for tiny-secp256k1', () => {
  let bundle;

  before(() => {
    const stdin = { contents: PROGRAM, resolveDir: __dirname };
    bundle = esbuild.buildSync({ stdin, bundle: true, target: 'es5', write: false }).outputFiles[0].text;
  });

  for (const shell of shells) {
    it(`gives the known answers in ${title(shell)}`, async () => {
      assertRight(await runScript(shell, script([], bundle), { timeout: TIMEOUT_MS }));
    });
  }
});
