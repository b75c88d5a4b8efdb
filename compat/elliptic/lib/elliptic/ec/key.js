'use strict';

// That file gives the class its two static functions.
require('../../ec/ec');

module.exports = require('../../ec/key');
