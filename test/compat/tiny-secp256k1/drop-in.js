'use strict';

require('../resolve');

module.exports = require('../../../compat/tiny-secp256k1');
