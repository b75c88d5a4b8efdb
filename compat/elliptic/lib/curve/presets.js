'use strict';

// elliptic.curves. Each curve's code and table are loaded when it is first asked for.

var errors = require('../support/errors');
var hashes = require('../support/hashes');
var Curve = require('./curve');
var edwards = require('./edwards').createForm;
var loadRare = require('./rare').load;
var montgomery = require('./montgomery').createForm;
var Short = require('./custom').Short;
var short = require('./short').createForm;

/** @type {Record<string, unknown>} Callers add curves of their own to it. */
var byName = { PresetCurve: PresetCurve };
/** @type {string[]} */
var names = [];

/**
 * @constructor
 * @param {import('./custom').Definition & {hash?: unknown}} definition
 */
function PresetCurve(definition) {
  if (!definition || definition.type !== 'short') throw errors.unsupported("curves.PresetCurve unless type is 'short'");
  /** @type {Curve} */
  this.curve = Object.create(Short.prototype);
  Short.call(this.curve, definition);
  this.g = this.curve.g;
  this.n = this.curve.n;
  this.hash = definition.hash;
}

/**
 * @param {string} name
 * @param {import('../support/hashes').HashName} hashName For ECDSA's nonces.
 * @param {() => import('./types').Form} createForm
 * @returns {void}
 */
function define(name, hashName, createForm) {
  /** @type {PresetCurve | undefined} */
  var preset;

  /** @returns {PresetCurve} */
  function create() {
    var form = createForm(),
      made = Object.create(PresetCurve.prototype);
    made.curve = Object.create((form.type === 'short' ? Short : Curve).prototype);
    Curve.call(made.curve, name, form);
    made.g = made.curve.g;
    made.n = made.curve.n;
    made.hash = hashes.factory(hashName);
    return made;
  }

  names.push(name);
  Object.defineProperty(byName, name, {
    configurable: true,
    enumerable: true,
    get: function () {
      return preset || (preset = create());
    }
  });
}

define('p192', 'sha256', function () {
  return short(loadRare('p192'), -3, 'p192');
});
define('p224', 'sha256', function () {
  return short(loadRare('p224'), -3, 'p224');
});
define('p256', 'sha256', function () {
  return short(require('ecc28/lib/p256'), -3);
});
define('p384', 'sha384', function () {
  return short(require('ecc28/lib/p384'), -3);
});
define('p521', 'sha512', function () {
  return short(loadRare('p521'), -3);
});
define('curve25519', 'sha256', function () {
  return montgomery(require('ecc28/lib/ed25519'));
});
define('ed25519', 'sha256', function () {
  return edwards(require('ecc28/lib/ed25519'));
});
define('secp256k1', 'sha256', function () {
  return short(require('ecc28/lib/secp256k1'), 0, 'k256');
});

/**
 * @param {unknown} value A name, a member of elliptic.curves, or a PresetCurve.
 * @returns {PresetCurve}
 */
exports.find = function (value) {
  var isName = typeof value === 'string' && Object.prototype.hasOwnProperty.call(byName, value);
  var preset = /** @type {PresetCurve | undefined} */ (isName ? byName[String(value)] : value);
  if (preset && preset.curve instanceof Curve) return preset;
  if (preset && typeof preset === 'object') throw errors.unsupported('curves other than those that it made itself');
  throw errors.error('ERR_TYPE', 'Unknown curve ' + value + ': use one of ' + names.join(', '));
};

exports.byName = byName;
