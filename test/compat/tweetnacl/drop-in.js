'use strict';

require('../resolve');

module.exports = require('../../../compat/tweetnacl');
