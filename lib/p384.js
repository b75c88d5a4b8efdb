'use strict';

var createCurve = require('./scheme/weierstrass-curve').createCurve;
var createGroup = require('./curve/weierstrass').createGroup;
var kernels = require('./field/generated/p384');
var parameters = require('./curve/parameters/p384');
var table = require('../precomp/p384.json');

module.exports = createCurve(parameters, function () { return createGroup(parameters, kernels); }, table);
