'use strict';

var createCurve = require('./scheme/weierstrass-curve').createCurve;
var createGroup = require('./curve/weierstrass').createGroup;
var kernels = require('./field/generated/p192');
var parameters = require('./curve/parameters/p192');
var table = require('../precomp/p192.json');

module.exports = createCurve(parameters, function () { return createGroup(parameters, kernels); }, table);
