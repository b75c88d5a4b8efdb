'use strict';

// tweetnacl's argument checks. Callers compare these errors' classes and texts.

/** @type {(...values: unknown[]) => void} */
exports.types = function () {
  for (var i = 0; i < arguments.length; i++) {
    if (!(arguments[i] instanceof Uint8Array)) throw new TypeError('unexpected type, use Uint8Array');
  }
};

/**
 * @param {Uint8Array} bytes
 * @param {number} length
 * @param {string} name
 * @returns {void}
 */
exports.size = function (bytes, length, name) {
  if (bytes.length !== length) throw new Error('bad ' + name + ' size');
};
