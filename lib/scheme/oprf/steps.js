'use strict';

// The steps that the three modes of RFC 9497 share. A client's input and blind, and a server's key, are
// secrets: they meet only hashing and the fixed-sequence multiplication and inversion.

var bytesOf = require('../../support/bytes');
var contexts = require('./context');
var error = require('../../support/errors').error;
var utf8 = require('../../support/utf8');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('./context').Context} Context */
/** @typedef {{secretKey: Bytes, publicKey: Bytes}} KeyPair */

var framed = contexts.framed;

/**
 * Section 3.2.
 * @param {Context} context
 * @returns {{generateKeyPair: () => KeyPair, deriveKeyPair: (seed: unknown, keyInfo: unknown) => KeyPair}}
 */
exports.createKeyApi = function (context) {
  /**
   * @param {any} k
   * @returns {KeyPair}
   */
  function keyPair(k) {
    return { secretKey: k.toBytes(), publicKey: context.curve().Point.BASE.multiply(k).toBytes() };
  }

  return {
    generateKeyPair: function () {
      return keyPair(context.curve().Scalar.random());
    },
    deriveKeyPair: function (seed, keyInfo) {
      var input = [bytesOf.check(seed, 'seed', 32), framed(keyInfo, 'keyInfo')];
      for (var counter = 0; counter < 256; counter++) {
        var k = context.hashToScalar(input.concat([[counter]]), 'DeriveKeyPair');
        if (!k.isZero()) return keyPair(k);
      }
      throw error('ERR_RANGE', 'seed gives no key: use another');
    }
  };
};

/**
 * Blind, 3.3.1.
 * @param {Context} context
 * @param {unknown} input
 * @param {unknown} rng
 * @returns {{blind: Bytes, blinded: Bytes}}
 */
exports.blind = function (context, input, rng) {
  var element = context.hashToGroup(input),
    blind = context.randomScalar(rng);
  return { blind: blind.toBytes(), blinded: element.multiply(blind).toBytes() };
};

/**
 * The last hash of Finalize and Evaluate.
 * @param {Context} context
 * @param {unknown} input
 * @param {Bytes} framedInfo Empty except in POPRF.
 * @param {any} element
 * @returns {Bytes}
 */
exports.output = function (context, input, framedInfo, element) {
  var parts = [framed(input, 'input'), framedInfo, framed(element.toBytes(), 'element'), utf8.encode('Finalize')];
  return context.hash(bytesOf.join(parts));
};

/**
 * @param {Context} context
 * @param {any} evaluated
 * @param {unknown} blind
 * @returns {any}
 */
exports.unblind = function (context, evaluated, blind) {
  return evaluated.multiply(context.readSecret(blind, 'blind').invert());
};

/**
 * @param {Context} context
 * @param {unknown} list
 * @param {string} name
 * @param {string} [member] Where the list holds objects, the member to read.
 * @returns {any[]} A batch of elements.
 */
exports.readBatch = function (context, list, name, member) {
  if (!Array.isArray(list)) throw error('ERR_TYPE', name + ' must be an array');
  if (list.length === 0 || list.length > contexts.MAX_LENGTH) {
    throw error(
      list.length ? 'ERR_LIMIT' : 'ERR_LENGTH',
      name + ' must hold from 1 to ' + contexts.MAX_LENGTH + ' items'
    );
  }
  for (var i = 0, elements = []; i < list.length; i++) {
    elements.push(context.readElement(member ? list[i] && list[i][member] : list[i], member || name));
  }
  return elements;
};
