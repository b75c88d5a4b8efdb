'use strict';

module.exports = require('./scheme/custom-curve').defineCurve;
