'use strict';

const { lazy } = require('../../lib/support/objects');
const { bundleAll } = require('../../tools/build');

// The texts that `npm run build` writes, by file name, made once from the present source.
exports.bundles = lazy(bundleAll);
