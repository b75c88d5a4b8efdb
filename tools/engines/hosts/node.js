'use strict';

// Any Node: runs a file as a plain script, with print, and without require or module.
global.print = function () {
  console.log(Array.prototype.join.call(arguments, ' '));
};
require('vm').runInThisContext(require('fs').readFileSync(process.argv[2], 'utf8'), { filename: process.argv[2] });
