'use strict';

// Dependants name tweetnacl's builds by their files. Here all four are one module.
module.exports = require('./index');
