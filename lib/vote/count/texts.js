'use strict';

// Goes through a log that the caller streams.

var attempt = require('../../support/errors').attempt;
var error = require('../../support/errors').error;
var synchronous = require('./synchronous');
var about = require('../format/verdict').about;

/**
 * An array of texts, or an object whose forEach streams them, in the same order each time, before it returns.
 * @typedef {{forEach: (visit: (text: string) => void) => void}} Texts
 */

/**
 * @param {unknown} value
 * @param {string} noun Names each text in a refusal, with its number.
 * @param {(text: unknown, index: number) => void} visit
 * @returns {number} How many there were.
 */
function eachText(value, noun, visit) {
  var texts = /** @type {Partial<Texts> | null | undefined} */ (value);
  if (!texts || typeof texts.forEach !== 'function') {
    throw error('ERR_TYPE', 'the ' + noun + 's must be an array of texts, or an object with forEach');
  }
  var late = 'the ' + noun + "s' forEach must visit every text before it returns: read them synchronously";
  var count = 0;
  var returned = false;
  /** @type {unknown[]} */
  var failures = [];
  try {
    synchronous.call(
      texts,
      texts.forEach,
      function (/** @type {unknown} */ text) {
        if (returned) throw error('ERR_TYPE', late);
        var index = count++;
        attempt(
          function () {
            about(noun + ' ' + count, function () {
              visit(text, index);
            });
          },
          function (failure) {
            failures.push(failure);
            throw failure;
          }
        );
      },
      late
    );
  } finally {
    returned = true;
  }
  // A forEach that catches a refusal must not hide it.
  if (failures.length > 0) throw failures[0];
  return count;
}

exports.eachText = eachText;
