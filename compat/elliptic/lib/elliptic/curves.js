'use strict';

module.exports = require('../curve/presets').byName;
