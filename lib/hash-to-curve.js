'use strict';

module.exports = require('./scheme/hash-to-curve/index').hashToCurve;
