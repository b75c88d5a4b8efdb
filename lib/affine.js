'use strict';

module.exports = require('./api/affine');
