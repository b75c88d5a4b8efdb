'use strict';

module.exports = require('../utils');
