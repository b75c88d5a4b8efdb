'use strict';

// Lets the drop-ins load from the checkout, where nothing has installed their dependencies. A browser bundle finds
// ecc28 through its tsconfig.json, and gets bn.js 5. Node is shown ecc28's own `exports`, and elliptic's bn.js 4.
var Module = module.constructor,
  resolve = Module._resolveFilename;

if (resolve) {
  var folder = resolve.call(Module, '../../package.json', module).replace(/package\.json$/, 'compat');
  var lender = Module.createRequire(resolve.call(Module, 'elliptic', module));
  Module._resolveFilename = function (request, parent) {
    if (parent && String(parent.filename).indexOf(folder) === 0) {
      if (request === 'bn.js') return lender.resolve(request);
      if (/^ecc28\//.test(request)) return resolve.call(this, request, module);
    }
    return resolve.apply(this, arguments);
  };
}
