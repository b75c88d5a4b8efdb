'use strict';

const path = require('node:path');

const LIB = path.join(__dirname, '../../lib');

/**
 * Loads a private copy of the library in which every field comes from makeField(kernels, createField).
 * The production code runs unchanged on it. The copy never shares a module with the real library.
 */
module.exports = function instrumented(names, makeField) {
  const isOurs = (file) => file.startsWith(LIB + path.sep);
  const forget = () =>
    Object.keys(require.cache)
      .filter(isOurs)
      .forEach((file) => delete require.cache[file]);
  const saved = Object.entries(require.cache).filter(([file]) => isOurs(file));
  forget();
  try {
    const fields = require(path.join(LIB, 'field/field'));
    const { createField } = fields;
    fields.createField = (kernels) => makeField(kernels, createField);
    const copy = Object.fromEntries(names.map((name) => [name, require(path.join(LIB, name))]));
    // These load their curves at first use, which must happen while the copy is in the cache.
    if (copy.oprf) for (const suite of Object.values(copy.oprf)) suite.poprf([]);
    return copy;
  } finally {
    forget();
    Object.assign(require.cache, Object.fromEntries(saved));
  }
};
