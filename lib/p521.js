'use strict';

var createCurve = require('./scheme/weierstrass-curve').createCurve;
var createGroup = require('./curve/weierstrass').createGroup;
var kernels = require('./field/generated/p521');
var parameters = require('./curve/parameters/p521');
var table = require('../precomp/p521.json');

module.exports = createCurve(parameters, function () { return createGroup(parameters, kernels); }, table);
