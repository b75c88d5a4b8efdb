'use strict';

/**
 * @typedef {'ERR_TYPE' | 'ERR_LENGTH' | 'ERR_RANGE' | 'ERR_POINT' | 'ERR_TABLE' | 'ERR_FORMAT' |
 *   'ERR_LIMIT' | 'ERR_NO_RANDOM' | 'ERR_STATE' | 'ERR_ENGINE' | 'ERR_VERIFY'} ErrorCode
 */

/**
 * Makes every error that the library throws.
 * @param {ErrorCode} code
 * @param {string} message Names the argument and the fix, and never quotes a value that may be secret.
 * @returns {Error & {code: ErrorCode}}
 */
exports.error = function (code, message) {
  var error = /** @type {Error & {code: ErrorCode}} */ (new Error(message));
  error.code = code;
  return error;
};
