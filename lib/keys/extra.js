'use strict';

var error = require('../support/errors').error;

/**
 * Other libraries take an audience, a passphrase or a callback after the arguments that we have. To ignore one would
 * leave the caller sure of a check that was never made.
 * @param {IArguments} args
 * @param {number} count How many the call takes.
 * @param {string} message
 * @returns {void}
 */
exports.refuseExtra = function (args, count, message) {
  for (var i = count; i < args.length; i++) {
    if (args[i] !== undefined && args[i] !== null) throw error('ERR_TYPE', message);
  }
};
