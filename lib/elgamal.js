'use strict';

module.exports = require('./scheme/elgamal');
