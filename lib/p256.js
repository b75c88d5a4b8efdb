'use strict';

var createCurve = require('./scheme/weierstrass-curve').createCurve;
var createGroup = require('./curve/weierstrass').createGroup;
var kernels = require('./field/generated/p256');
var parameters = require('./curve/parameters/p256');
var table = require('../precomp/p256.json');

module.exports = createCurve(parameters, function () { return createGroup(parameters, kernels); }, table);
