'use strict';

module.exports = require('../../ec/key');
