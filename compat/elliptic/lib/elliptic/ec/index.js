'use strict';

module.exports = require('../../ec/ec');
