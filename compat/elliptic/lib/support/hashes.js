'use strict';

// ecc28's hashes in the shape of hash.js, which is how `ec.hash` is used.

var hashes = require('ecc28/lib/hash');
var utils = require('ecc28/lib/utils');
var bytesOf = require('./bytes');
var unsupported = require('./errors').unsupported;

/** @typedef {'sha224' | 'sha256' | 'sha384' | 'sha512'} HashName */
/**
 * @typedef {{update: (data: unknown, encoding?: unknown) => Stream,
 *   digest: (encoding?: unknown) => string | number[]}} Stream
 */
/** @typedef {(() => Stream) & {outSize: number, blockSize: number, hmacStrength: number}} Factory */

/** @type {HashName[]} */
var NAMES = ['sha224', 'sha256', 'sha384', 'sha512'];

/**
 * @param {HashName} name
 * @returns {Factory} It works with `new` or without.
 */
function createFactory(name) {
  /** @returns {Stream} */
  function factory() {
    var state = hashes[name].create();
    /** @type {Stream} */
    var stream = {
      update: function (data, encoding) {
        var isText = typeof data === 'string' && encoding !== 'hex';
        state.update(isText ? utils.fromUtf8(String(data)) : bytesOf.read(data, 'data'));
        return stream;
      },
      digest: function (encoding) {
        return bytesOf.encode(state.digest(), encoding);
      }
    };
    return stream;
  }
  factory.outSize = Number(name.slice(3));
  factory.blockSize = factory.outSize > 256 ? 1024 : 512;
  factory.hmacStrength = 192;
  return factory;
}

var factories = NAMES.map(createFactory);

/** @type {(name: HashName) => Factory} */
exports.factory = function (name) {
  return factories[NAMES.indexOf(name)];
};

/** @type {unknown[]} By the order of NAMES, the last function of another package that was found to be each hash. */
var foreign = [];

/**
 * @param {unknown} factory One of ours, or one of hash.js, which is recognised by its digest of the empty message.
 * @returns {HashName}
 */
exports.nameOf = function (factory) {
  var isFunction = typeof factory === 'function';
  var index = isFunction ? Math.max(factories.indexOf(/** @type {Factory} */ (factory)), foreign.indexOf(factory)) : -1;
  if (index < 0 && isFunction) {
    var digest = new /** @type {new () => Stream} */ (factory)().digest('hex');
    index = factories
      .map(function (ours) {
        return ours().digest('hex');
      })
      .indexOf(digest);
    if (index >= 0) foreign[index] = factory;
  }
  if (index < 0) throw unsupported('this hash: it must be ' + NAMES.join(', ') + ' from hash.js');
  return NAMES[index];
};
