'use strict';

// The kernels of P-192, P-224 and P-521 would add a tenth to every download of this package. So they are asked for in a
// way that bundlers do not follow, and a bundle runs those curves on slower code that it holds anyway.

var withoutKernels = require('ecc28/lib/api/drop-in').withoutKernels;

/**
 * @param {'p192' | 'p224' | 'p521'} name
 * @returns {import('./types').Ecdsa}
 */
exports.load = function (name) {
  var own = /** @type {{filename?: string, require: Function}} */ (/** @type {unknown} */ (module));
  try {
    // A bundler's module has no file name.
    if (own.filename) return own.require('ecc28/lib/' + name);
  } catch (thrown) {
    // A deployment that copies only the files that it can trace leaves these out.
    if (/** @type {{code?: string}} */ (thrown).code !== 'MODULE_NOT_FOUND') throw thrown;
  }
  return /** @type {import('./types').Ecdsa} */ (/** @type {unknown} */ (withoutKernels(name)));
};
