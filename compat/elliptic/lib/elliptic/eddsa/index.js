'use strict';

module.exports = require('../../eddsa/eddsa');
