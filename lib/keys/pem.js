'use strict';

// PEM (RFC 7468), read as people paste it: white space and the text around a block do not matter.

var base64 = require('../support/base64');
var error = require('../support/errors').error;
var refusal = require('./refusals').refusal;

/** @typedef {import('../support/bytes').Bytes} Bytes */
/** @typedef {{label: string, rest: string}} Block rest runs from its BEGIN line to the next one. */

var BEGIN = '-----BEGIN';

/** @type {[RegExp, import('./refusals').Kind][]} */
var FOREIGN_LABELS = [
  [/^ENCRYPTED /, 'encrypted'], [/^RSA /, 'rsa'], [/^DSA /, 'dsa'], [/^OPENSSH /, 'sshSecret'], [/^PGP /, 'pgp'],
  [/REQUEST$/, 'request'], [/^EC PARAMETERS$/, 'parameters']
];

/**
 * @param {string} text
 * @returns {Block[]}
 */
function findBlocks(text) {
  return text.split(BEGIN).slice(1).map(function (part) {
    var end = part.indexOf('-----');
    var label = part.slice(0, Math.max(end, 0)).replace(/\s+/g, ' ').trim();
    if (label.length > 40 || !/^[A-Z][A-Z0-9 #.]*$/.test(label)) {
      throw error('ERR_FORMAT', 'input has a damaged PEM BEGIN line');
    }
    return { label: label, rest: part.slice(end + 5) };
  });
}

/**
 * A file may hold a key, its parameters and a chain of certificates. The key wins, else the chain's first certificate.
 * @param {Block[]} blocks
 * @returns {Block | undefined}
 */
function choose(blocks) {
  /**
   * @param {RegExp} pattern
   * @returns {Block[]}
   */
  function labelled(pattern) {
    return blocks.filter(function (block) { return pattern.test(block.label); });
  }
  var keys = labelled(/PRIVATE KEY$/);
  if (!keys.length) keys = labelled(/PUBLIC KEY$/);
  if (keys.length > 1) throw error('ERR_FORMAT', 'input holds ' + keys.length + ' keys: give one at a time');
  return keys[0] || labelled(/^(X509 )?CERTIFICATE$/)[0];
}

/**
 * @param {string} text
 * @returns {boolean}
 */
exports.isPem = function (text) {
  return text.indexOf(BEGIN) >= 0;
};

/**
 * @param {string} text Holds a BEGIN line.
 * @returns {Bytes} The DER of its key or certificate.
 */
exports.decode = function (text) {
  // An environment variable or a JSON string leaves line breaks and slashes escaped, sometimes twice.
  var blocks = findBlocks(text.replace(/\\\\?[nrt]/g, '\n').replace(/\\\//g, '/'));
  var block = choose(blocks);
  var label = (block || blocks[0]).label;
  FOREIGN_LABELS.forEach(function (foreign) {
    if (foreign[0].test(label)) throw refusal(foreign[1]);
  });
  if (!block) throw error('ERR_FORMAT', 'input is a PEM "' + label + '", not a key or a certificate');
  if (/Proc-Type:/.test(block.rest)) throw refusal('encrypted');
  var end = block.rest.indexOf('-----END');
  if (end < 0) throw error('ERR_FORMAT', 'input is cut short: its PEM has no END line');
  return base64.decode(block.rest.slice(0, end), 'the body of the PEM');
};

/**
 * @param {string} label
 * @param {Bytes} bytes
 * @returns {string}
 */
exports.encode = function (label, bytes) {
  var body = base64.encode(bytes);
  var text = BEGIN + ' ' + label + '-----\n';
  for (var at = 0; at < body.length; at += 64) text += body.slice(at, at + 64) + '\n';
  return text + '-----END ' + label + '-----\n';
};
