'use strict';

module.exports = require('../../ec/signature').Signature;
