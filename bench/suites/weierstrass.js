'use strict';

var common = require('../cases/common');
var curveCases = require('../cases/weierstrass');

var MAIN = { floor: { node: 3, phantomjs: 6, duktape: 10 } };
var OTHER = { engines: common.JIT_ENGINES };

module.exports = [].concat(
  curveCases('secp256k1', MAIN),
  curveCases('p256', MAIN),
  curveCases('p192', OTHER),
  curveCases('p224', OTHER),
  curveCases('p384', OTHER),
  curveCases('p521', OTHER)
);
