'use strict';

var randomBytes = require('ecc28/lib/utils').randomBytes;
var presets = require('./lib/curve/presets');
var refuse = require('./lib/support/errors').refuse;

/** The release of elliptic whose behaviour this package follows. */
exports.version = '6.6.1';
exports.ec = require('./lib/ec/ec');
exports.eddsa = require('./lib/eddsa/eddsa');
exports.curves = presets.byName;
exports.curve = refuse({ short: require('./lib/curve/custom').Short }, 'curve', ['base', 'mont', 'edwards']);
exports.utils = require('./lib/utils');
exports.rand = randomBytes;
